//! A game's frames, with a sentence for each move.

use std::fmt::Write;

use super::state::{Move, Outcome, Setup, State};
use crate::games::kit::*;
use crate::text;

const TILES: [Tile; 3] = [
    Tile::named("white", '.'),
    Tile::named("red", 'r').toned(Tone::Red),
    Tile::named("blue", '#').toned(Tone::Blue),
];

pub fn start(setup: &Setup) -> Frame {
    picture(setup, &State::start(setup), (0, 0)).says("The pieces stand on their starting cells.")
}

pub fn after(setup: &Setup, made: &Move, state: &State) -> Frame {
    picture(setup, state, (made.turn, made.piece + 1))
        .turn(made.turn)
        .mover(made.piece as i64 + 1)
        .says(sentence(setup, made, state))
        .marked([made.from, state.pieces[made.piece].cell].map(|cell| setup.board.offset(cell)))
}

fn picture(setup: &Setup, state: &State, (turn, mover): (usize, usize)) -> Frame {
    let mut line = format!("{turn} {mover}");
    for (number, piece) in state.pieces.iter().enumerate() {
        let [row, column] = piece.cell.counted_from_one();
        let height = state.level(number).map_or(0, |level| level + 1);
        let _ = write!(line, " {row},{column},{},{height}", piece.facing.code());
    }
    let mut frame = setup.board.frame(|&colour| TILES[colour as usize]).state(line);
    for cell in setup.board.cells() {
        for &piece in state.pile(cell) {
            let arrow = state.pieces[usize::from(piece)].facing.arrow();
            frame = frame.token(setup.board.offset(cell), Some(i64::from(piece) + 1), Some(arrow));
        }
    }
    frame
}

fn sentence(setup: &Setup, made: &Move, after: &State) -> String {
    let piece = format!("Piece {}", made.piece + 1);
    let obstacle =
        if setup.board.neighbour(made.from, made.faced).is_some() { "blue" } else { "the edge" };
    match made.outcome {
        Outcome::Waited if made.level > 0 => format!("{piece} is not at the bottom, so it waits."),
        Outcome::Waited => format!("{piece} does not move."),
        Outcome::Blocked => {
            let facing = after.pieces[made.piece].facing.word();
            format!("{piece} meets {obstacle} and stays where it is, facing {facing}.")
        }
        Outcome::Landed { on, carried, met, reversed } => {
            let bounce = if made.bounced {
                format!(" turns round at {obstacle} and")
            } else {
                String::new()
            };
            let way = made.faced.reversed_if(made.bounced).word();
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
