//! The limits, and an input that is always within them.

use std::ops::{Deref, RangeInclusive};

use crate::games::grid::{Cell, Direction, Grid, write_digits};
use crate::games::span;
use crate::model::fields::{Fields, ReadError};

pub const SIDE: RangeInclusive<usize> = 1..=20;
pub const COMMANDS: RangeInclusive<usize> = 1..=1000;
pub const VALUES: RangeInclusive<usize> = 0..=9;

/// A draft of an input, which may be illegal.
#[derive(Debug, Clone)]
pub struct Setup {
    pub board: Grid<u8>,
    pub start: Cell,
    pub commands: Vec<Direction>,
}

#[derive(Debug, Clone)]
pub struct Input(Setup);

impl Input {
    pub fn new(setup: Setup) -> Option<Self> {
        let Setup { board, start, commands } = &setup;
        let is_legal = board.sides_within(SIDE)
            && board.values().iter().all(|&value| VALUES.contains(&value.into()))
            && board.contains(*start)
            && board[*start] == 0
            && COMMANDS.contains(&commands.len());
        is_legal.then_some(Self(setup))
    }

    pub fn read(fields: &mut dyn Fields) -> Result<Self, ReadError> {
        let (rows, columns) = (fields.number("N", SIDE)?, fields.number("M", SIDE)?);
        let start = Cell {
            row: fields.number("x", 0..=rows - 1)?,
            column: fields.number("y", 0..=columns - 1)?,
        };
        let count = fields.number("K", COMMANDS)?;
        fields.end_line()?;
        let board = Grid::read(fields, (rows, columns), |fields, cell| {
            let (name, limits) = if cell == start {
                ("the starting cell", 0..=0)
            } else {
                ("a cell's value", VALUES)
            };
            Ok(fields.number(name, limits)? as u8)
        })?;
        let commands =
            (0..count).map(|_| Direction::read(fields, "a command")).collect::<Result<_, _>>()?;
        fields.end_line()?;
        Ok(Self::new(Setup { board, start, commands })
            .expect("each limit was checked while reading"))
    }

    pub fn write(&self) -> String {
        let Setup { board, start, commands } = &self.0;
        let mut text = format!(
            "{} {} {} {} {}\n",
            board.rows(),
            board.columns(),
            start.row,
            start.column,
            commands.len()
        );
        board.write(&mut text, |value| value);
        write_digits(&mut text, commands.iter().map(|command| command.code()));
        text
    }

    pub fn draft(&self) -> Setup {
        self.0.clone()
    }
}

impl Deref for Input {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.0
    }
}

pub fn shape() -> String {
    let (side, commands, values) = (span(SIDE), span(COMMANDS), span(VALUES));
    format!(
        r#"[[input]]
line = "N: {side}, M: {side}, x: 0..N-1, y: 0..M-1, K: {commands}"
position = "x, y"
origin = 0
on = 0

[[input]]
grid = "N by M"
values = "{values}"

[[input]]
row = "K"
values = "1..4"
"#
    )
}
