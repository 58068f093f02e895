//! Seeds and sizes. Nothing here uses floating point, so every platform draws the same tests.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

pub type Rng = rand_chacha::ChaCha8Rng;

/// One of a seed's independent streams.
pub fn stream(seed: u64, number: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(number);
    rng
}

pub fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rng.random_range(..items.len())]
}

/// How much of each size limit a test may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale(u64);

impl Scale {
    pub const FULL: Self = Self(8);

    /// Step 0 allows only the smallest sizes, and steps from 8 on allow all.
    pub fn step(step: u64) -> Self {
        Self(step.min(Self::FULL.0))
    }

    /// A size within the scaled limits. Either end comes up at least one time in eight.
    pub fn size(self, rng: &mut Rng, limits: RangeInclusive<usize>) -> usize {
        let (low, high) = limits.into_inner();
        let room = ((high - low) as u128 * u128::from(self.0.pow(2))).div_ceil(64);
        let high = low + room as usize;
        match rng.random_range(0..8) {
            0 => low,
            1 => high,
            _ => rng.random_range(low..=high),
        }
    }
}
