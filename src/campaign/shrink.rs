//! Makes a failing test as small as it will go. Problems propose candidates; this loop alone
//! decides, and takes only one that is strictly smaller and still fails.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::RngExt;

use crate::interrupt::Interrupted;
use crate::model::oracle::Inconsistent;
use crate::model::{Candidates, Problem, Test};
use crate::random::{self, Scale};
use crate::search::Search;
use crate::workers::{Deadline, Workers};

pub struct Shrinker<'a> {
    pub problem: &'a Problem,
    pub workers: &'a Workers,
    pub time: Duration,
    /// How many small random tests to try once no edit helps.
    pub fresh_starts: usize,
    /// How many random pairs of changes to try when those do not help either.
    pub detours: usize,
}

pub struct Shrunk<F> {
    pub test: Test,
    pub failure: F,
    pub was_cut_short: bool,
}

/// A candidate on which the problem's own programs fail is passed over, like an illegal one.
fn or_none<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    result.or_else(|error| {
        if error.is::<Interrupted>() || error.is::<Inconsistent>() { Err(error) } else { Ok(None) }
    })
}

impl Shrinker<'_> {
    /// `first_failing` finds the first of some tests that fails in the same way as `test`.
    pub fn shrink<F: Send>(
        &self,
        test: Test,
        failure: F,
        first_failing: impl Fn(&[Test]) -> Result<Option<(usize, F)>> + Sync,
    ) -> Result<Shrunk<F>> {
        let first_failing = |tests: &[Test]| {
            first_failing(tests).or_else(|_| {
                let alone = |index: usize| {
                    let found = or_none(first_failing(&tests[index..=index])).transpose()?;
                    Some(found.map(|(_, failure)| (index, failure)))
                };
                (0..tests.len()).find_map(alone).transpose()
            })
        };
        let inputs = &self.problem.inputs;
        let deadline = Deadline { at: Instant::now() + self.time, not_before: 0 };
        let mut best = Shrunk { test, failure, was_cut_short: false };
        let (mut resume_at, mut has_restarted) = (0, false);
        loop {
            let test = best.test.clone();
            let (size, simpler) = (inputs.size(&test), inputs.simpler(&test));
            let try_all = |candidates: &Candidates, from: u64| {
                let scan = self.workers.scan(
                    from..candidates.count as u64,
                    Some(deadline),
                    |chunk: Range<u64>| {
                        let (mut offsets, mut tests) = (Vec::new(), Vec::new());
                        for (offset, index) in chunk.enumerate() {
                            let made = or_none(candidates.get(index as usize))?;
                            if let Some(smaller) = made.filter(|made| inputs.size(made) < size) {
                                offsets.push(offset);
                                tests.push(smaller);
                            }
                        }
                        let found = first_failing(&tests)?;
                        Ok(found.map(|(index, failure)| {
                            (offsets[index], (tests[index].clone(), failure))
                        }))
                    },
                );
                scan.map(|scan| scan.found)
            };
            // Going on from the last success saves trying the bold edits after every small one.
            let mut found = try_all(&simpler, resume_at)?;
            if found.is_none() && resume_at == 0 && !has_restarted {
                has_restarted = true;
                found = try_all(&self.known_tests()?, 0)?.map(|(_, smaller)| (0, smaller));
            }
            if found.is_none() && resume_at == 0 {
                found = try_all(&self.detours(&simpler), 0)?.map(|(_, smaller)| (0, smaller));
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
    fn detours<'t>(&'t self, simpler: &'t Candidates) -> Candidates<'t> {
        let inputs = &self.problem.inputs;
        Candidates::new(self.detours, move |number| {
            let rng = &mut random::stream(0, number as u64);
            let Some(first) = simpler.bold_one(rng)? else { return Ok(None) };
            if rng.random() {
                inputs.mutate(&first, rng)
            } else {
                inputs.simpler(&first).bold_one(rng)
            }
        })
    }

    /// A game can be so chaotic that every edit loses the failure, while a smaller one shows it.
    fn known_tests(&self) -> Result<Candidates<'static>> {
        let problem = self.problem;
        let mut tests = [problem.opening().unwrap_or_default(), &problem.rare_tests()].concat();
        // Always the same seed, so that a counterexample shrinks alike wherever it was found.
        let (search, rng) = (Search::mix(problem, 0), &mut random::stream(0, 0));
        // A generator costs a process for each test.
        let count = if problem.inputs.shape.is_some() {
            self.fresh_starts
        } else {
            self.fresh_starts.min(128)
        };
        for number in 0..count {
            let test = or_none(search.draw(Scale::step([0, 1, 0, 2][number % 4]), rng).map(Some))?;
            tests.extend(test.filter(|test| !problem.is_dull(test)));
        }
        tests.sort_by_cached_key(|test| problem.inputs.size(test));
        Ok(Candidates::of(tests))
    }
}
