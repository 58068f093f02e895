//! A problem's own reference, which is trusted only as far as it can be checked.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::helper::{Helper, succeeded, this_input};
use crate::judge::{Case, Judge};
use crate::model::Test;
use crate::model::oracle::Inconsistent;
use crate::once::Once;
use crate::rewrite::Probed;
use crate::runner::{NoSanitizers, Program, crash};
use crate::{judge, text};

/// Fresh runs that must agree before anyone is accused: the more, if they are this quick.
const REPEATS: std::ops::RangeInclusive<u32> = 3..=8;
const REPEAT_TIME: Duration = Duration::from_millis(10);

/// So many of the first answers that users keep are repeated in full, and the rest once.
const FIRST_KEPT: u64 = 3;

/// An illegal input can make a right solution run for ever. On one as small as the samples, it
/// gets only this share of its time.
const HURRY: u32 = 20;

pub struct Reference {
    pub helper: Helper,
    judge: Judge,
    /// If not, a failure may be the test's fault, and does not discredit the program.
    are_tests_legal: bool,
    hurried: Once<Helper>,
    probed: Once<Option<Probed>>,
    /// Whether the copy with probes has ever printed another answer.
    has_strayed: AtomicBool,
    failures: AtomicU64,
    sanitized: Once<Option<Program>>,
    warm_answers: AtomicU64,
    kept_answers: AtomicU64,
    /// Once it has been seen to be flaky, no later agreement is believed.
    flakiness: OnceLock<String>,
}

impl Reference {
    pub fn new(helper: Helper, judge: Judge, are_tests_legal: bool) -> Self {
        Self {
            helper,
            judge,
            are_tests_legal,
            hurried: Once::default(),
            probed: Once::default(),
            has_strayed: false.into(),
            failures: 0.into(),
            sanitized: Once::default(),
            warm_answers: 0.into(),
            kept_answers: 0.into(),
            flakiness: OnceLock::new(),
        }
    }

    /// State that leaks between warm runs would spoil answers, so a thinning sample is checked.
    fn is_due_a_check(&self) -> bool {
        let count = self.warm_answers.fetch_add(1, Ordering::Relaxed) + 1;
        count > 1 && count.is_power_of_two()
    }

    /// Whether two outputs are equally right. Where several are, even one program may vary.
    pub fn agree(&self, test: &Test, expected: &[u8], actual: &[u8]) -> Result<bool> {
        let case = Case { input: test.text(), expected, actual };
        Ok(judge::accepts(expected, actual) || self.judge.first_refused(&[case])?.is_none())
    }

    fn fresh_answer(&self, test: &Test, attempt: u32) -> Result<Vec<u8>> {
        let outcome = self.helper.program()?.run_again(test.text(), attempt)?;
        self.helper.output(outcome, || this_input(test.text()))
    }

    /// A fresh answer. If the `quick` one differs, either warm runs or the program are at fault.
    fn recomputed(&self, test: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        let answer = self.fresh_answer(test, 0)?;
        if !self.agree(test, &answer, quick)? {
            self.repeat(test, &answer, 2 * REPEATS.end())?;
            self.helper.program()?.stop_warm_runs();
        }
        Ok(answer)
    }

    fn repeat(&self, test: &Test, answer: &[u8], fewest: u32) -> Result<()> {
        let started = Instant::now();
        for attempt in 1..=fewest.max(*REPEATS.end()) {
            if attempt > fewest && started.elapsed() > REPEAT_TIME {
                break;
            }
            let again = self.fresh_answer(test, attempt)?;
            if !self.agree(test, answer, &again)? {
                let [first, second] = [answer, &again].map(text::in_brief);
                let complaint = format!(
                    "{} is flaky: it printed `{first}` and then `{second}` for {}",
                    self.helper.title(),
                    this_input(test.text())
                );
                ensure!(self.are_tests_legal, complaint);
                let _ = self.flakiness.set(complaint);
                break;
            }
        }
        self.flakiness.get().map_or(Ok(()), |complaint| Err(Inconsistent(complaint.clone()).into()))
    }

