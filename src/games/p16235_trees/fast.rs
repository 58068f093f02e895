//! The trees of a cell that were born in one year are a single cohort, fed by one division.

use crate::games::kit::scan::Scanner;

const WIDTH: usize = 12;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [side, planted, years] = [(); 3].map(|()| scan.size());
    let cells: Vec<_> = (0..side * side)
        .map(|at| (WIDTH * (at / side + 1) + at % side + 1, scan.number() as u32))
        .collect();
    // Ages and numbers, the oldest first.
    let mut cohorts = vec![Vec::<(u32, u32)>::new(); WIDTH * WIDTH];
    for _ in 0..planted {
        let [row, column, age] = [(); 3].map(|()| scan.size());
        cohorts[WIDTH * row + column].push((age as u32, 1));
    }
    let mut food = [5; WIDTH * WIDTH];
    for _ in 0..years {
        let mut parents = [0; WIDTH * WIDTH];
        for &(at, supply) in &cells {
            let (mut left, mut rot) = (food[at], 0);
            for (age, trees) in cohorts[at].iter_mut().rev() {
                let fed = (*trees).min(left / *age);
                left -= fed * *age;
                rot += (*trees - fed) * (*age / 2);
                (*age, *trees) = (*age + 1, fed);
                parents[at] += if *age % 5 == 0 { fed } else { 0 };
            }
            cohorts[at].retain(|&(_, trees)| trees > 0);
            food[at] = left + rot + supply;
        }
        for &(at, _) in &cells {
            let three = |middle: usize| parents[middle - 1..=middle + 1].iter().sum::<u32>();
            let born = three(at - WIDTH) + three(at) + three(at + WIDTH) - parents[at];
            if born > 0 {
                cohorts[at].push((1, born));
            }
        }
    }
    format!("{}\n", cohorts.iter().flatten().map(|&(_, trees)| trees).sum::<u32>())
}
