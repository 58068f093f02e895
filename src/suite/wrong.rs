//! Hunts the programs that a suite has to catch.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::campaign::hunt::Hunt;
use crate::campaign::trial::Verdict;
use crate::custom;
use crate::model::{Problem, Submission, Test};
use crate::runner::Settings;
use crate::search::plan::Plan;
use crate::search::sweep::Progress;
use crate::workers::Workers;

#[derive(Default)]
pub struct Wrong {
    /// A program's name, and a test that it fails.
    pub caught: Vec<(String, Test)>,
    /// A program's name, and how many tests it passed.
    pub passed: Vec<(String, u64)>,
    /// Those that a package can list as giving wrong answers.
    pub submissions: Vec<Submission>,
}

pub fn hunt(
    problem: &Problem,
    paths: &[PathBuf],
    plan: &Plan,
    settings: &Settings,
    workers: &Workers,
    progress: Progress,
) -> Result<Wrong> {
    let hunt = Hunt {
        problem,
        plan,
        settings,
        sanitize: false,
        shrink: true,
        given_only: false,
        progress,
    };
    let mut wrong = Wrong::default();
    for path in paths {
        let (name, hunted) = (path.to_string_lossy().into_owned(), hunt.run(path, &[], workers));
        match (hunted.finding, hunted.reason) {
            (Some((_, finding)), _) => wrong.caught.push((name, finding.test)),
            (None, Some(reason)) => bail!("{name} could not be run: {reason}"),
            (None, None) => wrong.passed.push((name, hunted.tests)),
        }
        if hunted.verdict == Verdict::WrongAnswer {
            wrong.submissions.extend(custom::submission(path, false));
        }
    }
    Ok(wrong)
}
