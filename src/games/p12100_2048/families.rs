//! A wrong move shows only if it changes the largest tile, so these keep the tiles close in value.

use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("close", 150, close, "tiles of a few neighbouring values"),
    ("ladder", 150, ladder, "the pieces of one large tile, which only the best moves put together"),
];

/// Smaller boards leave little to choose.
fn side(sketch: &mut Sketch) -> usize {
    sketch.size("N").max(sketch.rng.random_range(2..=4))
}

fn close(sketch: &mut Sketch) {
    let (side, rng) = (side(sketch), &mut *sketch.rng);
    let (kinds, fullness) = (rng.random_range(1..=5), rng.random_range(2..=6));
    let least = *pick(rng, &[2, 2, 2048 >> kinds]);
    let board = Grid::from_fn(side, side, |_| {
        if rng.random_ratio(fullness, 6) { least << rng.random_range(0..kinds) } else { 0 }
    });
    sketch.table("board", board);
}

fn ladder(sketch: &mut Sketch) {
    let (side, rng) = (side(sketch), &mut *sketch.rng);
    let mut tiles = vec![*pick(rng, &[32, 64, 128, 2048])];
    for _ in 0..rng.random_range(3..=12).min(side * side - 1) {
        let at = rng.random_range(..tiles.len());
        if tiles[at] > 2 {
            tiles[at] /= 2;
            tiles.push(tiles[at]);
        }
    }
    let clutter = rng.random_range(0..=2);
    tiles.resize_with(side * side, || {
        if rng.random_ratio(clutter, 3) { 2 << rng.random_range(0..3) } else { 0 }
    });
    (1..tiles.len()).for_each(|at| tiles.swap(at, rng.random_range(..=at)));
    sketch.table("board", Grid::from_values(side, tiles));
}
