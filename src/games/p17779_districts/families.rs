use super::cuts;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] =
    &[("planted", 60, planted, "populations that make one cut, of any shape, nearly even")];

/// On random populations the best cut is always a plump one near the middle.
fn planted(sketch: &mut Sketch) {
    let (side, run) = (sketch.size("N"), Run::default());
    let cut = *pick(sketch.rng, &cuts(side as i64, &run));
    let districts = Grid::from_fn(side, side, |cell| cut.district(cell, &run).unwrap_or(5) - 1);
    let mut areas = [0; 5];
    districts.values().iter().for_each(|&district| areas[district] += 1);
    let share = areas.iter().min().unwrap_or(&1) * sketch.rng.random_range(50..=100);
    let board = districts.map(|_, district| {
        let mean: i64 = share / areas[district];
        (mean + sketch.rng.random_range(-1..=2)).clamp(1, 100)
    });
    sketch.table("board", board);
}
