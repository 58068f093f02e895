//! Games that end around turn 1000. Chance almost never gives one, so a search finds them
//! for the corpus, and the families vary those.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use anyhow::Result;
use rand::RngExt;

use super::input::{Input, Rule};
pub use super::situations::late_endings;
use super::{LAST_OVERTIME_TURN, LAST_TURN, corpus_of, fast, generate};
use crate::model::climb::Climb;
use crate::model::{Test, corpus};
use crate::random::{self, Rng, Scale};

pub fn last_turn(rule: Rule, _: Scale, rng: &mut Rng) -> Input {
    vary_known(rule, LAST_TURN - 1..=LAST_TURN, rng)
}

pub fn overtime(rule: Rule, _: Scale, rng: &mut Rng) -> Input {
    vary_known(rule, LAST_TURN + 1..=LAST_OVERTIME_TURN, rng)
}

fn vary_known(rule: Rule, turns: RangeInclusive<usize>, rng: &mut Rng) -> Input {
    static KNOWN: [OnceLock<Vec<Input>>; 2] = [const { OnceLock::new() }; 2];
    let known = KNOWN[rule as usize]
        .get_or_init(|| corpus::inputs(corpus_of(rule).rare, |fields| Input::read(rule, fields)));
    let fits = |input: &Input| super::ending(input).is_some_and(|turn| turns.contains(&turn));
    // Bounded, so that a broken core shows up in `diff` and not as a hang here.
    let candidates = std::iter::repeat_with(|| random::pick(rng, known)).take(1000);
    let start = candidates.into_iter().find(|input| fits(input)).unwrap_or(&known[0]);
    let mut input = generate::reorient(start, rng);
    for _ in 0..16 {
        input = generate::mutate(&input, rng).filter(fits).unwrap_or(input);
    }
    input
}

/// Searches for a game of the given size that ends on exactly this turn, even past the limit.
pub fn find(
    rule: Rule,
    (side, pieces): (usize, usize),
    turn: usize,
    seed: u64,
    steps: u64,
) -> Result<Option<Test>> {
    let climb = Climb {
        start: |rng: &mut Rng| {
            let (red, blue) = (rng.random_range(0..=10), rng.random_range(0..=3));
            Ok(generate::scatter(rule, generate::board(rng, side, red, blue), pieces, rng))
        },
        mutate: generate::tweak,
        distance: |input: &Input| {
            Ok(fast::ending_turn(input, 2 * turn)
                .map_or(u64::MAX, |ending| ending.abs_diff(turn) as u64))
        },
    };
    Ok(climb.run(&mut random::stream(seed, turn as u64), steps)?.map(Test::new))
}
