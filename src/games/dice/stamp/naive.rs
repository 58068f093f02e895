//! The reference: the statement, rule by rule.

use super::input::{Input, Setup};
use crate::games::dice::die::Die;
use crate::games::grid::{Cell, Direction, Grid};

pub struct State {
    pub board: Grid<u8>,
    pub cell: Cell,
    pub die: Die,
}

impl State {
    pub fn start(setup: &Setup) -> Self {
        Self { board: setup.board.clone(), cell: setup.start, die: Die::default() }
    }
}

pub struct Move {
    pub command: Direction,
    /// The cell's value and the bottom face as they met, unless the command was skipped.
    pub contact: Option<(u8, u8)>,
    pub printed: Option<u8>,
}

/// The faces printed.
pub fn play(input: &Input, mut observe: impl FnMut(&Move, &State)) -> Vec<u8> {
    let mut state = State::start(input);
    let mut output = Vec::new();
    for &command in &input.commands {
        let mut made = Move { command, contact: None, printed: None };
        if let Some(cell) = state.board.neighbour(state.cell, command) {
            state.cell = cell;
            state.die = state.die.rolled(command);
            made.contact = Some((state.board[cell], state.die.bottom));
            if state.board[cell] == 0 {
                state.board[cell] = state.die.bottom;
            } else {
                state.die.bottom = state.board[cell];
                state.board[cell] = 0;
            }
            made.printed = Some(state.die.top);
        }
        output.extend(made.printed);
        observe(&made, &state);
    }
    output
}
