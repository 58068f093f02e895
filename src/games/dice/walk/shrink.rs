//! What makes a walk simpler.

use super::input::Input;
use crate::model::Size;

pub fn size(input: &Input) -> Size {
    let board = input.board();
    let values = board.values().iter().map(|&value| u64::from(value));
    let head = [input.moves(), board.values().len(), board.rows()].map(|measure| measure as u64);
    head.into_iter().chain([values.clone().sum()]).chain(values).collect()
}

pub fn simpler(input: &Input) -> impl Iterator<Item = Input> {
    let (board, moves) = (input.board(), input.moves());
    // Shortest first, so that the first to fail stops at the first move that goes wrong.
    let shorter = (1..moves).filter_map(|moves| Input::new(board.clone(), moves));
    let cut = board.cuts().map(|cut| board.without(&cut));
    let replaced = (2..=9).flat_map(move |old| {
        (1..old).map(move |new| board.map(|_, v| if v == old { new } else { v }))
    });
    let lowered = board.cells().flat_map(move |cell| {
        (2..board[cell]).map(move |new| board.map(|at, value| if at == cell { new } else { value }))
    });
    let boards = cut.chain(board.flattenings(1)).chain(replaced).chain(lowered);
    shorter.chain(boards.filter_map(move |board| Input::new(board, moves)))
}
