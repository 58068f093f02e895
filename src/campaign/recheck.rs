//! A warm run can hide a failure that depends on how a process starts or ends, and no ordinary
//! run shows undefined behaviour. So before a pass, the tests that were new in some way are run
//! again: apart from each other, and under the sanitizers.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::trial::{FRESH, Failure, Proof, Runner, Trial};
use crate::judge::Judge;
use crate::model::{HEAVY, Problem, Test};
use crate::runner::Program;
use crate::search::highlights::Highlights;
use crate::workers::{Deadline, Workers};

/// Where a process is slow to start: this many of the opening set, and then of the highlights.
const SLOW_COUNTS: (usize, usize) = (12, 4);

/// However short the time, one highlight is run for each so much of it.
const TIME_FOR_ONE: Duration = Duration::from_millis(4);
const MOST_UNTIMED: usize = 2000;

pub struct Recheck<'a> {
    pub opening: Vec<Test>,
    pub highlights: &'a Highlights,
    /// For each kind of recheck. `None` in a run that is bounded by its count alone.
    pub time: Option<Duration>,
    pub workers: &'a Workers,
}

/// How many tests were run, and the first failure.
type Rechecked = (usize, Option<Failure>);

impl Recheck<'_> {
    pub fn apart(&self, trial: &Trial) -> Result<Rechecked> {
        let (program, mut count) = (trial.program, 0);
        if program.source().language.starts_slowly() {
            let rechecked = self.in_fresh_processes(trial)?;
            if rechecked.1.is_some() || !program.is_cheap_apart() {
                return Ok(rechecked);
            }
            count = rechecked.0;
        }
        let (more, failure) = self.run(trial, Program::run_apart, HEAVY)?;
        Ok((count + more, failure))
    }

    /// Every test of the opening set is run, since only the largest reach the ends of arrays.
    pub fn sanitized(&self, trial: &Trial) -> Result<Rechecked> {
        self.run(trial, Program::run_some, 100 * HEAVY)
    }

    /// A solution that prints just what the reference does never meets the checker, so the
    /// reference has to.
    pub fn answers(&self, problem: &Problem) -> Result<()> {
        if !matches!(problem.judge, Judge::Checker(_)) {
            return Ok(());
        }
        let later = self.highlights.in_order().into_iter().take(MOST_UNTIMED / 8);
        let later = later.map(|(_, text)| problem.inputs.recall(text));
        let tests: Vec<_> = self.opening.iter().cloned().chain(later).collect();
        self.workers
            .find(&tests, |chunk| problem.check_answers(chunk).map(|()| None::<(_, ())>))
            .map(drop)
    }

    pub fn in_fresh_processes(&self, trial: &Trial) -> Result<Rechecked> {
        let light: Vec<_> =
            self.opening.iter().filter(|test| trial.problem.cost(test) <= HEAVY).collect();
        let count = light.len().min(SLOW_COUNTS.0);
        let spread = (1..=count).map(|step| light[step * light.len() / count - 1].clone());
        let later = self.highlights.in_order().into_iter().filter(|&(cost, _)| cost <= HEAVY);
        let later = later.map(|(_, text)| trial.problem.inputs.recall(text));
        let tests: Vec<_> = spread.chain(later).take(SLOW_COUNTS.0 + SLOW_COUNTS.1).collect();
        let found = self
            .workers
            .find(&tests, |chunk| trial.first_failure(chunk, FRESH, Proof::Confirmed, None))?;
        Ok((tests.len(), found.map(|(_, failure)| failure)))
    }

    /// Tests of over `most_cost` come last, and are run only if there is time.
    fn run(&self, trial: &Trial, runner: Runner, most_cost: u64) -> Result<Rechecked> {
        let (problem, time) = (trial.problem, self.time);
        let opening = self.opening.iter().map(|test| (problem.cost(test), test.text()));
        let (light, heavy): (Vec<_>, Vec<_>) = opening.partition(|&(cost, _)| cost <= most_cost);
        let mut highlights = self.highlights.in_order();
        highlights.sort_by_key(|&(cost, _)| cost > HEAVY / 4);
        let quick = highlights.partition_point(|&(cost, _)| cost <= HEAVY / 4);
        let certain = light.len()
            + quick.min(time.map_or(0, |time| time.div_duration_f64(TIME_FOR_ONE) as usize));
        highlights.truncate(if time.is_some() { usize::MAX } else { MOST_UNTIMED });
        let texts = [light, highlights, heavy].concat();
        let deadline =
            time.map(|time| Deadline { at: Instant::now() + time, not_before: certain as u64 });
        let scan = self.workers.scan(0..texts.len() as u64, deadline, |chunk: Range<u64>| {
            let tests: Vec<_> =
                chunk.map(|index| problem.inputs.recall(texts[index as usize].1)).collect();
            trial.first_failure(&tests, runner, Proof::Confirmed, None)
        })?;
        Ok((scan.reached as usize, scan.found.map(|(_, failure)| failure)))
    }
}
