//! The limits, and an input that is always within them.

use std::fmt::Write;
use std::ops::{Deref, RangeInclusive};
use std::sync::OnceLock;

use crate::games::grid::{Cell, Direction, Grid};
use crate::games::span;
use crate::model::fields::{Fields, ReadError};

pub const SIDE: RangeInclusive<usize> = 4..=12;
pub const PIECES: RangeInclusive<usize> = 4..=10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// 17837.
    AnyPieceMoves,
    /// 17780.
    OnlyBottomMoves,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    White,
    Red,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::White, Self::Red, Self::Blue];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub facing: Direction,
}

/// A draft of an input, which may be illegal.
#[derive(Debug, Clone)]
pub struct Setup {
    pub rule: Rule,
    pub board: Grid<Colour>,
    pub pieces: Vec<Piece>,
}

#[derive(Debug, Clone)]
pub struct Input {
    setup: Setup,
    /// Generating, judging and shrinking all ask for this, so it is worked out once.
    ending: OnceLock<Option<usize>>,
}

impl Input {
    pub fn new(setup: Setup) -> Option<Self> {
        let Setup { board, pieces, .. } = &setup;
        let is_placed = |(i, piece): (usize, &Piece)| {
            board.contains(piece.cell) && occupant(&pieces[..i], piece.cell).is_none()
        };
        let is_legal = board.sides_within(SIDE)
            && board.rows() == board.columns()
            && PIECES.contains(&pieces.len())
            && pieces.iter().enumerate().all(is_placed);
        is_legal.then_some(Self { setup, ending: OnceLock::new() })
    }

    pub fn read(rule: Rule, fields: &mut dyn Fields) -> Result<Self, ReadError> {
        let side = fields.number("N", SIDE)?;
        let count = fields.number("K", PIECES)?;
        fields.end_line()?;
        let board = Grid::read(fields, (side, side), |fields, _| {
            Ok(Colour::ALL[fields.number("a colour", 0..=Colour::ALL.len() - 1)?])
        })?;
        let mut pieces = Vec::new();
        while pieces.len() < count {
            let row = fields.number("a piece's row", 1..=side)? - 1;
            let column = fields.number("a piece's column", 1..=side)? - 1;
            let facing = Direction::read(fields, "a piece's direction")?;
            fields.end_line()?;
            let (cell, number) = (Cell { row, column }, pieces.len() + 1);
            match occupant(&pieces, cell) {
                None => pieces.push(Piece { cell, facing }),
                Some(other) => fields.refuse(
                    side + number,
                    format!(
                        "expected a free cell, but pieces {} and {number} both start on {cell}",
                        other + 1
                    ),
                )?,
            }
        }
        Ok(Self::new(Setup { rule, board, pieces }).expect("each limit was checked while reading"))
    }

    pub fn write(&self) -> String {
        let mut text = String::with_capacity(2 * self.board.values().len() + 96);
        let _ = writeln!(text, "{} {}", self.board.rows(), self.pieces.len());
        self.board.write(&mut text, |colour| colour as u8);
        for Piece { cell, facing } in &self.pieces {
            let _ = writeln!(text, "{} {} {}", cell.row + 1, cell.column + 1, facing.code());
        }
        text
    }

    pub fn ending_or(&self, work_out: impl FnOnce() -> Option<usize>) -> Option<usize> {
        *self.ending.get_or_init(work_out)
    }

    pub fn draft(&self) -> Setup {
        self.setup.clone()
    }
}

impl Deref for Input {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}

pub fn occupant(pieces: &[Piece], cell: Cell) -> Option<usize> {
    pieces.iter().position(|piece| piece.cell == cell)
}

pub fn shape() -> String {
    format!(
        r#"[[input]]
line = "N: {}, K: {}"

[[input]]
grid = "N by N"
values = "0..2"

[[input]]
repeat = "K"
line = "r: 1..N, c: 1..N, d: 1..4"
position = "r, c"
distinct = true
"#,
        span(SIDE),
        span(PIECES)
    )
}
