//! The library's public face.

use std::fmt;

use crate::campaign::diff;
use crate::campaign::plan::{Plan, Sweep};
use crate::model::reader::Layout;
use crate::model::sequence::Sequence;
use crate::workers::{Workers, cores};
use crate::{games, model};

/// An unknown name, an illegal input, or a check that could not be made.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(anyhow::Error);

/// One of the built-in problems.
pub struct Problem(model::Problem);

/// A legal input.
#[derive(Debug, Clone)]
pub struct Test(model::Test);

/// The smallest failing test that was found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Counterexample {
    /// Its [`answer`](Test::answer) is the one expected.
    pub test: Test,
    /// What the function returned, or the message with which it panicked.
    pub actual: Result<String, String>,
}

impl Problem {
    /// By its number, such as `17837`, or its short name.
    pub fn named(name: &str) -> Result<Self, Error> {
        games::find(name).map(Self).map_err(Error)
    }

    /// Reads an input, in any layout that `boardfuzz validate` accepts.
    pub fn parse(&self, input: &str) -> Result<Test, Error> {
        self.0
            .parse(input.as_bytes(), Layout::Relaxed)
            .map(Test)
            .map_err(|error| Error(error.into()))
    }

    /// The endless default mix: the tests of `boardfuzz gen --seed SEED`.
    pub fn tests(&self, seed: u64) -> impl Iterator<Item = Test> {
        endless(Sequence::mix(&self.0, seed))
    }

    /// Endless tests of one family. `boardfuzz list PROBLEM` names them.
    pub fn family(
        &self,
        name: &str,
        seed: u64,
    ) -> Result<impl Iterator<Item = Test> + use<'_>, Error> {
        Sequence::new(&self.0, Some(name), seed).map(endless).map_err(Error)
    }

    /// Runs `solve` on so many tests, the opening set first, on all cores. It takes an input and
    /// returns the output, which is compared token by token. The first failure is shrunk.
    pub fn check(
        &self,
        seed: u64,
        tests: u64,
        solve: impl Fn(&str) -> String + Sync,
    ) -> Result<Option<Counterexample>, Error> {
        let workers = Workers::new(cores()).map_err(Error)?;
        let plan = Plan { seed, tests: Some(tests), ..Plan::default() };
        let sweep = Sweep { problem: &self.0, plan: &plan, workers: &workers, progress: &|_| {} };
        let found =
            diff::run(&sweep, &[], false, |test| solve(&test.text())).map_err(Error)?.mismatch;
        Ok(found.map(|mismatch| Counterexample {
            test: Test(mismatch.test),
            actual: mismatch.disagreement.actual,
        }))
    }
}

fn endless(sequence: Sequence) -> impl Iterator<Item = Test> {
    sequence
        .fresh()
        .map(|test| Test(test.expect("built-in families run no program, so they cannot fail")))
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.0.id).finish()
    }
}

impl Test {
    /// In the judge's exact layout.
    pub fn input(&self) -> String {
        self.0.text()
    }

    /// The right output, with its final newline.
    pub fn answer(&self) -> String {
        diff::fast_core(&self.0)
    }
}
