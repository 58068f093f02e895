//! The record of what a suite holds and why, which also tells a later run what it may replace.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::Suite;
use super::formats::{Files, Format};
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

impl Manifest {
    pub fn new(problem: &Problem, suite: &Suite, format: Format, files: &Files) -> Self {
        let entry = |(number, test): (usize, &super::Chosen)| Entry {
            number,
            sha256: text::digest(&test.input),
            origin: test.origin.clone(),
            reasons: test.reasons.clone(),
        };
        Self {
            format_version: FORMAT,
            tool: env!("CARGO_PKG_NAME").into(),
            tool_version: env!("CARGO_PKG_VERSION").into(),
            problem: problem.id.clone(),
            seed: suite.seed,
            format,
            tests: (1..).zip(&suite.tests).map(entry).collect(),
            files: files
                .iter()
                .map(|(name, contents)| (name.clone(), text::digest(contents)))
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
