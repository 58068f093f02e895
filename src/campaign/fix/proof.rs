//! The check that an edit must pass to be shown: built as usual, and hunted.

use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::near;
use crate::campaign::examine::Finding;
use crate::campaign::hunt::{Hunt, Hunted};
use crate::campaign::pursuit::Pursuit;
use crate::campaign::trial::{self, Trial, Verdict};
use crate::model::Test;
use crate::runner::language::Kind;
use crate::runner::source::Source;
use crate::runner::{CompileError, Program};
use crate::search::plan::Plan;
use crate::search::sweep::Tally;
use crate::workers::{Deadline, Workers};

/// The hunt gets this share of the time that is left, since rechecks follow it, within these ends.
const HUNT_SHARE: f64 = 0.35;
const HUNT_TIME: (Duration, Duration) = (Duration::from_millis(200), Duration::from_secs(3));
/// The hunt keeps to a count of tests that the user has set, unless it is under this.
const FEWEST_TESTS: u64 = 2000;
const NEAR_TESTS: (u64, u64) = (64, 4000);
/// How many of the failing tests are run in fresh processes.
const FRESH_TESTS: usize = 2;

#[derive(Clone, Copy)]
pub struct Proof<'a> {
    pub hunt: &'a Hunt<'a>,
    pub finding: &'a Finding,
    pub workers: &'a Workers,
    pub started: Instant,
    pub time: Duration,
}

pub enum Proved {
    Passes(u64),
    FailsOn(Test),
    Nothing,
}

impl Proof<'_> {
    /// `failing` starts with the counterexample, and the test that it was shrunk from.
    pub fn of(&self, source: Source, failing: &[Test]) -> Result<Proved> {
        let program = match self.build(source) {
            Err(error) if error.is::<CompileError>() => return Ok(Proved::Nothing),
            built => built?,
        };
        if let Some(test) = self.first_to_fail(&program, failing)? {
            return Ok(Proved::FailsOn(test));
        }
        let near_tests = match self.search_near(&program, failing)? {
            Proved::Passes(tests) => tests,
            other => return Ok(other),
        };
        let hunted = self.hunt(&program, &failing[..failing.len().min(FRESH_TESTS)])?;
        // Without the sanitizers, a crash that has gone may only have been moved.
        let may_be_luck = program.source().language.kind == Kind::Native
            && self.finding.verdict != Verdict::WrongAnswer
            && hunted.sanitized_tests == 0;
        Ok(match hunted.finding {
            Some((_, finding)) => Proved::FailsOn(finding.test),
            None if may_be_luck => Proved::Nothing,
            None => Proved::Passes(hunted.tests + near_tests + failing.len() as u64),
        })
    }

    fn build(&self, source: Source) -> Result<Program> {
        let (allowance, settings) = (&self.hunt.problem.allowance, self.hunt.settings);
        std::thread::scope(|scope| {
            if self.hunt.sanitize && self.workers.count() > 1 {
                scope
                    .spawn(|| Program::cache_sanitized_source(source.clone(), allowance, settings));
            }
            Program::from_source(source.clone(), allowance, settings)
        })
    }

    fn hunt_time(&self) -> Duration {
        let left = self.time.saturating_sub(self.started.elapsed());
        left.mul_f64(HUNT_SHARE).clamp(HUNT_TIME.0, HUNT_TIME.1)
    }

    fn failure(&self, trial: &Trial, tests: &[Test]) -> Result<Option<Test>> {
        let found = trial.first_failure(tests, Program::run_some, trial::Proof::Confirmed, None)?;
        Ok(found.map(|(_, failure)| failure.test))
    }

    /// The hunt would ask the sanitizers last, and an array that is still too small fails only there.
    fn first_to_fail(&self, program: &Program, failing: &[Test]) -> Result<Option<Test>> {
        let problem = self.hunt.problem;
        let plain = self.failure(&Trial::new(problem, program), failing)?;
        if plain.is_some() || !self.hunt.sanitize {
            return Ok(plain);
        }
        match program.sanitized() {
            Some(Ok(sanitized)) => self
                .failure(&Trial::sanitized(problem, &sanitized), &failing[..failing.len().min(8)]),
            _ => Ok(None),
        }
    }

    fn search_near(&self, program: &Program, failing: &[Test]) -> Result<Proved> {
        let Hunt { problem, plan, .. } = *self.hunt;
        let (trial, count) = (Trial::new(problem, program), AtomicU64::new(0));
        let most_cost = super::LIGHT.max(problem.cost(&failing[0]));
        let light: Vec<_> =
            failing.iter().filter(|test| problem.cost(test) <= most_cost).cloned().collect();
        let deadline =
            Deadline { at: Instant::now() + self.hunt_time() / 3, not_before: NEAR_TESTS.0 };
        let scan = self.workers.scan(0..NEAR_TESTS.1, Some(deadline), |numbers| {
            let tests = near::tests(problem, &light, !plan.seed, numbers)?;
            count.fetch_add(tests.len() as u64, Relaxed);
            Ok(self.failure(&trial, &tests)?.map(|test| (0, test)))
        })?;
        Ok(scan.found.map_or(Proved::Passes(count.into_inner()), |(_, test)| Proved::FailsOn(test)))
    }

    /// Of the whole problem, whatever family or shard the finding came from.
    fn hunt(&self, program: &Program, given: &[Test]) -> Result<Hunted> {
        let plan = &Plan {
            seed: self.hunt.plan.seed,
            tests: self.hunt.plan.tests.map(|tests| tests.max(FEWEST_TESTS)),
            time: Some(self.hunt_time()),
            ..Plan::default()
        };
        let hunt = &Hunt { plan, shrink: false, given_only: false, ..*self.hunt };
        let (tally, hunted) = (Tally::default(), Hunted::not_run(Path::new(""), None));
        let mut pursuit =
            Pursuit { hunt, given, workers: self.workers, tally, hunted, had_leeway: false };
        pursuit.pursue(program)?;
        Ok(Hunted { tests: pursuit.tally.tests, ..pursuit.hunted })
    }
}
