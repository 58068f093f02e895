//! The guarantee that no order of the operators takes a value past the bound.

use super::BOUND;
use crate::games::kit::*;

pub fn check(input: Input) -> Result<(), String> {
    match holds(input.row("numbers"), input.records("operators")[0]) {
        true => Ok(()),
        false => Err(format!("expected every order of the operators to stay within {BOUND} of 0")),
    }
}

/// Halves numbers at random, so that the values still come near the bound.
pub fn mend<'a>(input: Input<'a>, rng: &mut Rng) -> Draft<'a> {
    let (mut numbers, mut draft) = (input.row("numbers").to_vec(), input.draft());
    while !holds(&numbers, input.records("operators")[0]) {
        let at = rng.random_range(..numbers.len());
        numbers[at] = (numbers[at] + 1) / 2;
    }
    draft.set_table("numbers", row(numbers));
    draft
}

fn holds(numbers: &[i64], counts: [i64; 4]) -> bool {
    stays_within(numbers[0], &numbers[1..], counts)
}

fn stays_within(value: i64, numbers: &[i64], counts: [i64; 4]) -> bool {
    let [number, rest @ ..] = numbers else { return true };
    let results = [value + number, value - number, value * number, value / number];
    (0..4).filter(|&operator| counts[operator] > 0).all(|operator| {
        let mut left = counts;
        left[operator] -= 1;
        results[operator].abs() <= BOUND && stays_within(results[operator], rest, left)
    })
}
