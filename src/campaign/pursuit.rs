//! The steps of one solution's hunt, from its first test to its finding.

use std::time::Duration;

use anyhow::{Context, Result};

use super::examine::{Finding, examine};
use super::hunt::{Hunt, Hunted, Origin};
use super::recheck::Recheck;
use super::trial::{Failure, Proof, Trial, Verdict};
use crate::model::{HEAVY, Test};
use crate::runner::{Mode, NoSanitizers, Program, Settings, crash};
use crate::search::sweep::{Sweep, Tally};
use crate::workers::Workers;

/// Where the opening set alone has run this far over, only a few tests are run again.
const OVERDUE: Duration = Duration::from_secs(10);

const UNDER_PYPY: &str =
    "it is too slow under CPython on a large test, so it was hunted under PyPy: submit it as PyPy3";

pub struct Pursuit<'a> {
    pub hunt: &'a Hunt<'a>,
    pub given: &'a [Test],
    pub workers: &'a Workers,
    pub tally: Tally,
    pub hunted: Hunted,
    pub had_leeway: bool,
}

impl Pursuit<'_> {
    pub fn pursue(&mut self, program: &Program) -> Result<()> {
        let trial = Trial::new(self.hunt.problem, program);
        let found = self.search(&trial);
        self.hunted.mode = Some(program.mode());
        match found? {
            Some((origin, failure)) if failure.verdict == Verdict::TimeLimit => {
                self.weigh_time_out(&trial, origin, failure)
            }
            Some((origin, failure)) => self.record(&trial, origin, failure),
            None => self.look_closer(&trial),
        }?;
        // A hunt that went on under PyPy has done this already.
        if self.hunt.given_only || !self.hunted.subtasks.is_empty() {
            return Ok(());
        }
        self.try_subtasks(&trial)
    }

    /// What must hold before a pass, besides the tests.
    fn look_closer(&mut self, trial: &Trial) -> Result<()> {
        let Hunt { problem, sanitize, given_only, .. } = *self.hunt;
        self.hunted.notes.extend(trial.has_other_lines().then(|| {
            "it prints the right tokens, but not on the lines that the answer has them on, which the judge may refuse".into()
        }));
        self.recheck()?.answers(problem)?;
        if sanitize {
            self.sanitize(trial.program)?;
        }
        if given_only || self.hunted.finding.is_some() {
            Ok(())
        } else {
            problem.inputs.check_reach()
        }
    }

    fn try_subtasks(&mut self, trial: &Trial) -> Result<()> {
        let known = self
            .hunted
            .finding
            .as_ref()
            .map(|(_, finding)| (finding.test.clone(), finding.verdict));
        let failures = super::subtasks::failures(&self.sweep(), trial.program, known)?;
        self.hunted.subtasks = failures
            .iter()
            .map(|failure| failure.as_ref().map_or(Verdict::Passed, |&(_, verdict)| verdict))
            .collect();
        // A subtask's corner may hold a failure that the whole problem's tests missed.
        let missed =
            failures.into_iter().flatten().next().filter(|_| self.hunted.finding.is_none());
        let Some((test, _)) = missed else { return Ok(()) };
        let failure = trial.run_fresh(&test)?.context("it fails a subtask only now and then")?;
        self.record(trial, Origin::Subtask, failure)
    }

    fn sweep(&self) -> Sweep<'_> {
        let Hunt { problem, plan, progress, .. } = *self.hunt;
        Sweep { problem, plan, workers: self.workers, progress }
    }

    fn recheck(&self) -> Result<Recheck<'_>> {
        let opening = if self.hunt.given_only { Vec::new() } else { self.sweep().opening()? };
        let time = self.hunt.plan.time_allowed().map(|time| time / 6);
        Ok(Recheck { opening, highlights: &self.tally.highlights, time, workers: self.workers })
    }

    fn search(&mut self, trial: &Trial) -> Result<Option<(Origin, Failure)>> {
        let first_fresh_failure = |tests: &[Test]| {
            let failure = |(index, test)| {
                Some(trial.run_fresh(test).transpose()?.map(|failure| (index, failure)))
            };
            tests.iter().enumerate().find_map(failure).transpose()
        };
        let samples = if self.hunt.given_only { &[] } else { trial.problem.samples()? };
        let samples: Vec<_> = samples.iter().map(|sample| sample.test.clone()).collect();
        self.hunted.samples = samples.len();
        if let Some((place, failure)) = self.workers.find(&samples, first_fresh_failure)? {
            return Ok(Some((Origin::Sample(place as usize), failure)));
        }
        if let Some((_, failure)) = self.workers.find(self.given, first_fresh_failure)? {
            return Ok(Some((Origin::Given, failure)));
        }
        if self.hunt.given_only {
            return Ok(None);
        }
        let mut tally = Tally::keeping_highlights();
        let found = self.sweep().run(&mut tally, |tests| {
            trial.first_failure(tests, Program::run_some, Proof::Confirmed, None)
        });
        self.tally = tally;
        if let Some((index, failure)) = found? {
            return Ok(Some((Origin::Sequence(index), failure)));
        }
        if trial.program.mode() == Mode::Fresh {
            return Ok(None);
        }
        let is_overdue =
            self.hunt.plan.time_allowed().is_some_and(|time| self.tally.time > OVERDUE + 2 * time);
        let recheck = self.recheck()?;
        let (count, failure) =
            if is_overdue { recheck.in_fresh_processes(trial) } else { recheck.apart(trial) }?;
        self.hunted.fresh_tests = count;
        if failure.is_some() {
            trial.program.stop_warm_runs();
        }
        Ok(failure.map(|failure| (Origin::Recheck, failure)))
    }

    /// A time-out on a heavy test is the least useful thing to say, and under CPython the least sure.
    fn weigh_time_out(&mut self, trial: &Trial, origin: Origin, failure: Failure) -> Result<()> {
        let Hunt { problem, given_only, .. } = *self.hunt;
        if problem.cost(&failure.test) <= HEAVY / 10 || failure.outcome.was_asleep {
            return self.record(trial, origin, failure);
        }
        if let Some(program) = self.quick_enough(trial, &failure.test)? {
            return self.pursue(&program);
        }
        self.hunted.finding = Some((origin, Finding::new(trial, &failure)));
        let most_cost = (problem.cost(&failure.test) / 8).min(HEAVY);
        let among_light = |tests: &[Test]| {
            let light = tests
                .iter()
                .cloned()
                .enumerate()
                .filter(|(_, test)| problem.cost(test) <= most_cost);
            let (offsets, light): (Vec<_>, Vec<_>) = light.unzip();
            let found = trial.first_failure(&light, Program::run_some, Proof::Confirmed, None)?;
            Ok(found.map(|(index, failure)| (offsets[index], failure)))
        };
        let mut tally = Tally::default();
        match if given_only { None } else { self.sweep().run(&mut tally, among_light)? } {
            Some((index, smaller)) => {
                self.tally = tally;
                self.record(trial, Origin::Sequence(index), smaller)
            }
            None => self.record(trial, origin, failure),
        }
    }

    /// The program as it passes a test that it was too slow for: under PyPy, or with more time.
    fn quick_enough(&mut self, trial: &Trial, test: &Test) -> Result<Option<Program>> {
        let Hunt { problem, settings, .. } = *self.hunt;
        let mut pypy =
            trial.program.under_pypy().filter(|_| settings.language.is_none()).transpose()?;
        let verdict = |program: &Program| {
            let failure = Trial::new(problem, program).run_again(test, 0)?;
            anyhow::Ok(failure.map(|failure| failure.verdict))
        };
        let has_pypy = pypy.is_some();
        if let Some(program) = &pypy {
            match verdict(program)? {
                None => {
                    self.hunted.notes.push(UNDER_PYPY.into());
                    return Ok(pypy);
                }
                Some(Verdict::TimeLimit) => {}
                // PyPy may lack a feature of the newest Python.
                Some(_) => pypy = None,
            }
        }
        let quickest = pypy.as_ref().unwrap_or(trial.program);
        if let Some(unhurried) = self.with_leeway(quickest, test)?
            && verdict(&unhurried)?.is_none()
        {
            self.hunted.notes.extend(pypy.is_some().then(|| UNDER_PYPY.into()));
            self.hunted.notes.push(format!(
                "on one of the slowest tests it takes over {} s here, and under twice that. The judge's machine decides",
                quickest.limits().time.as_secs_f64()
            ));
            return Ok(Some(unhurried));
        }
        if has_pypy {
            self.hunted.notes.push("it was run under CPython, and PyPy fails that test too".into());
        } else if trial.program.source().language.name == "python" {
            self.hunted.notes.push("it was run under CPython. Many solutions are accepted only under PyPy, which was not tried".into());
        }
        Ok(None)
    }

    /// The program with twice its time, once. A built-in limit was set for the judge's machine and
    /// its tests, which may be much gentler than the slowest legal one.
    fn with_leeway(&mut self, program: &Program, test: &Test) -> Result<Option<Program>> {
        let Hunt { problem, settings, .. } = *self.hunt;
        let is_the_judges_limit = problem.own.is_none() && settings.time_limit.is_none();
        if !is_the_judges_limit
            || problem.cost(test) <= HEAVY
            || std::mem::replace(&mut self.had_leeway, true)
        {
            return Ok(None);
        }
        let settings = Settings { time_limit: Some(2 * program.limits().time), ..settings.clone() };
        Program::from_source(program.source().clone(), &problem.allowance, &settings).map(Some)
    }

    fn sanitize(&mut self, program: &Program) -> Result<()> {
        let sanitized = match program.sanitized() {
            None => return Ok(()),
            Some(Err(error)) if error.is::<NoSanitizers>() => {
                self.hunted.notes.push(
                    "undefined behaviour was not checked: this compiler has no sanitizers".into(),
                );
                return Ok(());
            }
            // As text, since the program itself does compile.
            Some(built) => built.map_err(|error| {
                anyhow::anyhow!("its sanitized build failed (--no-sanitize skips it): {error:#}")
            })?,
        };
        let (trial, mut recheck) =
            (Trial::sanitized(self.hunt.problem, &sanitized), self.recheck()?);
        recheck.opening.splice(..0, self.given.iter().cloned());
        if let Some(first) = recheck.opening.first() {
            let outcome = sanitized.run_fresh(first.text(), &[])?;
            if !outcome.exited_cleanly()
                && crash::sanitizer_report(&outcome, sanitized.source()).is_none()
            {
                let why = crash::describe(&outcome, sanitized.source());
                self.hunted.notes.push(format!(
                    "undefined behaviour was not checked: the sanitized build does not run ({why})"
                ));
                return Ok(());
            }
        }
        let (count, failure) = recheck.sanitized(&trial)?;
        self.hunted.sanitized_tests = count;
        failure.map_or(Ok(()), |failure| self.record(&trial, Origin::Recheck, failure))
    }

    fn record(&mut self, trial: &Trial, origin: Origin, failure: Failure) -> Result<()> {
        self.hunted.first_failing = Some(failure.test.clone());
        let (_, finding) = self.hunted.finding.insert((origin, Finding::new(trial, &failure)));
        if self.hunt.shrink {
            examine(trial, self.workers, failure, finding)?;
        }
        if self.hunt.sanitize && !trial.is_sanitized {
            let note = super::hints::ask_sanitizers(trial.program, finding)?;
            self.hunted.notes.extend(note);
        }
        Ok(())
    }
}
