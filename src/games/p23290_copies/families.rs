use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("brief", 150, brief, "a few rounds, which is enough for scents to come and go"),
    ("cornered", 15, cornered, "all start in one corner, where the shark may keep up for long"),
];

fn brief(sketch: &mut Sketch) {
    let rounds = sketch.rng.random_range(2..=6 + sketch.scale.index() as i64);
    sketch.set("S", rounds);
}

fn cornered(sketch: &mut Sketch) {
    let [row, column] = [(); 2].map(|()| *pick(sketch.rng, &[1, 4]));
    let fish =
        records((0..sketch.size("M")).map(|_| [row, column, sketch.rng.random_range(1..=8)]));
    sketch.table("fish", fish);
    sketch.set("row", row);
    sketch.set("column", column);
}
