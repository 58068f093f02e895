//! The map is a bit board, with a byte for each row.

use crate::games::kit::scan::Scanner;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (rows, columns) = (scan.size(), scan.size());
    let mut kinds = [0u64; 3];
    for row in 0..rows {
        for column in 0..columns {
            kinds[scan.size()] |= 1 << (8 * row + column);
        }
    }
    let [floor, _, viruses] = kinds;
    format!("{}\n", most_safe(floor, viruses, floor, 3))
}

/// With so many more `walls`, each on one of the `sites`.
fn most_safe(floor: u64, viruses: u64, mut sites: u64, walls: u32) -> u32 {
    if walls == 0 {
        return spared(floor, viruses).count_ones();
    }
    let mut most = 0;
    while sites != 0 {
        let wall = 1 << sites.trailing_zeros();
        sites ^= wall;
        most = most.max(most_safe(floor ^ wall, viruses, sites, walls - 1));
    }
    most
}

fn spared(mut floor: u64, mut front: u64) -> u64 {
    while front != 0 {
        let sideways = ((front << 1) & !FIRST_COLUMN) | ((front & !FIRST_COLUMN) >> 1);
        front = (sideways | (front << 8) | (front >> 8)) & floor;
        floor ^= front;
    }
    floor
}
