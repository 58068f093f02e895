//! Tests around a counterexample, where a false fix is likeliest to fail.

use std::ops::Range;

use anyhow::Result;
use rand::RngExt;

use crate::model::{Problem, Test};
use crate::random;

/// For each number, one of the tests with a few changes, unless that is illegal.
pub fn tests(
    problem: &Problem,
    tests: &[Test],
    seed: u64,
    numbers: Range<u64>,
) -> Result<Vec<Test>> {
    let changed = |number: u64| {
        let (inputs, rng) = (&problem.inputs, &mut random::stream(seed, number));
        let mut test = Some(tests[number as usize % tests.len()].clone());
        for _ in 0..rng.random_range(1..=3) {
            let Some(old) = test else { break };
            test = match rng.random_ratio(1, 8) {
                true => inputs.simpler(&old).bold_one(rng)?,
                false => inputs.mutate(&old, rng)?,
            };
        }
        Ok(test)
    };
    numbers.filter_map(|number| changed(number).transpose()).collect()
}
