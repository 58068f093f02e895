//! Each cell gathers from its neighbours in one branch-free pass over a flat room with a margin,
//! and the wind moves whole rows at a time.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [rows, columns, seconds] = [(); 3].map(|()| scan.size());
    let width = columns + 1;
    let size = width * (rows + 2);
    let (mut dust, mut is_air, mut lower) = (vec![0; size], vec![0; size], 0);
    for at in (0..rows * columns).map(|at| width + at + at / columns) {
        match scan.number() {
            -1 => lower = at,
            amount => (dust[at], is_air[at]) = (amount as i32, 1),
        }
    }
    let (top, upper, bottom, last) = (width, lower - width, rows * width, columns - 1);
    let around = |values: &[i32], at: usize| {
        values[at - width] + values[at - 1] + values[at + 1] + values[at + width]
    };
    let inside = top..bottom + columns;
    let takers: Vec<_> = inside.clone().map(|at| around(&is_air, at)).collect();
    let mut shares = vec![0; size];
    for _ in 0..seconds {
        shares.iter_mut().zip(&dust).for_each(|(share, amount)| *share = amount / 5);
        for (at, takers) in inside.clone().zip(&takers) {
            dust[at] += is_air[at] * (around(&shares, at) - takers * shares[at]);
        }
        (top..upper - width).step_by(width).rev().for_each(|at| dust[at + width] = dust[at]);
        (lower + width..bottom).step_by(width).for_each(|at| dust[at] = dust[at + width]);
        for row in [top, bottom] {
            dust.copy_within(row + 1..row + columns, row);
        }
        (top..upper).step_by(width).for_each(|at| dust[at + last] = dust[at + last + width]);
        (lower..bottom)
            .step_by(width)
            .rev()
            .for_each(|at| dust[at + last + width] = dust[at + last]);
        for row in [upper, lower] {
            dust.copy_within(row..row + last, row + 1);
        }
    }
    format!("{}\n", dust.iter().sum::<i32>())
}
