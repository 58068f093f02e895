//! Games that end around turn 1000. Chance almost never gives one, so these families vary those
//! that a search has found.

use std::ops::RangeInclusive;

use super::state::Setup;
use super::{LAST_OVERTIME_TURN, LAST_TURN, ending};
use crate::games::kit::*;
use crate::model::stored;
use crate::shape::Layout;

/// Where any piece moves, and where only the bottom one does.
pub const KNOWN: [&str; 2] =
    [include_str!("rare.txt"), include_str!("../p17780_bottom_piles/rare.txt")];

pub fn last_turn<const ONLY_BOTTOM: bool>(sketch: &mut Sketch) {
    vary_known::<ONLY_BOTTOM>(sketch, LAST_TURN - 1..=LAST_TURN);
}

pub fn overtime<const ONLY_BOTTOM: bool>(sketch: &mut Sketch) {
    vary_known::<ONLY_BOTTOM>(sketch, LAST_TURN + 1..=LAST_OVERTIME_TURN);
}

fn vary_known<const ONLY_BOTTOM: bool>(sketch: &mut Sketch, turns: RangeInclusive<usize>) {
    let fits = |text: &str| ending::<ONLY_BOTTOM>(text).is_some_and(|turn| turns.contains(&turn));
    let known: Vec<_> = stored::entries(KNOWN[usize::from(ONLY_BOTTOM)])
        .filter_map(|entry| entry.input())
        .collect();
    // Bounded, so that a broken core shows up in `diff` and not as a hang here.
    let text =
        (0..100).map(|_| *pick(sketch.rng, &known)).find(|text| fits(text)).unwrap_or(known[0]);
    let shape = sketch.shape;
    let mut values =
        shape.read(text, Layout::Relaxed).expect("a test checks that stored tests are legal");
    for _ in 0..16 {
        values = shape
            .mutate(&values, sketch.rng)
            .filter(|mutant| fits(&shape.write(mutant)))
            .unwrap_or(values);
    }
    Setup::read(shape.view(&values), ONLY_BOTTOM).reoriented(sketch.rng).write(&mut sketch.draft);
}
