//! Keeps, of a long search, the few tests that show something new.

use rustc_hash::{FxHashMap, FxHashSet};

use super::marks::{self, Quantity};
use crate::model::Test;
use crate::model::features::{Features, Situation};

#[derive(Default)]
pub struct Novelty {
    situations: FxHashSet<Situation>,
    /// For each quantity and each of its ends, the best score and the number of its test.
    records: FxHashMap<(Quantity, i64), (i64, usize)>,
    /// With whether each was the first to show a situation.
    kept: Vec<(usize, Test, bool)>,
}

impl Novelty {
    /// Tells whether the test has a new situation or a more extreme answer.
    pub fn note(&mut self, number: usize, test: &Test, answer: &[u8], features: Features) -> bool {
        let known = self.situations.len();
        self.situations.extend(features.situations);
        let is_first = self.situations.len() > known;
        let (mut has_record, mut is_progress) = (false, is_first);
        for (quantity, least, greatest) in marks::quantities(answer, &features.measures) {
            for (end, score) in [(-1, least.saturating_neg()), (1, greatest)] {
                if self.records.get(&(quantity, end)).is_none_or(|&(best, _)| score > best) {
                    self.records.insert((quantity, end), (score, number));
                    has_record = true;
                    is_progress |= quantity == Quantity::Answer;
                }
            }
        }
        self.kept.extend((is_first || has_record).then(|| (number, test.clone(), is_first)));
        is_progress
    }

    /// With their numbers. Those whose records have been beaten are left out.
    pub fn tests(self) -> impl Iterator<Item = (usize, Test)> {
        let holders: FxHashSet<_> = self.records.into_values().map(|(_, number)| number).collect();
        let kept = self.kept.into_iter();
        kept.filter(move |(number, _, is_first)| *is_first || holders.contains(number))
            .map(|(number, test, _)| (number, test))
    }
}
