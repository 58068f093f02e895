//! What makes a game simpler, beyond what its shape knows.

use super::state::{Piece, Setup};
use super::{ending, ending_of, naive};
use crate::games::kit::*;
use crate::model::Size;

/// A game that ends later than this is too long to follow, however small its board.
const READABLE_TURNS: usize = 100;

pub fn size<const ONLY_BOTTOM: bool>(input: Input, text: &str) -> Size {
    let ending = ending::<ONLY_BOTTOM>(text);
    let is_long = ending.is_some_and(|turn| turn > READABLE_TURNS);
    let coloured = input.row("board").iter().filter(|&&colour| colour != 0).count();
    let measures =
        [is_long.into(), input.size("N"), input.size("K"), ending.unwrap_or(usize::MAX), coloured];
    measures.map(|measure| measure as u64).into()
}

pub fn simpler<const ONLY_BOTTOM: bool>(input: Input) -> Vec<Draft> {
    let setup = Setup::read(input, ONLY_BOTTOM);
    let placings =
        later_starts(&setup, ending_of::<ONLY_BOTTOM>(input)).into_iter().chain(nudges(&setup));
    let draft = |pieces| {
        let mut draft = input.draft();
        Setup { pieces, ..setup.clone() }.write(&mut draft);
        draft
    };
    placings.map(draft).collect()
}

/// A later turn is a legal start whenever the pieces then stand apart.
fn later_starts(setup: &Setup, ending: Option<usize>) -> Vec<Vec<Piece>> {
    let mut later = Vec::new();
    naive::play(setup, ending.unwrap_or(0), |made, state| {
        let stands_alone = |piece: &Piece| state.pile(piece.cell).len() == 1;
        if made.piece + 1 == state.pieces.len() && state.pieces.iter().all(stands_alone) {
            later.push(state.pieces.clone());
        }
    });
    // The last such turn, then ever larger steps back from it.
    let choices = later.into_iter().rev().zip(1usize..).filter(|(_, back)| back.is_power_of_two());
    choices.map(|(pieces, _)| pieces).collect()
}

/// One piece turned, or moved by one cell.
fn nudges(setup: &Setup) -> Vec<Vec<Piece>> {
    let mut placings = Vec::new();
    for (index, &piece) in setup.pieces.iter().enumerate() {
        for way in Direction::ALL {
            let moved = setup.board.neighbour(piece.cell, way).map(|cell| Piece { cell, ..piece });
            for changed in [Piece { facing: way, ..piece }].into_iter().chain(moved) {
                let mut pieces = setup.pieces.clone();
                pieces[index] = changed;
                placings.push(pieces);
            }
        }
    }
    placings
}
