use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("frail", 160, |sketch| belt(sketch, 4), "durabilities up to 4, so that games are short"),
    ("queues", 140, |sketch| belt(sketch, 20), "durabilities up to 20, so that robots queue"),
];

fn belt(sketch: &mut Sketch, most: i64) {
    let half = sketch.size("N").max(sketch.rng.random_range(2..=6));
    let durabilities = row((0..2 * half).map(|_| sketch.rng.random_range(1..=most)));
    let enough = sketch.rng.random_range(1..=2 * half);
    sketch.set("N", half as i64);
    sketch.set("K", enough as i64);
    sketch.table("belt", durabilities);
}
