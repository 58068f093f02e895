//! The optimised core. The numbers stay on their faces, and only an orientation index moves.
//!
//! A square is `22 * row + column` on a board with a border of `OUTSIDE`.

use super::input::Input;
use crate::games::dice::orientations::ORIENTATIONS;

const WIDTH: usize = 22;
const SQUARES: usize = 512;
const OUTSIDE: u8 = u8::MAX;
const STRIDES: [usize; 4] = [1, SQUARES - 1, SQUARES - WIDTH, WIDTH];

pub struct Core {
    values: [u8; SQUARES],
    square: usize,
    orientation: usize,
    numbers: [u8; 6],
}

impl Core {
    pub fn new(input: &Input) -> Self {
        let mut values = [OUTSIDE; SQUARES];
        for (row, cells) in input.board.values().chunks(input.board.columns()).enumerate() {
            values[WIDTH * (row + 1) + 1..][..cells.len()].copy_from_slice(cells);
        }
        let square = WIDTH * (input.start.row + 1) + input.start.column + 1;
        Self { values, square, orientation: 0, numbers: [0; 6] }
    }

    /// Follows a command (from 0), and gives the number on top unless it was skipped.
    pub fn step(&mut self, command: usize) -> Option<u8> {
        let square = (self.square + STRIDES[command]) % SQUARES;
        let value = self.values[square];
        if value == OUTSIDE {
            return None;
        }
        self.square = square;
        self.orientation = ORIENTATIONS[self.orientation].rolled[command].into();
        let lie = ORIENTATIONS[self.orientation];
        let bottom = &mut self.numbers[usize::from(lie.bottom())];
        (self.values[square], *bottom) = if value == 0 { (*bottom, *bottom) } else { (0, value) };
        Some(self.numbers[usize::from(lie.top())])
    }

    /// The die's row, column and faces, and the board row by row.
    pub fn describe(&self) -> (usize, usize, [u8; 6], Vec<u8>) {
        let faces =
            ORIENTATIONS[self.orientation].faces().map(|face| self.numbers[usize::from(face)]);
        let board = self.values.into_iter().filter(|&value| value != OUTSIDE).collect();
        (self.square / WIDTH - 1, self.square % WIDTH - 1, faces, board)
    }
}
