//! A die as the statements picture it, for the naive and the mistaken simulators.

use std::fmt;

use crate::games::grid::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Die {
    pub top: u8,
    pub north: u8,
    pub east: u8,
    pub west: u8,
    pub south: u8,
    pub bottom: u8,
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

    pub fn faces(self) -> [u8; 6] {
        [self.top, self.north, self.east, self.west, self.south, self.bottom]
    }

    /// Which of the 24 ways a numbered die lies.
    pub fn orientation(self) -> usize {
        let sides_before = (1..self.north).filter(|&face| face != self.top && face != self.bottom);
        4 * usize::from(self.top - 1) + sides_before.count()
    }

    /// A roll made by a program with these faults.
    pub fn misrolled(self, direction: Direction, faults: RollFaults) -> Self {
        let swapped = if direction.is_vertical() {
            faults.north_south_swapped
        } else {
            faults.east_west_swapped
        };
        let direction = direction.reversed_if(swapped);
        let mut die =
            self.rolled(if faults.axes_swapped { direction.transposed() } else { direction });
        if faults.overwrites_in_place {
            // The last assignment reads a top that has already been replaced.
            *match direction {
                Direction::East => &mut die.east,
                Direction::West => &mut die.west,
                Direction::North => &mut die.north,
                Direction::South => &mut die.south,
            } = die.top;
        }
        die
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.faces().map(|face| face.to_string()).join(" "))
    }
}

#[derive(Clone, Copy)]
pub struct RollFaults {
    pub north_south_swapped: bool,
    pub east_west_swapped: bool,
    pub axes_swapped: bool,
    pub overwrites_in_place: bool,
}
