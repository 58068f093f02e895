//! Turns nearly any bytes into a legal input and back, so that a fuzzer wastes no run on syntax.

use super::choices::Choices;
use super::{Filler, MOST_VALUES, Shape, Style, Values};
use crate::random::{self, Scale};

/// How many values an input may hold beyond one for each byte.
const SPARE_VALUES: usize = 2048;

/// Each value is its rank among its choices, in as few bytes as they need.
pub struct Tape<'a> {
    bytes: &'a [u8],
    /// The greatest rank that a size may have.
    most_size: u64,
}

fn width(choices: Choices) -> usize {
    choices.last().checked_ilog2().unwrap_or(0) as usize / 8 + 1
}

impl Tape<'_> {
    pub fn next(&mut self, choices: Choices, is_size: bool) -> Option<i64> {
        let bytes = self.bytes.split_off(..width(choices))?;
        let number = bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte));
        let rank = number % choices.last().saturating_add(1);
        Some(choices.nth(if is_size { rank.min(self.most_size) } else { rank }))
    }
}

impl Shape {
    /// Where the bytes run out, values are plain. Sizes far beyond the bytes are lowered.
    pub fn decode(&self, bytes: &[u8]) -> Option<Values> {
        let caps = std::iter::successors(Some(1024u64), |cap| (*cap > 0).then_some(cap / 2));
        [u64::MAX].into_iter().chain(caps).find_map(|most_size| {
            let mut rng = random::stream(0, 0);
            let mut filler = Filler::new(Style::Plain, Scale::FULL, &mut rng);
            filler.tape = Some(Tape { bytes, most_size });
            if most_size > 0 {
                filler.room = (bytes.len() + SPARE_VALUES).min(MOST_VALUES);
            }
            self.fit(Vec::new(), &mut filler)
        })
    }

    pub fn encode(&self, values: &Values) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.visit(values, |run| {
            for &value in &values.0[run.table].values[run.places] {
                bytes.extend(&run.choices.rank(value).to_le_bytes()[..width(run.choices)]);
            }
        });
        bytes
    }
}
