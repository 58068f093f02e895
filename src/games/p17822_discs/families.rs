use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("close", 120, close, "numbers near enough to meet now and then, and to reach their mean"),
    ("one-number", 4, one_number, "one number nearly everywhere, which is erased as a huge group"),
];

/// The smallest scale still leaves room for a disc whose two ways of turning differ.
fn sides(sketch: &mut Sketch) -> [usize; 2] {
    ["N", "M"].map(|name| sketch.size(name).max(sketch.rng.random_range(2..=4)))
}

fn close(sketch: &mut Sketch) {
    let [discs, places] = sides(sketch);
    let spread = *pick(sketch.rng, &[3, 5, 9, 20, 60]);
    let least = *pick(sketch.rng, &[1, 1, 1, 1000 - spread]);
    let numbers = Grid::from_fn(discs, places, |_| least + sketch.rng.random_range(0..=spread));
    sketch.table("discs", numbers);
}

fn one_number(sketch: &mut Sketch) {
    let [discs, places] = ["N", "M"].map(|_| sketch.scale.most(2..=50));
    let mut numbers = Grid::from_fn(discs, places, |_| 1);
    let odd_one = numbers.random_cell(sketch.rng);
    numbers[odd_one] = sketch.rng.random_range(1..=9);
    sketch.table("discs", numbers);
}
