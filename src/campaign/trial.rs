//! Runs a program on tests and judges what it does.

use anyhow::Result;

use super::steer::Steering;
use crate::checks;
use crate::model::{Problem, Test};
use crate::runner::{Ending, Outcome, Program, crash};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    UndefinedBehaviour,
    CompileError,
    NotRun,
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub test: Test,
    pub expected: String,
    pub outcome: Outcome,
}

/// What it takes for a failure to count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// A warm run's word is taken.
    Lead,
    /// A fresh process and the most trusted answer must bear it out.
    Confirmed,
}

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    /// The program is built with sanitizers, and only their reports count.
    pub is_sanitized: bool,
    pub(super) steering: Option<&'a Steering>,
}

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program) -> Self {
        Self { problem, program, is_sanitized: false, steering: None }
    }

    /// Whether each test costs tens of milliseconds.
    pub fn is_slow(&self) -> bool {
        self.is_sanitized
            || (self.program.mode() != crate::runner::Mode::Warm
                && self.program.source().language.starts_slowly())
    }

    fn verdict(&self, outcome: &Outcome, expected: &str) -> Option<Verdict> {
        if self.is_sanitized {
            let has_report = !outcome.exited_cleanly()
                && (outcome.was_warm
                    || crash::sanitizer_report(outcome, self.program.source()).is_some());
            return has_report.then_some(Verdict::UndefinedBehaviour);
        }
        match outcome.ending {
            Ending::Exited(0) if checks::same_tokens(expected, &outcome.stdout) => None,
            Ending::Exited(0) => Some(Verdict::WrongAnswer),
            Ending::Exited(_) | Ending::Signalled(_) | Ending::HostLost => {
                Some(Verdict::RuntimeError)
            }
            Ending::TimeLimit => Some(Verdict::TimeLimit),
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
        }
    }

    /// Runs a fresh process. A failure is then checked against the most trusted answer.
    pub fn run_fresh(&self, test: &Test, expected: &str) -> Result<Option<Failure>> {
        self.confirm_answer(test, expected, self.program.run_fresh(&test.text(), &[])?)
    }

    fn confirm_answer(
        &self,
        test: &Test,
        expected: &str,
        outcome: Outcome,
    ) -> Result<Option<Failure>> {
        if self.verdict(&outcome, expected).is_none() {
            return Ok(None);
        }
        let expected = self.problem.oracle.confirmed(test)?;
        Ok(self.verdict(&outcome, &expected).map(|verdict| Failure {
            verdict,
            test: test.clone(),
            expected,
            outcome,
        }))
    }

    /// The first of the tests to fail, in the way `wanted` if one is given.
    pub fn first_failure(
        &self,
        tests: &[Test],
        proof: Proof,
        wanted: Option<Verdict>,
    ) -> Result<Option<(usize, Failure)>> {
        let answers = self.problem.oracle.answers(tests)?;
        let inputs: Vec<_> = tests.iter().map(|test| test.text()).collect();
        let inputs: Vec<_> = inputs.iter().map(String::as_str).collect();
        let mut next = 0;
        while next < tests.len() {
            for outcome in self.program.run_some(&inputs[next..])? {
                let (index, test, expected) = (next, &tests[next], &answers[next]);
                next += 1;
                if let Some(steering) = self.steering {
                    steering.observe(test, inputs[index], expected.as_bytes());
                }
                let Some(verdict) = self.verdict(&outcome, expected) else { continue };
                let failure = match proof {
                    Proof::Lead => Some(Failure {
                        verdict,
                        test: test.clone(),
                        expected: expected.clone(),
                        outcome,
                    }),
                    Proof::Confirmed if outcome.was_warm => self.follow_lead(test, expected)?,
                    Proof::Confirmed => self.confirm_answer(test, expected, outcome)?,
                };
                match failure {
                    Some(failure) if wanted.is_none_or(|wanted| wanted == failure.verdict) => {
                        return Ok(Some((index, failure)));
                    }
                    // The host that ran the rest of this batch is not to be believed.
                    None => break,
                    Some(_) => {}
                }
            }
        }
        Ok(None)
    }

    fn follow_lead(&self, test: &Test, expected: &str) -> Result<Option<Failure>> {
        let failure = self.run_fresh(test, expected)?;
        if failure.is_none() {
            self.program.doubt_warm_runs();
        }
        Ok(failure)
    }

    pub fn first_fresh_failure(&self, tests: &[Test]) -> Result<Option<(usize, Failure)>> {
        for (index, (test, expected)) in
            tests.iter().zip(self.problem.oracle.answers(tests)?).enumerate()
        {
            if let Some(failure) = self.run_fresh(test, &expected)? {
                return Ok(Some((index, failure)));
            }
        }
        Ok(None)
    }
}
