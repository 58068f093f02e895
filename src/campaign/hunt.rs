//! Looks for an input on which a solution fails.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Progress;
use super::examine::{Finding, examine};
use super::plan::{Plan, Sweep, Tally};
use super::steer::Steering;
use super::trial::{Failure, Proof, Trial, Verdict};
use crate::model::{Problem, Test};
use crate::runner::{
    Allowance, CompileError, Ending, Mode, NoSanitizers, Program, Settings, crash,
};
use crate::text;
use crate::workers::Workers;

pub struct Hunt<'a> {
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    pub settings: &'a Settings,
    pub sanitize: bool,
    /// Without this, the first confirmed failure is reported as it is.
    pub shrink: bool,
    /// Run only the tests that are handed in, and none of the plan's.
    pub given_only: bool,
    pub progress: Progress<'a>,
}

/// Where the first failure turned up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Given,
    /// With its index.
    Sequence(u64),
    /// In the fresh or sanitized runs that follow the sequence.
    Recheck,
}

pub struct Hunted {
    pub path: PathBuf,
    pub verdict: Verdict,
    /// The compiler's words, or why the hunt could not be done.
    pub reason: Option<String>,
    pub finding: Option<(Origin, Finding)>,
    pub tally: Tally,
    pub given_tests: usize,
    /// Tests run again in fresh processes after warm runs, and under the sanitizers.
    pub fresh_tests: usize,
    pub sanitized_tests: usize,
    pub mode: Option<Mode>,
    pub notes: Vec<String>,
}

impl Hunted {
    pub fn not_run(path: &Path, reason: Option<String>) -> Self {
        Self {
            path: path.into(),
            verdict: Verdict::NotRun,
            reason,
            finding: None,
            tally: Tally::default(),
            given_tests: 0,
            fresh_tests: 0,
            sanitized_tests: 0,
            mode: None,
            notes: Vec::new(),
        }
    }
}

