//! Whole discs are compared at once, and their matches are kept as bits.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [count, places, commands] = [(); 3].map(|()| scan.size());
    let mut numbers: Vec<i32> = (0..count * places).map(|_| scan.number() as i32).collect();
    for _ in 0..commands {
        let [every, way, by] = [(); 3].map(|()| scan.size());
        for disc in numbers.chunks_mut(places).skip(every - 1).step_by(every) {
            disc.rotate_right(if way == 0 { by } else { places - by });
        }
        let mut doomed = [0; 51];
        for (index, disc) in numbers.chunks(places).enumerate() {
            let along = matches(disc, &disc[1..]);
            let ends = matches(disc, &disc[places - 1..]);
            let outwards = matches(disc, &numbers[(index + 1) * places..]);
            doomed[index] |= along | along << 1 | ends | ends << (places - 1) | outwards;
            doomed[index + 1] = outwards;
        }
        if doomed == [0; 51] {
            let sum: i32 = numbers.iter().sum();
            let left = numbers.iter().filter(|&&number| number > 0).count() as i32;
            for number in &mut numbers {
                *number += number.signum() * (sum - *number * left).signum();
            }
        }
        for (disc, mut bits) in numbers.chunks_mut(places).zip(doomed) {
            while bits != 0 {
                disc[bits.trailing_zeros() as usize] = 0;
                bits &= bits - 1;
            }
        }
    }
    format!("{}\n", numbers.iter().sum::<i32>())
}

/// A bit for each position at which both have the same number.
fn matches(first: &[i32], second: &[i32]) -> u64 {
    let pairs = first.iter().zip(second).enumerate();
    pairs.fold(0, |bits, (at, (&a, &b))| bits | u64::from(a == b && a > 0) << at)
}
