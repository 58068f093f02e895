use super::{BLACK, RAINBOW};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("colourful", 90, |sketch| scatter(sketch, 10, 15), "small groups, many ties and long games"),
    ("rainbows", 50, |sketch| scatter(sketch, 15, 35), "rainbows that several groups share"),
    ("plain", 10, |sketch| scatter(sketch, 0, 0), "coloured blocks only"),
];

/// With these percentages of black blocks and of rainbows.
fn scatter(sketch: &mut Sketch, black: u32, rainbow: u32) {
    let side = sketch.size("N").max(sketch.rng.random_range(2..=4));
    let colours = sketch.rng.random_range(2..=5);
    let board = Grid::from_fn(side, side, |_| match sketch.rng.random_range(0..100) {
        roll if roll < black => BLACK,
        roll if roll < black + rainbow => RAINBOW,
        _ => sketch.rng.random_range(1..=colours),
    });
    sketch.set("M", colours);
    sketch.table("board", board);
}
