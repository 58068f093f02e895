//! A program that a `problem.toml` names. Its faults are never a solution's.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::model::OwnPrograms;
use crate::once::Once;
use crate::rewrite::Probed;
use crate::runner::{Allowance, Ending, Outcome, Program, Settings, crash};
use crate::text;

pub struct Helper {
    role: &'static str,
    pub path: PathBuf,
    allowance: Allowance,
    settings: Settings,
    program: Once<Program>,
}

impl Helper {
    pub fn new(role: &'static str, path: &Path, own: &OwnPrograms) -> Self {
        let (allowance, settings) = (own.allowance.clone(), own.settings.clone());
        Self { role, path: path.into(), allowance, settings, program: Once::default() }
    }

    /// The same program, with this share of its time.
    pub fn hurried(&self, divisor: u32) -> Result<Self> {
        let time_limit = Some(self.program()?.limits().time / divisor);
        let settings = Settings { time_limit, ..self.settings.clone() };
        let Self { role, path, allowance, .. } = self;
        Ok(Self {
            role,
            path: path.clone(),
            allowance: allowance.clone(),
            settings,
            program: Once::default(),
        })
    }

    /// Such as "the reference ref.py".
    pub fn title(&self) -> String {
        format!("the {} {}", self.role, self.path.display())
    }

    pub fn program(&self) -> Result<&Program> {
        let build = || Program::build(&self.path, &self.allowance, &self.settings);
        self.program.get(|| build().map_err(|error| error.context(self.title())))
    }

    /// With probes in it, if it can be rewritten and then does the same on the inputs.
    pub fn probed(&self, inputs: &[&str]) -> Result<Option<Probed>> {
        self.program()?;
        Probed::build(&self.path, &self.allowance, &self.settings, inputs)
    }

    /// What it printed, unless it failed in any thread.
    pub fn output(&self, outcome: Outcome, on: impl FnOnce() -> String) -> Result<Vec<u8>> {
        if succeeded(&outcome) {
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

pub fn succeeded(outcome: &Outcome) -> bool {
    outcome.exited_cleanly() && outcome.uncaught.is_none()
}

/// The last line that a program wrote, to either stream.
pub fn last_words(outcome: &Outcome) -> String {
    let said = format!("{} {}", text::decode(&outcome.stdout), outcome.stderr);
    text::clip(said.trim().lines().last().unwrap_or_default(), 300).into()
}

pub fn this_input(input: &str) -> String {
    format!("this input:\n{}", text::clip(input, 20_000))
}
