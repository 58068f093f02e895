//! The judges' layouts.

mod cph;
mod dmoj;
mod package;
mod program;
mod tree;

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::subtasks::{self, TestSet};
use super::wrong::Marked;
use crate::judge::Judge;
use crate::model::Problem;
use package::Version;
pub use tree::Tree;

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

    fn version(self) -> Option<Version> {
        match self {
            Self::Kattis => Some(Version::Legacy),
            Self::Icpc => Some(Version::Of2025),
            _ => None,
        }
    }

    pub fn is_package(self) -> bool {
        self.version().is_some()
    }

    /// A run that takes longer is too slow on any judge. `None` if the format holds no solutions.
    pub fn ample_time(self, problem: &Problem) -> Option<Duration> {
        self.version().map(|version| version.ample_time(problem.allowance.time))
    }

    /// Fails if it cannot carry the problem's programs, so that this is known before the work is done.
    pub fn check(self, problem: &Problem) -> Result<()> {
        match self.version() {
            Some(version) => package::validators::add(&mut Tree::default(), version, problem),
            None if self == Self::Dmoj => dmoj::checker(&mut Tree::default(), problem).map(drop),
            None => Ok(()),
        }
    }

    pub fn tree(self, problem: &Problem, set: &TestSet, wrong: &[Marked]) -> Result<Tree> {
        if let Some(version) = self.version() {
            return package::tree(version, problem, set, wrong);
        }
        let mut tree = Tree::default();
        if self == Self::Cph {
            tree.add(Self::CPH_FILE, cph::json(&set.tests)?);
            let remark =
                "the cph format has no subtasks: the manifest says which tests are in each";
            tree.remarks.extend((!problem.subtasks.is_empty()).then(|| remark.into()));
        } else if self == Self::Plain && !problem.subtasks.is_empty() {
            add_in_folders(&mut tree, problem, set);
        } else {
            let tests = plain(set.tests.iter().map(|test| (&*test.input, &*test.answer)));
            tests.into_iter().for_each(|(name, bytes)| tree.add(name, bytes));
        }
        let left_out = |what| format!("this format cannot carry the {what}: set it on the judge");
        match problem.judge {
            _ if self == Self::Dmoj => dmoj::init(&mut tree, problem, set)?,
            Judge::Tokens => {}
            Judge::Tolerance(tolerance) => {
                tree.remarks.push(left_out(format!("tolerance of {tolerance:e}")))
            }
            Judge::Checker(_) => tree.remarks.push(left_out("checker".into())),
        }
        Ok(tree)
    }
}

/// From inputs and their answers.
pub fn plain<'a>(tests: impl Iterator<Item = (&'a str, &'a [u8])>) -> Vec<(String, Vec<u8>)> {
    (1..)
        .zip(tests)
        .flat_map(|(number, (input, answer))| {
            [(format!("{number}.in"), input.into()), (format!("{number}.out"), answer.into())]
        })
        .collect()
}

fn add_in_folders(tree: &mut Tree, problem: &Problem, set: &TestSet) {
    let samples = (0..set.samples).map(|index| ("samples".into(), index));
    let grouped = set.groups.iter().enumerate().flat_map(|(place, group)| {
        group.members.iter().map(move |&index| (subtasks::folder(problem, place), index))
    });
    for (folder, index) in samples.chain(grouped) {
        tree.add_test(&folder, &format!("{}.in", index + 1), &*set.tests[index].input);
        tree.add_test(&folder, &format!("{}.out", index + 1), &*set.tests[index].answer);
    }
}
