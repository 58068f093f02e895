//! Makes a failing test as small as it will go. Problems propose candidates; this loop alone
//! decides, and takes only one that is strictly smaller and still fails.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::RngExt;

use crate::model::sequence::Sequence;
use crate::model::{Candidates, Game, Problem, Test};
use crate::random::{self, Scale};
use crate::workers::{Deadline, Workers};

pub struct Shrinker<'a> {
    pub problem: &'a Problem,
    pub workers: &'a Workers,
    pub time: Duration,
    /// How many small random tests to try once no edit helps.
    pub fresh_starts: u64,
    /// How many random pairs of changes to try when those do not help either.
    pub detours: u64,
}

pub struct Shrunk<F> {
    pub test: Test,
    pub failure: F,
    pub was_cut_short: bool,
}

impl Shrinker<'_> {
    /// `first_failing` finds the first of some tests that fails in the same way as `test`.
    pub fn shrink<F: Send>(
        &self,
        test: Test,
        failure: F,
        first_failing: impl Fn(&[Test]) -> Result<Option<(usize, F)>> + Sync,
    ) -> Result<Shrunk<F>> {
        let deadline = Deadline { at: Instant::now() + self.time, not_before: 0 };
        let mut best = Shrunk { test, failure, was_cut_short: false };
        let (mut resume_at, mut has_restarted) = (0, false);
        loop {
            let test = best.test.clone();
            let (size, simpler) = (test.size(), test.simpler());
            let try_all = |candidates: &Candidates, from: u64| {
                self.workers.scan(from..candidates.count as u64, Some(deadline), || {
                    |chunk: Range<u64>| {
                        let made = chunk.enumerate().filter_map(|(offset, index)| {
                            Some((offset, candidates.get(index as usize)?))
                        });
                        let (offsets, tests): (Vec<_>, Vec<_>) =
                            made.filter(|(_, test)| test.size() < size).unzip();
                        let found = first_failing(&tests)?;
                        Ok(found.map(|(index, failure)| {
                            (offsets[index], (tests[index].clone(), failure))
                        }))
                    }
                })
            };
            // Going on from the last success saves trying the bold edits after every small one.
            let mut found = try_all(&simpler, resume_at)?.found;
            if found.is_none() && resume_at == 0 && !has_restarted {
                has_restarted = true;
                found = try_all(&self.known_tests()?, 0)?.found.map(|(_, smaller)| (0, smaller));
            }
            if found.is_none() && resume_at == 0 {
                found = try_all(&self.detours(&simpler), 0)?.found.map(|(_, smaller)| (0, smaller));
            }
            best.was_cut_short = Instant::now() >= deadline.at;
            match found {
                Some((index, (test, failure))) => {
                    (resume_at, best.test, best.failure) = (index, test, failure)
                }
                None if resume_at == 0 || best.was_cut_short => return Ok(best),
                None => resume_at = 0,
            }
        }
    }

    /// An edit that loses the failure, and a second change that may bring it back.
    fn detours<'t>(&self, simpler: &'t Candidates) -> Candidates<'t> {
        Candidates::new((0..self.detours).collect(), move |&number| {
            let rng = &mut random::stream(0, number);
            let first = simpler.bold_one(rng)?;
            if rng.random() { first.mutate(rng) } else { first.simpler().bold_one(rng) }
        })
    }

    /// A game can be so chaotic that every edit loses the failure, while a smaller one shows it.
    fn known_tests(&self) -> Result<Candidates<'static>> {
        let mut tests = [self.problem.opening(), &self.problem.rare_tests()].concat();
        // Always the same seed, so that a counterexample shrinks alike wherever it was found.
        let (sequence, rng) = (Sequence::mix(self.problem, 0), &mut random::stream(0, 0));
        for number in 0..self.fresh_starts {
            let test = sequence.draw(Scale::step(number % 4 / 3), rng)?;
            tests.extend((!test.game().is_some_and(Game::is_dull)).then_some(test));
        }
        tests.sort_by_cached_key(|test| test.size());
        Ok(Candidates::of(tests))
    }
}
