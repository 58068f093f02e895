//! Chooses sizes so that most of a run's time goes to tests that are quick, however heavy the
//! problem's largest are. It goes by counted steps and never by the clock, so seeds repeat.

use rand::RngExt;

use crate::random::{self, Rng, Scale};

/// Tests of up to this many steps are all equally welcome.
const LIGHT: u64 = 12_000;

/// Tests that share a scale while it grows from the smallest.
const WARM_UP_STEP: u64 = 24;

const CERTAIN: u32 = 1 << 24;

#[derive(Default)]
pub struct Pace {
    /// For each scale, the number of tests and the sum of their costs.
    costs: [(u64, u64); Scale::STEPS],
    tests: u64,
    bytes: u64,
    weights: [u32; Scale::STEPS],
}

/// Out of `CERTAIN`. It falls faster than the cost rises, so heavier tests get less time in all.
fn chance(cost: u64) -> u32 {
    let excess = 256 * cost.clamp(LIGHT, 1 << 40) / LIGHT;
    (u64::from(CERTAIN) * 256 * 16 / (excess * excess.isqrt())) as u32
}

pub fn affords(cost: u64, rng: &mut Rng) -> bool {
    rng.random_ratio(chance(cost), CERTAIN)
}

impl Pace {
    pub fn add(&mut self, cost_at_scale: Option<(Scale, u64)>, bytes: usize) {
        if let Some((scale, cost)) = cost_at_scale {
            let (tests, sum) = &mut self.costs[scale.index()];
            (*tests, *sum) = (*tests + 1, *sum + cost);
        }
        (self.tests, self.bytes) = (self.tests + 1, self.bytes + bytes as u64);
    }

    pub fn absorb(&mut self, other: &Self) {
        (self.tests, self.bytes) = (self.tests + other.tests, self.bytes + other.bytes);
        let mut cost = 0;
        for (step, (tests, sum)) in self.costs.iter_mut().enumerate() {
            (*tests, *sum) = (*tests + other.costs[step].0, *sum + other.costs[step].1);
            // A scale that has not been tried is taken to be a good deal heavier than the last.
            cost = sum.checked_div(*tests).unwrap_or(4 * cost);
            self.weights[step] = match Scale::step(step) {
                Scale::FULL => 6 * chance(cost),
                _ if step == 0 => 1,
                _ => chance(cost),
            };
        }
    }

    pub fn mean_bytes(&self) -> u64 {
        (self.bytes / self.tests.max(1)).max(1)
    }

    /// For the test that is this far into an epoch.
    pub fn scale(&self, age: u64, rng: &mut Rng) -> Scale {
        if self.tests == 0 {
            return Scale::step(0);
        }
        let wanted = random::weighted(rng, self.weights.into_iter());
        Scale::step(wanted.min((age / WARM_UP_STEP) as usize))
    }
}
