//! A problem's references together. A test on which they differ is dropped, and so, while any
//! limit is a guess, is one on which any of them fails.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail};

use super::helper::this_input;
use super::reference::Reference;
use crate::model::Test;
use crate::model::inputs::Inputs;
use crate::model::oracle::{Doubtful, Dropped, Oracle};
use crate::{interrupt, text};

pub struct Panel {
    /// The first gives the answers.
    references: Vec<Reference>,
    /// While any limit is a guess, the length up to which a test is about as small as a sample.
    guessed_bytes: Option<usize>,
    failures: AtomicU64,
    differences: AtomicU64,
}

impl Panel {
    pub fn new(references: Vec<Reference>, guessed_bytes: Option<usize>) -> Self {
        Self { references, guessed_bytes, failures: 0.into(), differences: 0.into() }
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
        let (first, others) = (&self.references[0], &self.references[1..]);
        let answer = self.excused(first, closer_look(first, quick))?;
        for other in others {
            let looked_at = other.answers(&[test]).and_then(|quick| closer_look(other, &quick[0]));
            let second = self.excused(other, looked_at)?;
            if !first.agree(test, &answer, &second)? {
                self.differences.fetch_add(1, Relaxed);
                let [first, other] =
                    [(first, answer), (other, second)].map(|(reference, output)| {
                        format!("{} prints `{}`", reference.helper.title(), text::in_brief(&output))
                    });
                bail!(Doubtful(format!("{first} and {other} for {}", this_input(test.text()))));
            }
        }
        Ok(answer)
    }

    fn excused<T>(&self, reference: &Reference, result: Result<T>) -> Result<T> {
        interrupt::check()?;
        reference.helper.program()?;
        result.map_err(|error| {
            if self.guessed_bytes.is_none() {
                return error;
            }
            self.failures.fetch_add(1, Relaxed);
            Doubtful(format!("{error:#}")).into()
        })
    }
}

impl Oracle for Panel {
    fn answers(&self, tests: &[&Test]) -> Result<Vec<Vec<u8>>> {
        self.references[0].answers(tests)
    }

    fn vouches_for(&self, test: &Test) -> Result<bool> {
        let mut agreed: Option<Vec<u8>> = None;
        for reference in &self.references {
            let count = match (self.attempt(reference, test)?, &agreed) {
                (None, _) => &self.failures,
                (Some(answer), Some(first)) if !reference.agree(test, first, &answer)? => {
                    &self.differences
                }
                (Some(answer), _) => {
                    agreed.get_or_insert(answer);
                    continue;
                }
            };
            count.fetch_add(1, Relaxed);
            return Ok(false);
        }
        test.remember_answer(agreed.unwrap_or_default());
        Ok(true)
    }

    fn dropped(&self) -> Dropped {
        Dropped {
            reference_failed: self.failures.load(Relaxed),
            references_differ: self.differences.load(Relaxed),
        }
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
