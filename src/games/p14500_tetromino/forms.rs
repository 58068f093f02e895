//! The five pieces, turned and flipped in every way.

use super::mistakes::Switch::{self, *};
use crate::games::kit::*;

pub struct Form {
    /// J and Z are L and S flipped.
    pub letter: char,
    /// The mistake that leaves out just this form.
    pub omission: Switch,
    /// Within the smallest rectangle around them, which is `rows` by `columns`.
    pub cells: [Cell; 4],
    pub rows: usize,
    pub columns: usize,
}

pub const FORMS: [Form; 19] = [
    Form::drawn('I', NoFlatI, b"####"),
    Form::drawn('I', NoUprightI, b"#/#/#/#"),
    Form::drawn('O', NoSquare, b"##/##"),
    Form::drawn('T', NoTUp, b".#./###"),
    Form::drawn('T', NoTDown, b"###/.#."),
    Form::drawn('T', NoTLeft, b".#/##/.#"),
    Form::drawn('T', NoTRight, b"#./##/#."),
    Form::drawn('S', NoFlatS, b".##/##."),
    Form::drawn('S', NoUprightS, b"#./##/.#"),
    Form::drawn('Z', NoFlatZ, b"##./.##"),
    Form::drawn('Z', NoUprightZ, b".#/##/#."),
    Form::drawn('L', NoUprightL, b"#./#./##"),
    Form::drawn('L', NoProneL, b"###/#.."),
    Form::drawn('L', NoInvertedL, b"##/.#/.#"),
    Form::drawn('L', NoSupineL, b"..#/###"),
    Form::drawn('J', NoUprightJ, b".#/.#/##"),
    Form::drawn('J', NoProneJ, b"###/..#"),
    Form::drawn('J', NoInvertedJ, b"##/#./#."),
    Form::drawn('J', NoSupineJ, b"#../###"),
];

impl Form {
    /// From a picture whose rows are separated by slashes.
    const fn drawn(letter: char, omission: Switch, mut picture: &[u8]) -> Self {
        let (mut cells, mut count, mut at) = ([Cell::NORTH_WEST; 4], 0, Cell::NORTH_WEST);
        while let [symbol, rest @ ..] = picture {
            if *symbol == b'#' {
                cells[count] = at;
                count += 1;
            }
            at = match symbol {
                b'/' => Cell { row: at.row + 1, column: 0 },
                _ => Cell { row: at.row, column: at.column + 1 },
            };
            picture = rest;
        }
        Self { letter, omission, cells, rows: at.row + 1, columns: at.column }
    }

    /// The cells that it covers when its rectangle starts at this corner.
    pub fn at(&self, corner: Cell) -> [Cell; 4] {
        self.cells
            .map(|cell| Cell { row: corner.row + cell.row, column: corner.column + cell.column })
    }
}
