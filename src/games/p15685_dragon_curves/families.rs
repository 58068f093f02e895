use super::{EDGE, moved_inside};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    (
        "huddle",
        150,
        huddle,
        "curves that start close together, often at opposite edges or in the corners",
    ),
    ("tenth", 2, tenth, "curves of the last generation only"),
];

fn huddle(sketch: &mut Sketch) {
    let (count, oldest) = (sketch.size("N"), sketch.scale.most(3..=10) as i64);
    let rng = &mut *sketch.rng;
    let centre =
        [(); 2].map(|()| [0, EDGE, rng.random_range(0..=EDGE)][rng.random_range(..3usize)]);
    let (spread, oldest) = (rng.random_range(1..=6), rng.random_range(1..=oldest));
    let curves = records((0..count).map(|_| {
        let [x, y] =
            centre.map(|at| (at + rng.random_range(-spread..=spread)).rem_euclid(EDGE + 1));
        moved_inside([x, y, rng.random_range(0..4), rng.random_range(0..=oldest)])
    }));
    sketch.table("curves", curves);
}

fn tenth(sketch: &mut Sketch) {
    let curves = records((0..sketch.size("N")).map(|_| {
        let [x, y, way] = [EDGE, EDGE, 3].map(|most| sketch.rng.random_range(0..=most));
        moved_inside([x, y, way, 10])
    }));
    sketch.table("curves", curves);
}
