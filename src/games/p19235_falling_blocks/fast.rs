//! A board is two numbers, with four bits to a line and the far edge lowest. All blocks that have
//! room slide one step at a time, together.

use crate::games::kit::scan::Scanner;

/// For each type of block, its tiles on the green board and on the blue one.
const SHAPES: [[u32; 2]; 3] = [[0x1, 0x1], [0x3, 0x11], [0x11, 0x3]];

#[derive(Clone, Copy, Default)]
struct Board {
    tiles: u32,
    /// The first tile of each domino that lies along a line.
    joints: u32,
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (mut boards, mut score) = ([Board::default(); 2], 0);
    for _ in 0..scan.size() {
        let [t, x, y] = [(); 3].map(|()| scan.size());
        let [green, blue] = SHAPES[t - 1];
        score += boards[0].add(green << y) + boards[1].add(blue << x);
    }
    format!("{score}\n{}\n", boards[0].tiles.count_ones() + boards[1].tiles.count_ones())
}

impl Board {
    fn add(&mut self, shape: u32) -> u32 {
        let Self { tiles, joints } = self;
        *tiles |= shape << 16;
        *joints |= (shape & shape >> 1) << 16;
        let mut score = 0;
        loop {
            let has_room = *tiles & !(*tiles << 4 | 0xf);
            let free_joints = *joints & has_room & has_room >> 1;
            let sliding = (has_room & !(*joints * 3)) | (free_joints * 3);
            if sliding != 0 {
                *tiles ^= sliding | sliding >> 4;
                *joints ^= free_joints | free_joints >> 4;
                continue;
            }
            let full = *tiles & *tiles >> 1 & *tiles >> 2 & *tiles >> 3 & 0x11_1111;
            if full == 0 {
                break;
            }
            score += full.count_ones();
            *tiles &= !(full * 0xf);
            *joints &= *tiles;
        }
        while *tiles > 0xffff {
            *tiles >>= 4;
            *joints >>= 4;
        }
        score
    }
}
