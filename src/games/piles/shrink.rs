//! What makes a game simpler.

use super::input::{Colour, Input, Piece, Setup};
use super::naive;
use crate::games::grid::{Cut, Direction};
use crate::model::{Size, runs};

/// A game that ends later than this is too long to follow, however small its board.
const READABLE_TURNS: usize = 100;

pub fn size(input: &Input) -> Size {
    let ending = super::ending(input);
    let colours = input.board.values().iter().map(|&colour| colour as usize);
    let measures = [
        usize::from(ending.is_some_and(|turn| turn > READABLE_TURNS)),
        input.board.rows(),
        input.pieces.len(),
        ending.unwrap_or(usize::MAX),
        colours.clone().filter(|&colour| colour != 0).count(),
        colours.sum(),
    ];
    let places =
        input.pieces.iter().map(|piece| 4 * input.board.offset(piece.cell) + piece.facing as usize);
    measures.into_iter().chain(places).map(|measure| measure as u64).collect()
}

pub fn simpler(input: &Input) -> Vec<Setup> {
    let mut drafts = Vec::new();
    skip_turns(input, &mut drafts);
    drop_pieces(input, &mut drafts);
    cut_board(input, &mut drafts);
    clear_cells(input, &mut drafts);
    move_pieces(input, &mut drafts);
    drafts
}

/// Starts from a later turn, which is legal whenever the pieces then stand apart.
fn skip_turns(input: &Input, drafts: &mut Vec<Setup>) {
    let mut later = Vec::new();
    if let Some(ending) = super::ending(input) {
        naive::play(input, ending, |made, state| {
            let stands_alone = |piece: &Piece| state.pile(piece.cell).len() == 1;
            if made.piece + 1 == state.pieces.len() && state.pieces.iter().all(stands_alone) {
                later.push(state.pieces.clone());
            }
        });
    }
    // The last such turn, then ever larger steps back from it.
    let choices = later.into_iter().rev().zip(1usize..).filter(|(_, back)| back.is_power_of_two());
    drafts.extend(choices.map(|(pieces, _)| Setup { pieces, ..input.draft() }));
}

fn drop_pieces(input: &Input, drafts: &mut Vec<Setup>) {
    for run in runs(input.pieces.len()) {
        let mut draft = input.draft();
        draft.pieces.drain(run);
        drafts.push(draft);
    }
}

fn cut_board(input: &Input, drafts: &mut Vec<Setup>) {
    let side = input.board.rows();
    for row in 0..side {
        for column in 0..side {
            let cut = Cut { rows: row..row + 1, columns: column..column + 1 };
            let pieces =
                input.pieces.iter().map(|&piece| Piece { cell: piece.cell.after(&cut), ..piece });
            drafts.push(Setup {
                rule: input.rule,
                board: input.board.without(&cut),
                pieces: pieces.collect(),
            });
        }
    }
}

fn clear_cells(input: &Input, drafts: &mut Vec<Setup>) {
    drafts.extend(
        input.board.flattenings(Colour::White).map(|board| Setup { board, ..input.draft() }),
    );
}

fn move_pieces(input: &Input, drafts: &mut Vec<Setup>) {
    for (index, piece) in input.pieces.iter().enumerate() {
        for direction in Direction::ALL {
            let turned = Some(Piece { facing: direction, ..*piece });
            let moved =
                input.board.neighbour(piece.cell, direction).map(|cell| Piece { cell, ..*piece });
            for changed in [turned, moved].into_iter().flatten() {
                let mut draft = input.draft();
                draft.pieces[index] = changed;
                drafts.push(draft);
            }
        }
    }
}
