//! Most random trays are won at once or never, so two families search for longer games.

use super::SYMBOLS;
use super::fast::fewest_tilts;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("maze", 60, |sketch| maze(sketch, 0, 0), "walls on up to a third of the floor"),
    ("winding", 60, |sketch| maze(sketch, 7, 30), "mazes that take several tilts"),
    ("near-limit", 30, near_limit, "mazes that take about ten tilts, where there is room"),
];

fn near_limit(sketch: &mut Sketch) {
    let goal = sketch.rng.random_range(9..=12);
    maze(sketch, goal, 200);
}

/// Swaps two cells so many times, keeping each swap that takes the tilts no further from the goal.
fn maze(sketch: &mut Sketch, goal: i64, swaps: usize) {
    let [rows, columns] =
        ["N", "M"].map(|side| sketch.size(side).max(sketch.rng.random_range(4..=5)));
    let is_inside = |at: &usize| {
        (1..rows - 1).contains(&(at / columns)) && (1..columns - 1).contains(&(at % columns))
    };
    let (rng, inside) = (&mut *sketch.rng, Vec::from_iter((0..rows * columns).filter(is_inside)));
    let (mut cells, walls) = (vec![b'#'; rows * columns], rng.random_range(1..=4));
    for (count, &at) in inside.iter().enumerate() {
        let plain = if rng.random_ratio(walls, 12) { b'#' } else { b'.' };
        cells[at] = *b"ORB".get(count).unwrap_or(&plain);
        cells.swap(at, *pick(rng, &inside[..=count]));
    }
    let miss = |cells: &[u8]| (fewest_tilts(cells, columns, goal + 3).unwrap_or(0) - goal).abs();
    let mut least_miss = miss(&cells);
    for _ in 0..swaps.min(8 * inside.len()) {
        let (first, second) = (*pick(rng, &inside), *pick(rng, &inside));
        if least_miss > 0 && cells[first] != cells[second] {
            cells.swap(first, second);
            match miss(&cells) {
                miss if miss <= least_miss => least_miss = miss,
                _ => cells.swap(first, second),
            }
        }
    }
    let code = |cell| SYMBOLS.iter().take_while(|&&symbol| symbol != cell).count() as i64;
    sketch.table("board", Grid::from_values(columns, cells.into_iter().map(code).collect()));
}
