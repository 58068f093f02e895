//! What a whole run has covered, and the tests worth running again in a costlier way.

use std::cmp::Ordering;

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::corpus::{self, Feature, Find, Seen};
use crate::model::features::Situation;
use crate::model::{Problem, Test};

/// For each kind of highlight. The largest tests are in the opening set.
const MOST_BYTES: usize = 512 << 10;

#[derive(Default)]
pub struct Highlights {
    seen: Seen,
    situations: FxHashSet<Situation>,
    /// `None` if no test is to be kept.
    kinds: Option<[Kind; 4]>,
}

/// Texts take a tenth of the memory that tests do.
#[derive(Default)]
struct Kind {
    texts: Vec<(u64, Box<str>)>,
    bytes: usize,
}

const ANSWERS: usize = 0;

impl Highlights {
    pub fn keeping_tests() -> Self {
        Self { kinds: Some(Default::default()), ..Self::default() }
    }

    pub fn situations(&self) -> usize {
        self.situations.len()
    }

    /// These are run again anyway, so they only make other tests less new.
    pub(super) fn note_opening(&mut self, problem: &Problem, tests: &[Test]) -> Result<()> {
        problem.probe(tests)?;
        for test in tests {
            let needs_answer = self.kinds.is_some();
            let note = &mut |feature, score| {
                _ = self.is_new(&Find { feature, score, number: 0, test: test.clone() })
            };
            corpus::play_features(problem, test, note);
            // Only a hunt does, and in `diff` the core that gives answers may be broken.
            if needs_answer {
                corpus::answer_features(problem.answer(test)?, note);
            }
        }
        Ok(())
    }

    fn is_new(&mut self, find: &Find) -> bool {
        if let Feature::Situation(situation, _) = find.feature {
            self.situations.insert(situation);
        }
        self.kinds.is_some() && self.seen.add(find)
    }

    /// Takes a round's finds, in which those of one test are together.
    pub(super) fn note(&mut self, problem: &Problem, finds: &[Find]) {
        for finds in finds.chunk_by(|a, b| a.number == b.number) {
            let new = finds.iter().filter(|find| self.is_new(find));
            let index = new.map(|find| match find.feature {
                Feature::Situation(_, Ordering::Greater) => 1,
                Feature::Situation(_, Ordering::Less) => 2,
                Feature::Situation(_, Ordering::Equal) => 3,
                _ => ANSWERS,
            });
            let (Some(index), Some(kinds)) = (index.min(), &mut self.kinds) else { continue };
            let (kind, test) = (&mut kinds[index], &finds[0].test);
            if kind.bytes + test.text().len() <= MOST_BYTES {
                kind.bytes += test.text().len();
                kind.texts.push((problem.cost(test), test.text().into()));
            }
        }
    }

    /// Each with its cost. Any leading part has its share of each kind: half are for new answers,
    /// from the quickest, and the rest for situations at the largest, least and other sizes.
    pub fn in_order(&self) -> Vec<(u64, &str)> {
        let mut ranked = Vec::new();
        for (index, (kind, stride)) in self.kinds.iter().flatten().zip([2, 4, 8, 8]).enumerate() {
            let mut texts: Vec<_> =
                kind.texts.iter().map(|(cost, text)| (*cost, &**text)).collect();
            if index == ANSWERS {
                texts.sort();
            }
            ranked.extend((0..).step_by(stride).zip(texts));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, text)| text).collect()
    }
}
