//! A board is one number, with four bits to a line and the far edge lowest.

use crate::games::kit::scan::Scanner;

/// For each type of block, its tiles on the green board and on the blue one.
const SHAPES: [[u32; 2]; 3] = [[0x1, 0x1], [0x3, 0x11], [0x11, 0x3]];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (mut boards, mut score) = ([0u32; 2], 0);
    for _ in 0..scan.size() {
        let [t, x, y] = [(); 3].map(|()| scan.size());
        let [green, blue] = SHAPES[t - 1];
        for (board, shape) in boards.iter_mut().zip([green << y, blue << x]) {
            let mut block = shape << 16;
            while block & 0xf == 0 && block >> 4 & *board == 0 {
                block >>= 4;
            }
            *board |= block;
            for shift in [12, 8, 4, 0] {
                if *board >> shift & 0xf == 0xf {
                    *board = *board >> (shift + 4) << shift | *board & ((1 << shift) - 1);
                    score += 1;
                }
            }
            while *board > 0xffff {
                *board >>= 4;
            }
        }
    }
    format!("{score}\n{}\n", boards[0].count_ones() + boards[1].count_ones())
}
