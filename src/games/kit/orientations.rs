//! The 24 ways a die can lie, for the fast cores. The table comes from rotating axes, and not
//! from moving faces as the naive cores do.
//!
//! Faces are numbered 0 to 5 by where they start: top, north, east, west, south, bottom. So
//! faces `f` and `5 - f` are opposite, and an orientation is fixed by three of them.

#[derive(Clone, Copy)]
pub struct Orientation {
    /// The faces that point up, north and east.
    axes: [u8; 3],
    /// The orientation after a roll east, west, north and south.
    pub rolled: [u8; 4],
}

impl Orientation {
    pub const fn top(self) -> u8 {
        self.axes[0]
    }

    pub const fn bottom(self) -> u8 {
        5 - self.axes[0]
    }
}

/// Orientation 0 is the starting one.
pub const ORIENTATIONS: [Orientation; 24] = {
    let mut table = [Orientation { axes: [0, 1, 2], rolled: [0; 4] }; 24];
    let (mut known, mut roll) = (1, 0);
    while roll < 4 * 24 {
        let [up, north, east] = table[roll / 4].axes;
        let rotations = [
            [5 - east, north, up],
            [east, north, 5 - up],
            [5 - north, up, east],
            [north, 5 - up, east],
        ];
        let axes = rotations[roll % 4];
        let mut index = 0;
        while index < known && (table[index].axes[0] != axes[0] || table[index].axes[1] != axes[1])
        {
            index += 1;
        }
        if index == known {
            table[index].axes = axes;
            known += 1;
        }
        table[roll / 4].rolled[roll % 4] = index as u8;
        roll += 1;
    }
    table
};
