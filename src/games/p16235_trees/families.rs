use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("lean", 120, |sketch| grove(sketch, 1, 9), "young trees that compete for little food"),
    ("fertile", 40, |sketch| grove(sketch, 1, 100), "young trees, with any amounts of food"),
    ("jungle", 6, |sketch| grove(sketch, 100, 100), "the most food, and so the most trees"),
];

/// A tree older than 5 starves in the first spring, and rivals take some years to appear.
fn grove(sketch: &mut Sketch, least: i64, most: i64) {
    let side = sketch.size("N").max(2);
    let years = sketch.size("K").max(sketch.rng.random_range(1..=16));
    let supply = Grid::from_fn(side, side, |_| sketch.rng.random_range(least..=most));
    let (sure, density) = (supply.random_cell(sketch.rng), sketch.rng.random_range(0..=4));
    let trees = records(supply.cells().filter_map(|cell| {
        let ([x, y], age) = (cell.counted_from_one(), sketch.rng.random_range(1..=5));
        (cell == sure || sketch.rng.random_ratio(density, 4)).then_some([x, y, age])
    }));
    sketch.set("K", years as i64);
    sketch.table("board", supply);
    sketch.table("trees", trees);
}
