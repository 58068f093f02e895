//! Rows are bit masks, and a search grows a whole wave at a time. The first bit that a wave shares
//! with its targets is the one that the tie-break wants.

use crate::games::kit::scan::Scanner;

/// Rows 1 to 20, between two empty ones.
type Cells = [u32; 22];
type Place = (usize, usize);

pub fn solve(text: &str) -> String {
    format!("{}\n", fuel_left(text).unwrap_or(-1))
}

fn fuel_left(text: &str) -> Option<i64> {
    let mut scan = Scanner::new(text);
    let (side, count, mut fuel) = (scan.size(), scan.size(), scan.number());
    let (mut free, mut waiting, mut goals) = ([0; 22], [0; 22], [[(0, 0); 21]; 21]);
    for row in &mut free[1..=side] {
        *row = (1..=side).map(|column| u32::from(scan.size() == 0) << column).sum();
    }
    let mut taxi = (scan.size(), scan.size());
    for _ in 0..count {
        let (row, column) = (scan.size(), scan.size());
        waiting[row] |= 1 << column;
        goals[row][column] = (scan.size(), scan.size());
    }
    for _ in 0..count {
        let (approach, (row, column)) = nearest(&free, taxi, &waiting)?;
        waiting[row] ^= 1 << column;
        taxi = goals[row][column];
        let (ride, _) = nearest(&free, (row, column), &only(taxi))?;
        if fuel < approach + ride {
            return None;
        }
        fuel += ride - approach;
    }
    Some(fuel)
}

fn only((row, column): Place) -> Cells {
    let mut cells = [0; 22];
    cells[row] = 1 << column;
    cells
}

fn nearest(free: &Cells, from: Place, targets: &Cells) -> Option<(i64, Place)> {
    let (mut reached, mut steps) = (only(from), 0);
    loop {
        if let Some(row) = (1..=20).find(|&row| reached[row] & targets[row] != 0) {
            return Some((steps, (row, (reached[row] & targets[row]).trailing_zeros() as usize)));
        }
        let old = reached;
        for row in 1..=20 {
            reached[row] |=
                (old[row - 1] | old[row + 1] | (old[row] << 1) | (old[row] >> 1)) & free[row];
        }
        if reached == old {
            return None;
        }
        steps += 1;
    }
}
