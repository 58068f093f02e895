//! Compares the two cores' whole states after every command.

use super::fast::Core;
use super::input::Input;
use super::naive;
use crate::games::agree;

pub fn check(input: &Input) -> Result<(), String> {
    let (mut core, mut number) = (Core::new(input), 0);
    let mut result = Ok(());
    naive::play(input, |made, state| {
        number += 1;
        if result.is_ok() {
            let naive = (
                state.cell.row,
                state.cell.column,
                state.die.faces(),
                state.board.values().to_vec(),
            );
            result = agree("what is printed", made.printed, core.step(made.command as usize))
                .and_then(|()| {
                    agree("the die's row, column and faces, and the board", naive, core.describe())
                })
                .map_err(|error| format!("command {number}: {error}"));
        }
    });
    result
}
