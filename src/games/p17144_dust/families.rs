use super::PURIFIER;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[(
    "full-circle",
    60,
    full_circle,
    "dust everywhere, and time for a wrong move far from the purifier to change the total",
)];

fn full_circle(sketch: &mut Sketch) {
    let [rows, columns] = ["R", "C"].map(|name| sketch.size(name));
    let seconds = sketch.size("T").max(sketch.rng.random_range(1..=2 * (rows + columns)));
    let most = *pick(sketch.rng, &[4, 9, 99, 1000]);
    let mut room = Grid::from_fn(rows, columns, |_| sketch.rng.random_range(0..=most));
    let upper = sketch.rng.random_range(2..=rows - 4);
    for row in [upper, upper + 1] {
        room[Cell { row, column: 0 }] = PURIFIER;
    }
    sketch.table("board", room);
    sketch.set("T", seconds as i64);
}
