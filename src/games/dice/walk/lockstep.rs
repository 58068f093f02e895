//! Compares the two cores' whole states after every move.

use super::fast::{self, Core};
use super::input::Input;
use super::naive::{self, Move};
use crate::games::agree;

pub fn check(input: &Input) -> Result<(), String> {
    let (mut core, mut fast_total, mut number) = (Core::new(input), 0, 0);
    let mut result = Ok(());
    let total = naive::play(input, |made, total| {
        number += 1;
        fast_total += core.step();
        if result.is_ok() {
            result = compare(made, &core)
                .and_then(|()| agree("the total so far", total, fast_total))
                .map_err(|error| format!("move {number}: {error}"));
        }
    });
    result?;
    agree("the total", total, fast::total(input))
}

fn compare(made: &Move, core: &Core) -> Result<(), String> {
    let faces = made.die.faces();
    if (0..3).any(|face| faces[face] + faces[5 - face] != 7) {
        return Err(format!("opposite faces do not sum to 7: {faces:?}"));
    }
    let naive = (made.cell.row, made.cell.column, made.heading.compass(), faces);
    agree("the die's row, column, heading and faces", naive, core.describe())
}
