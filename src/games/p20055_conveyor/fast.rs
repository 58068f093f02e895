//! The plates stay where they are in memory. The robots and the sound plates among the first N
//! places are bit masks, so all robots walk at once.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (half, enough) = (scan.size(), scan.size());
    let length = 2 * half;
    let mut plates: Vec<i64> = (0..length).map(|_| scan.number()).collect();
    let before_exit = (1u128 << (half - 1)) - 1;
    let (mut robots, mut sound) = (0u128, u128::MAX);
    let (mut first, mut worn, mut rounds) = (0, 0, 0);
    while worn < enough {
        rounds += 1;
        first = if first == 0 { length - 1 } else { first - 1 };
        sound = (sound << 1) | u128::from(plates[first] > 0);
        robots = (robots << 1) & before_exit;

        let (mut stuck, mut queue) = (0, robots & !(sound >> 1));
        while queue != 0 {
            stuck |= queue;
            queue = robots & (queue >> 1) & !stuck;
        }
        let mut entered = ((robots ^ stuck) << 1) | (sound & 1);
        robots = (stuck | entered) & before_exit;
        while entered != 0 {
            let place = entered.trailing_zeros() as usize;
            entered &= entered - 1;
            let plate = &mut plates[(first + place) % length];
            *plate -= 1;
            if *plate == 0 {
                sound ^= 1 << place;
                worn += 1;
            }
        }
    }
    format!("{rounds}\n")
}
