//! A function in this process against the naive core.

use std::time::Duration;

use anyhow::Result;

use super::shrink::Shrinker;
use crate::interrupt::Interrupted;
use crate::model::{Problem, Test};
use crate::search::sweep::{Sweep, Tally};
use crate::{judge, panics};

/// The naive core's answer and another function's, or the message with which either panicked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Disagreement {
    pub expected: Result<String, String>,
    pub actual: Result<String, String>,
}

impl Disagreement {
    fn of(problem: &Problem, test: &Test, candidate: impl Fn(&Test) -> String) -> Option<Self> {
        match (
            panics::catch(|| problem.naive(test).unwrap_or_default()),
            panics::catch(|| candidate(test)),
        ) {
            (Ok(expected), Ok(actual))
                if judge::accepts(expected.as_bytes(), actual.as_bytes()) =>
            {
                None
            }
            (expected, actual) => Some(Self { expected, actual }),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.expected.is_ok(), self.actual.is_ok())
            == (other.expected.is_ok(), other.actual.is_ok())
    }
}

pub struct Mismatch {
    pub test: Test,
    pub disagreement: Disagreement,
}

pub struct Diff {
    pub tally: Tally,
    pub mismatch: Option<Mismatch>,
    pub was_interrupted: bool,
}

pub fn fast_core(problem: &Problem, test: &Test) -> String {
    String::from_utf8_lossy(problem.answer(test).unwrap_or_default()).into()
}

/// Tries the `saved` tests, and then the plan's unless `saved_only`.
pub fn run(
    sweep: &Sweep,
    saved: &[Test],
    saved_only: bool,
    candidate: impl Fn(&Test) -> String + Sync,
) -> Result<Diff> {
    anyhow::ensure!(
        sweep.problem.has_rules(),
        "`diff` compares built-in cores, and {} has none",
        sweep.problem.id
    );
    let first_mismatch = |tests: &[Test], like: Option<&Disagreement>| {
        tests.iter().enumerate().find_map(|(index, test)| {
            let found = Disagreement::of(sweep.problem, test, &candidate)
                .filter(|found| like.is_none_or(|like| found.is_like(like)));
            Some((index, Mismatch { disagreement: found?, test: test.clone() }))
        })
    };
    let mut diff = Diff { tally: Tally::default(), mismatch: None, was_interrupted: false };
    let mut search = || {
        diff.mismatch = first_mismatch(saved, None).map(|(_, mismatch)| mismatch);
        if diff.mismatch.is_none() && !saved_only {
            let found = sweep.run(&mut diff.tally, |tests| Ok(first_mismatch(tests, None)))?;
            diff.mismatch = found.map(|(_, mismatch)| mismatch);
        }
        let Some(Mismatch { test, disagreement }) = &diff.mismatch else { return anyhow::Ok(()) };
        let shrinker = Shrinker {
            problem: sweep.problem,
            workers: sweep.workers,
            time: Duration::from_secs(60),
            fresh_starts: 4096,
            detours: 1024,
        };
        let start = Mismatch { test: test.clone(), disagreement: disagreement.clone() };
        // Measuring a test can use the very core that panics. The mismatch then stays as found.
        let shrunk = panics::catch(|| {
            shrinker
                .shrink(test.clone(), start, |tests| Ok(first_mismatch(tests, Some(disagreement))))
        });
        if let Ok(shrunk) = shrunk {
            diff.mismatch = Some(shrunk?.failure);
        }
        Ok(())
    };
    match search() {
        Err(error) if error.is::<Interrupted>() => diff.was_interrupted = true,
        other => other?,
    }
    Ok(diff)
}
