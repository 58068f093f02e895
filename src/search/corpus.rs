//! The features that a search has seen, and the tests that it keeps for them.

use std::cmp::{Ordering, Reverse};
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, VecDeque};
use std::hash::BuildHasher;

use rand::RngExt;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::judge;
use crate::model::features::{Measure, Situation};
use crate::model::{Problem, Test};
use crate::random::Rng;

/// The latest finds hold the rarest situations.
const MOST_NOVEL: usize = 16;
const MOST_RUNGS: usize = 2048;
const MOST_RUNG_BYTES: usize = 8 << 20;
const MOST_CHAMPION_BYTES: usize = 16 << 10;
/// Some problems have another answer for every test.
const MOST_ANSWERS: usize = 2048;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Feature {
    /// In a test of the least sizes, the greatest, or any between.
    Situation(Situation, Ordering),
    /// These hold a hash: of the answer, or of a measure's name.
    Answer(u64),
    Least(u64),
    Greatest(u64),
    /// A height in a climb. A later test replaces an earlier one, so that the search drifts to
    /// tests with other neighbours.
    Rung(i64),
}

pub struct Find {
    pub feature: Feature,
    /// A feature that has been seen is new again with a higher score.
    pub score: i64,
    pub number: u64,
    pub test: Test,
}

/// Tells `note` what happens when the rules play a test, each feature with its score.
pub fn play_features(problem: &Problem, test: &Test, note: &mut impl FnMut(Feature, i64)) {
    let (features, bulk) = (problem.features(test), problem.bulk(test));
    for situation in features.situations {
        note(Feature::Situation(situation, bulk), 0);
    }
    features.measures.into_iter().for_each(|measure| note_ends(measure, note));
}

pub fn answer_features(answer: &[u8], note: &mut impl FnMut(Feature, i64)) {
    let value = value(answer);
    note_ends(Measure { name: "the answer", place: 0, least: value, greatest: value }, note);
    note(Feature::Answer(FxBuildHasher.hash_one(answer)), 0);
}

fn note_ends(
    Measure { name, place, least, greatest }: Measure,
    note: &mut impl FnMut(Feature, i64),
) {
    let name = FxBuildHasher.hash_one((name, place));
    note(Feature::Least(name), least.saturating_neg());
    note(Feature::Greatest(name), greatest);
}

/// The sum of an output's numbers, with each other word counted by its length.
pub fn value(output: &[u8]) -> i64 {
    let number = |token: &[u8]| match token {
        [digit @ b'0'..=b'9'] => i64::from(digit - b'0'),
        _ => judge::number(token).unwrap_or(token.len() as i64),
    };
    judge::tokens(output).map(number).fold(0, i64::saturating_add)
}

#[derive(Default)]
pub struct Seen {
    scores: FxHashMap<Feature, i64>,
    answers: usize,
}

impl Seen {
    #[inline]
    pub fn is_new(&self, feature: Feature, score: i64) -> bool {
        match feature {
            Feature::Rung(_) => true,
            Feature::Answer(_) if self.answers >= MOST_ANSWERS => false,
            _ => self.scores.get(&feature).is_none_or(|&best| score > best),
        }
    }

    /// Tells whether it was new.
    pub fn add(&mut self, &Find { feature, score, .. }: &Find) -> bool {
        let is_new = !matches!(feature, Feature::Rung(_)) && self.is_new(feature, score);
        if is_new {
            self.scores.insert(feature, score);
            self.answers += usize::from(matches!(feature, Feature::Answer(_)));
        }
        is_new
    }
}

/// A round's best test for each new feature, whatever the order in which they are added.
#[derive(Default)]
pub struct News(FxHashMap<Feature, Find>);

impl News {
    pub fn add(&mut self, find: Find) {
        let merit = |find: &Find| (find.score, Reverse((find.test.text().len(), find.number)));
        match self.0.entry(find.feature) {
            Entry::Occupied(held) if merit(held.get()) >= merit(&find) => {}
            entry => _ = entry.insert_entry(find),
        }
    }

    pub fn in_order(self) -> Vec<Find> {
        let mut finds: Vec<_> = self.0.into_values().collect();
        finds.sort_unstable_by_key(|find| (find.number, find.feature));
        finds
    }
}

#[derive(Default)]
pub struct Corpus {
    pub seen: Seen,
    novel: VecDeque<(u64, Test)>,
    ladder: BTreeMap<i64, Test>,
    ladder_bytes: usize,
    /// For each measure, the test in which it is greatest.
    champions: BTreeMap<u64, Test>,
}

impl Corpus {
    /// Tells whether the search has got any further.
    pub fn learn(&mut self, finds: &[Find]) -> bool {
        let top = self.top().map(|(height, _)| height);
        for find in finds {
            self.seen.add(find);
            if let Feature::Greatest(measure) = find.feature
                && find.test.text().len() <= MOST_CHAMPION_BYTES
            {
                self.champions.insert(measure, find.test.clone());
            }
            match find.feature {
                Feature::Rung(height) => self.add_rung(height, find.test.clone()),
                Feature::Answer(_) => {}
                _ if self.novel.back().is_some_and(|&(number, _)| number == find.number) => {}
                _ => self.novel.push_back((find.number, find.test.clone())),
            }
        }
        self.novel.drain(..self.novel.len().saturating_sub(MOST_NOVEL));
        let is_situation = |find: &Find| matches!(find.feature, Feature::Situation(..));
        self.top().map(|(height, _)| height) > top
            || (self.is_flat() && finds.iter().any(is_situation))
    }

    /// Whether the answers are too few to show the way, as with yes and no.
    fn is_flat(&self) -> bool {
        self.ladder.len() < 8
    }

    fn add_rung(&mut self, height: i64, test: Test) {
        let bytes = |test: Option<Test>| test.map_or(0, |test| test.text().len());
        self.ladder_bytes += test.text().len();
        self.ladder_bytes -= bytes(self.ladder.insert(height, test));
        while self.ladder.len() > MOST_RUNGS
            || (self.ladder_bytes > MOST_RUNG_BYTES && self.ladder.len() > 2)
        {
            let Some(&middle) = self.ladder.keys().nth(self.ladder.len() / 2) else { break };
            self.ladder_bytes -= bytes(self.ladder.remove(&middle));
        }
    }

    pub fn novel(&self, rng: &mut Rng) -> Option<&Test> {
        self.novel.get(rng.random_range(..self.novel.len().max(1))).map(|(_, test)| test)
    }

    /// Rungs near an end are the likeliest, and the top is likelier than the bottom.
    pub fn rung(&self, rng: &mut Rng) -> Option<&Test> {
        let reach = self.ladder.len().min(1 << rng.random_range(0..10)).max(1);
        let (rank, mut rungs) = (rng.random_range(..reach), self.ladder.values());
        if rng.random_ratio(1, 8) { rungs.nth(rank) } else { rungs.nth_back(rank) }
    }

    /// A parent for a search that has no one goal.
    pub fn any(&self, rng: &mut Rng) -> Option<&Test> {
        match rng.random_range(0..if self.is_flat() { 4 } else { 16 }) {
            0 | 1 => self.novel(rng),
            2 => self.champions.values().nth(rng.random_range(..self.champions.len().max(1))),
            _ => self.rung(rng),
        }
    }

    pub fn top(&self) -> Option<(i64, &Test)> {
        self.ladder.last_key_value().map(|(&height, test)| (height, test))
    }
}
