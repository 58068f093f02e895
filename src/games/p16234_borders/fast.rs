//! A border can open only beside a country that has just changed, so only those are searched from.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (side, low, high) = (scan.size(), scan.number(), scan.number());
    let people = (0..side * side).map(|_| scan.number()).collect();
    format!("{}\n", days(side, low, high, people))
}

pub fn days(side: usize, low: i64, high: i64, given: Vec<i64>) -> usize {
    // The margin is too far from any population for a border to open.
    let width = side + 1;
    let mut people = vec![-1000; width * (side + 2)];
    let mut changed: Vec<_> = (0..side * side).map(|at| width + at + at / side).collect();
    changed.iter().zip(given).for_each(|(&at, value)| people[at] = value);
    let (mut seen_on, mut moved, mut day) = (vec![0; people.len()], Vec::new(), 0);
    loop {
        day += 1;
        for &start in &changed {
            if std::mem::replace(&mut seen_on[start], day) == day {
                continue;
            }
            let (first, mut done, mut total) = (moved.len(), moved.len(), 0);
            moved.push(start);
            while let Some(&at) = moved.get(done) {
                (done, total) = (done + 1, total + people[at]);
                for next in [at - width, at - 1, at + 1, at + width] {
                    let gap = (people[at] - people[next]).abs();
                    if seen_on[next] != day && low <= gap && gap <= high {
                        seen_on[next] = day;
                        moved.push(next);
                    }
                }
            }
            match done - first {
                1 => moved.truncate(first),
                size => moved[first..].iter().for_each(|&at| people[at] = total / size as i64),
            }
        }
        if moved.is_empty() {
            return day - 1;
        }
        std::mem::swap(&mut changed, &mut moved);
        moved.clear();
    }
}