    fn check_behaviour(&self, test: &Test) -> Result<()> {
        let build = || match self.helper.program()?.sanitized().transpose() {
            Err(error) if error.is::<NoSanitizers>() => Ok(None),
            result => result.map_err(|error| error.context(self.helper.title())),
        };
        let Some(program) = self.sanitized.get(build)? else { return Ok(()) };
        if program.run_some(&[test.text()])?[0].exited_cleanly() {
            return Ok(());
        }
        match crash::sanitizer_report(&program.run_fresh(test.text(), &[])?, program.source()) {
            None => Ok(()),
            Some(report) => bail!(
                "{} has undefined behaviour: {report}, on {}",
                self.helper.title(),
                this_input(test.text())
            ),
        }
    }

    /// For a test that may be illegal: `None` if the program fails on it.
    pub fn attempt(&self, test: &Test, is_small: bool) -> Result<Option<Vec<u8>>> {
        let helper =
            if is_small { self.hurried.get(|| self.helper.hurried(HURRY))? } else { &self.helper };
        let program = helper.program()?;
        let mut outcome = program.run_some(&[test.text()])?.remove(0);
        // A thinning sample is checked, in case it is the warm runs that fail.
        if !succeeded(&outcome)
            && outcome.was_warm
            && (self.failures.fetch_add(1, Ordering::Relaxed) + 1).is_power_of_two()
        {
            outcome = program.run_fresh(test.text(), &[])?;
            if succeeded(&outcome) {
                program.stop_warm_runs();
            }
        }
        Ok(succeeded(&outcome).then_some(outcome.stdout))
    }

    /// The copy with probes gives answers too, so that a search runs one reference and not two.
    pub fn probe(&self, tests: &[&Test]) -> Result<()> {
        let inputs: Vec<_> = tests.iter().map(|test| test.text()).collect();
        let mut next = 0;
        while next < tests.len() {
            let Some(probed) = self.probed.get(|| self.helper.probed(&inputs[..1]))? else { break };
            for (outcome, counts) in probed.run_some(&inputs[next..])? {
                let test = tests[next];
                next += 1;
                test.remember_counts(counts.all(), counts.steps());
                if !succeeded(&outcome) || self.has_strayed.load(Ordering::Relaxed) {
                    continue;
                }
                if self.is_due_a_check()
                    && !self.agree(test, &self.fresh_answer(test, 0)?, &outcome.stdout)?
                {
                    self.has_strayed.store(true, Ordering::Relaxed);
                } else {
                    test.remember_answer(outcome.stdout);
                }
            }
        }
        Ok(())
    }

    pub fn answers(&self, tests: &[&Test]) -> Result<Vec<Vec<u8>>> {
        let inputs: Vec<_> = tests.iter().map(|test| test.text()).collect();
        let mut answers = Vec::with_capacity(tests.len());
        while answers.len() < tests.len() {
            let program = self.helper.program()?;
            for outcome in program.run_some(&inputs[answers.len()..])? {
                let test = tests[answers.len()];
                if !succeeded(&outcome) {
                    answers.push(self.fresh_answer(test, 0)?);
                    program.doubt_warm_runs();
                    continue;
                }
                if outcome.was_warm
                    && self.is_due_a_check()
                    && !self.agree(
                        test,
                        &self.recomputed(test, &outcome.stdout)?,
                        &outcome.stdout,
                    )?
                {
                    return self.answers(tests);
                }
                answers.push(outcome.stdout);
            }
        }
        Ok(answers)
    }

    pub fn to_keep(&self, test: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        self.check_behaviour(test)?;
        let answer = self.recomputed(test, quick)?;
        if self.kept_answers.fetch_add(1, Ordering::Relaxed) < FIRST_KEPT {
            self.repeat(test, &answer, *REPEATS.end())?;
        }
        Ok(answer)
    }

    pub fn confirmed(&self, test: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        let answer = self.to_keep(test, quick)?;
        self.repeat(test, &answer, *REPEATS.start())?;
        Ok(answer)
    }
}
