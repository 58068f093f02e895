use crate::games::kit::*;

pub const ALL: &[OwnFamily] =
    &[("scramble", 100, scramble, "one case, long enough to bring a stray sticker to the top")];

fn scramble(sketch: &mut Sketch) {
    let count = sketch.size("n").max(sketch.rng.random_range(4..=40));
    let moves = row((0..count).map(|_| sketch.rng.random_range(0..12)));
    sketch.set("T", 1);
    sketch.table("moves", moves);
}
