//! A game move by move: for reading, for `diff`, and for scripts.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{BOLD, board};
use crate::model::trace::{Frame, Trace};
use crate::text;

/// A game with more moves shows only this many of its first and last, unless turns are chosen.
const MOVES_AT_EACH_END: usize = 20;

pub type Turns = Option<RangeInclusive<usize>>;

fn chosen<'a>(trace: &'a Trace, turns: &'a Turns) -> impl Iterator<Item = &'a Frame> {
    trace.frames[1..]
        .iter()
        .filter(|frame| turns.as_ref().is_none_or(|turns| turns.contains(&frame.turn)))
}

pub fn drawn(trace: &Trace, turns: &Turns) -> String {
    let mut out = format!("{}\n", board::legend(trace));
    let frames: Vec<_> = std::iter::once(&trace.frames[0]).chain(chosen(trace, turns)).collect();
    let skipped = if turns.is_some() {
        0..0
    } else {
        MOVES_AT_EACH_END + 1..frames.len().saturating_sub(MOVES_AT_EACH_END)
    };
    for (index, frame) in frames.iter().enumerate() {
        if !skipped.contains(&index) {
            let heading = if frame.turn == 0 {
                "start".into()
            } else {
                format!("{} {}", trace.unit, frame.turn)
            };
            let _ = write!(
                out,
                "\n{BOLD}{heading}{BOLD:#}  {}\n{}",
                frame.sentence,
                board::draw(trace, frame)
            );
        } else if index == skipped.start {
            let (count, last) = (text::count(skipped.len(), "move"), frames[skipped.end - 1].turn);
            let _ =
                writeln!(out, "\n... {count} left out: --turns {}..{last} shows them.", frame.turn);
        }
    }
    let answer = trace.answer.split_whitespace().collect::<Vec<_>>().join(" ");
    out + &format!("\n{BOLD}Answer{BOLD:#}  {answer}\n")
}

pub fn plain(trace: &Trace, turns: &Turns) -> String {
    chosen(trace, turns).flat_map(|frame| [&frame.state, "\n"]).collect()
}

pub fn json(trace: &Trace, turns: &Turns) -> Value {
    let place =
        |tile: usize| [tile / trace.columns + trace.origin, tile % trace.columns + trace.origin];
    let describe = |frame: &Frame| {
        let tokens = frame.tokens.iter().map(
            |token| json!({"piece": token.label, "cell": place(token.tile), "facing": token.arrow}),
        );
        json!({
            "turn": frame.turn,
            "piece": frame.mover,
            "sentence": frame.sentence,
            "state": frame.state,
            "tokens": tokens.collect::<Vec<_>>(),
            "die": frame.die,
            "score": frame.score,
        })
    };
    json!({
        "board": trace.frames[0].tiles.chunks(trace.columns).collect::<Vec<_>>(),
        "start": describe(&trace.frames[0]),
        "moves": chosen(trace, turns).map(describe).collect::<Vec<_>>(),
        "answer": trace.answer,
    })
}
