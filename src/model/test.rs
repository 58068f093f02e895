//! A legal input of any problem, and what can be done with one.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use anyhow::{Context, Result};
use rand::RngExt;

use super::coverage::Coverage;
use super::mistake::MistakeSet;
use super::trace::Trace;
use crate::random::Rng;

/// Compared from the left: the smaller test is the better counterexample.
pub type Size = Vec<u64>;

/// A legal input. Each implementation has one checked constructor.
pub trait Input: Send + Sync {
    /// The input in the judge's exact layout.
    fn text(&self) -> String;

    fn size(&self) -> Size;

    /// Proposals for the shrinker, boldest first. It ignores any that is not smaller.
    fn simpler(&self) -> Candidates<'_>;

    /// A small random change, or `None` if the one drawn is illegal.
    fn mutate(&self, rng: &mut Rng) -> Option<Test>;

    /// The game that this input starts, where the rules are built in.
    fn game(&self) -> Option<&dyn Game>;
}

/// An input together with the rules that play it. Answers are whole outputs, newline included.
pub trait Game {
    fn naive(&self) -> String;

    fn fast(&self) -> String;

    /// The fast core's answer, which may be remembered from an earlier call.
    fn answer(&self) -> String {
        self.fast()
    }

    /// What a program with these mistakes prints.
    fn mistaken(&self, mistakes: MistakeSet) -> String;

    /// The situations that occur and can matter to the answer.
    fn situations(&self) -> Coverage;

    /// Whether many wrong programs would give the right answer by luck.
    fn is_dull(&self) -> bool {
        false
    }

    /// Roughly how many steps a plain solution takes.
    fn effort(&self) -> u64;

    /// The game as the naive core plays it or, given mistakes, as they change it.
    fn trace(&self, mistakes: MistakeSet) -> Trace;

    /// Plays both cores move by move, and describes the first difference or broken invariant.
    fn lockstep(&self) -> Result<(), String>;
}

#[derive(Clone)]
pub struct Test(Arc<dyn Input>);

impl Test {
    pub fn new(input: impl Input + 'static) -> Self {
        Self(Arc::new(input))
    }

    pub fn built_in(&self) -> Result<&dyn Game> {
        self.game().context("this needs a problem whose rules are built in")
    }

    pub fn situations(&self) -> Coverage {
        self.game().map(Game::situations).unwrap_or_default()
    }
}

impl Deref for Test {
    type Target = dyn Input;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Debug for Test {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
    }
}

/// A list of tests that are made only when asked for, since each may be megabytes.
pub struct Candidates<'a> {
    pub count: usize,
    make: Box<dyn Fn(usize) -> Option<Test> + Sync + 'a>,
}

impl<'a> Candidates<'a> {
    /// One candidate for each edit; `apply` gives `None` where the result is illegal.
    pub fn new<E: Sync + 'a>(
        edits: Vec<E>,
        apply: impl Fn(&E) -> Option<Test> + Sync + 'a,
    ) -> Self {
        Self { count: edits.len(), make: Box::new(move |index| apply(&edits[index])) }
    }

    pub fn of(tests: Vec<Test>) -> Self {
        Self::new(tests, |test| Some(test.clone()))
    }

    pub fn get(&self, index: usize) -> Option<Test> {
        (self.make)(index)
    }

    /// One at random, the earlier the likelier.
    pub fn bold_one(&self, rng: &mut Rng) -> Option<Test> {
        let last = rng.random_range(0..=self.count.checked_sub(1)?);
        self.get(rng.random_range(0..=last))
    }
}

/// What a shrinker may try to remove from `0..length`: halves, quarters and so on to single items.
pub fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length.div_ceil(2)), |&w| (w > 1).then(|| w.div_ceil(2)));
    widths.flat_map(move |w| {
        (0..length).step_by(w.max(1)).rev().map(move |at| at..length.min(at + w))
    })
}
