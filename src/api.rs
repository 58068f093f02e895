//! The library's public face.

use std::fmt;
use std::sync::Arc;

use crate::campaign::diff;
use crate::search::Search;
use crate::search::plan::Plan;
use crate::search::sweep::Sweep;
use crate::shape::Layout;
use crate::workers::{Workers, cores};
use crate::{games, model};

/// An unknown name, an illegal input, or a check that could not be made.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(anyhow::Error);

/// One of the built-in problems.
pub struct Problem(Arc<model::Problem>);

/// A legal input.
#[derive(Clone)]
pub struct Test(model::Test, Arc<model::Problem>);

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
        games::find(name).map(|problem| Self(problem.into())).map_err(Error)
    }

    /// Reads an input, in any layout that `boardfuzz validate` accepts.
    pub fn parse(&self, input: &str) -> Result<Test, Error> {
        self.0.parse(input.as_bytes(), Layout::Relaxed).map(|test| self.own(test)).map_err(Error)
    }

    /// The endless default mix: the tests of `boardfuzz gen --seed SEED`.
    pub fn tests(&self, seed: u64) -> impl Iterator<Item = Test> {
        self.endless(Search::mix(&self.0, seed))
    }

    /// Endless tests of one family. `boardfuzz list PROBLEM` names them.
    pub fn family(
        &self,
        name: &str,
        seed: u64,
    ) -> Result<impl Iterator<Item = Test> + use<'_>, Error> {
        Search::new(&self.0, Some(name), seed).map(|search| self.endless(search)).map_err(Error)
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
            diff::run(&sweep, &[], false, |test| solve(test.text())).map_err(Error)?.mismatch;
        Ok(found.map(|mismatch| Counterexample {
            test: self.own(mismatch.test),
            actual: mismatch.disagreement.actual,
        }))
    }

    fn own(&self, test: model::Test) -> Test {
        Test(test, self.0.clone())
    }

    fn endless<'a>(&'a self, search: Search<'a>) -> impl Iterator<Item = Test> + use<'a> {
        search.tests().map(|test| {
            self.own(test.expect("built-in families run no program, so they cannot fail"))
        })
    }
}

impl fmt::Debug for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Test").field(&self.0).finish()
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.0.id).finish()
    }
}

impl Test {
    /// In the judge's exact layout.
    pub fn input(&self) -> String {
        self.0.text().into()
    }

    /// The right output, with its final newline.
    pub fn answer(&self) -> String {
        diff::fast_core(&self.1, &self.0)
    }
}
