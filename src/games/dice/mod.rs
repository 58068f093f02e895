//! Baekjoon 23288 and 14499: a die that rolls over a board of numbers.

mod die;
mod orientations;
pub mod stamp;
pub mod walk;

use crate::games::grid::{Cell, Direction, Grid};
use crate::model::trace::{Frame, Tile};
use die::Die;

/// The board, where the die is and how it lies.
fn picture(board: &Grid<u8>, cell: Cell, die: Die, heading: Option<Direction>) -> Frame {
    let faces = ["top", "north", "east", "west", "south", "bottom"];
    Frame::new(board.columns(), board.values().iter().map(|&value| Tile::number(value.into())))
        .token(board.offset(cell), None, heading.map(Direction::arrow))
        .values("die", faces.into_iter().zip(die.faces().map(i64::from)))
}
