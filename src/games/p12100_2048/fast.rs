//! Tiles are exponents. A move at most doubles the largest, and no tile exceeds the sum of all,
//! which cuts off most of the search.

use crate::games::kit::scan::Scanner;

type Board = [u8; 400];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (side, mut board, mut sum) = (scan.size(), [0; 400], 0);
    for cell in &mut board[..side * side] {
        let tile = scan.size();
        (*cell, sum) = (tile.max(1).ilog2() as u8, sum + tile);
    }
    let top = board.iter().copied().fold(0, u8::max);
    let mut search = Search { side: side as isize, ceiling: sum.ilog2() as u8, best: top };
    search.explore(&board, top, 5);
    format!("{}\n", 1 << search.best)
}

struct Search {
    side: isize,
    ceiling: u8,
    best: u8,
}

impl Search {
    fn explore(&mut self, board: &Board, top: u8, moves: u8) {
        self.best = self.best.max(top);
        let (side, last) = (self.side, self.side * self.side - 1);
        for (corner, across, along) in
            [(0, side, 1), (0, 1, side), (last, -side, -1), (last, -1, -side)]
        {
            if (top + moves).min(self.ceiling) <= self.best {
                return;
            }
            let (mut next, mut next_top) = ([0; 400], top);
            for start in (0..side).map(|lane| corner + lane * across) {
                let (mut free, mut waiting) = (start, 0);
                for tile in (0..side).map(|depth| board[(start + depth * along) as usize]) {
                    if tile != 0 && tile == waiting {
                        next[(free - along) as usize] += 1;
                        (next_top, waiting) = (next_top.max(tile + 1), 0);
                    } else if tile != 0 {
                        next[free as usize] = tile;
                        (free, waiting) = (free + along, tile);
                    }
                }
            }
            if next != *board {
                self.explore(&next, next_top, moves - 1);
            }
        }
    }
}
