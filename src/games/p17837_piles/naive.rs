//! The reference: the statement, rule by rule.

use super::state::{Colour, Move, Outcome, Pile, Setup, State};
use crate::games::kit::{Cell, Direction};

/// The turn in which the game ends, if it does by `last_turn`.
pub fn play(
    setup: &Setup,
    last_turn: usize,
    mut observe: impl FnMut(&Move, &State),
) -> Option<usize> {
    let mut state = State::start(setup);
    for turn in 1..=last_turn {
        for piece in 0..setup.pieces.len() {
            let made = move_piece(setup, &mut state, turn, piece);
            observe(&made, &state);
            if state.pile(state.pieces[piece].cell).len() >= 4 {
                return Some(turn);
            }
        }
    }
    None
}

#[inline(always)]
fn move_piece(setup: &Setup, state: &mut State, turn: usize, piece: usize) -> Move {
    let (from, faced) = (state.pieces[piece].cell, state.pieces[piece].facing);
    let level = state.level(piece).expect("a piece is in the pile on its cell");
    let made = |bounced, outcome| Move { turn, piece, from, faced, level, bounced, outcome };
    if setup.only_bottom_moves && level > 0 {
        return made(false, Outcome::Waited);
    }

    let bounced = open_cell(setup, from, faced).is_none();
    if bounced {
        state.pieces[piece].facing = faced.reversed();
    }
    let Some(target) = open_cell(setup, from, state.pieces[piece].facing) else {
        return made(bounced, Outcome::Blocked);
    };

    let mut load = Pile::new();
    load.extend(state.pile(from)[level..].iter().copied());
    state.pile_mut(from).truncate(level);
    let reversed = setup.board[target] == Colour::Red;
    if reversed {
        load.reverse();
    }
    let met = state.pile(target).len();
    for &carried in &load {
        state.pile_mut(target).push(carried);
        state.pieces[usize::from(carried)].cell = target;
    }
    made(bounced, Outcome::Landed { on: target, carried: load.len(), met, reversed })
}

/// The next cell in a direction, unless it is blue or off the board.
fn open_cell(setup: &Setup, from: Cell, direction: Direction) -> Option<Cell> {
    setup.board.neighbour(from, direction).filter(|&cell| setup.board[cell] != Colour::Blue)
}
