//! A gear is a byte with its top tooth in the highest bit, and the contacts are a mask.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let mut gears =
        [(); 4].map(|()| scan.word().iter().fold(0u8, |bits, digit| bits << 1 | digit & 1));
    for _ in 0..scan.size() {
        let (driver, is_clockwise) = (scan.size() - 1, scan.number() == 1);
        let slack =
            (0..3).fold(0, |mask, at| mask | (!(gears[at] >> 5 ^ gears[at + 1] >> 1) & 1) << at);
        for (at, gear) in gears.iter_mut().enumerate() {
            let contacts_between = ((1 << at) - 1) ^ ((1 << driver) - 1);
            if slack & contacts_between == 0 {
                *gear =
                    gear.rotate_right(if is_clockwise == (at % 2 == driver % 2) { 1 } else { 7 });
            }
        }
    }
    format!("{}\n", (0..4).map(|at| gears[at] >> 7 << at).sum::<u8>())
}
