//! Looks for an input on which a solution fails.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::examine::{Finding, examine};
use super::recheck::Recheck;
use super::trial::{Failure, Proof, Trial, Verdict};
use crate::interrupt::{self, Interrupted};
use crate::model::oracle::Inconsistent;
use crate::model::{HEAVY, Problem, Test};
use crate::runner::source::Source;
use crate::runner::{CompileError, Mode, NoSanitizers, Program, Settings, crash};
use crate::search::plan::Plan;
use crate::search::sweep::{Progress, Sweep, Tally};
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
    pub tests: u64,
    pub time: std::time::Duration,
    /// `None` where there are too many to count.
    pub distinct_tests: Option<usize>,
    pub situations: usize,
    pub given_tests: usize,
    /// Tests run again in processes of their own after warm runs, and under the sanitizers.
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
            tests: 0,
            time: Default::default(),
            distinct_tests: None,
            situations: 0,
            given_tests: 0,
            fresh_tests: 0,
            sanitized_tests: 0,
            mode: None,
            notes: Vec::new(),
        }
    }
}

/// One solution's hunt, under way.
struct Pursuit<'a> {
    hunt: &'a Hunt<'a>,
    given: &'a [Test],
    workers: &'a Workers,
    tally: Tally,
    hunted: Hunted,
}

impl Hunt<'_> {
    /// The sanitized build is needed after a pass and a wrong answer alike, so a spare core starts on it.
    fn build(&self, path: &Path, workers: &Workers) -> Result<Program> {
        let allowance = &self.problem.allowance;
        std::thread::scope(|scope| {
            if self.sanitize && workers.count() > 1 {
                scope.spawn(|| Program::cache_sanitized(path, allowance, self.settings));
            }
            Program::build(path, allowance, self.settings)
        })
    }

    /// Hunts one solution, starting with the `given` tests. Whatever goes wrong is in the result.
    pub fn run(&self, path: &Path, given: &[Test], workers: &Workers) -> Hunted {
        let hunted = Hunted { given_tests: given.len(), ..Hunted::not_run(path, None) };
        let mut pursuit = Pursuit { hunt: self, given, workers, tally: Tally::default(), hunted };
        let result = interrupt::check().map_err(Into::into).and_then(|()| {
            let program = self.build(path, workers)?;
            pursuit.hunted.notes.clone_from(&program.source().notes);
            pursuit.pursue(&program)
        });
        let Pursuit { tally, mut hunted, .. } = pursuit;
        (hunted.tests, hunted.time) = (tally.tests, tally.time);
        (hunted.distinct_tests, hunted.situations) =
            (tally.distinct_tests(), tally.highlights.situations());
        match (result, &hunted.finding) {
            (Ok(()), None) => hunted.verdict = Verdict::Passed,
            (Ok(()), Some((_, finding))) => hunted.verdict = finding.verdict,
            // A confirmed finding stands, unless the source of its answer has been discredited.
            (Err(error), Some((_, finding))) if !error.is::<Inconsistent>() => {
                hunted.verdict = finding.verdict;
                let words = format!("{error:#}");
                let note = format!(
                    "looking further was stopped: {}",
                    words.lines().next().unwrap_or_default()
                );
                hunted.notes.extend((!error.is::<Interrupted>()).then_some(note));
            }
            (Err(error), _) => match error.downcast::<CompileError>() {
                Ok(CompileError(words)) => {
                    (hunted.verdict, hunted.reason) =
                        (Verdict::CompileError, Some(text::clip(&words, 4000).into()));
                    let source = Source::read(path, self.settings.language).ok();
                    hunted.notes.extend(source.as_ref().and_then(super::hints::second_program));
                }
                Err(error) => (hunted.finding, hunted.reason) = (None, Some(format!("{error:#}"))),
            },
        }
        hunted
    }
}

impl Pursuit<'_> {
    fn pursue(&mut self, program: &Program) -> Result<()> {
        let Hunt { problem, sanitize, given_only, .. } = *self.hunt;
        let trial = Trial::new(problem, program);
        let found = self.search(&trial);
        self.hunted.mode = Some(program.mode());
        match found? {
            Some((origin, failure)) if failure.verdict == Verdict::TimeLimit => {
                self.weigh_time_out(&trial, origin, failure)
            }
            Some((origin, failure)) => self.record(&trial, origin, failure),
            None => {
                self.hunted.notes.extend(trial.has_other_lines().then(|| {
                    "it prints the right tokens, but not on the lines that the answer has them on, which the judge may refuse".into()
                }));
                if sanitize {
                    self.sanitize(program)?;
                }
                if given_only || self.hunted.finding.is_some() {
                    Ok(())
                } else {
                    problem.inputs.check_reach()
                }
            }
        }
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
        let (count, failure) = self.recheck()?.apart(trial)?;
        self.hunted.fresh_tests = count;
        if failure.is_some() {
            trial.program.stop_warm_runs();
        }
        Ok(failure.map(|failure| (Origin::Recheck, failure)))
    }

    /// A time-out on a heavy test is the least useful thing to say, and under CPython the least sure.
    fn weigh_time_out(&mut self, trial: &Trial, origin: Origin, failure: Failure) -> Result<()> {
        let Hunt { problem, settings, given_only, .. } = *self.hunt;
        if problem.cost(&failure.test) <= HEAVY / 10 || failure.outcome.was_asleep {
            return self.record(trial, origin, failure);
        }
        if let Some(pypy) =
            trial.program.under_pypy().filter(|_| settings.language.is_none()).transpose()?
        {
            if Trial::new(problem, &pypy).run_again(&failure.test, 0)?.is_none() {
                self.hunted.notes.push("it is too slow under CPython on a large test, so it was hunted under PyPy: submit it as PyPy3".into());
                return self.pursue(&pypy);
            }
            self.hunted.notes.push("it was run under CPython, and PyPy fails that test too".into());
        } else if trial.program.source().language.name == "python" {
            self.hunted.notes.push("it was run under CPython. Many solutions are accepted only under PyPy, which was not tried".into());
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
