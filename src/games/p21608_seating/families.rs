use rand::seq::SliceRandom;

use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("circles", 30, circles, "students like those who sit down at about the same time"),
    ("idols", 15, idols, "everyone likes the same few, so the free neighbours mostly decide"),
];

/// `circle` gives the turns of those among whom the student of a turn chooses.
fn class(sketch: &mut Sketch, circle: impl Fn(usize) -> std::ops::Range<usize>) {
    let count = sketch.size("N").pow(2);
    let mut order = Vec::from_iter(1..=count as i64);
    order.shuffle(sketch.rng);
    let lines = records((0..count).map(|turn| {
        let mut liked = Vec::from_iter(circle(turn).map(|other| order[other % count]));
        liked.retain(|&other| other != order[turn]);
        liked.shuffle(sketch.rng);
        [order[turn], liked[0], liked[1], liked[2], liked[3]]
    }));
    sketch.table("students", lines);
}

fn circles(sketch: &mut Sketch) {
    let size = sketch.rng.random_range(5..=9);
    class(sketch, |turn| turn / size * size..(turn / size + 1) * size);
}

fn idols(sketch: &mut Sketch) {
    let first = sketch.rng.random_range(0..400);
    class(sketch, |_| first..first + 6);
}
