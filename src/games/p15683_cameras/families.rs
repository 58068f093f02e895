use super::{FLOOR, WALL};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("office", 200, office, "open floor with some walls and cameras"),
    ("most-poses", 2, most_poses, "no walls, and many cameras that each have four poses"),
];

fn office(sketch: &mut Sketch) {
    let [rows, columns] =
        ["N", "M"].map(|side| sketch.size(side).max(sketch.rng.random_range(1..=4)));
    let walls = sketch.rng.random_range(0..=3);
    let mut board =
        Grid::from_fn(
            rows,
            columns,
            |_| if sketch.rng.random_ratio(walls, 10) { WALL } else { FLOOR },
        );
    for _ in 0..sketch.rng.random_range(1..=(rows * columns).div_ceil(3).min(8)) {
        let cell = board.random_cell(sketch.rng);
        board[cell] = sketch.rng.random_range(1..=5);
    }
    sketch.table("board", board);
}

fn most_poses(sketch: &mut Sketch) {
    let side = sketch.scale.most(1..=8);
    let mut board = Grid::from_fn(side, side, |_| FLOOR);
    let kinds = *pick(sketch.rng, &[&[1, 3, 4][..], &[1], &[4]]);
    for _ in 0..side {
        let cell = board.random_cell(sketch.rng);
        board[cell] = *pick(sketch.rng, kinds);
    }
    sketch.table("board", board);
}
