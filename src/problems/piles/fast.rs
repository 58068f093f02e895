//! The optimised core. It shares no rule with the naive one, so each checks the other.
//!
//! A pile is a word with a piece's number (from 1) in each four bits, the top piece lowest.
//! A square is `16 * row + column` on a board with a border of blue, so it fits in a byte and
//! indexes a table without a bounds check.

use super::input::{Input, Rule};

const RED: u8 = 1;
const BLUE: u8 = 2;

/// What each direction adds to a square. Opposite directions differ in their lowest bit.
const STRIDES: [u8; 4] = [1, 1u8.wrapping_neg(), 16u8.wrapping_neg(), 16];

/// The turn in which the game ends, if it does by `last_turn`.
pub fn ending_turn(input: &Input, last_turn: usize) -> Option<usize> {
    match input.rule {
        Rule::AnyPieceMoves => play::<false>(input, last_turn),
        Rule::OnlyBottomMoves => play::<true>(input, last_turn),
    }
}

fn play<const ONLY_BOTTOM: bool>(input: &Input, last_turn: usize) -> Option<usize> {
    let mut core = Core::new(input);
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

pub struct Core {
    colours: [u8; 256],
    piles: [u16; 256],
    /// By piece number. Entry 0 takes the writes for the empty places of a load.
    squares: [u8; 16],
    directions: [u8; 16],
    count: usize,
}

struct Snapshot {
    squares: [u8; 16],
    directions: [u8; 16],
    piles: [u16; 16],
}

impl Core {
    pub fn new(input: &Input) -> Self {
        let (side, count) = (input.board.rows(), input.pieces.len());
        let mut core = Self {
            colours: [BLUE; 256],
            piles: [0; 256],
            squares: [0; 16],
            directions: [0; 16],
            count,
        };
        for (row, colours) in input.board.values().chunks(side).enumerate() {
            for (slot, &colour) in core.colours[16 * row + 17..].iter_mut().zip(colours) {
                *slot = colour as u8;
            }
        }
        for (number, piece) in (1..).zip(&input.pieces) {
            let square = 16 * piece.cell.row + piece.cell.column + 17;
            core.piles[square] = number as u16;
            core.squares[number] = square as u8;
            core.directions[number] = piece.facing as u8;
        }
        core
    }

    /// Moves a piece, and tells whether that ends the game.
    #[inline(always)]
    pub fn step<const ONLY_BOTTOM: bool>(&mut self, piece: usize) -> bool {
        let piece = piece % 16;
        let from = self.squares[piece];
        let pile = u32::from(self.piles[usize::from(from)]);
        let id = piece as u32;
        let load_bits =
            4 + 4 * u32::from(pile & 15 != id) + 4 * u32::from(pile >> 8 == id && pile & 15 != id);
        let left = pile >> load_bits;
        if ONLY_BOTTOM && left != 0 {
            return false;
        }

        let ahead = |direction: u8| from.wrapping_add(STRIDES[usize::from(direction % 4)]);
        let mut direction = self.directions[piece];
        direction ^= self.colours[usize::from(ahead(direction))] / BLUE;
        self.directions[piece] = direction;
        let colour = self.colours[usize::from(ahead(direction))];
        // A blocked load is put back where it was.
        let to = if colour == BLUE { from } else { ahead(direction) };

        let load = pile ^ (left << load_bits);
        let flipped = ((load & 15) << 8 | (load & 0xf0) | load >> 8) >> (12 - load_bits);
        self.piles[usize::from(from)] = left as u16;
        let met = u32::from(self.piles[usize::from(to)]);
        let landed = met << load_bits | if colour == RED { flipped } else { load };
        self.piles[usize::from(to)] = landed as u16;
        for shift in [0, 4, 8] {
            self.squares[(load >> shift & 15) as usize] = to;
        }
        landed > 0xfff
    }

    fn snapshot(&self) -> Snapshot {
        let piles = self.squares.map(|square| self.piles[usize::from(square)]);
        Snapshot { squares: self.squares, directions: self.directions, piles }
    }

    fn is_at(&self, earlier: &Snapshot) -> bool {
        self.directions == earlier.directions
            && self.squares[1..] == earlier.squares[1..]
            && self.snapshot().piles[1..] == earlier.piles[1..]
    }

    /// A piece's row, column and direction, and its pile from the top down.
    pub fn describe(&self, piece: usize) -> (usize, usize, u8, Vec<u8>) {
        let square = usize::from(self.squares[piece]);
        let pile = (0..4).map(|place| (self.piles[square] >> (4 * place) & 15) as u8);
        (
            square / 16 - 1,
            square % 16 - 1,
            self.directions[piece],
            pile.filter(|&id| id != 0).collect(),
        )
    }
}