impl Hunt<'_> {
    /// Hunts one solution, starting with the `given` tests. Whatever goes wrong is in the result.
    pub fn run(&self, path: &Path, given: &[Test], workers: &Workers) -> Hunted {
        let mut hunted = Hunted::not_run(path, None);
        let built = crate::interrupt::check().map_err(Into::into).and_then(|()| {
            let (time, memory_mb) = (self.problem.time_limit, self.problem.memory_limit_mb);
            let allowance = Allowance { time, memory_mb, has_time_bonus: true, times: Vec::new() };
            Program::build(path, &allowance, self.settings)
        });
        let result = built.and_then(|program| {
            hunted.notes.clone_from(&program.source().notes);
            let result = self.pursue(&program, given, workers, &mut hunted);
            hunted.mode = Some(program.mode());
            result
        });
        let is_interrupt = |error: &anyhow::Error| error.is::<crate::interrupt::Interrupted>();
        match (result, &hunted.finding) {
            (Ok(()), None) => hunted.verdict = Verdict::Passed,
            (Ok(()), Some((_, finding))) => hunted.verdict = finding.verdict,
            (Err(error), Some((_, finding))) if is_interrupt(&error) => {
                hunted.verdict = finding.verdict
            }
            (Err(error), _) => match error.downcast::<CompileError>() {
                Ok(CompileError(words)) => {
                    (hunted.verdict, hunted.reason) =
                        (Verdict::CompileError, Some(text::clip(&words, 4000).into()));
                }
                Err(error) => (hunted.finding, hunted.reason) = (None, Some(format!("{error:#}"))),
            },
        }
        hunted
    }

    fn pursue(
        &self,
        program: &Program,
        given: &[Test],
        workers: &Workers,
        hunted: &mut Hunted,
    ) -> Result<()> {
        let trial = Trial::new(self.problem, program);
        if let Some((origin, failure)) = self.search(&trial, given, workers, hunted)? {
            let is_silent_crash = matches!(failure.outcome.ending, Ending::Signalled(_))
                && crash::exception(&failure.outcome, program.source()).is_none();
            let finding = self.record(&trial, workers, (origin, failure), hunted)?;
            if is_silent_crash && self.sanitize && finding.cause.is_none() {
                locate_crash(program, finding)?;
            }
            return Ok(());
        }
        if !self.sanitize {
            return Ok(());
        }
        match program.sanitized() {
            None => Ok(()),
            Some(Ok(sanitized)) => self.sanitize(&sanitized, given, workers, hunted),
            Some(Err(error)) if error.is::<NoSanitizers>() => {
                hunted.notes.push(
                    "undefined behaviour was not checked: this compiler has no sanitizers".into(),
                );
                Ok(())
            }
            Some(Err(error)) => Err(error),
        }
    }

    fn search(
        &self,
        trial: &Trial,
        given: &[Test],
        workers: &Workers,
        hunted: &mut Hunted,
    ) -> Result<Option<(Origin, Failure)>> {
        let first_fresh_failure = |tests: &[Test]| -> Result<_> {
            Ok(workers
                .find(tests, |chunk| trial.first_fresh_failure(chunk))?
                .map(|(_, failure)| failure))
        };
        hunted.given_tests = given.len();
        if let Some(failure) = first_fresh_failure(given)? {
            return Ok(Some((Origin::Given, failure)));
        }
        if self.given_only {
            return Ok(None);
        }

        let steering = (self.problem.rules.is_none() && self.plan.family.is_none())
            .then(|| Steering::new(self.plan.seed));
        let steered = Trial { steering: steering.as_ref(), ..*trial };
        let sweep =
            Sweep { problem: self.problem, plan: self.plan, workers, progress: self.progress };
        let found = sweep.run(&mut hunted.tally, steering.as_ref(), |tests| {
            steered.first_failure(tests, Proof::Confirmed, None)
        })?;
        if let Some((index, failure)) = found {
            return Ok(Some((Origin::Sequence(index), failure)));
        }
        if trial.program.mode() == Mode::Fresh {
            return Ok(None);
        }

        // A warm run can hide a failure that depends on how a process starts or ends.
        let (opening, later) = if trial.program.source().language.starts_slowly() {
            (12, 4)
        } else {
            (usize::MAX, 32)
        };
        let sample = self.sample(hunted.tally.tests, opening, later)?;
        hunted.fresh_tests = sample.len();
        let failure = first_fresh_failure(&sample)?;
        if failure.is_some() {
            trial.program.stop_warm_runs();
        }
        Ok(failure.map(|failure| (Origin::Recheck, failure)))
    }

    /// An even spread of the opening set, and of the first tests after it, out of those `run`.
    fn sample(&self, run: u64, most_opening: usize, most_later: usize) -> Result<Vec<Test>> {
        let mut cursor = self.plan.sequence(self.problem)?.cursor();
        let indices: Vec<_> =
            (0..run.min(1024)).map(|position| self.plan.index(position)).collect();
        let (opening, later) =
            indices.split_at(indices.partition_point(|&index| index < cursor.opening));
        let spread = |indices: &[u64], most: usize| -> Vec<u64> {
            let count = indices.len().min(most);
            (1..=count).map(|step| indices[step * indices.len() / count - 1]).collect()
        };
        let chosen = [spread(opening, most_opening), spread(later, most_later)].concat();
        chosen.into_iter().map(|index| Ok(cursor.get(index)?.test)).collect()
    }

    fn sanitize(
        &self,
        program: &Program,
        given: &[Test],
        workers: &Workers,
        hunted: &mut Hunted,
    ) -> Result<()> {
        let trial = Trial { is_sanitized: true, ..Trial::new(self.problem, program) };
        let later = if self.problem.opening().is_empty() { 64 } else { 16 };
        let tests = [given, &self.sample(hunted.tally.tests, usize::MAX, later)?].concat();
        let Some(first) = tests.first() else { return Ok(()) };
        let outcome = program.run_fresh(&first.text(), &[])?;
        if !outcome.exited_cleanly()
            && crash::sanitizer_report(&outcome, program.source()).is_none()
        {
            let why = crash::describe(&outcome, program.source());
            hunted.notes.push(format!(
                "undefined behaviour was not checked: the sanitized build does not run ({why})"
            ));
            return Ok(());
        }
        hunted.sanitized_tests = tests.len();
        let Some((_, failure)) = workers.find(&tests, |chunk| trial.first_fresh_failure(chunk))?
        else {
            return Ok(());
        };
        self.record(&trial, workers, (Origin::Recheck, failure), hunted).map(drop)
    }

    fn record<'h>(
        &self,
        trial: &Trial,
        workers: &Workers,
        (origin, failure): (Origin, Failure),
        hunted: &'h mut Hunted,
    ) -> Result<&'h mut Finding> {
        let (_, finding) = hunted.finding.insert((origin, Finding::new(trial, &failure)));
        if self.shrink {
            examine(trial, workers, failure, finding)?;
        }
        Ok(finding)
    }
}

/// A signal comes with no line, but the sanitizers can usually name one.
fn locate_crash(program: &Program, finding: &mut Finding) -> Result<()> {
    if let (Some(Ok(sanitized)), Some(detail)) = (program.sanitized(), &mut finding.detail) {
        let outcome = sanitized.run_fresh(&finding.test.text(), &[])?;
        detail.extend(
            crash::sanitizer_report(&outcome, program.source()).map(|report| format!(": {report}")),
        );
    }
    Ok(())
}
