//! Which of a sequence's tests a run covers, and the loop that goes through them.

use std::ops::Range;
use std::str::FromStr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::Progress;
use super::steer::Steering;
use crate::model::coverage::Coverage;
use crate::model::sequence::{BLOCK, Sequence};
use crate::model::{Problem, Test};
use crate::workers::{Deadline, Scan, Workers, lock};

#[derive(Debug, Clone, Default)]
pub struct Plan {
    pub seed: u64,
    pub family: Option<String>,
    /// The length of the whole sequence, over all shards.
    pub tests: Option<u64>,
    pub time: Option<Duration>,
    /// The time allowed when neither of those is set. The opening set is always finished then.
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

/// What a run has covered. It is kept up to date, so that it holds even if the run is cut short.
#[derive(Default)]
pub struct Tally {
    pub tests: u64,
    pub time: Duration,
    pub situations: Coverage,
}

impl Plan {
    pub fn sequence<'a>(&self, problem: &'a Problem) -> Result<Sequence<'a>> {
        Sequence::new(problem, self.family.as_deref(), self.seed)
    }

    /// Shards take turns: by whole blocks, which are generated as one, unless the run is too short.
    fn stripe(&self) -> u64 {
        let is_short = self.tests.is_some_and(|tests| tests < 4 * BLOCK * self.shard.count);
        if is_short { 1 } else { BLOCK }
    }

    /// The index of this shard's test at a position.
    pub fn index(&self, position: u64) -> u64 {
        let stripe = self.stripe();
        (position / stripe * self.shard.count + self.shard.index) * stripe + position % stripe
    }

    /// How many of the sequence's first `length` tests are this shard's.
    fn share_of(&self, length: u64) -> u64 {
        let (stripe, round) = (self.stripe(), self.stripe() * self.shard.count);
        length / round * stripe
            + (length % round).saturating_sub(self.shard.index * stripe).min(stripe)
    }

    pub fn length(&self) -> Option<u64> {
        self.tests.map(|tests| self.share_of(tests))
    }

    pub fn time_allowed(&self) -> Option<Duration> {
        self.time.or(self.tests.is_none().then_some(self.usual_time))
    }
}

/// One pass over a plan's tests.
pub struct Sweep<'a> {
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    pub workers: &'a Workers,
    pub progress: Progress<'a>,
}

impl Sweep<'_> {
    /// Gives the first failure that `check` finds, with its index in the sequence.
    /// `check` must show each test to the `steering`, which then puts in tests of its own.
    pub fn run<T: Send>(
        &self,
        tally: &mut Tally,
        steering: Option<&Steering>,
        check: impl Fn(&[Test]) -> Result<Option<(usize, T)>> + Sync,
    ) -> Result<Option<(u64, T)>> {
        let (plan, sequence) = (self.plan, self.plan.sequence(self.problem)?);
        let not_before =
            if plan.time.is_some() { 0 } else { plan.share_of(sequence.cursor().opening) };
        let started = Instant::now();
        let deadline = plan
            .time_allowed()
            .and_then(|time| Some(Deadline { at: started.checked_add(time)?, not_before }));
        let shared = Mutex::new(&mut *tally);
        let visitor = || {
            let (mut cursor, shared, check) = (sequence.cursor(), &shared, &check);
            move |chunk: Range<u64>| {
                let (mut tests, mut situations) = (Vec::new(), Coverage::default());
                for index in chunk.map(|position| plan.index(position)) {
                    tests.push(match steering.and_then(|steering| steering.propose(index)) {
                        Some(test) => test,
                        None => cursor.get(index)?.into_test(&mut situations),
                    });
                }
                let found = check(&tests)?;
                (self.progress)(tests.len() as u64);
                let mut tally = lock(shared);
                tally.tests += tests.len() as u64;
                tally.situations.absorb(&situations);
                Ok(found)
            }
        };
        let (mut start, length) = (0, plan.length().unwrap_or(u64::MAX));
        let scan = loop {
            let end =
                steering.map_or(length, |steering| length.min(start + steering.next_round(start)));
            match self.workers.scan(start..end, deadline, visitor) {
                Ok(Scan { found: None, reached }) if reached == end && end < length => start = end,
                scan => break scan,
            }
        };
        tally.time = started.elapsed();
        let scan = scan?;
        tally.tests = scan.found.as_ref().map_or(scan.reached, |(position, _)| position + 1);
        ensure!(tally.tests > 0, "no test was run: allow more tests or more time");
        Ok(scan.found.map(|(position, failure)| (plan.index(position), failure)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_divide_the_sequence_exactly() {
        for (tests, count) in [(1, 3), (100, 7), (3071, 3), (3072, 3), (10_001, 4)] {
            let mut indices = Vec::new();
            for index in 0..count {
                let plan =
                    Plan { tests: Some(tests), shard: Shard { index, count }, ..Plan::default() };
                indices.extend((0..plan.length().unwrap()).map(|position| plan.index(position)));
            }
            indices.sort();
            assert_eq!(indices, Vec::from_iter(0..tests));
        }
    }
}
