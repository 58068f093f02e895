//! Which tests a run covers: the opening set and then the search's, or a shard of them.

use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;

use super::EPOCH;
use crate::model::Problem;

#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub seed: u64,
    pub family: Option<String>,
    /// The length of the whole sequence, over all shards.
    pub tests: Option<u64>,
    /// The opening set is finished even if it takes longer.
    pub time: Option<Duration>,
    /// The time allowed when neither of those is set.
    pub usual_time: Duration,
    pub shard: Shard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    index: u64,
    count: u64,
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text
            .split_once('/')
            .and_then(|(i, n)| Some((i.parse::<u32>().ok()?, n.parse::<u32>().ok()?)));
        match parts {
            Some((number, count)) if (1..=count).contains(&number) => {
                Ok(Self { index: u64::from(number) - 1, count: count.into() })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/4"),
        }
    }
}

impl Plan {
    /// Fails on an unknown family, so that this is known before any work is done.
    pub fn check(&self, problem: &Problem) -> Result<()> {
        self.family.iter().try_for_each(|name| problem.family(name).map(drop))
    }

    /// About how many tests are this shard's.
    pub fn length(&self) -> Option<u64> {
        self.tests.map(|tests| self.share(0).among(tests))
    }

    pub fn time_allowed(&self) -> Option<Duration> {
        self.time.or(self.tests.is_none().then_some(self.usual_time))
    }

    pub fn share(&self, opening: usize) -> Portion {
        // In a short run, every shard makes every test, and runs only its own.
        let is_short = self.tests.is_some_and(|tests| tests < 2 * EPOCH * self.shard.count);
        Portion {
            shard: self.shard,
            opening: opening as u64,
            stripe: if is_short { 1 } else { EPOCH },
        }
    }
}

/// A shard's part of a sequence. Shards take turns: by single tests in the opening set, and then
/// by stripes.
#[derive(Clone, Copy)]
pub struct Portion {
    shard: Shard,
    pub opening: u64,
    stripe: u64,
}

impl Portion {
    /// How many of the sequence's first `length` tests are this shard's.
    pub fn among(self, length: u64) -> u64 {
        let Shard { index, count } = self.shard;
        // The turns go on from where the opening set left them.
        let later_index = (index + count - self.opening % count) % count;
        let among = |length: u64, stripe: u64, index: u64| {
            let round = stripe * count;
            length / round * stripe + (length % round).saturating_sub(index * stripe).min(stripe)
        };
        among(length.min(self.opening), 1, index)
            + among(length.saturating_sub(self.opening), self.stripe, later_index)
    }

    pub fn has(self, index: u64) -> bool {
        self.shard.count == 1 || self.among(index + 1) > self.among(index)
    }

    pub fn touches(self, epoch: u64) -> bool {
        self.stripe < EPOCH || self.has(self.opening + epoch * EPOCH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_divide_the_sequence_exactly() {
        for (tests, count) in [(1, 3), (100, 7), (3071, 3), (4 * EPOCH + 99, 2)] {
            let mut indices = Vec::new();
            for index in 0..count {
                let plan =
                    Plan { tests: Some(tests), shard: Shard { index, count }, ..Plan::default() };
                let (share, before) = (plan.share(41), indices.len());
                indices.extend((0..tests).filter(|&index| share.has(index)));
                assert_eq!((indices.len() - before) as u64, share.among(tests));
                assert!(share.among(tests).abs_diff(tests / count) < 100);
            }
            indices.sort();
            assert_eq!(indices, Vec::from_iter(0..tests));
        }
    }
}
