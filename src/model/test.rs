//! A legal input of any problem.

use std::fmt;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use rand::RngExt;

use crate::random::Rng;
use crate::shape::Values;

/// Compared from the left: the smaller test is the better counterexample.
pub type Size = Vec<u64>;

/// Only `Inputs` makes one. Clones share what has been worked out.
#[derive(Clone)]
pub struct Test(Arc<Contents>);

struct Contents {
    text: String,
    /// `None` where the problem has a generator and no shape.
    values: Option<Values>,
    answer: OnceLock<Vec<u8>>,
    confirmed_answer: OnceLock<Vec<u8>>,
    effort: OnceLock<u64>,
    counts: OnceLock<Box<[u32]>>,
}

impl Test {
    pub(super) fn new(text: String, values: Option<Values>) -> Self {
        let (answer, confirmed_answer, effort, counts) = Default::default();
        Self(Arc::new(Contents { text, values, answer, confirmed_answer, effort, counts }))
    }

    /// In the judge's exact layout.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn values(&self) -> Option<&Values> {
        self.0.values.as_ref()
    }

    /// For an oracle that worked the answer out on the way to something else.
    pub fn remember_answer(&self, answer: Vec<u8>) {
        let _ = self.0.answer.set(answer);
    }

    pub fn remember_counts(&self, counts: &[u32], steps: u64) {
        let _ = (self.0.counts.set(counts.into()), self.0.effort.set(steps));
    }

    pub(super) fn counts(&self) -> Option<&[u32]> {
        self.0.counts.get().map(|counts| &**counts)
    }

    pub(super) fn answer_slot(&self) -> &OnceLock<Vec<u8>> {
        &self.0.answer
    }

    pub(super) fn confirmed_slot(&self) -> &OnceLock<Vec<u8>> {
        &self.0.confirmed_answer
    }

    pub(super) fn effort_slot(&self) -> &OnceLock<u64> {
        &self.0.effort
    }
}

impl fmt::Debug for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// A list of tests that are made only when asked for, since each may be megabytes.
pub struct Candidates<'a> {
    pub count: usize,
    make: Box<dyn Fn(usize) -> Result<Option<Test>> + Sync + 'a>,
}

impl<'a> Candidates<'a> {
    /// `make` gives `None` for a candidate that turns out to be illegal.
    pub fn new(count: usize, make: impl Fn(usize) -> Result<Option<Test>> + Sync + 'a) -> Self {
        Self { count, make: Box::new(make) }
    }

    pub fn of(tests: Vec<Test>) -> Self {
        Self::new(tests.len(), move |index| Ok(Some(tests[index].clone())))
    }

    pub fn get(&self, index: usize) -> Result<Option<Test>> {
        (self.make)(index)
    }

    /// One at random, the earlier the likelier.
    pub fn bold_one(&self, rng: &mut Rng) -> Result<Option<Test>> {
        if self.count == 0 {
            return Ok(None);
        }
        let last = rng.random_range(..self.count);
        self.get(rng.random_range(0..=last))
    }
}
