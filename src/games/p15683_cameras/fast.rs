//! The office is a bit board, and a branch ends once the remaining cameras cannot improve on the best.

use crate::games::kit::scan::Scanner;

/// Each type's directions as a mask, going round the compass.
const LENSES: [u8; 5] = [0b0001, 0b0101, 0b0011, 0b0111, 0b1111];
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (rows, columns) = (scan.size(), scan.size());
    let mut cells = [[6; 10]; 10];
    for row in &mut cells[1..=rows] {
        row[1..=columns].fill_with(|| scan.size());
    }
    let bit = |row: usize, column: usize| 1u64 << (8 * (row - 1) + column - 1);
    let ray = |mut row: usize, mut column: usize, (down, right)| {
        let mut seen = 0;
        while cells[row][column] != 6 {
            seen |= bit(row, column);
            (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        }
        seen
    };
    let (mut floor, mut cameras) = (0, Vec::new());
    for (row, column) in (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column))) {
        match cells[row][column] {
            0 => floor |= bit(row, column),
            6 => {}
            kind => cameras.push([0, 1, 2, 3].map(|turn| {
                let ways = (0..4).filter(|way| LENSES[kind - 1] >> way & 1 == 1);
                ways.fold(0, |seen, way| seen | ray(row, column, STEPS[(way + turn) % 4]))
            })),
        }
    }
    format!("{}\n", fewest(floor, &cameras, floor.count_ones()))
}

fn fewest(blind: u64, cameras: &[[u64; 4]], best: u32) -> u32 {
    let hopeless = cameras.iter().flatten().fold(blind, |left, view| left & !view).count_ones();
    match cameras {
        [views, rest @ ..] if hopeless < best => {
            views.iter().fold(best, |best, view| fewest(blind & !view, rest, best))
        }
        _ => best.min(hopeless),
    }
}
