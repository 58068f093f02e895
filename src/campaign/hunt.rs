//! Looks for an input on which a solution fails.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::examine::Finding;
use super::pursuit::Pursuit;
use super::trial::Verdict;
use crate::interrupt::{self, Interrupted};
use crate::model::oracle::Inconsistent;
use crate::model::{Problem, Test};
use crate::runner::source::Source;
use crate::runner::{CompileError, Mode, Program, Settings};
use crate::search::plan::Plan;
use crate::search::sweep::{Progress, Tally};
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
    /// With its place among the samples.
    Sample(usize),
    Given,
    /// With its index.
    Sequence(u64),
    /// In the fresh or sanitized runs that follow the sequence.
    Recheck,
    /// Among the tests of a subtask, which follow those.
    Subtask,
}

pub struct Hunted {
    pub path: PathBuf,
    pub verdict: Verdict,
    /// The compiler's words, or why the hunt could not be done.
    pub reason: Option<String>,
    pub finding: Option<(Origin, Finding)>,
    /// The finding's test before it was shrunk.
    pub first_failing: Option<Test>,
    pub tests: u64,
    pub time: std::time::Duration,
    /// `None` where there are too many to count.
    pub distinct_tests: Option<usize>,
    pub situations: usize,
    pub samples: usize,
    pub given_tests: usize,
    /// Tests run again in processes of their own after warm runs, and under the sanitizers.
    pub fresh_tests: usize,
    pub sanitized_tests: usize,
    pub mode: Option<Mode>,
    /// A verdict for each of the problem's subtasks, if they were all tried.
    pub subtasks: Vec<Verdict>,
    pub notes: Vec<String>,
}

impl Hunted {
    pub fn not_run(path: &Path, reason: Option<String>) -> Self {
        Self {
            path: path.into(),
            verdict: Verdict::NotRun,
            reason,
            finding: None,
            first_failing: None,
            tests: 0,
            time: Default::default(),
            distinct_tests: None,
            situations: 0,
            samples: 0,
            given_tests: 0,
            fresh_tests: 0,
            sanitized_tests: 0,
            mode: None,
            subtasks: Vec::new(),
            notes: Vec::new(),
        }
    }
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
        let mut pursuit = Pursuit {
            hunt: self,
            given,
            workers,
            tally: Tally::default(),
            hunted,
            had_leeway: false,
        };
        let result = interrupt::check().map_err(Into::into).and_then(|()| {
            let program = self.build(path, workers)?;
            // Only the built-in problems' judge is known, and others ask for other class names.
            pursuit.hunted.notes = match self.problem.own {
                None => program.source().notes.clone(),
                Some(_) => program.source().general_notes(),
            };
            pursuit.pursue(&program)
        });
        let Pursuit { tally, mut hunted, .. } = pursuit;
        hunted.notes.extend(
            super::hints::on_guesses(self.problem, &hunted.finding)
                .filter(|_| result.is_ok() || hunted.finding.is_some()),
        );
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
