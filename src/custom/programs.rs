//! The programs that a `problem.toml` names. Their faults are never a solution's.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::model::{Oracle, Test};
use crate::runner::{Allowance, Ending, Outcome, Program, Settings, crash};
use crate::{checks, interrupt, text};

/// A reference may be a slow and plain solution.
const TIME_FACTOR: u32 = 10;

pub struct Helper {
    role: &'static str,
    pub path: PathBuf,
    time_limit: Duration,
    memory_limit_mb: u64,
    settings: Settings,
    program: OnceLock<Result<Program, String>>,
}

impl Helper {
    pub fn new(
        role: &'static str,
        path: PathBuf,
        time_limit: Duration,
        memory_limit_mb: u64,
        settings: Settings,
    ) -> Self {
        Self { role, path, time_limit, memory_limit_mb, settings, program: OnceLock::new() }
    }

    fn program(&self) -> Result<&Program> {
        let build = || {
            let (time, memory_mb) = (self.time_limit * TIME_FACTOR, self.memory_limit_mb.max(512));
            let allowance = Allowance { time, memory_mb, has_time_bonus: true, times: Vec::new() };
            Program::build(&self.path, &allowance, &self.settings)
        };
        // As text, so that its compile error is not taken for a solution's.
        let built = self.program.get_or_init(|| build().map_err(|error| format!("{error:#}")));
        interrupt::check()?;
        built
            .as_ref()
            .map_err(|error| anyhow!("the {} {}: {error}", self.role, self.path.display()))
    }

    fn failure(&self, outcome: &Outcome, on: &str) -> anyhow::Error {
        let how = match (outcome.ending, self.program()) {
            (_, Err(error)) => return error,
            (Ending::TimeLimit, _) => "it ran out of time".into(),
            (Ending::MemoryLimit, _) => "it ran out of memory".into(),
            (Ending::OutputLimit, _) => "it printed too much".into(),
            (_, Ok(program)) => crash::describe(outcome, program.source()),
        };
        anyhow!(
            "the {} {} failed ({how}) on {}",
            self.role,
            self.path.display(),
            text::clip(on, 20_000)
        )
    }

    fn output(&self, input: &str, arguments: &[String], on: impl Fn() -> String) -> Result<String> {
        let outcome = self.program()?.run_fresh(input, arguments)?;
        if outcome.exited_cleanly() {
            Ok(String::from_utf8_lossy(&outcome.stdout).into())
        } else {
            Err(self.failure(&outcome, &on()))
        }
    }

    /// As a generator.
    pub fn generate(&self, seed: u32) -> Result<String> {
        self.output("", &[seed.to_string()], || format!("the seed {seed}"))
    }

    /// As a validator, with testlib's or Kattis's exit codes: its objection, if it has one.
    /// A warm refusal is believed only if `may_be_hasty`, where it merely costs a candidate.
    pub fn objection(&self, input: String, may_be_hasty: bool) -> Result<Option<String>> {
        let (program, inputs) = (self.program()?, [input]);
        let outcome = match may_be_hasty {
            true => program.run_some(&[&inputs[0]])?.remove(0),
            false => program.run_fresh(&inputs[0], &[])?,
        };
        let said = format!("{} {}", String::from_utf8_lossy(&outcome.stdout), outcome.stderr);
        match outcome.ending {
            Ending::Exited(0 | 42) => Ok(None),
            // A failed `assert` is a common way to refuse.
            Ending::Exited(_) | Ending::Signalled(6) => Ok(Some(format!(
                "the validator refuses it. {}",
                text::clip(said.trim().lines().last().unwrap_or_default(), 300)
            ))),
            _ if outcome.was_warm => {
                program.doubt_warm_runs();
                self.objection(inputs.concat(), false)
            }
            _ => Err(self.failure(&outcome, &format!("this input:\n{}", inputs[0]))),
        }
    }
}

pub struct Reference {
    helper: Helper,
    warm_answers: AtomicU64,
}

impl Reference {
    pub fn new(helper: Helper) -> Self {
        Self { helper, warm_answers: 0.into() }
    }

    /// State that leaks between warm runs would spoil answers, so a thinning sample is checked.
    fn is_due_a_check(&self) -> bool {
        let count = self.warm_answers.fetch_add(1, Ordering::Relaxed) + 1;
        count > 1 && count.is_power_of_two()
    }
}

impl Oracle for Reference {
    fn answers(&self, tests: &[Test]) -> Result<Vec<String>> {
        let program = self.helper.program()?;
        let inputs: Vec<_> = tests.iter().map(|test| test.text()).collect();
        let inputs: Vec<_> = inputs.iter().map(String::as_str).collect();
        let mut answers = Vec::new();
        while answers.len() < tests.len() {
            for outcome in program.run_some(&inputs[answers.len()..])? {
                let mut answer = String::from_utf8_lossy(&outcome.stdout).into_owned();
                if !outcome.exited_cleanly() || (outcome.was_warm && self.is_due_a_check()) {
                    answer = self.confirmed(&tests[answers.len()])?;
                    if !outcome.exited_cleanly() {
                        program.doubt_warm_runs();
                    } else if !checks::same_tokens(&answer, &outcome.stdout) {
                        program.stop_warm_runs();
                        return self.answers(tests);
                    }
                }
                answers.push(answer);
            }
        }
        Ok(answers)
    }

    fn confirmed(&self, test: &Test) -> Result<String> {
        let input = test.text();
        self.helper.output(&input, &[], || format!("this input:\n{input}"))
    }
}
