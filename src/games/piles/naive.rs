//! The reference: the statement, rule by rule.

use super::input::{Colour, Input, Rule};
use super::state::{Move, Outcome, Pile, State};
use crate::games::grid::{Cell, Direction};

/// The turn in which the game ends, if it does by `last_turn`.
pub fn play(
    input: &Input,
    last_turn: usize,
    mut observe: impl FnMut(&Move, &State),
) -> Option<usize> {
    let mut state = State::start(input);
    for turn in 1..=last_turn {
        for piece in 0..input.pieces.len() {
            let made = move_piece(input, &mut state, turn, piece);
            observe(&made, &state);
            if state.pile(state.pieces[piece].cell).len() >= 4 {
                return Some(turn);
            }
        }
    }
    None
}

fn move_piece(input: &Input, state: &mut State, turn: usize, piece: usize) -> Move {
    let (from, faced) = (state.pieces[piece].cell, state.pieces[piece].facing);
    let level = state.level(piece).expect("a piece is in the pile on its cell");
    let made = |bounced, outcome| Move { turn, piece, from, faced, level, bounced, outcome };
    if input.rule == Rule::OnlyBottomMoves && level > 0 {
        return made(false, Outcome::Waited);
    }

    let bounced = open_cell(input, from, faced).is_none();
    if bounced {
        state.pieces[piece].facing = faced.reversed();
    }
    let Some(target) = open_cell(input, from, state.pieces[piece].facing) else {
        return made(bounced, Outcome::Blocked);
    };

    let mut load = Pile::new();
    load.extend(state.pile(from)[level..].iter().copied());
    state.pile_mut(from).truncate(level);
    let reversed = input.board[target] == Colour::Red;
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
fn open_cell(input: &Input, from: Cell, direction: Direction) -> Option<Cell> {
    input.board.neighbour(from, direction).filter(|&cell| input.board[cell] != Colour::Blue)
}
