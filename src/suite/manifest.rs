//! The record of what a suite holds and why, which also tells a later run what it may replace.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::formats::{Format, Tree};
use super::subtasks::{self, TestSet};
use crate::model::Problem;
use crate::text;

/// In a folder of its own, since `oj test` refuses any other file beside the tests.
pub const PATH: &str = "meta/manifest.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format_version: u32,
    tool: String,
    tool_version: String,
    problem: String,
    seed: u64,
    format: Format,
    /// How many of the first tests are the problem's samples.
    #[serde(default)]
    samples: usize,
    #[serde(default)]
    subtasks: Vec<Subtask>,
    tests: Vec<Entry>,
    /// The SHA-256 of every other file that was written.
    files: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    number: usize,
    /// Of the input.
    sha256: String,
    origin: String,
    reasons: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Subtask {
    name: String,
    points: u32,
    /// Where the format has folders.
    folder: String,
    /// By their numbers.
    tests: Vec<usize>,
}

impl Manifest {
    pub fn new(problem: &Problem, set: &TestSet, format: Format, tree: &Tree) -> Self {
        let entry = |(number, test): (usize, &super::Chosen)| Entry {
            number,
            sha256: text::digest(&test.input),
            origin: test.origin.clone(),
            reasons: test.reasons.clone(),
        };
        let subtasks = problem.subtasks.iter().enumerate().map(|(place, subtask)| Subtask {
            name: subtask.name.clone(),
            points: subtask.points,
            folder: subtasks::folder(problem, place),
            tests: set.groups[place].members.iter().map(|index| index + 1).collect(),
        });
        Self {
            format_version: FORMAT,
            tool: env!("CARGO_PKG_NAME").into(),
            tool_version: env!("CARGO_PKG_VERSION").into(),
            problem: problem.id.clone(),
            seed: set.seed,
            format,
            samples: set.samples,
            subtasks: subtasks.collect(),
            tests: (1..).zip(&set.tests).map(entry).collect(),
            files: tree
                .files
                .iter()
                .map(|(name, file)| (name.clone(), text::digest(&file.bytes)))
                .collect(),
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let manifest: Self = serde_json::from_str(&text::decode(bytes))?;
        ensure!(manifest.format_version <= FORMAT, "it is from a later version of boardfuzz");
        Ok(manifest)
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub fn lists(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// Whether the suite wrote this file, and nobody has changed it since.
    pub fn vouches_for(&self, name: &str, contents: &[u8]) -> bool {
        self.files.get(name) == Some(&text::digest(contents))
    }
}
