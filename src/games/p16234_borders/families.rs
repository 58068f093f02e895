use super::MOST_DAYS;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    (
        "restless",
        150,
        restless,
        "a small L, and populations a few times R apart, which keep moving",
    ),
    ("corridor", 1, corridor, "a winding corridor that changes by one country a day"),
];

fn restless(sketch: &mut Sketch) {
    let side = sketch.size("N").max(sketch.rng.random_range(2..=4));
    let spread = *pick(sketch.rng, &[4, 9, 20, 50, 100]);
    let low = sketch.rng.random_range(1..=1 + spread / 8);
    let high = sketch.rng.random_range(low..=low + spread / 2);
    let board = Grid::from_fn(side, side, |_| sketch.rng.random_range(0..=spread));
    sketch.table("board", board);
    sketch.set("L", low);
    sketch.set("R", high);
}

/// With L = R = 1, a country that is 1 lower drags the whole corridor down. That wakes one at the
/// far end, which does so again, and then one at the near end.
fn corridor(sketch: &mut Sketch) {
    let side = sketch.size("N").max(3);
    let winding = (0..side).flat_map(|row| {
        let columns = if row % 2 == 0 { 0..side } else { side - 1..side };
        columns.map(move |at| Cell { row, column: if row % 4 < 2 { at } else { side - 1 - at } })
    });
    let path = Vec::from_iter(winding.take(MOST_DAYS / 3 + 2));
    let level = sketch.rng.random_range(3..=90);
    let mut board = Grid::from_fn(side, side, |_| 100);
    path.iter().for_each(|&cell| board[cell] = level);
    (board[path[0]], board[path[1]], board[path[path.len() - 1]]) =
        (level - 3, level - 1, level - 2);
    sketch.table("board", board);
    sketch.set("L", 1);
    sketch.set("R", 1);
}
