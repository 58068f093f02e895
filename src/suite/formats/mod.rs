//! The judges' layouts.

mod cph;
mod dmoj;
mod own_validator;
mod package;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Suite;
use crate::model::{Problem, Submission};
pub use own_validator::is_script;

/// Paths with `/` between their parts, and contents.
pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// 1.in, 1.out, ... (Hydro, QDUOJ, oj test)
    Plain,
    /// The same, with DMOJ's init.yml
    Dmoj,
    /// One JSON file for Competitive Programming Helper
    Cph,
    /// A problem package in the legacy format (Kattis problemtools)
    Kattis,
    /// A problem package in the 2025-09 format (BAPCtools)
    Icpc,
}

impl Format {
    /// What the manifest calls the single file, wherever it is put.
    pub const CPH_FILE: &str = "tests.json";

    /// BAPCtools fails a package that has an empty answer.
    pub fn takes(self, answer: &[u8]) -> bool {
        self != Self::Icpc || !answer.trim_ascii().is_empty()
    }

    pub fn files(self, problem: &Problem, suite: &Suite, wrong: &[Submission]) -> Result<Files> {
        let tests = || plain(suite.tests.iter().map(|test| (&*test.input, &*test.answer)));
        Ok(match self {
            Self::Plain => tests(),
            Self::Dmoj => [tests(), vec![("init.yml".into(), dmoj::init(suite).into())]].concat(),
            Self::Cph => vec![(Self::CPH_FILE.into(), cph::json(suite)?.into())],
            Self::Kattis => package::files(package::Version::Legacy, problem, suite, wrong)?,
            Self::Icpc => package::files(package::Version::Of2025, problem, suite, wrong)?,
        })
    }
}

/// From inputs and their answers.
pub fn plain<'a>(tests: impl Iterator<Item = (&'a str, &'a [u8])>) -> Files {
    (1..)
        .zip(tests)
        .flat_map(|(number, (input, answer))| {
            [(format!("{number}.in"), input.into()), (format!("{number}.out"), answer.into())]
        })
        .collect()
}
