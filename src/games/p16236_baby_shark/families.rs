use super::MARKER;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    (
        "ladder",
        100,
        |sketch| stock(sketch, 3, &[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6]),
        "enough small fish to grow on",
    ),
    (
        "reef",
        50,
        |sketch| stock(sketch, 3, &[0, 0, 0, 1, 1, 2, 6, 6]),
        "small fish among large ones, which force detours",
    ),
    (
        "feast",
        20,
        |sketch| stock(sketch, 7, &[1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6]),
        "a full tank, in which the shark outgrows 9",
    ),
    ("maze", 6, maze, "one winding path, with a fish at its far end"),
];

fn stock(sketch: &mut Sketch, least_side: usize, cells: &[i64]) {
    let side = sketch.size("N").max(least_side);
    let mut tank = Grid::from_fn(side, side, |_| *pick(sketch.rng, cells));
    let start = tank.random_cell(sketch.rng);
    tank[start] = MARKER;
    sketch.table("board", tank);
}

fn maze(sketch: &mut Sketch) {
    let side = sketch.size("N").max(3);
    let mut tank = Grid::from_fn(side, side, |Cell { row, column }| match row % 4 {
        1 if column != side - 1 => 6,
        3 if column != 0 => 6,
        _ => 0,
    });
    tank[Cell::NORTH_WEST] = MARKER;
    tank[Cell { row: side - 1, column: sketch.rng.random_range(..side) }] = 1;
    sketch.table("board", tank);
}
