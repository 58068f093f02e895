//! The optimised core. It shares no rule with the naive one, so each checks the other.
//!
//! A pile is a word with a piece's number (from 1) in each four bits, the top piece lowest.
//! A square is `16 * row + column` on a board with a border of blue, so it fits in a byte and
//! indexes a table without a bounds check.

use crate::games::kit::scan::Scanner;

const RED: u8 = 1;
const BLUE: u8 = 2;

/// What each direction adds to a square. Opposite directions differ in their lowest bit.
const STRIDES: [isize; 4] = [1, -1, -16, 16];

/// Room around the board, so that every square has neighbours.
const MARGIN: usize = 16;

pub fn solve<const ONLY_BOTTOM: bool>(text: &str, last_turn: i64) -> String {
    format!("{}\n", ending_turn::<ONLY_BOTTOM>(text, last_turn).unwrap_or(-1))
}

/// The turn in which the game ends, if it does by `last_turn`.
pub fn ending_turn<const ONLY_BOTTOM: bool>(text: &str, last_turn: i64) -> Option<i64> {
    let mut core = Core::new(Scanner::new(text));
    let mut earlier = core.snapshot();
    let mut next_snapshot = 4;
    for turn in 1..=last_turn {
        for piece in 1..core.count + 1 {
            if core.step::<ONLY_BOTTOM>(piece) {
                return Some(turn);
            }
        }
        // Brent's method: a state that comes back will come back for ever.
        if core.is_at(&earlier) {
            return None;
        }
        if turn == next_snapshot {
            earlier = core.snapshot();
            next_snapshot *= 2;
        }
    }
    None
}

struct Core {
    /// By direction and square, where a move leads. A blocked piece stays on its square.
    targets: [[u8; 256]; 4],
    /// Likewise, the direction afterwards, plus four if the move reverses the load.
    effects: [[u8; 256]; 4],
    piles: [u16; 256],
    /// By piece number.
    squares: [u8; 16],
    directions: [u8; 16],
    count: usize,
}

/// Masks stand in for branches, so that this compiles to vector instructions.
fn fill_moves(
    direction: u8,
    ahead: &[u8],
    behind: &[u8],
    (targets, effects): (&mut [u8; 256], &mut [u8; 256]),
) {
    let stride = STRIDES[usize::from(direction)] as u8;
    let if_blue = |colour: u8| u8::from(colour == BLUE).wrapping_neg();
    for square in 0..256 {
        let bounces = if_blue(ahead[square]);
        let colour = (ahead[square] & !bounces) | (behind[square] & bounces);
        let step = (stride ^ bounces).wrapping_sub(bounces);
        targets[square] = (square as u8).wrapping_add(step & !if_blue(colour));
        effects[square] = (direction ^ (bounces & 1)) | (colour & RED) << 2;
    }
}

struct Snapshot {
    squares: [u8; 16],
    directions: [u8; 16],
    piles: [u16; 16],
}

impl Core {
    fn new(mut scan: Scanner) -> Self {
        let (side, count) = (scan.size(), scan.size());
        let mut colours = [BLUE; 256 + 2 * MARGIN];
        for row in 0..side {
            colours[MARGIN + 16 * row + 17..][..side].fill_with(|| scan.number() as u8);
        }
        let (targets, effects) = ([[0; 256]; 4], [[0; 256]; 4]);
        let mut core = Self {
            targets,
            effects,
            piles: [0; 256],
            squares: [0; 16],
            directions: [0; 16],
            count,
        };
        for (direction, stride) in STRIDES.into_iter().enumerate() {
            let shifted = |by: isize| &colours[MARGIN.wrapping_add_signed(by)..][..256];
            let tables = (&mut core.targets[direction], &mut core.effects[direction]);
            fill_moves(direction as u8, shifted(stride), shifted(-stride), tables);
        }
        for number in 1..=count {
            let square = 16 * scan.size() + scan.size();
            core.piles[square] = number as u16;
            core.squares[number] = square as u8;
            core.directions[number] = scan.number() as u8 - 1;
        }
        core
    }

    /// Moves a piece, and tells whether that ends the game.
    #[inline(always)]
    fn step<const ONLY_BOTTOM: bool>(&mut self, piece: usize) -> bool {
        let piece = piece % 16;
        let (from, direction) =
            (usize::from(self.squares[piece]), usize::from(self.directions[piece] % 4));
        let (to, effect) = (self.targets[direction][from], self.effects[direction][from]);
        let (pile, id) = (u32::from(self.piles[from]), piece as u32);
        let (load, load_bits) = if pile & 15 == id {
            if ONLY_BOTTOM && pile != id {
                return false;
            }
            (id, 4)
        } else {
            let load_bits = if pile >> 8 == id { 12 } else { 8 };
            if ONLY_BOTTOM && pile >> load_bits != 0 {
                return false;
            }
            let load = pile & ((1 << load_bits) - 1);
            self.squares[(load & 15) as usize] = to;
            self.squares[(load >> 4 & 15) as usize] = to;
            let flipped = ((load & 15) << 8 | (load & 0xf0) | load >> 8) >> (12 - load_bits);
            (if effect >= 4 { flipped } else { load }, load_bits)
        };
        (self.squares[piece], self.directions[piece]) = (to, effect % 4);
        self.piles[from] = (pile >> load_bits) as u16;
        let landed = u32::from(self.piles[usize::from(to)]) << load_bits | load;
        self.piles[usize::from(to)] = landed as u16;
        landed > 0xfff
    }

    fn snapshot(&self) -> Snapshot {
        let piles = self.squares.map(|square| self.piles[usize::from(square)]);
        Snapshot { squares: self.squares, directions: self.directions, piles }
    }

    #[inline(always)]
    fn is_at(&self, earlier: &Snapshot) -> bool {
        self.squares == earlier.squares
            && self.directions == earlier.directions
            && self.snapshot().piles == earlier.piles
    }
}
