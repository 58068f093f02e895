//! Runs a program on tests and judges what it does.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use crate::judge::{self, Case, Judge};
use crate::model::oracle::Doubtful;
use crate::model::{HEAVY, Problem, Test};
use crate::runner::{Ending, Mode, Outcome, Program, crash};

/// Fresh runs of one test, where each gets another hash seed.
const VARIED_ATTEMPTS: u32 = 4;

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
    pub expected: Vec<u8>,
    pub outcome: Outcome,
    /// The checker's words, once it has been asked for them.
    pub objection: Option<String>,
}

/// What it takes for a failure to count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// A warm run's word is taken.
    Lead,
    /// A fresh process and the most trusted answer must bear it out.
    Confirmed,
}

/// Runs at least the first of some inputs.
pub type Runner = fn(&Program, &[&str]) -> Result<Vec<Outcome>>;

pub const FRESH: Runner = |program, inputs| Ok(vec![program.run_fresh(inputs[0], &[])?]);

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    /// The program is built with sanitizers, and only their reports count.
    pub is_sanitized: bool,
    has_other_lines: AtomicBool,
}

impl<'a> Trial<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program) -> Self {
        Self { problem, program, is_sanitized: false, has_other_lines: false.into() }
    }

    pub fn sanitized(problem: &'a Problem, program: &'a Program) -> Self {
        Self { is_sanitized: true, ..Self::new(problem, program) }
    }

    /// Whether each test costs tens of milliseconds.
    pub fn is_slow(&self) -> bool {
        self.program.mode() != Mode::Warm
            && (self.is_sanitized || self.program.source().language.starts_slowly())
    }

    /// Whether it has printed the right tokens on other lines than the answer's.
    pub fn has_other_lines(&self) -> bool {
        self.has_other_lines.load(Relaxed)
    }

    fn verdict(&self, outcome: &Outcome, is_accepted: bool) -> Option<Verdict> {
        if self.is_sanitized {
            // A warm run keeps no words, so a fresh one must say whether there is a report.
            let has_report = || crash::sanitizer_report(outcome, self.program.source()).is_some();
            let is_crash = matches!(outcome.ending, Ending::Exited(1..) | Ending::Signalled(_));
            return (is_crash && (outcome.was_warm || has_report()))
                .then_some(Verdict::UndefinedBehaviour);
        }
        match outcome.ending {
            Ending::Exited(0) if is_accepted => None,
            Ending::Exited(0) => Some(Verdict::WrongAnswer),
            Ending::Exited(_) | Ending::Signalled(_) | Ending::HostLost => {
                Some(Verdict::RuntimeError)
            }
            Ending::TimeLimit => Some(Verdict::TimeLimit),
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
        }
    }

    /// The failure of a fresh process, if there is one. Where hash seeds vary, several are tried.
    pub fn run_fresh(&self, test: &Test) -> Result<Option<Failure>> {
        let attempts = if self.program.varies() { VARIED_ATTEMPTS } else { 1 };
        (0..attempts).find_map(|attempt| self.run_again(test, attempt).transpose()).transpose()
    }

    pub fn run_again(&self, test: &Test, attempt: u32) -> Result<Option<Failure>> {
        self.confirm(test, self.program.run_again(test.text(), attempt)?)
    }

    /// Nobody is accused on the quickest answer alone.
    fn confirm(&self, test: &Test, outcome: Outcome) -> Result<Option<Failure>> {
        // A busy machine's caches can double a run's CPU time, so a slow test gets a second chance.
        let is_slow = outcome.ending == Ending::TimeLimit && self.problem.cost(test) > HEAVY;
        let outcome = if is_slow && !self.is_sanitized {
            self.program.run_fresh(test.text(), &[])?
        } else {
            outcome
        };
        let Some(failure) = self.judged(test, self.problem.answer(test)?, outcome)? else {
            return Ok(None);
        };
        match self.sure_answer(test)? {
            Some(answer) if answer != failure.expected => {
                self.judged(test, answer, failure.outcome)
            }
            Some(_) => Ok(Some(failure)),
            None => Ok(None),
        }
    }

    /// `None` if the test turns out to be one to drop.
    fn sure_answer<'t>(&self, test: &'t Test) -> Result<Option<&'t [u8]>> {
        match self.problem.confirmed(test) {
            Err(error) if error.is::<Doubtful>() => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn judged(&self, test: &Test, expected: &[u8], outcome: Outcome) -> Result<Option<Failure>> {
        let objection = match self.has_output_to_judge(&outcome) {
            true => self.problem.objection(test, expected, &outcome.stdout)?,
            false => None,
        };
        let failure = self.failure(test, expected, outcome, objection.is_none());
        Ok(failure.map(|failure| Failure {
            objection: objection.filter(|words| !words.is_empty()),
            ..failure
        }))
    }

    fn has_output_to_judge(&self, outcome: &Outcome) -> bool {
        outcome.exited_cleanly() && !self.is_sanitized
    }

    fn failure(
        &self,
        test: &Test,
        expected: &[u8],
        outcome: Outcome,
        is_accepted: bool,
    ) -> Option<Failure> {
        let verdict = self.verdict(&outcome, is_accepted)?;
        Some(Failure {
            verdict,
            test: test.clone(),
            expected: expected.into(),
            outcome,
            objection: None,
        })
    }

    /// Whether each run's output is right, by the quickest means.
    pub fn accepted(
        &self,
        tests: &[Test],
        answers: &[&[u8]],
        outcomes: &[Outcome],
    ) -> Result<Vec<bool>> {
        let case = |index: usize| {
            let (outcome, expected) = (&outcomes[index], answers[index]);
            let actual = if self.has_output_to_judge(outcome) { &outcome.stdout } else { expected };
            Case { input: tests[index].text(), expected, actual }
        };
        let cases: Vec<_> = (0..outcomes.len()).map(case).collect();
        let accepted = self.problem.judge.accepts_each(&cases)?;
        let has_other_lines = |(case, &is_accepted): (&Case, &bool)| {
            is_accepted && !judge::has_same_lines(case.expected, case.actual)
        };
        if !matches!(self.problem.judge, Judge::Checker(_))
            && cases.iter().zip(&accepted).any(has_other_lines)
        {
            self.has_other_lines.store(true, Relaxed);
        }
        Ok(accepted)
    }

    /// The first of the tests to fail, in the way `wanted` if one is given.
    pub fn first_failure(
        &self,
        tests: &[Test],
        run: Runner,
        proof: Proof,
        wanted: Option<Verdict>,
    ) -> Result<Option<(usize, Failure)>> {
        let answers = self.problem.answers(tests)?;
        let inputs: Vec<_> = tests.iter().map(Test::text).collect();
        let mut next = 0;
        while next < tests.len() {
            let outcomes = run(self.program, &inputs[next..])?;
            let accepted = self.accepted(&tests[next..], &answers[next..], &outcomes)?;
            for (outcome, is_accepted) in outcomes.into_iter().zip(accepted) {
                let (index, test) = (next, &tests[next]);
                next += 1;
                // A sanitized host that ran out of time has not shown the test to be clean.
                let is_open = self.is_sanitized && outcome.was_warm && !outcome.exited_cleanly();
                if !is_open && self.verdict(&outcome, is_accepted).is_none() {
                    continue;
                }
                let failure = match proof {
                    Proof::Lead => self.failure(test, answers[index], outcome, is_accepted),
                    Proof::Confirmed if outcome.was_warm => self.follow_lead(test, &outcome)?,
                    Proof::Confirmed => self.confirm(test, outcome)?,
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

    fn follow_lead(&self, test: &Test, lead: &Outcome) -> Result<Option<Failure>> {
        // A host stops early on a slow test, so that is no reason to doubt it, or to try again.
        if lead.ending == Ending::TimeLimit && self.problem.cost(test) > HEAVY {
            return self.run_again(test, 0);
        }
        if self.sure_answer(test)?.is_none() {
            return Ok(None);
        }
        let failure = self.run_fresh(test)?;
        if failure.is_none() {
            self.program.doubt_warm_runs();
        }
        Ok(failure)
    }
}
