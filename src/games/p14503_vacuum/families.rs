use super::{DIRTY, WALL};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("furnished", 120, furnished, "a few walls, in a room that is big enough to get lost in"),
    ("bare", 20, |sketch| room(sketch, 0), "no walls but the outer ones"),
    ("spiral", 15, spiral, "a start in the middle of a bare square room"),
];

fn furnished(sketch: &mut Sketch) {
    let percent = *pick(sketch.rng, &[3, 8, 15, 25]);
    room(sketch, percent);
}

fn room(sketch: &mut Sketch, percent_of_walls: u32) {
    let [rows, columns] =
        ["N", "M"].map(|name| sketch.size(name).max(sketch.rng.random_range(3..=7)));
    let kind = |_| if sketch.rng.random_ratio(percent_of_walls, 100) { WALL } else { DIRTY };
    let board = Grid::from_fn(rows, columns, kind);
    sketch.table("board", board);
}

/// The robot spirals outwards, so it cleans a whole square room from the middle.
fn spiral(sketch: &mut Sketch) {
    let side = sketch.size("N");
    sketch.table("board", Grid::from_fn(side, side, |_| DIRTY));
    for name in ["r", "c"] {
        let middle = (side - sketch.rng.random_range(0..2usize)) / 2;
        sketch.set(name, middle as i64);
    }
}
