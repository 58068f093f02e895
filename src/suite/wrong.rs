//! Hunts the programs that a suite has to catch, and finds out how a judge would mark them.

use std::path::{Path, PathBuf};
use std::slice;
use std::time::Duration;

use anyhow::{Result, bail};

use super::subtasks::{self, TestSet};
use crate::campaign::hunt::Hunt;
use crate::campaign::trial::{FRESH, Proof, Trial, Verdict};
use crate::model::{Problem, Test};
use crate::runner::{Program, Settings};
use crate::search::plan::Plan;
use crate::search::sweep::Progress;
use crate::workers::Workers;

#[derive(Default)]
pub struct Wrong {
    /// For each of the problem's parts: a program's name, and a test that it fails.
    pub caught: Vec<Vec<(String, Test)>>,
    /// Those that fail in some part.
    pub failing: Vec<PathBuf>,
    /// The name of each other, and how many tests it passed.
    pub passed: Vec<(String, u64)>,
}

/// What a judge makes of one run. Of several, it reports the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Accepted,
    WrongAnswer,
    /// A faster machine may accept it.
    BarelyTooSlow,
    TooSlow,
    /// Judges cap the memory, so that is how running out of it ends too.
    Crash,
    /// Judges differ on this.
    TooMuchOutput,
}

pub struct Marked {
    pub path: PathBuf,
    /// One for each test.
    pub marks: Vec<Mark>,
}

/// `ample` is the time beyond which the format's judge surely finds a run too slow.
pub fn hunt(
    problem: &Problem,
    paths: &[PathBuf],
    plan: &Plan,
    ample: Option<Duration>,
    settings: &Settings,
    workers: &Workers,
    progress: Progress,
) -> Result<Wrong> {
    let parts = subtasks::parts(problem);
    let mut wrong = Wrong { caught: vec![Vec::new(); parts.len()], ..Wrong::default() };
    for path in paths {
        let (name, mut passed, mut fails) = (path.to_string_lossy().into_owned(), 0, false);
        for (problem, caught) in parts.iter().zip(&mut wrong.caught) {
            let (sanitize, shrink, given_only) = (false, false, false);
            let hunt = Hunt { problem, plan, settings, sanitize, shrink, given_only, progress };
            let hunted = hunt.run(path, &[], workers);
            match (hunted.finding, hunted.reason) {
                (Some((_, finding)), _) => {
                    let better =
                        better_test(hunt, path, finding.verdict, &finding.test, ample, workers)?;
                    caught.push((name.clone(), better.unwrap_or(finding.test)));
                    fails = true;
                }
                (None, Some(reason)) => bail!("{name} could not be run: {reason}"),
                (None, None) => passed += hunted.tests,
            }
        }
        match fails {
            true => wrong.failing.push(path.clone()),
            false => wrong.passed.push((name, passed)),
        }
    }
    Ok(wrong)
}

/// Only a wrong answer's test is shrunk. The least test that breaks a limit, or overruns an array,
/// may well do neither on the judge's machine, so a slow program is hunted again with more time.
fn better_test(
    hunt: Hunt,
    path: &Path,
    verdict: Verdict,
    test: &Test,
    ample: Option<Duration>,
    workers: &Workers,
) -> Result<Option<Test>> {
    let given = slice::from_ref(test);
    let hunted = match verdict {
        Verdict::WrongAnswer => {
            Hunt { shrink: true, given_only: true, ..hunt }.run(path, given, workers)
        }
        Verdict::TimeLimit => {
            let limit = Program::build(path, &hunt.problem.allowance, hunt.settings)?.limits().time;
            let time_limit = Some(2 * limit).max(ample);
            let settings = &Settings { time_limit, ..hunt.settings.clone() };
            Hunt { settings, ..hunt }.run(path, given, workers)
        }
        _ => return Ok(None),
    };
    Ok(hunted.finding.map(|(_, finding)| finding.test))
}

/// Runs a program on every test as a package's judge would: with no extra time for its language,
/// and Python under PyPy. It is surely too slow if it needs more than `ample` time.
pub fn mark(
    problem: &Problem,
    path: &Path,
    set: &TestSet,
    ample: Duration,
    settings: &Settings,
    workers: &Workers,
) -> Result<Marked> {
    let build = |time| {
        let settings = Settings { time_limit: Some(time), ..settings.clone() };
        let program = Program::build(path, &problem.allowance, &settings)?;
        program.under_pypy().unwrap_or(Ok(program))
    };
    let (patient, strict) = (build(ample)?, build(problem.allowance.time)?);
    let marks = workers.map(&set.tests, |chosen| {
        let test = [problem.inputs.recall(&chosen.input)];
        let verdict = |program| {
            let failure =
                Trial::new(problem, program).first_failure(&test, FRESH, Proof::Lead, None)?;
            anyhow::Ok(failure.map(|(_, failure)| failure.verdict))
        };
        Ok(match verdict(&patient)? {
            None if verdict(&strict)? == Some(Verdict::TimeLimit) => Mark::BarelyTooSlow,
            None => Mark::Accepted,
            Some(Verdict::WrongAnswer) => Mark::WrongAnswer,
            Some(Verdict::TimeLimit) => Mark::TooSlow,
            Some(Verdict::OutputLimit) => Mark::TooMuchOutput,
            Some(_) => Mark::Crash,
        })
    });
    Ok(Marked { path: path.into(), marks: marks.into_iter().collect::<Result<_>>()? })
}
