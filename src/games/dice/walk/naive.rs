//! The reference: the statement, rule by rule.

use std::cmp::Ordering;

use super::input::Input;
use crate::games::dice::die::Die;
use crate::games::grid::{Cell, Direction, Grid};

/// The die as one move leaves it.
#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub cell: Cell,
    pub die: Die,
    pub rolled: Direction,
    pub bounced: bool,
    /// For the next move.
    pub heading: Direction,
}

impl Move {
    pub const START: Self = Self {
        cell: Cell::NORTH_WEST,
        die: Die::NUMBERED,
        rolled: Direction::East,
        bounced: false,
        heading: Direction::East,
    };
}

/// The total score. `observe` sees each move and the total so far.
pub fn play(input: &Input, mut observe: impl FnMut(&Move, u64)) -> u64 {
    let mut total = 0;
    for made in walk(input) {
        total +=
            u64::from(input.board()[made.cell]) * region(input.board(), made.cell).len() as u64;
        observe(&made, total);
    }
    total
}

pub fn walk(input: &Input) -> impl Iterator<Item = Move> {
    std::iter::successors(Some(Move::START), |last| Some(step(input.board(), last)))
        .skip(1)
        .take(input.moves())
}

pub fn step(board: &Grid<u8>, last: &Move) -> Move {
    let bounced = board.neighbour(last.cell, last.heading).is_none();
    let rolled = last.heading.reversed_if(bounced);
    let cell = board.neighbour(last.cell, rolled).expect("a board is at least two cells each way");
    let die = last.die.rolled(rolled);
    let heading = match die.bottom.cmp(&board[cell]) {
        Ordering::Greater => rolled.clockwise(),
        Ordering::Less => rolled.anticlockwise(),
        Ordering::Equal => rolled,
    };
    Move { cell, die, rolled, bounced, heading }
}

/// The cells of `start`'s value that are joined to it side by side.
pub fn region(board: &Grid<u8>, start: Cell) -> Vec<Cell> {
    let mut seen = vec![false; board.values().len()];
    seen[board.offset(start)] = true;
    let mut cells = Vec::with_capacity(seen.len());
    cells.push(start);
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for direction in Direction::ALL {
            let Some(neighbour) = board.neighbour(cell, direction) else { continue };
            if board[neighbour] == board[start] && !seen[board.offset(neighbour)] {
                seen[board.offset(neighbour)] = true;
                cells.push(neighbour);
            }
        }
        next += 1;
    }
    cells
}
