use rand::seq::SliceRandom;

use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("crowded", 100, crowded, "many slow sharks, which often meet"),
    ("truce", 3, truce, "a sea full of fast sharks that never meet"),
];

fn crowded(sketch: &mut Sketch) {
    let sides = ["R", "C"].map(|name| sketch.size(name).max(sketch.rng.random_range(2..=5)));
    let count = sketch.rng.random_range(2..=sides[0] * sides[1]);
    let fastest = 2 * sides[0].max(sides[1]) as i64;
    stock(sketch, sides, count, |rng| [rng.random_range(0..=fastest), rng.random_range(1..=4)]);
}

/// Each shark swims whole round trips.
fn truce(sketch: &mut Sketch) {
    let sides = ["R", "C"].map(|name| sketch.size(name));
    stock(sketch, sides, sides[0] * sides[1], |rng| {
        let code = rng.random_range(1..=4);
        let period = 2 * (sides[usize::from(code > 2)] as i64 - 1);
        [1000 / period * period, code]
    });
}

/// The `motion` draws a speed and a direction.
fn stock(
    sketch: &mut Sketch,
    [rows, columns]: [usize; 2],
    count: usize,
    motion: impl Fn(&mut Rng) -> [i64; 2],
) {
    let mut cells = Vec::from_iter(Grid::from_fn(rows, columns, |_| ()).cells());
    let mut sizes = Vec::from_iter(1..=count as i64);
    cells.shuffle(sketch.rng);
    sizes.shuffle(sketch.rng);
    let sharks = records(cells.into_iter().zip(sizes).map(|(cell, size)| {
        let ([row, column], [speed, code]) = (cell.counted_from_one(), motion(sketch.rng));
        [row, column, speed, code, size]
    }));
    sketch.set("R", rows as i64);
    sketch.set("C", columns as i64);
    sketch.table("sharks", sharks);
}
