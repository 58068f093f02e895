//! A problem's references together. A test on which they differ is dropped, and so, while any
//! limit is a guess, is one on which any of them fails.

use std::hash::BuildHasher;
use std::sync::Mutex;

use anyhow::{Result, bail, ensure};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::helper::this_input;
use super::reference::Reference;
use crate::model::Test;
use crate::model::inputs::Inputs;
use crate::model::oracle::{Doubtful, Dropped, Oracle};
use crate::workers::lock;
use crate::{interrupt, text};

const MOST_LISTED: usize = 1_000_000;

pub struct Panel {
    /// The first gives the answers.
    references: Vec<Reference>,
    /// While any limit is a guess, the length up to which a test is about as small as a sample.
    guessed_bytes: Option<usize>,
    /// Tests that were never let in, and those that a closer look has shown up.
    declined: Blacklist,
    doubted: Blacklist,
}

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Failure,
    Difference,
}

/// Small tests come up again and again, and finding that one never ends is slow.
#[derive(Default)]
struct Blacklist(Mutex<FxHashMap<u64, Reason>>);

impl Blacklist {
    fn has(&self, test: &Test) -> bool {
        lock(&self.0).contains_key(&FxBuildHasher.hash_one(test.text()))
    }

    fn add(&self, test: &Test, reason: Reason) {
        let reasons = &mut lock(&self.0);
        if reasons.len() < MOST_LISTED {
            reasons.insert(FxBuildHasher.hash_one(test.text()), reason);
        }
    }

    fn count(&self, reason: Reason) -> u64 {
        lock(&self.0).values().filter(|&&other| other == reason).count() as u64
    }
}

impl Panel {
    pub fn new(references: Vec<Reference>, guessed_bytes: Option<usize>) -> Self {
        Self {
            references,
            guessed_bytes,
            declined: Default::default(),
            doubted: Default::default(),
        }
    }

    pub fn may_drop_tests(&self) -> bool {
        self.references.len() > 1 || self.guessed_bytes.is_some()
    }

    fn attempt(&self, reference: &Reference, test: &Test) -> Result<Option<Vec<u8>>> {
        match self.guessed_bytes {
            Some(bytes) => reference.attempt(test, test.text().len() <= bytes),
            None => Ok(reference.answers(&[test])?.pop()),
        }
    }

    /// The first reference's answer, once each has been through the `closer_look`.
    fn settled(
        &self,
        test: &Test,
        quick: &[u8],
        closer_look: impl Fn(&Reference, &[u8]) -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        ensure!(
            !self.doubted.has(test),
            Doubtful(format!("no answer is certain for {}", this_input(test.text())))
        );
        let (first, others) = (&self.references[0], &self.references[1..]);
        let answer = self.excused(first, test, closer_look(first, quick))?;
        for other in others {
            let looked_at = other.answers(&[test]).and_then(|quick| closer_look(other, &quick[0]));
            let second = self.excused(other, test, looked_at)?;
            if !first.agree(test, &answer, &second)? {
                self.doubted.add(test, Reason::Difference);
                let [first, other] =
                    [(first, answer), (other, second)].map(|(reference, output)| {
                        format!("{} prints `{}`", reference.helper.title(), text::in_brief(&output))
                    });
                bail!(Doubtful(format!("{first} and {other} for {}", this_input(test.text()))));
            }
        }
        Ok(answer)
    }

    fn excused<T>(&self, reference: &Reference, test: &Test, result: Result<T>) -> Result<T> {
        interrupt::check()?;
        reference.helper.program()?;
        result.map_err(|error| {
            if self.guessed_bytes.is_none() {
                return error;
            }
            self.doubted.add(test, Reason::Failure);
            Doubtful(format!("{error:#}")).into()
        })
    }
}

impl Oracle for Panel {
    fn answers(&self, tests: &[&Test]) -> Result<Vec<Vec<u8>>> {
        self.references[0].answers(tests)
    }

    fn probe(&self, tests: &[&Test]) -> Result<()> {
        self.references[0].probe(tests)
    }

    fn vouches_for(&self, test: &Test) -> Result<bool> {
        if self.declined.has(test) {
            return Ok(false);
        }
        let mut agreed: Option<Vec<u8>> = None;
        for reference in &self.references {
            let reason = match (self.attempt(reference, test)?, &agreed) {
                (None, _) => Reason::Failure,
                (Some(answer), Some(first)) if !reference.agree(test, first, &answer)? => {
                    Reason::Difference
                }
                (Some(answer), _) => {
                    agreed.get_or_insert(answer);
                    continue;
                }
            };
            self.declined.add(test, reason);
            return Ok(false);
        }
        test.remember_answer(agreed.unwrap_or_default());
        Ok(true)
    }

    fn dropped(&self) -> Dropped {
        let [reference_failed, references_differ] = [Reason::Failure, Reason::Difference]
            .map(|reason| self.declined.count(reason) + self.doubted.count(reason));
        Dropped { reference_failed, references_differ }
    }

    fn to_keep(&self, test: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        self.settled(test, quick, |reference, quick| reference.to_keep(test, quick))
    }

    fn confirmed(&self, _: &Inputs, test: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        self.settled(test, quick, |reference, quick| reference.confirmed(test, quick))
    }

    fn affordable_answers(&self) -> u64 {
        100_000
    }

    fn sole_source(&self) -> Option<String> {
        Some(self.references[0].helper.title())
    }
}
