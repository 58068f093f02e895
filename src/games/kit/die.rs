//! A die as the statements picture it.

use std::fmt;

use super::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Die {
    pub top: i64,
    pub north: i64,
    pub east: i64,
    pub west: i64,
    pub south: i64,
    pub bottom: i64,
}

impl Die {
    pub const NUMBERED: Self = Self { top: 1, north: 2, east: 3, west: 4, south: 5, bottom: 6 };

    pub fn rolled(self, direction: Direction) -> Self {
        let Self { top, north, east, west, south, bottom } = self;
        match direction {
            Direction::East => Self { east: top, bottom: east, west: bottom, top: west, ..self },
            Direction::West => Self { west: top, bottom: west, east: bottom, top: east, ..self },
            Direction::North => {
                Self { north: top, bottom: north, south: bottom, top: south, ..self }
            }
            Direction::South => {
                Self { south: top, bottom: south, north: bottom, top: north, ..self }
            }
        }
    }

    /// For a frame.
    pub fn faces(self) -> [(&'static str, i64); 6] {
        let Self { top, north, east, west, south, bottom } = self;
        [
            ("top", top),
            ("north", north),
            ("east", east),
            ("west", west),
            ("south", south),
            ("bottom", bottom),
        ]
    }

    /// Which of the 24 ways a numbered die lies.
    pub fn orientation(self) -> i64 {
        let is_before = |face| i64::from(face < self.north);
        4 * (self.top - 1) + self.north - 1 - is_before(self.top) - is_before(self.bottom)
    }

    /// A roll that assigns the faces in place, so that the last reads a top already replaced.
    pub fn overwritten(self, direction: Direction) -> Self {
        let mut die = self.rolled(direction);
        *match direction {
            Direction::East => &mut die.east,
            Direction::West => &mut die.west,
            Direction::North => &mut die.north,
            Direction::South => &mut die.south,
        } = die.top;
        die
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.faces().map(|(_, face)| face.to_string()).join(" "))
    }
}
