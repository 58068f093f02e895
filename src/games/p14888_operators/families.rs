use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("balanced", 60, balanced, "about as many of each operator, which gives the most orders"),
    (
        "negative",
        50,
        negative,
        "a small first number and a subtraction, so that negative values are divided",
    ),
    ("billion", 4, billion, "results of exactly 1,000,000,000, or its negative"),
];

fn balanced(sketch: &mut Sketch) {
    let (gaps, first) = (sketch.size("N") - 1, sketch.rng.random_range(..4usize));
    let counts = (0..4).map(|operator| ((gaps + (first + operator) % 4) / 4) as i64);
    sketch.table("operators", row(counts));
}

fn negative(sketch: &mut Sketch) {
    let (length, most) = (sketch.size("N").max(3), *pick(sketch.rng, &[6, 20, 100]));
    let mut numbers = Vec::from_iter((0..length).map(|_| sketch.rng.random_range(1..=most)));
    numbers[0] = sketch.rng.random_range(1..=3);
    let mut counts = [0, 1, 0, 1];
    (3..length).for_each(|_| counts[sketch.rng.random_range(1..4usize)] += 1);
    sketch.table("numbers", row(numbers));
    sketch.table("operators", row(counts));
}

fn billion(sketch: &mut Sketch) {
    let (start, minuses) = *pick(sketch.rng, &[(&[10][..], 0), (&[1, 11], 1)]);
    let mut numbers = [start, &[100; 4]].concat();
    numbers.resize(sketch.size("N").max(numbers.len()), 1);
    sketch.table("operators", row([0, minuses, numbers.len() as i64 - 1 - minuses, 0]));
    sketch.table("numbers", row(numbers));
}
