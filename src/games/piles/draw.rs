//! Records a game as frames, with a sentence for each move.

use std::fmt::Write;

use super::input::{Input, Setup};
use super::state::{Move, Outcome, State};
use super::{LAST_TURN, answer, mistaken, naive};
use crate::games::grid::{Cell, Direction};
use crate::model::mistake::MistakeSet;
use crate::model::trace::{Frame, Tile, Tone, Trace};
use crate::text;

const TILES: [Tile; 3] = [
    Tile::named("white", '.'),
    Tile::named("red", 'r').toned(Tone::Red),
    Tile::named("blue", '#').toned(Tone::Blue),
];

pub fn trace(input: &Input, mistakes: MistakeSet) -> Trace {
    let setup = mistaken::misread(input, mistakes);
    let tiles = setup.board.values().iter().map(|&colour| TILES[colour as usize]);
    let board = Frame::new(setup.board.columns(), tiles);
    let start = picture(&setup, &board, &State::start(&setup), (0, 0));
    let mut frames = vec![start.says("The pieces stand on their starting cells.")];
    let record = |made: &Move, state: &State| {
        let ends_on = state.pieces[made.piece].cell;
        frames.push(
            picture(&setup, &board, state, (made.turn, made.piece + 1))
                .mover(made.piece as i64 + 1)
                .says(sentence(&setup, made, state))
                .marked([setup.board.offset(made.from), setup.board.offset(ends_on)]),
        );
    };
    let ending = match mistakes {
        MistakeSet::NONE => naive::play(input, LAST_TURN, record),
        _ => mistaken::play(input, mistakes, record),
    };
    Trace {
        legend: "`.` is white, `r` red and `#` blue; * marks the cell just left. Piles read from bottom to top.",
        left_out: 0,
        origin: 1,
        unit: "turn",
        frames,
        answer: answer(ending),
    }
}

fn picture(setup: &Setup, board: &Frame, state: &State, (turn, mover): (usize, usize)) -> Frame {
    let mut line = format!("{turn} {mover}");
    for (number, piece) in state.pieces.iter().enumerate() {
        let Cell { row, column } = piece.cell;
        let height = state.level(number).map_or(0, |level| level + 1);
        let _ = write!(line, " {},{},{},{height}", row + 1, column + 1, piece.facing.code());
    }
    let mut frame = board.clone().turn(turn).state(line);
    for cell in setup.board.cells() {
        for &piece in state.pile(cell).iter() {
            let arrow = state.pieces[usize::from(piece)].facing.arrow();
            frame = frame.token(setup.board.offset(cell), Some(i64::from(piece) + 1), Some(arrow));
        }
    }
    frame
}

fn word(direction: Direction) -> &'static str {
    ["right", "left", "up", "down"][direction as usize]
}

fn sentence(setup: &Setup, made: &Move, after: &State) -> String {
    let piece = format!("Piece {}", made.piece + 1);
    let obstacle =
        if setup.board.neighbour(made.from, made.faced).is_some() { "blue" } else { "the edge" };
    match made.outcome {
        Outcome::Waited if made.level > 0 => format!("{piece} is not at the bottom, so it waits."),
        Outcome::Waited => format!("{piece} does not move."),
        Outcome::Blocked => {
            let facing = word(after.pieces[made.piece].facing);
            format!("{piece} meets {obstacle} and stays where it is, facing {facing}.")
        }
        Outcome::Landed { on, carried, met, reversed } => {
            let bounce = if made.bounced {
                format!(" turns round at {obstacle} and")
            } else {
                String::new()
            };
            let way = word(made.faced.reversed_if(made.bounced));
            let mut sentence = format!("{piece}{bounce} moves {way} to {on}");
            if carried > 1 {
                let _ = write!(sentence, ", carrying {}", text::count(carried - 1, "piece"));
                sentence += if reversed { " in reverse order" } else { "" };
            }
            if carried + met > 1 {
                let pile = after.pile(on).iter().map(|piece| (piece + 1).to_string());
                let _ =
                    write!(sentence, ". From the bottom: {}", pile.collect::<Vec<_>>().join(", "));
            }
            sentence + if carried + met >= 4 { ". That is four or more." } else { "." }
        }
    }
}
