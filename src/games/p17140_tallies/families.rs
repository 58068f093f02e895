use super::{SECONDS, operate};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("early", 250, early, "a target that is first met after a few seconds"),
    (
        "late",
        60,
        |sketch| aim(sketch, 10..=SECONDS),
        "a target that is first met at any later time",
    ),
    (
        "deadline",
        30,
        |sketch| aim(sketch, SECONDS - 1..=SECONDS + 1),
        "a target that is first met at second 99, 100 or 101",
    ),
];

fn early(sketch: &mut Sketch) {
    aim(sketch, 0..=6 + 2 * sketch.scale.index() as i64);
}

/// Plays to one of these seconds, and asks for one of the latest entries to be new to their cells.
fn aim(sketch: &mut Sketch, seconds: std::ops::RangeInclusive<i64>) {
    let most = *pick(sketch.rng, &[3, 5, 9, 100]);
    let mut array = Grid::from_fn(3, 3, |_| sketch.rng.random_range(1..=most));
    sketch.table("board", array.clone());
    let (mut held, mut newest) = (Grid::from_fn(100, 100, |_| 1u128), Vec::new());
    for _ in 0..=sketch.rng.random_range(seconds) {
        let fresh = Vec::from_iter(array.cells().filter_map(|cell| {
            let before = held[cell];
            held[cell] |= 1 << array[cell];
            (held[cell] != before).then_some((cell, array[cell]))
        }));
        newest = if fresh.is_empty() { newest } else { fresh };
        array = operate(&array, array.rows() >= array.columns(), &mut Run::default());
    }
    let (cell, number) = *pick(sketch.rng, &newest);
    let [row, column] = cell.counted_from_one();
    sketch.set("r", row);
    sketch.set("c", column);
    sketch.set("k", number);
}
