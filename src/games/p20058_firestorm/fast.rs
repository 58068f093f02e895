//! The board is bytes with an empty margin. A turn is a table of where each cell comes from, and
//! melting is arithmetic on whole rows.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (power, storms) = (scan.size(), scan.size());
    let amounts: Vec<i64> = (0..1 << (2 * power)).map(|_| scan.number()).collect();
    let levels: Vec<i64> = (0..storms).map(|_| scan.number()).collect();
    let (total, largest) = outcome(power, &amounts, &levels);
    format!("{total}\n{largest}\n")
}

/// The sum of the ice, and the size of the largest lump.
pub fn outcome(power: usize, amounts: &[i64], levels: &[i64]) -> (u32, u32) {
    let (side, width) = (1 << power, (1 << power) + 2);
    let index = |row: usize, column: usize| (row + 1) * width + column + 1;
    let cells = || (0..side * side).map(|cell| (cell >> power, cell % side));
    let (mut ice, mut turned) = (vec![0u8; width * width], vec![0u8; width * width]);
    for ((row, column), &amount) in cells().zip(amounts) {
        ice[index(row, column)] = amount as u8;
    }

    let mut tables = vec![Vec::new(); power + 1];
    for &level in levels {
        let (sources, low) = (&mut tables[level as usize], (1 << level) - 1);
        if sources.is_empty() {
            sources.resize(ice.len(), 0);
            for (row, column) in cells() {
                sources[index(row, column)] =
                    index((row & !low) | (!column & low), (column & !low) | (row & low));
            }
        }
        turned.iter_mut().zip(&*sources).for_each(|(cell, &source)| *cell = ice[source]);
        let length = side * width;
        let [up, left, here, right, down] =
            [0, width - 1, width, width + 1, 2 * width].map(|start| &turned[start..][..length]);
        for (at, cell) in ice[width..][..length].iter_mut().enumerate() {
            let icy = up[at].min(1) + left[at].min(1) + right[at].min(1) + down[at].min(1);
            *cell = here[at].saturating_sub(u8::from(icy < 3));
        }
    }

    let total = ice.iter().map(|&amount| u32::from(amount)).sum();
    let (mut largest, mut stack) = (0, Vec::new());
    for start in 0..ice.len() {
        let mut size = 0;
        stack.push(start);
        while let Some(at) = stack.pop() {
            if std::mem::take(&mut ice[at]) > 0 {
                size += 1;
                stack.extend([at - width, at - 1, at + 1, at + width]);
            }
        }
        largest = largest.max(size);
    }
    (total, largest)
}
