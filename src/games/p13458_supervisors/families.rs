use crate::games::kit::*;

const MOST: i64 = 1_000_000;

pub const ALL: &[OwnFamily] = &[
    ("small", 60, small, "numbers of one or two digits"),
    ("exact", 40, exact, "rooms that their staff can just watch, give or take a candidate"),
    ("crowded", 10, crowded, "full rooms and staff who watch few, for totals beyond 32 bits"),
    ("fullest", 1, fullest, "a supervisor for each of a million candidates in every room"),
];

fn fill(sketch: &mut Sketch, [by_chief, by_assistant]: [i64; 2], room: impl Fn(&mut Rng) -> i64) {
    let count = sketch.size("N");
    let rooms = row((0..count).map(|_| room(sketch.rng).clamp(1, MOST)));
    sketch.table("rooms", rooms);
    sketch.set("B", by_chief);
    sketch.set("C", by_assistant);
}

fn reaches(sketch: &mut Sketch, limits: &[i64]) -> [i64; 2] {
    let limits = [*pick(sketch.rng, limits), *pick(sketch.rng, limits)];
    limits.map(|most| sketch.rng.random_range(1..=most))
}

fn small(sketch: &mut Sketch) {
    let reaches = reaches(sketch, &[3, 12]);
    fill(sketch, reaches, |rng| rng.random_range(1..=20));
}

fn exact(sketch: &mut Sketch) {
    let reaches @ [by_chief, by_assistant] = reaches(sketch, &[10, 1000, MOST / 4]);
    fill(sketch, reaches, |rng| {
        by_chief + by_assistant * rng.random_range(-1..=3) + rng.random_range(-1..=1)
    });
}

fn crowded(sketch: &mut Sketch) {
    let reaches = reaches(sketch, &[1, 3]);
    fill(sketch, reaches, |rng| MOST - rng.random_range(0..10));
}

fn fullest(sketch: &mut Sketch) {
    let count = sketch.scale.most(1..=MOST as usize);
    sketch.table("rooms", row(vec![MOST; count]));
    sketch.set("B", 1);
    sketch.set("C", 1);
}
