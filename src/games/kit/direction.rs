//! The four directions on a board.

use super::{Rng, pick};
use crate::model::features::Facets;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    East,
    West,
    North,
    South,
}

use Direction::{East, North, South, West};

impl Direction {
    pub const ALL: [Self; 4] = [East, West, North, South];

    /// For the many statements that number them 1 east, 2 west, 3 north and 4 south.
    pub fn from_code(code: i64) -> Self {
        Self::ALL[code as usize - 1]
    }

    pub fn code(self) -> i64 {
        self as i64 + 1
    }

    pub fn random(rng: &mut Rng) -> Self {
        *pick(rng, &Self::ALL)
    }

    /// Rows down and columns to the right.
    #[inline]
    pub fn step(self) -> (i64, i64) {
        [(0, 1), (0, -1), (-1, 0), (1, 0)][self as usize]
    }

    #[inline]
    pub fn reversed(self) -> Self {
        [West, East, South, North][self as usize]
    }

    #[inline]
    pub fn reversed_if(self, condition: bool) -> Self {
        if condition { self.reversed() } else { self }
    }

    pub fn clockwise(self) -> Self {
        [South, North, East, West][self as usize]
    }

    pub fn anticlockwise(self) -> Self {
        self.clockwise().reversed()
    }

    pub fn transposed(self) -> Self {
        [South, North, West, East][self as usize]
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, North | South)
    }

    pub fn arrow(self) -> char {
        ['→', '←', '↑', '↓'][self as usize]
    }

    pub fn compass(self) -> &'static str {
        ["east", "west", "north", "south"][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["right", "left", "up", "down"][self as usize]
    }
}

impl Facets for Direction {
    #[inline(always)]
    fn packed(self) -> u64 {
        self as u64
    }
}
