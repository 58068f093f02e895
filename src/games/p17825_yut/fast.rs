//! Branch and bound over a bit set of the occupied squares.
//!
//! The main road's squares are half their scores, the finish is 21, and the rest follow.

use crate::games::kit::scan::Scanner;

const FINISH: usize = 21;
const INNER_SCORES: [u32; 12] = [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];
const SHORT_CUTS: [&[usize]; 3] = [
    &[5, 22, 23, 24, 30, 31, 32, 20],
    &[10, 25, 26, 30, 31, 32, 20],
    &[15, 27, 28, 29, 30, 31, 32, 20],
];

struct Search {
    /// For each turn and square: where a piece lands, and what that scores.
    moves: [[(usize, u32); 33]; 10],
    /// For each turn and square: the most that a piece alone could still score.
    hopes: [[u32; 33]; 11],
    best: u32,
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let moves = [(); 10].map(|()| scan.size()).map(|roll| {
        let mut goals: [usize; 33] = std::array::from_fn(|square| FINISH.min(square + roll));
        for road in SHORT_CUTS {
            for (index, &square) in road.iter().enumerate() {
                goals[square] = *road.get(index + roll).unwrap_or(&FINISH);
            }
        }
        goals.map(|goal| match goal.checked_sub(FINISH) {
            Some(inner) => (goal, INNER_SCORES[inner]),
            None => (goal, 2 * goal as u32),
        })
    });
    let mut hopes = [[0; 33]; 11];
    for turn in (0..10).rev() {
        let later = hopes[turn + 1];
        for (square, &(goal, score)) in moves[turn].iter().enumerate() {
            hopes[turn][square] = later[square].max(score + later[goal]);
        }
    }
    let mut search = Search { moves, hopes, best: 0 };
    search.explore(0, 0, 4, 0);
    format!("{}\n", search.best)
}

impl Search {
    fn explore(&mut self, turn: usize, occupied: u64, waiting: u32, total: u32) {
        if turn == 10 {
            self.best = self.best.max(total);
            return;
        }
        let hope: u32 = squares(occupied).map(|square| self.hopes[turn][square]).sum();
        if total + hope + waiting * self.hopes[turn][0] <= self.best {
            return;
        }
        for square in squares(occupied | u64::from(waiting > 0)) {
            let (goal, score) = self.moves[turn][square];
            if occupied >> goal & 1 == 0 {
                let after = (occupied | 1 << goal) & !(1 << square | 1 << FINISH);
                self.explore(turn + 1, after, waiting - u32::from(square == 0), total + score);
            }
        }
    }
}

/// From the highest, since moving a piece that is far along soon finds a good total.
fn squares(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = bits.checked_ilog2()?;
        bits ^= 1 << square;
        Some(square as usize)
    })
}
