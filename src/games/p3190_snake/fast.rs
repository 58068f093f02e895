//! Keeps no body: a cell is part of the snake if the head was on it recently enough.

use crate::games::kit::scan::Scanner;

/// Any other cell holds the second in which the head last came to it.
const WALL: i16 = i16::MAX;
const EMPTY: i16 = -200;
const APPLE: i16 = -201;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let side = scan.size();
    let width = side + 1;
    let mut cells = vec![WALL; width * (side + 2)];
    for row in 1..=side {
        cells[width * row + 1..][..side].fill(EMPTY);
    }
    for _ in 0..scan.size() {
        cells[width * scan.size() + scan.size()] = APPLE;
    }
    let strides = [1, width as isize, -1, -(width as isize)];
    let (mut head, mut heading, mut length, mut second) = (width + 1, 0, 1, 0);
    cells[head] = 0;
    let mut turns = 0..scan.size();
    loop {
        let (until, side) = turns.next().map_or((i64::MAX, 0), |_| (scan.number(), scan.word()[0]));
        while i64::from(second) < until {
            (head, second) = (head.wrapping_add_signed(strides[heading]), second + 1);
            if cells[head] >= second - length {
                return format!("{second}\n");
            }
            length += i16::from(cells[head] == APPLE);
            cells[head] = second;
        }
        heading = (heading + if side == b'D' { 1 } else { 3 }) % 4;
    }
}
