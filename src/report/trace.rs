//! A game move by move: for reading, for `diff`, and for scripts.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{BOLD, board, outputs};
use crate::model::trace::{Face, Frame, Tile, Tone, Trace};
use crate::text;

/// A game with more moves shows only this many of its first and last, unless turns are chosen.
const MOVES_AT_EACH_END: usize = 20;

pub type Turns = Option<RangeInclusive<usize>>;

/// The moves in these turns, each as the frames before and after it.
fn chosen<'a>(trace: &'a Trace, turns: &'a Turns) -> impl Iterator<Item = (&'a Frame, &'a Frame)> {
    let moves = trace.frames.iter().zip(&trace.frames[1..]);
    moves.filter(|(_, frame)| turns.as_ref().is_none_or(|turns| turns.contains(&frame.turn)))
}

/// Says that a huge game goes on past its last frame.
pub fn unrecorded(trace: &Trace) -> Option<String> {
    let moves = text::count(trace.left_out, "more move");
    (trace.left_out > 0).then(|| format!("The game goes on for {moves}, too long to record."))
}

pub fn drawn(trace: &Trace, turns: &Turns) -> String {
    let mut out = format!("{}\n", trace.legend);
    let start = &trace.frames[0];
    let moves: Vec<_> = [(start, start)].into_iter().chain(chosen(trace, turns)).collect();
    let skipped = if turns.is_some() {
        0..0
    } else {
        MOVES_AT_EACH_END + 1..moves.len().saturating_sub(MOVES_AT_EACH_END)
    };
    for (index, (before, frame)) in moves.iter().enumerate() {
        if !skipped.contains(&index) {
            let heading = if frame.turn == 0 {
                "start".into()
            } else {
                format!("{} {}", trace.unit, frame.turn)
            };
            let board = board::draw(trace, frame, board::focus(frame, before));
            let _ = write!(out, "\n{BOLD}{heading}{BOLD:#}  {}\n{board}", frame.sentence);
        } else if index == skipped.start {
            let (count, last) = (text::count(skipped.len(), "move"), moves[skipped.end - 1].1.turn);
            let _ =
                writeln!(out, "\n... {count} left out: --turns {}..{last} shows them.", frame.turn);
        }
    }
    out.extend(unrecorded(trace).map(|remark| format!("\n{remark}\n")));
    out + "\n" + &outputs::labelled(&[("Answer", &trace.answer)])
}

pub fn plain(trace: &Trace, turns: &Turns) -> String {
    chosen(trace, turns).map(|(_, frame)| state(trace, frame) + "\n").collect()
}

/// The game's own line, or else the turn, the named values, the tokens and the tiles.
fn state(trace: &Trace, frame: &Frame) -> String {
    if let Some(line) = &frame.state {
        return line.clone();
    }
    let mut words = vec![frame.turn.to_string()];
    for named in &frame.values {
        let group = named.group.map(|group| format!("{group}.")).unwrap_or_default();
        words.push(format!("{group}{}={}", named.name, named.value).replace(' ', "-"));
    }
    for (tile, pile) in frame.piles() {
        let [row, column] = place(trace, frame, tile);
        words.extend(pile.iter().map(|token| format!("{row},{column}:{}", token.text())));
    }
    for row in frame.tiles.chunks(frame.columns) {
        words.push("|".into());
        words.extend(
            row.iter().map(|tile| if tile.tone == Tone::Absent { "_".into() } else { tile.text() }),
        );
    }
    words.join(" ")
}

/// A tile's row and column, as the statement counts them.
fn place(trace: &Trace, frame: &Frame, tile: usize) -> [usize; 2] {
    frame.place(tile).map(|number| number + trace.origin)
}

pub fn json(trace: &Trace, turns: &Turns) -> Value {
    let start = &trace.frames[0];
    json!({
        "board": board_json(start),
        "start": move_json(trace, start, start),
        "moves": Value::from_iter(chosen(trace, turns).map(|(before, frame)| move_json(trace, before, frame))),
        "answer": trace.answer,
        "left_out": trace.left_out,
    })
}

