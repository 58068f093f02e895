use super::WAYS;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("aimed", 120, |sketch| aimed(sketch, 1000), "fireballs that meet in the first move"),
    ("light", 80, |sketch| aimed(sketch, 12), "the same, with masses that soon come to 0"),
];

/// Each fireball starts one flight back from one of a few targets. The game is short, since in a
/// long one the mass dwindles and takes the traces of a mistake with it.
fn aimed(sketch: &mut Sketch, heaviest: i64) {
    let (side, most_moves) = (sketch.size("N"), sketch.scale.most(4..=30) as i64);
    let rng = &mut *sketch.rng;
    let mut is_taken = Grid::from_fn(side, side, |_| false);
    let count = sketch.scale.size(rng, 4..=side * side) + rng.random_range(0..=4);
    let targets = Vec::from_iter((0..count.div_ceil(3)).map(|_| is_taken.random_cell(rng)));
    let fastest = *pick(rng, &[3, 2 * side as i64, 1000]);
    let fireballs = records((0..count).filter_map(|_| {
        let (speed, way) = (rng.random_range(1..=fastest), rng.random_range(..8usize));
        let (down, right) = WAYS.step(way);
        let start = is_taken.wrapped(*pick(rng, &targets), (-down * speed, -right * speed));
        let [row, column] = start.counted_from_one();
        let fireball = [row, column, rng.random_range(1..=heaviest), speed, way as i64];
        (!std::mem::replace(&mut is_taken[start], true)).then_some(fireball)
    }));
    let moves = rng.random_range(1..=most_moves);
    sketch.set("K", moves);
    sketch.table("fireballs", fireballs);
}
