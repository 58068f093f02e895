//! Compares the two cores' whole states after every move.

use super::fast::{self, Core};
use super::input::{Input, Piece, Rule};
use super::state::{Move, State};
use super::{LAST_TURN, naive};
use crate::games::agree;

pub fn check(input: &Input) -> Result<(), String> {
    let mut core = Core::new(input);
    let mut result = Ok(());
    let ending = naive::play(input, LAST_TURN, |made, state| {
        if result.is_ok() {
            result = compare(input, &mut core, made, state)
                .map_err(|error| format!("turn {}, piece {}: {error}", made.turn, made.piece + 1));
        }
    });
    result?;
    agree("the ending turn", ending, fast::ending_turn(input, LAST_TURN))
}

fn compare(input: &Input, core: &mut Core, made: &Move, state: &State) -> Result<(), String> {
    let ended = match input.rule {
        Rule::AnyPieceMoves => core.step::<false>(made.piece + 1),
        Rule::OnlyBottomMoves => core.step::<true>(made.piece + 1),
    };
    agree("whether the game ends", state.pile(state.pieces[made.piece].cell).len() >= 4, ended)?;

    // Only the cell that was left can hold a piece that no position accounts for.
    let is_in_place =
        |cell| state.pile(cell).iter().all(|&piece| state.pieces[usize::from(piece)].cell == cell);
    let is_there_once = |(piece, at): (u8, &Piece)| {
        state.pile(at.cell).iter().filter(|&&other| other == piece).count() == 1
    };
    if !is_in_place(made.from) || !(0..).zip(&state.pieces).all(is_there_once) {
        return Err("a piece is not in exactly one place".into());
    }
    for (number, piece) in (1..).zip(&state.pieces) {
        // The fast core keeps only the top four of the pile that ends the game.
        let pile = state.pile(piece.cell).iter().rev().take(4).map(|id| id + 1).collect();
        let naive = (piece.cell.row, piece.cell.column, piece.facing as u8, pile);
        agree("a piece's row, column, direction and pile", naive, core.describe(number))?;
    }
    Ok(())
}
