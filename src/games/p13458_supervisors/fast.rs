//! Multiplies by a reciprocal instead of dividing, which is exact for numbers below 2^21.

use crate::games::kit::scan::Scanner;

const SHIFT: u32 = 42;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let rooms: Vec<u32> = (0..scan.size()).map(|_| scan.size() as u32).collect();
    let (by_chief, by_assistant) = (scan.size() as u32, scan.size() as u64);
    let reciprocal = (1 << SHIFT) / by_assistant + 1;
    let staff = |room: &u32| {
        let padded = u64::from(room.saturating_sub(by_chief)) + by_assistant - 1;
        1 + ((padded * reciprocal) >> SHIFT)
    };
    format!("{}\n", rooms.iter().map(staff).sum::<u64>())
}
