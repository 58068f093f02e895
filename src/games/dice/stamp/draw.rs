//! Records the die's commands as frames, with a sentence for each.

use super::input::Input;
use super::naive::{self, Move, State};
use super::{answer, mistaken};
use crate::games::dice;
use crate::model::mistake::MistakeSet;
use crate::model::trace::{Frame, Trace};

pub fn trace(input: &Input, mistakes: MistakeSet) -> Trace {
    let start = mistaken::start(input, mistakes);
    let sentence =
        format!("The die starts on row {}, column {}.", start.cell.row, start.cell.column);
    let mut frames = vec![picture(0, &start, None).says(sentence)];
    let record = |made: &Move, state: &State| {
        frames.push(picture(frames.len(), state, Some(made)).says(describe(made, state)));
    };
    let printed = match mistakes {
        MistakeSet::NONE => naive::play(input, record),
        _ => mistaken::play(input, mistakes, record),
    };
    Trace {
        legend: "The die is on the cell with an arrow, which is its last command, or with @ at the start.",
        left_out: 0,
        origin: 0,
        unit: "command",
        frames,
        answer: answer(printed),
    }
}

fn picture(turn: usize, state: &State, made: Option<&Move>) -> Frame {
    let State { board, cell, die } = state;
    let printed = made.and_then(|made| made.printed).map_or("-".into(), |top| top.to_string());
    dice::picture(board, *cell, *die, made.map(|made| made.command))
        .turn(turn)
        .state(format!("{turn} {} {} {die} {} {printed}", cell.row, cell.column, board[*cell]))
        .marked([board.offset(*cell)])
}

fn describe(made: &Move, after: &State) -> String {
    let way = made.command.compass();
    let prints = made.printed.map(|top| format!(" It prints {top}.")).unwrap_or_default();
    if made.contact.is_none() {
        return format!("A roll {way} would leave the board, so it is skipped.{prints}");
    }
    let (value, bottom) = (after.board[after.cell], after.die.bottom);
    let met = made.contact.map_or(0, |(value, _)| value);
    format!(
        "The die rolls {way} onto a {met}, leaving {value} on the cell and {bottom} at the bottom.{prints}"
    )
}
