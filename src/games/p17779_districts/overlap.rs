//! When one side of district 5 is over twice the other, some cells meet the conditions of two
//! opposite districts. Only one choice keeps the districts connected, but the formulas allow both.

use super::{Cut, cuts};
use crate::games::kit::*;

/// Which districts take all the cells that meet their conditions. None do in the right reading.
const READINGS: [&[usize]; 6] = [&[], &[0, 1], &[0, 2], &[3, 1], &[3, 2], &[0, 1, 2, 3]];

pub fn changes_the_answer(input: Input) -> bool {
    let (board, side) = (input.grid("board"), input.number("N"));
    let mut sums = Grid::from_fn(board.rows(), board.columns() + 1, |_| 0);
    for cell in board.cells() {
        sums[Cell { column: cell.column + 1, ..cell }] = sums[cell] + board[cell];
    }
    let (everyone, mut answers) = (board.values().iter().sum::<i64>(), [i64::MAX; READINGS.len()]);
    for cut in cuts(side, &Run::default()) {
        let ([a, b, c, d], strays) = outer_totals(&sums, cut);
        for (answer, takers) in answers.iter_mut().zip(READINGS) {
            let mut totals = [a, b, c, d, everyone - a - b - c - d];
            for &taker in takers {
                totals[taker] += strays[taker];
                // Where both take a cell, it counts twice.
                totals[3 - taker] -= if takers.contains(&(3 - taker)) { 0 } else { strays[taker] };
            }
            let gap = totals.iter().max().unwrap_or(&0) - totals.iter().min().unwrap_or(&0);
            *answer = gap.min(*answer);
        }
    }
    answers.iter().any(|&answer| answer != answers[0])
}

/// For districts 1 to 4: their people, and those beyond district 5 who meet their conditions too.
fn outer_totals(sums: &Grid<i64>, Cut { x, y, d1, d2 }: Cut) -> ([i64; 4], [i64; 4]) {
    let (mut totals, mut strays, side) = ([0; 4], [0; 4], sums.rows() as i64);
    for r in 1..=side {
        let up_to = |c| sums[Cell::from_zero(r - 1, c)];
        let (west, west_end) = if r < x + d1 { (0, y) } else { (2, y - d1 + d2 - 1) };
        let (east, east_start) = if r <= x + d2 { (1, y) } else { (3, y - d1 + d2 - 1) };
        let before = y - d1 + (r - x - d1).abs() - 1;
        let last = y + d2 - (r - x - d2).abs();
        let (before, last) = if before < last { (before, last) } else { (west_end, east_start) };
        totals[west] += up_to(before);
        totals[east] += up_to(side) - up_to(last);
        strays[west] += up_to(west_end.max(last)) - up_to(last);
        strays[east] += up_to(before) - up_to(east_start.min(before));
    }
    (totals, strays)
}
