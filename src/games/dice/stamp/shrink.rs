//! What makes a board and its commands simpler.

use super::input::{Input, Setup};
use super::naive;
use crate::model::{Size, runs};

pub fn size(input: &Input) -> Size {
    let values = input.board.values();
    let sum = values.iter().map(|&value| usize::from(value)).sum();
    [input.commands.len(), values.len(), sum].map(|measure| measure as u64).into()
}

pub fn simpler(input: &Input) -> impl Iterator<Item = Setup> {
    let (board, commands) = (&input.board, &input.commands);
    let shorter = (1..commands.len())
        .map(|count| Setup { commands: commands[..count].to_vec(), ..input.draft() });
    let thinned = runs(commands.len()).map(|run| Setup {
        commands: [&commands[..run.start], &commands[run.end..]].concat(),
        ..input.draft()
    });
    let cut = board.cuts().map(|cut| Setup {
        board: board.without(&cut),
        start: input.start.after(&cut),
        ..input.draft()
    });
    let lowered = board
        .cells()
        .filter(|&cell| board[cell] > 1)
        .map(|cell| board.map(|at, value| if at == cell { 1 } else { value }));
    let repainted =
        board.flattenings(0).chain(lowered).map(|board| Setup { board, ..input.draft() });
    shorter.chain(later_starts(input)).chain(thinned).chain(cut).chain(repainted)
}

/// Starts from where the die is after some commands, with few commands left first.
fn later_starts(input: &Input) -> impl Iterator<Item = Setup> {
    let (mut drafts, mut done) = (Vec::new(), 0);
    naive::play(input, |_, state| {
        done += 1;
        let left = &input.commands[done..];
        if left.len() < 16 || left.len().is_power_of_two() {
            let board = state.board.map(|cell, value| if cell == state.cell { 0 } else { value });
            drafts.push(Setup { board, start: state.cell, commands: left.to_vec() });
        }
    });
    drafts.into_iter().rev()
}
