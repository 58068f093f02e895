//! The limits, and an input that is always within them.

use std::ops::RangeInclusive;

use crate::games::grid::Grid;
use crate::games::span;
use crate::model::fields::{Fields, ReadError};

pub const SIDE: RangeInclusive<usize> = 2..=20;
pub const MOVES: RangeInclusive<usize> = 1..=1000;
pub const VALUES: RangeInclusive<usize> = 1..=9;

#[derive(Debug, Clone)]
pub struct Input {
    board: Grid<u8>,
    moves: usize,
}

impl Input {
    pub fn new(board: Grid<u8>, moves: usize) -> Option<Self> {
        let is_legal = board.sides_within(SIDE)
            && MOVES.contains(&moves)
            && board.values().iter().all(|&value| VALUES.contains(&value.into()));
        is_legal.then_some(Self { board, moves })
    }

    pub fn board(&self) -> &Grid<u8> {
        &self.board
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn read(fields: &mut dyn Fields) -> Result<Self, ReadError> {
        let sides = (fields.number("N", SIDE)?, fields.number("M", SIDE)?);
        let moves = fields.number("K", MOVES)?;
        fields.end_line()?;
        let board = Grid::read(fields, sides, |fields, _| {
            Ok(fields.number("a cell's value", VALUES)? as u8)
        })?;
        Ok(Self::new(board, moves).expect("each limit was checked while reading"))
    }

    pub fn write(&self) -> String {
        let mut text = format!("{} {} {}\n", self.board.rows(), self.board.columns(), self.moves);
        self.board.write(&mut text, |value| value);
        text
    }
}

pub fn shape() -> String {
    let (side, moves, values) = (span(SIDE), span(MOVES), span(VALUES));
    format!(
        r#"[[input]]
line = "N: {side}, M: {side}, K: {moves}"

[[input]]
grid = "N by M"
values = "{values}"
"#
    )
}
