//! A recorded game, in terms that any board can be drawn from.

use std::sync::Arc;

use serde::Serialize;

pub struct Trace {
    pub columns: usize,
    /// The number of the first row and column, as the statement counts them.
    pub origin: usize,
    /// What the game counts in: "turn" or "move".
    pub unit: &'static str,
    /// The start, then the state after each move.
    pub frames: Vec<Frame>,
    pub answer: String,
}

#[derive(Clone, Default)]
pub struct Frame {
    /// 0 at the start.
    pub turn: usize,
    /// The label of the token that moves, where there are several.
    pub mover: Option<u8>,
    pub sentence: String,
    /// The line that `trace --plain` prints.
    pub state: String,
    /// Row by row.
    pub tiles: Arc<[Tile]>,
    /// Bottom to top within a tile.
    pub tokens: Vec<Token>,
    /// The tiles that this move is about.
    pub marked: Vec<usize>,
    /// Top, north, east, west, south and bottom.
    pub die: Option<[u8; 6]>,
    pub score: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tile {
    White,
    Red,
    Blue,
    #[serde(untagged)]
    Number(u8),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token {
    /// `None` for a die.
    pub label: Option<u8>,
    pub tile: usize,
    pub arrow: Option<char>,
}

impl Frame {
    pub fn looks_like(&self, other: &Self) -> bool {
        self.state == other.state && self.tiles == other.tiles
    }
}

impl Trace {
    /// The first frame in which the games differ, or the last if only their answers do.
    /// It may lie past the end of one of them.
    pub fn parting(&self, other: &Self) -> usize {
        let same = |(a, b): &(&Frame, &Frame)| a.looks_like(b);
        let shared = self.frames.iter().zip(&other.frames).take_while(same).count();
        shared.min(self.frames.len().max(other.frames.len()) - 1)
    }

    /// When a frame happens, in words that can follow "It first matters".
    pub fn moment(&self, frame: &Frame) -> String {
        match (frame.turn, frame.mover) {
            (0, _) => "before the first move".into(),
            (turn, Some(piece)) => format!("in {} {turn}, when piece {piece} moves", self.unit),
            (turn, None) => format!("in {} {turn}", self.unit),
        }
    }
}
