//! One counter for each road: the level cells that are free, or, below zero, that a ramp still needs.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (side, length) = (scan.size(), scan.number());
    let heights: Vec<i64> = (0..side * side).map(|_| scan.number()).collect();
    let is_walkable = |&(start, stride): &(usize, usize)| {
        let mut free = 1;
        for at in (1..side).map(|steps| start + steps * stride) {
            free = match heights[at] - heights[at - stride] {
                0 => free + 1,
                1 if free >= length => 1,
                -1 if free >= 0 => 1 - length,
                _ => return false,
            };
        }
        free >= 0
    };
    let roads = (0..side).flat_map(|line| [(line * side, 1), (line, side)]);
    format!("{}\n", roads.filter(is_walkable).count())
}
