use crate::games::kit::*;

pub const ALL: &[OwnFamily] =
    &[("close", 60, close, "few fish, so that single ones and exact differences matter")];

fn close(sketch: &mut Sketch) {
    let (count, most) =
        (sketch.size("N").next_multiple_of(4), *pick(sketch.rng, &[6, 15, 40, 200]));
    let bowls = row((0..count).map(|_| sketch.rng.random_range(1..=most)));
    sketch.table("bowls", bowls);
}
