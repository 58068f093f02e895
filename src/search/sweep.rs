//! One pass over a plan's tests, on all workers.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::highlights::Highlights;
use super::plan::{Plan, Portion};
use super::{EPOCH, Search};
use crate::model::{Problem, Test};
use crate::workers::{Deadline, Scan, Workers, lock};

/// Different tests are counted up to this many.
const MOST_COUNTED: usize = 14_000;

/// Told of each number of tests as they finish.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

pub struct Sweep<'a> {
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    pub workers: &'a Workers,
    pub progress: Progress<'a>,
}

/// What a run has covered. It is kept up to date, so that it holds even if the run is cut short.
#[derive(Default)]
pub struct Tally {
    pub tests: u64,
    pub time: Duration,
    pub highlights: Highlights,
    hashes: FxHashSet<u64>,
}

impl Tally {
    pub fn keeping_highlights() -> Self {
        Self { highlights: Highlights::keeping_tests(), ..Self::default() }
    }

    /// `None` where there are too many to count.
    pub fn distinct_tests(&self) -> Option<usize> {
        Some(self.hashes.len()).filter(|&count| count < MOST_COUNTED)
    }

    fn count(&mut self, tests: &[Test]) {
        self.tests += tests.len() as u64;
        if self.hashes.len() < MOST_COUNTED {
            self.hashes.extend(tests.iter().map(|test| FxBuildHasher.hash_one(test.text())));
        }
    }
}

impl Sweep<'_> {
    /// This shard's part of the opening set, as far as the plan goes.
    pub fn opening(&self) -> Result<Vec<Test>> {
        let (opening, share) = self.whole_opening()?;
        let indexed = (0..self.plan.tests.unwrap_or(u64::MAX)).zip(opening);
        Ok(indexed.filter(|&(index, _)| share.has(index)).map(|(_, test)| test.clone()).collect())
    }

    fn whole_opening(&self) -> Result<(&[Test], Portion)> {
        let opening = if self.plan.family.is_some() { &[] } else { self.problem.opening()? };
        Ok((opening, self.plan.share(opening.len())))
    }

    /// Gives the first failure that `check` finds, with its index in the sequence.
    pub fn run<T: Send>(
        &self,
        tally: &mut Tally,
        check: impl Fn(&[Test]) -> Result<Option<(usize, T)>> + Sync,
    ) -> Result<Option<(u64, T)>> {
        let (search, (opening, share)) = (
            Search::new(self.problem, self.plan.family.as_deref(), self.plan.seed)?,
            self.whole_opening()?,
        );
        let (started, shared) = (Instant::now(), Mutex::new(&mut *tally));
        let check_ours = |tests: &mut dyn Iterator<Item = (u64, &Test)>| {
            let ours = tests.enumerate().filter(|&(_, (index, _))| share.has(index));
            let (offsets, tests): (Vec<_>, Vec<_>) =
                ours.map(|(offset, (_, test))| (offset, test.clone())).unzip();
            let found = check(&tests)?;
            (self.progress)(tests.len() as u64);
            lock(&shared).count(&tests);
            Ok(found.map(|(index, failure)| (offsets[index], failure)))
        };
        let length = self.plan.tests.unwrap_or(u64::MAX);
        let scan = self
            .workers
            .scan(0..length.min(share.opening), None, |indices: Range<u64>| {
                check_ours(&mut indices.map(|index| (index, &opening[index as usize])))
            })
            .and_then(|scan| match scan.found {
                Some(_) => Ok(scan),
                None => {
                    lock(&shared).highlights.note_opening(self.problem, &self.opening()?)?;
                    self.go_on(search, share, started, &shared, &check_ours)
                }
            });
        tally.time = started.elapsed();
        let scan = scan?;
        tally.tests = share.among(scan.found.as_ref().map_or(scan.reached, |(index, _)| index + 1));
        ensure!(tally.tests > 0, "no test was run: allow more tests or more time");
        Ok(scan.found)
    }

    /// The search's rounds, which follow the opening set.
    fn go_on<T: Send>(
        &self,
        mut search: Search,
        share: Portion,
        started: Instant,
        tally: &Mutex<&mut Tally>,
        check: &(impl Fn(&mut dyn Iterator<Item = (u64, &Test)>) -> Result<Option<(usize, T)>> + Sync),
    ) -> Result<Scan<T>> {
        let (length, offset) = (self.plan.tests.unwrap_or(u64::MAX), share.opening);
        let end = length.saturating_sub(offset);
        let at = self.plan.time_allowed().and_then(|time| started.checked_add(time));
        // One family has no opening set, and its first round stands in for one.
        let deadline = at.map(|at| Deadline {
            at,
            not_before: if offset == 0 { search.round().end } else { 0 },
        });
        while search.round().start < end {
            let (round, epoch) = (search.round(), search.round().start / EPOCH);
            if !share.touches(epoch) {
                search.start_epoch(epoch + 1);
                continue;
            }
            let Scan { found, reached } = search.scan(self.workers, (end, deadline), |drawn| {
                check(&mut drawn.iter().map(|drawn| (offset + drawn.number, &drawn.test)))
            })?;
            let mut finds = search.learn();
            finds.retain(|find| share.has(offset + find.number));
            lock(tally).highlights.note(self.problem, &finds);
            if found.is_some() || reached < round.end {
                let found = found.map(|(number, failure)| (offset + number, failure));
                return Ok(Scan { found, reached: offset + reached });
            }
        }
        Ok(Scan { found: None, reached: length })
    }
}
