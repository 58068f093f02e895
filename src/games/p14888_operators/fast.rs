//! Every operation keeps the order of values, since the numbers are positive. So only the least
//! and the greatest value matter for each set of operators used.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let numbers: Vec<i64> = (0..scan.size()).map(|_| scan.number()).collect();
    // A set is a number with a digit for each operator, each in a base of its own.
    let bases = [(); 4].map(|()| scan.size() + 1);
    let strides = [0, 1, 2, 3].map(|operator| bases[..operator].iter().product::<usize>());
    let mut ends = vec![[numbers[0]; 2]];
    for set in 1..bases.iter().product() {
        let used = [0, 1, 2, 3].map(|operator| set / strides[operator] % bases[operator]);
        let number = numbers[used.iter().sum::<usize>()];
        let (mut least, mut greatest) = (i64::MAX, i64::MIN);
        for last in (0..4).filter(|&operator| used[operator] > 0) {
            let [low, high] = ends[set - strides[last]].map(|value| {
                [value + number, value - number, value * number, value / number][last]
            });
            (least, greatest) = (least.min(low), greatest.max(high));
        }
        ends.push([least, greatest]);
    }
    let [least, greatest] = ends[ends.len() - 1];
    format!("{greatest}\n{least}\n")
}
