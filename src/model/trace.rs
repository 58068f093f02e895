//! A recorded game, in terms that any board can be drawn from.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

pub struct Trace {
    /// What the game counts in, such as "turn" or "move".
    pub unit: &'static str,
    /// The number of the first row and column, as the statement counts them.
    pub origin: usize,
    /// A sentence on what the symbols mean.
    pub legend: &'static str,
    /// The start, then the state after each move.
    pub frames: Vec<Frame>,
    /// How many later frames were not recorded, because the game is huge.
    pub left_out: usize,
    pub answer: String,
}

#[derive(Clone, Default)]
pub struct Frame {
    /// 0 at the start.
    pub turn: usize,
    /// The label of the token that moves, where there are several.
    pub mover: Option<i64>,
    pub sentence: String,
    /// The game's own line for `trace --plain`.
    pub state: Option<String>,
    pub columns: usize,
    /// Row by row. Frames of one board can share them.
    pub tiles: Arc<[Tile]>,
    /// Each with its tile, and bottom to top within one.
    pub tokens: Vec<(usize, Token)>,
    /// The tiles that this move is about.
    pub marked: Vec<usize>,
    pub values: Vec<NamedValue>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub face: Face,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Number(i64),
    /// The name is for JSON and tooltips, and the symbol for drawing.
    Named {
        name: &'static str,
        symbol: char,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Dark,
    /// There is no cell here.
    Absent,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Token {
    pub label: Option<i64>,
    pub arrow: Option<char>,
}

/// Something that a game keeps off the board, such as a score or a face of a die.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NamedValue {
    pub group: Option<&'static str>,
    pub name: &'static str,
    pub value: i64,
}

impl Tile {
    pub const fn number(number: i64) -> Self {
        Self { face: Face::Number(number), tone: Tone::Plain }
    }

    pub const fn named(name: &'static str, symbol: char) -> Self {
        Self { face: Face::Named { name, symbol }, tone: Tone::Plain }
    }

    pub const fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn text(self) -> String {
        match self.face {
            Face::Number(number) => number.to_string(),
            Face::Named { symbol, .. } => symbol.into(),
        }
    }
}

impl Token {
    pub fn text(self) -> String {
        let label = self.label.map(|label| label.to_string());
        match (label, self.arrow) {
            (None, None) => "@".into(),
            (label, arrow) => label.into_iter().chain(arrow.map(String::from)).collect(),
        }
    }
}

impl Frame {
    pub fn new(columns: usize, tiles: impl IntoIterator<Item = Tile>) -> Self {
        // A game with no board has no columns, and rows are found by dividing.
        Self { columns: columns.max(1), tiles: tiles.into_iter().collect(), ..Self::default() }
    }

    pub fn turn(self, turn: usize) -> Self {
        Self { turn, ..self }
    }

    pub fn mover(self, label: i64) -> Self {
        Self { mover: Some(label), ..self }
    }

    pub fn says(self, sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), ..self }
    }

    pub fn state(self, line: String) -> Self {
        Self { state: Some(line), ..self }
    }

    /// Puts a token on top of any that are on the tile.
    pub fn token(mut self, tile: usize, label: Option<i64>, arrow: Option<char>) -> Self {
        self.tokens.push((tile, Token { label, arrow }));
        self
    }

    pub fn marked(mut self, tiles: impl IntoIterator<Item = usize>) -> Self {
        self.marked.extend(tiles);
        self
    }

    pub fn value(mut self, name: &'static str, value: i64) -> Self {
        self.values.push(NamedValue { group: None, name, value });
        self
    }

    pub fn values(
        mut self,
        group: &'static str,
        values: impl IntoIterator<Item = (&'static str, i64)>,
    ) -> Self {
        let grouped = |(name, value)| NamedValue { group: Some(group), name, value };
        self.values.extend(values.into_iter().map(grouped));
        self
    }

    pub fn rows(&self) -> usize {
        self.tiles.len().div_ceil(self.columns)
    }

    /// A tile's row and column, from 0.
    pub fn place(&self, tile: usize) -> [usize; 2] {
        [tile / self.columns, tile % self.columns]
    }

    /// The tokens on each tile that has any, bottom to top.
    pub fn piles(&self) -> BTreeMap<usize, Vec<Token>> {
        let mut piles = BTreeMap::<_, Vec<_>>::new();
        self.tokens.iter().for_each(|&(tile, token)| piles.entry(tile).or_default().push(token));
        piles
    }

    /// The tiles that are not as they are in the other frame, with the tokens on them.
    pub fn differences(&self, other: &Self) -> Vec<usize> {
        let (ours, theirs) = (self.piles(), other.piles());
        let differs = |&tile: &usize| {
            let [row, column] = self.place(tile);
            let same_place = row * other.columns + column;
            column >= other.columns
                || other.tiles.get(same_place) != Some(&self.tiles[tile])
                || theirs.get(&same_place) != ours.get(&tile)
        };
        (0..self.tiles.len()).filter(differs).collect()
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.turn, &self.state, &self.values) == (other.turn, &other.state, &other.values)
            && (self.columns, &self.tiles) == (other.columns, &other.tiles)
            && (self.tokens == other.tokens || self.piles() == other.piles())
    }
}

impl Trace {
    /// The first frame in which the games differ, or the last if only their answers do.
    /// It may lie past the end of one of them, but not of one that goes on unrecorded.
    pub fn parting(&self, other: &Self) -> usize {
        let same = |(a, b): &(&Frame, &Frame)| a.looks_like(b);
        let shared = self.frames.iter().zip(&other.frames).take_while(same).count();
        let cut_short = [self, other].into_iter().filter(|trace| trace.left_out > 0);
        let known = cut_short.map(|trace| trace.frames.len()).min();
        shared.min(known.unwrap_or(self.frames.len().max(other.frames.len())) - 1)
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
