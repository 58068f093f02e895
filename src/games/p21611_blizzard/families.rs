use super::track;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("runs", 90, |sketch| runs(sketch, 1), "runs of any length, on a track that is often full"),
    ("chains", 60, |sketch| runs(sketch, 2), "long runs of two numbers, which burst in chains"),
];

fn runs(sketch: &mut Sketch, shortest: usize) {
    let side = sketch.size("N") | 1;
    let (rng, cells) = (&mut *sketch.rng, side * side - 1);
    let count = if rng.random() { cells } else { rng.random_range(1..=cells) };
    let mut numbers = [1, 2, 3];
    numbers.rotate_left(rng.random_range(0..3));
    let mut marbles = Vec::new();
    while marbles.len() < count {
        marbles.extend(std::iter::repeat_n(numbers[0], rng.random_range(shortest..=3)));
        numbers.swap(0, if rng.random_ratio(1, 2 * shortest.pow(2) as u32) { 2 } else { 1 });
    }
    sketch.table("board", track::laid(side, &marbles));
}
