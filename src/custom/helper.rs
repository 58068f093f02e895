//! A program that a `problem.toml` names. Its faults are never a solution's.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use crate::runner::{Allowance, Ending, Outcome, Program, Settings, crash};
use crate::{interrupt, text};

/// A reference may be a slow and plain solution.
const TIME_FACTOR: u32 = 10;

pub struct Helper {
    role: &'static str,
    pub path: PathBuf,
    allowance: Allowance,
    settings: Settings,
    program: Once<Program>,
}

/// Work that is done once, whether or not it succeeds. The error is kept as text, so that a
/// helper's compile error is not taken for a solution's.
pub struct Once<T>(OnceLock<Result<T, String>>);

impl<T> Once<T> {
    pub fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<&T> {
        let result = self.0.get_or_init(|| work().map_err(|error| format!("{error:#}")));
        interrupt::check()?;
        result.as_ref().map_err(|error| anyhow!("{error}"))
    }
}

impl Helper {
    pub fn new(
        role: &'static str,
        path: PathBuf,
        solutions: &Allowance,
        settings: Settings,
    ) -> Self {
        let allowance = Allowance {
            time: solutions.time * TIME_FACTOR,
            memory_mb: solutions.memory_mb.max(512),
            has_time_bonus: true,
            times: Vec::new(),
        };
        Self { role, path, allowance, settings, program: Once::new() }
    }

    /// Such as "the reference ref.py".
    pub fn title(&self) -> String {
        format!("the {} {}", self.role, self.path.display())
    }

    pub fn program(&self) -> Result<&Program> {
        let build = || Program::build(&self.path, &self.allowance, &self.settings);
        self.program.get(|| build().map_err(|error| error.context(self.title())))
    }

    /// What it printed, unless it failed in any thread.
    pub fn output(&self, outcome: Outcome, on: impl FnOnce() -> String) -> Result<Vec<u8>> {
        if outcome.exited_cleanly() && outcome.uncaught.is_none() {
            return Ok(outcome.stdout);
        }
        Err(self.failure(&outcome, &on()))
    }

    pub fn failure(&self, outcome: &Outcome, on: &str) -> anyhow::Error {
        let how = match (outcome.ending, self.program()) {
            (_, Err(error)) => return error,
            (Ending::TimeLimit, _) => "it ran out of time".into(),
            (Ending::MemoryLimit, _) => "it ran out of memory".into(),
            (Ending::OutputLimit, _) => "it printed too much".into(),
            (_, Ok(program)) => crash::describe(outcome, program.source()),
        };
        anyhow!("{} failed ({how}) on {on}", self.title())
    }
}

pub fn this_input(input: &str) -> String {
    format!("this input:\n{}", text::clip(input, 20_000))
}
