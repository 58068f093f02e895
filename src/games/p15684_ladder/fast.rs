//! Goes down the ladder once for each choice, comparing the tokens' order with the one that the
//! rungs below would take home. An order has four bits for each line.

use crate::games::kit::scan::Scanner;

const HOME: u64 = 0x98_7654_3210;

struct Ladder {
    gaps: usize,
    /// For each level, its rungs as a mask, and the order that is needed just below it.
    levels: Vec<(u32, u64)>,
}

pub fn solve(text: &str) -> String {
    solve_with_limit(text, 3)
}

pub fn solve_with_limit(text: &str, limit: i64) -> String {
    let mut scan = Scanner::new(text);
    let [lines, given, height] = [(); 3].map(|()| scan.size());
    let mut levels = vec![(0, HOME); height];
    for _ in 0..given {
        let level = scan.size() - 1;
        levels[level].0 |= 1 << (scan.size() - 1);
    }
    for level in (1..height).rev() {
        levels[level - 1].1 = crossed(levels[level].1, levels[level].0);
    }
    let (top, ladder) = (levels[0].0, Ladder { gaps: lines - 1, levels });
    // Only an even number of swaps in all can restore the order.
    let mut counts = (given as u32 % 2..=limit as u32).step_by(2);
    let fewest = counts.find(|&count| ladder.solves(0, 0, crossed(HOME, top), count));
    format!("{}\n", fewest.map_or(-1, i64::from))
}

fn crossed(mut order: u64, mut rungs: u32) -> u64 {
    while rungs != 0 {
        let shift = 4 * rungs.trailing_zeros();
        order ^= (((order >> shift ^ order >> (shift + 4)) & 15) * 0x11) << shift;
        rungs &= rungs - 1;
    }
    order
}

impl Ladder {
    /// The order is that just below the level, whose gaps before `first` are decided.
    fn solves(&self, level: usize, first: usize, order: u64, left: u32) -> bool {
        let (rungs, needed) = self.levels[level];
        let wrong = order ^ needed;
        let astray = ((wrong | wrong >> 1 | wrong >> 2 | wrong >> 3) & 0x11_1111_1111).count_ones();
        if astray == 0 || astray > 2 * left {
            return astray == 0;
        }
        let mut free =
            (first..self.gaps).filter(|gap| (rungs | rungs << 1 | rungs >> 1) >> gap & 1 == 0);
        free.any(|gap| self.solves(level, gap + 2, crossed(order, 1 << gap), left - 1))
            || (self.levels.get(level + 1))
                .is_some_and(|&(below, _)| self.solves(level + 1, 0, crossed(order, below), left))
    }
}
