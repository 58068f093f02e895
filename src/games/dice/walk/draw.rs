//! Records a walk as frames, with a sentence for each move.

use super::input::Input;
use super::mistaken;
use super::naive::{self, Move};
use crate::games::dice;
use crate::model::mistake::MistakeSet;
use crate::model::trace::Trace;

pub fn trace(input: &Input, mistakes: MistakeSet) -> Trace {
    let board = input.board();
    let picture = |turn, made: &Move, total: u64| {
        let (row, column, heading) =
            (made.cell.row + 1, made.cell.column + 1, made.heading.compass());
        dice::picture(board, made.cell, made.die, Some(made.heading))
            .turn(turn)
            .state(format!("{turn} {row} {column} {heading} {} {total}", made.die))
            .value("score", total as i64)
    };
    let start = mistaken::start(mistakes);
    let sentence =
        format!("The die starts on {}, heading {}.", start.cell, start.heading.compass());
    let mut frames = vec![picture(0, &start, 0).says(sentence)];
    let mut before = 0;
    let record = |made: &Move, total| {
        let region = naive::region(board, made.cell);
        frames.push(
            picture(frames.len(), made, total)
                .says(describe(made, board[made.cell], region.len(), total - before))
                .marked(region.into_iter().map(|cell| board.offset(cell))),
        );
        before = total;
    };
    let total = match mistakes {
        MistakeSet::NONE => naive::play(input, record),
        _ => mistaken::play(input, mistakes, record),
    };
    Trace {
        legend: "The die is on the cell with an arrow, which is its heading; * marks the region that is scored.",
        left_out: 0,
        origin: 1,
        unit: "move",
        frames,
        answer: format!("{total}\n"),
    }
}

fn describe(made: &Move, value: u8, region: usize, score: u64) -> String {
    let bounce = if made.bounced { "reverses at the edge, " } else { "" };
    let sum = if score == u64::from(value) * region as u64 {
        format!("{value} × {region} = ")
    } else {
        String::new()
    };
    let turn = match made.heading {
        heading if heading == made.rolled => "stays",
        heading if heading == made.rolled.clockwise() => "turns clockwise to",
        heading if heading == made.rolled.anticlockwise() => "turns anticlockwise to",
        _ => "becomes",
    };
    format!(
        "The die {bounce}rolls {} to {} and scores {sum}{score}. With {} at the bottom on a {value}, the heading {turn} {}.",
        made.rolled.compass(),
        made.cell,
        made.die.bottom,
        made.heading.compass()
    )
}
