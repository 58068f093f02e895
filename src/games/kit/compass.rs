//! The eight directions on a board.

use super::Direction;

/// The steps to the cells around one: the four that share a side, and then the four corners.
pub const AROUND: [(i64, i64); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Clockwise from north.
const STEPS: [(i64, i64); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

/// How a statement numbers the eight directions, counted here from 0.
#[derive(Clone, Copy)]
pub struct Compass {
    /// In eighths of a turn clockwise: from north to the first, and from each to the next.
    first: usize,
    turn: usize,
}

impl Compass {
    pub const fn clockwise_from(first: Direction) -> Self {
        Self { first: [2, 6, 0, 4][first as usize], turn: 1 }
    }

    pub const fn anticlockwise_from(first: Direction) -> Self {
        Self { turn: 7, ..Self::clockwise_from(first) }
    }

    /// Rows down and columns to the right.
    #[inline]
    pub fn step(self, way: usize) -> (i64, i64) {
        STEPS[self.eighths(way)]
    }

    pub fn arrow(self, way: usize) -> char {
        ARROWS[self.eighths(way)]
    }

    #[inline]
    fn eighths(self, way: usize) -> usize {
        (self.first + self.turn * way) % 8
    }
}
