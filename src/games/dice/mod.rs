//! Baekjoon 23288 and 14499: a die that rolls over a board of numbers.

mod die;
mod orientations;
pub mod stamp;
pub mod walk;

use std::sync::Arc;

use crate::games::grid::{Cell, Direction, Grid};
use crate::model::trace::{Frame, Tile, Token};
use die::Die;

fn tiles(board: &Grid<u8>) -> Arc<[Tile]> {
    board.values().iter().map(|&value| Tile::Number(value)).collect()
}

/// The parts of a frame that show where the die is and how it lies.
fn picture(board: &Grid<u8>, cell: Cell, die: Die, heading: Option<Direction>) -> Frame {
    Frame {
        tokens: vec![Token {
            label: None,
            tile: board.offset(cell),
            arrow: heading.map(Direction::arrow),
        }],
        die: Some(die.faces()),
        ..Frame::default()
    }
}
