//! Seeds and sizes. Nothing here uses floating point, so every platform draws the same tests.

use std::ops::RangeInclusive;

use rand::{Rng as _, RngExt, SeedableRng};

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// One of a seed's independent streams.
pub fn stream(seed: u64, number: u64) -> Rng {
    Rng::seed_from_u64(Rng::seed_from_u64(seed).next_u64() ^ number)
}

pub fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rng.random_range(..items.len())]
}

/// The index of one of the weights, which are not all zero.
pub fn weighted(rng: &mut Rng, weights: impl Iterator<Item = u32> + Clone) -> usize {
    let mut ticket = rng.random_range(..weights.clone().sum::<u32>());
    weights
        .take_while(|&weight| ticket.checked_sub(weight).map(|left| ticket = left).is_some())
        .count()
}

/// How much of each size limit a test may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale(usize);

impl Scale {
    pub const STEPS: usize = 9;
    pub const FULL: Self = Self(Self::STEPS - 1);

    /// Step 0 allows only the smallest sizes, and steps from 8 on allow all.
    pub fn step(step: usize) -> Self {
        Self(step.min(Self::FULL.0))
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// The greatest size that this scale allows. Wide limits are divided by their digits, so that
    /// small scales stay small even where the limit is a million.
    pub fn most(self, limits: RangeInclusive<usize>) -> usize {
        let (low, high) = limits.into_inner();
        let span = (high - low) as u128;
        let by_digits = 2 << ((span.checked_ilog2().unwrap_or(0) as usize + 1) * self.0 / 8);
        low + (span * self.0.pow(2) as u128).div_ceil(64).min(by_digits) as usize
    }

    /// A size within the scaled limits. Either end comes up at least one time in eight.
    pub fn size(self, rng: &mut Rng, limits: RangeInclusive<usize>) -> usize {
        let (low, high) = (*limits.start(), self.most(limits));
        match rng.random_range(0..8) {
            0 => low,
            1 => high,
            _ => rng.random_range(low..=high),
        }
    }
}
