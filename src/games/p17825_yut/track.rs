//! The squares, and the arrows between them.

use super::mistakes::Switch::*;
use crate::games::kit::*;

pub const START: usize = 0;
pub const CENTRE: usize = 28;
const INNER_THIRTY: usize = 29;
pub const FORTY: usize = 31;
pub const FINISH: usize = 32;

#[rustfmt::skip]
pub const WORTH: [i64; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
    13, 16, 19,
    22, 24,
    28, 27, 26,
    25, 30, 35, 40, 0,
];

fn red_arrow(square: usize) -> usize {
    match square {
        19 => FORTY,
        22 | 24 => CENTRE,
        _ => FINISH.min(square + 1),
    }
}

fn blue_arrow(square: usize, run: &Run) -> Option<usize> {
    match square {
        5 => Some(20),
        10 => Some(23),
        15 if !run.slips(ThirtyNotBlue) => Some(25),
        INNER_THIRTY if run.slips(InnerThirtyBlue) => Some(25),
        _ => None,
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Piece {
    pub square: usize,
    /// The blue square at which it left the main road, or else the start. Only mistakes mind it.
    pub road: usize,
}

impl Piece {
    #[inline]
    pub fn advanced(mut self, roll: i64, run: &Run) -> Self {
        for step in 0..roll {
            let may_turn = step == 0 || run.slips(TurnsInPassing);
            self = match blue_arrow(self.square, run).filter(|_| may_turn) {
                Some(square) => Self { square, road: self.square },
                None => Self { square: red_arrow(self.square), ..self },
            };
        }
        if self.square == FORTY && run.slips(FortyIsFinish) {
            self.square = FINISH;
        }
        self
    }
}

pub fn picture(pieces: &[Piece]) -> Frame {
    const COLUMNS: usize = 11;
    let place = |square: usize| {
        let (row, column) = match square {
            0..=4 => (5 - square, 0),
            5..=15 => (0, square - 5),
            16..=19 => (square - 15, 10),
            20..=22 => (square - 19, square - 18),
            23..=24 => (square - 22, 5),
            25..=27 => (square - 24, 33 - square),
            CENTRE => (4, 5),
            INNER_THIRTY..FORTY => (5, 2 * square - 52),
            _ => (square - 26, 10),
        };
        COLUMNS * row + column
    };
    let mut tiles = [Tile::named("nothing", ' ').toned(Tone::Absent); 7 * COLUMNS];
    for (square, worth) in WORTH.into_iter().enumerate() {
        tiles[place(square)] = match square {
            START => Tile::named("start", 'S'),
            FINISH => Tile::named("finish", 'F'),
            5 | 10 | 15 => Tile::number(worth).toned(Tone::Blue),
            _ => Tile::number(worth),
        };
    }
    (1..).zip(pieces).fold(Frame::new(COLUMNS, tiles), |frame, (number, piece)| {
        frame.token(place(piece.square), Some(number), None)
    })
}