fn move_json(trace: &Trace, before: &Frame, frame: &Frame) -> Value {
    let tokens = frame.tokens.iter().map(|&(tile, token)| {
        json!({"piece": token.label, "cell": place(trace, frame, tile), "facing": token.arrow})
    });
    let mut values = json!({});
    for named in &frame.values {
        let holder = match named.group {
            Some(group) => &mut values[group],
            None => &mut values,
        };
        holder[named.name] = named.value.into();
    }
    let is_resized = (frame.columns, frame.tiles.len()) != (before.columns, before.tiles.len());
    let changed = (0..frame.tiles.len())
        .filter(|&at| !is_resized && frame.tiles[at] != before.tiles[at])
        .map(|at| json!({"cell": place(trace, frame, at), "value": tile_json(frame.tiles[at])}));
    json!({
        "turn": frame.turn,
        "piece": frame.mover,
        "sentence": frame.sentence,
        "state": state(trace, frame),
        "tokens": Value::from_iter(tokens),
        // Scripts rely on these two, which repeat a part of `values`.
        "die": values["die"].as_object().map(|faces| Vec::from_iter(faces.values())),
        "score": values["score"],
        "values": values,
        "changed": Value::from_iter(changed),
        "board": is_resized.then(|| board_json(frame)),
    })
}

fn board_json(frame: &Frame) -> Value {
    let row = |row: &[Tile]| Value::from_iter(row.iter().copied().map(tile_json));
    frame.tiles.chunks(frame.columns).map(row).collect()
}

fn tile_json(tile: Tile) -> Value {
    match tile.face {
        _ if tile.tone == Tone::Absent => Value::Null,
        Face::Number(number) => number.into(),
        Face::Named { name, .. } => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(frames: Vec<Frame>, left_out: usize) -> Trace {
        Trace { unit: "turn", origin: 1, legend: "", frames, left_out, answer: "7\n".into() }
    }

    fn shown(trace: &Trace) -> String {
        anstream::adapter::strip_str(&drawn(trace, &None)).to_string()
    }

    fn growing_game() -> Trace {
        let (wall, gap) = (Tile::named("wall", '#'), Tile::number(0).toned(Tone::Absent));
        let second = Frame::new(2, [wall, Tile::number(5), gap, Tile::number(-1)])
            .turn(1)
            .token(1, Some(3), None)
            .token(1, Some(3), Some('↑'))
            .token(0, None, None)
            .value("fuel", 9)
            .values("shark", [("size", 2)]);
        let third = Frame::new(2, [wall, wall, gap, Tile::number(-1)]).turn(2).marked([3]);
        game(vec![Frame::new(0, []), second, third], 1200)
    }

    #[test]
    fn a_game_with_no_line_of_its_own_is_told_in_each_form() {
        let trace = growing_game();
        assert_eq!(
            plain(&trace, &None),
            "1 fuel=9 shark.size=2 1,1:@ 1,2:3 1,2:3↑ | # 5 | _ -1\n2 | # # | _ -1\n"
        );
        let text = shown(&trace);
        assert!(text.contains(" 1 #@  [5:3,3↑]\n 2     -1\nfuel 9\nshark: size 2\n"), "{text}");
        assert!(text.contains("-1*") && text.contains("1,200 more moves"), "{text}");
        let json = json(&trace, &None);
        let (grown, last) = (&json["moves"][0], &json["moves"][1]);
        assert_eq!(grown["board"], json!([["wall", 5], [null, -1]]));
        assert_eq!(grown["values"], json!({"fuel": 9, "shark": {"size": 2}}));
        assert!(grown["die"].is_null() && grown["score"].is_null());
        assert_eq!(last["changed"], json!([{"cell": [1, 2], "value": "wall"}]));
        assert_eq!(json["left_out"], 1200);
    }

    #[test]
    fn a_large_board_is_shown_around_what_changed() {
        for (rows, columns, changed) in [(50, 50, 2440), (1, 200, 150), (200, 3, 590)] {
            let board = |special| {
                let number = |at| if Some(at) == special { 7_654_321 } else { 1_000_000 };
                Frame::new(columns, (0..rows * columns).map(number).map(Tile::number))
            };
            let text = shown(&game(vec![board(None), board(Some(changed)).turn(1)], 0));
            assert!(text.contains("7654321") && text.contains("--html shows them all"), "{text}");
            assert!(text.lines().count() < 120 && text.lines().all(|line| line.len() <= 100));
        }
    }

    #[test]
    fn games_do_not_part_where_a_recording_stops() {
        let frames = |count| (0..count).map(|turn| Frame::new(0, []).turn(turn)).collect();
        assert_eq!(game(frames(3), 0).parting(&game(frames(5), 0)), 3);
        assert_eq!(game(frames(3), 9).parting(&game(frames(5), 0)), 2);
    }
}
