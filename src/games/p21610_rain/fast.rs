//! A row of clouds, or of wet cells, is a word of bits. Moving the clouds rotates the words.

use crate::games::kit::scan::Scanner;

const DOWN: [i64; 8] = [0, -1, -1, -1, 0, 1, 1, 1];
const RIGHT: [i64; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [side, count] = [(); 2].map(|()| scan.size());
    let mut water = (0..side * side).map(|_| scan.size() as u32).collect::<Vec<_>>();
    let mut clouds = vec![0u64; side];
    clouds[side - 2..].fill(0b11);
    // With a dry row above and below the board.
    let mut wet = vec![0; side + 2];
    for _ in 0..count {
        let (way, distance) = (scan.size() - 1, scan.number());
        let [down, right] =
            [DOWN, RIGHT].map(|steps| (steps[way] * distance).rem_euclid(side as i64));
        clouds.rotate_right(down as usize);
        for (row, amounts) in water.chunks(side).enumerate() {
            let rotated = clouds[row] << right | clouds[row] >> (side as i64 - right);
            clouds[row] = rotated & ((1 << side) - 1);
            let held = amounts.iter().rfold(0, |bits, &amount| bits << 1 | u64::from(amount > 0));
            wet[row + 1] = (held | clouds[row]) << 1;
        }
        for (row, amounts) in water.chunks_mut(side).enumerate() {
            let rained = std::mem::take(&mut clouds[row]);
            for (column, amount) in amounts.iter_mut().enumerate() {
                if rained >> column & 1 == 1 {
                    let corners = |bits: u64| (bits >> column & 0b101).count_ones();
                    *amount += 1 + corners(wet[row]) + corners(wet[row + 2]);
                } else if *amount >= 2 {
                    *amount -= 2;
                    clouds[row] |= 1 << column;
                }
            }
        }
    }
    format!("{}\n", water.iter().sum::<u32>())
}
