//! The optimised core. It shares no rule with the naive one, so each checks the other.
//!
//! A square is `22 * row + column` on a board with a border of zeros.

use crate::games::kit::orientations::ORIENTATIONS;
use crate::games::kit::scan::Scanner;

const WIDTH: usize = 22;
const SQUARES: usize = 512;

/// East, south, west, north: adding one turns clockwise.
const STRIDES: [usize; 4] = [1, WIDTH, SQUARES - 1, SQUARES - WIDTH];

/// By orientation and heading: the next orientation, and the number then at the bottom.
const ROLLS: [[(u8, u8); 4]; 32] = {
    let mut table = [[(0, 0); 4]; 32];
    let mut entry = 0;
    while entry < 4 * 24 {
        let next = ORIENTATIONS[entry / 4].rolled[[0, 3, 1, 2][entry % 4]];
        table[entry / 4][entry % 4] = (next, ORIENTATIONS[next as usize].bottom() + 1);
        entry += 1;
    }
    table
};

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (rows, columns, moves) = (scan.size(), scan.size(), scan.size());
    let position = Position { square: WIDTH + 1, orientation: 0, heading: 0 };
    let mut core = Core { values: [0; SQUARES], scores: [0; SQUARES], position };
    for row in 1..=rows {
        core.values[WIDTH * row + 1..][..columns].fill_with(|| scan.number() as u8);
    }
    format!("{}\n", total(&mut core, moves))
}

fn total(core: &mut Core, moves: usize) -> u64 {
    let (mut left, mut total) = (moves, 0);
    // Brent's method: compare each position with one kept at ever longer intervals.
    let (mut kept, mut kept_left, mut kept_total, mut interval) = (core.position, left, 0, 16);
    while left > 0 {
        total += core.step();
        left -= 1;
        let period = kept_left - left;
        if core.position == kept {
            total += (total - kept_total) * (left / period) as u64;
            return total + (0..left % period).map(|_| core.step()).sum::<u64>();
        }
        if period == interval {
            (kept, kept_left, kept_total, interval) = (core.position, left, total, 2 * interval);
        }
    }
    total
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    square: usize,
    orientation: usize,
    heading: usize,
}

struct Core {
    values: [u8; SQUARES],
    /// 0 until the square's region is first reached.
    scores: [u16; SQUARES],
    position: Position,
}

impl Core {
    /// Makes a move and gives its score.
    #[inline(always)]
    fn step(&mut self) -> u64 {
        let Position { square, orientation, mut heading } = self.position;
        if self.values[(square + STRIDES[heading % 4]) % SQUARES] == 0 {
            heading ^= 2;
        }
        let square = (square + STRIDES[heading % 4]) % SQUARES;
        let (orientation, bottom) = ROLLS[orientation % 32][heading % 4];
        let heading = heading.wrapping_add_signed(bottom.cmp(&self.values[square]) as isize) % 4;
        self.position = Position { square, orientation: orientation.into(), heading };
        if self.scores[square] == 0 {
            self.label_region(square);
        }
        self.scores[square].into()
    }

    fn label_region(&mut self, start: usize) {
        let value = self.values[start];
        let (mut found, mut size, mut next) = ([0u16; SQUARES], 1, 0);
        found[0] = start as u16;
        // Clearing a value marks its square as found; they are put back below.
        self.values[start] = 0;
        while next < size {
            for stride in STRIDES {
                let square = (usize::from(found[next % SQUARES]) + stride) % SQUARES;
                if self.values[square] == value {
                    self.values[square] = 0;
                    found[size % SQUARES] = square as u16;
                    size += 1;
                }
            }
            next += 1;
        }
        for square in found[..size].iter().map(|&square| usize::from(square) % SQUARES) {
            self.values[square] = value;
            self.scores[square] = u16::from(value) * size as u16;
        }
    }
}
