//! What can happen while the die follows its commands, in combination.

use super::input::{COMMANDS, Input, SIDE, VALUES};
use super::naive;
use crate::games::dice::die::Die;
use crate::model::coverage::{Coverage, Group, bucket};

const SIDES: [usize; 5] = [*SIDE.start(), 2, 3, *SIDE.end() - 1, *SIDE.end()];
const LINE_COUNTS: [usize; 6] = [0, 1, 2, 10, 100, *COMMANDS.end()];

/// The orientation reached, the command, and whether the cell and the bottom face held 0.
const ROLLS: Group<4> = Group::first([24, 4, 2, 2]);
/// The cell's value and the bottom face's.
const CONTACTS: Group<2> = ROLLS.then([*VALUES.end() + 1; 2]);
/// The command before, whether it was skipped, and the same of this one.
const SUCCESSIONS: Group<4> = CONTACTS.then([4, 2, 4, 2]);
/// A skipped command, and whether the board is as large as allowed in its direction.
const EDGES: Group<2> = SUCCESSIONS.then([4, 2]);
const SIZES: Group<2> = EDGES.then([SIDES.len(); 2]);
const OUTPUTS: Group<1> = SIZES.then([LINE_COUNTS.len()]);

pub fn possible() -> Coverage {
    let mut all = Coverage::default();
    all.mark_all(ROLLS, |_| true);
    all.mark_all(CONTACTS, |_| true);
    // A skipped command is skipped again at once, and a roll can always be undone.
    all.mark_all(SUCCESSIONS, |[before, was_skipped, now, is_skipped]| {
        match (was_skipped, is_skipped) {
            (1, 0) => now != before,
            (0, 1) => now != before ^ 1,
            _ => true,
        }
    });
    all.mark_all(EDGES, |_| true);
    all.mark_all(SIZES, |_| true);
    all.mark_all(OUTPUTS, |_| true);
    all
}

pub fn reached(input: &Input) -> Coverage {
    let board = &input.board;
    let (mut reached, mut unseen) = (Coverage::default(), Coverage::default());
    let (mut numbered, mut before) = (Die::NUMBERED, None);
    let output = naive::play(input, |made, _| {
        let (command, is_skipped) = (made.command as usize, usize::from(made.contact.is_none()));
        if let Some((value, bottom)) = made.contact {
            numbered = numbered.rolled(made.command);
            unseen.mark(
                ROLLS,
                [numbered.orientation(), command, (value == 0).into(), (bottom == 0).into()],
            );
            unseen.mark(CONTACTS, [value.into(), bottom.into()]);
        } else {
            let length = if made.command.is_vertical() { board.rows() } else { board.columns() };
            reached.mark(EDGES, [command, usize::from(length == *SIDE.end())]);
        }
        if let Some((last, was_skipped)) = before.replace((command, is_skipped)) {
            reached.mark(SUCCESSIONS, [last, was_skipped, command, is_skipped]);
        }
        // A trade matters only if some number reaches the top after it.
        if made.printed.is_some_and(|top| top != 0) {
            reached.absorb(&unseen);
        }
    });
    reached.mark(SIZES, [board.rows(), board.columns()].map(|side| bucket(&SIDES, side)));
    reached.mark(OUTPUTS, [bucket(&LINE_COUNTS, output.len())]);
    reached
}
