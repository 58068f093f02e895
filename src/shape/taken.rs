//! The values, positions and records that may not be used again.

use std::collections::HashSet;

use super::section::{Key, RecordRules};

/// Up to this many, searching a list is quicker than hashing.
const FEW: usize = 32;

/// Folds several values into one mark. At 128 bits, two keys never share a mark by chance.
const MIX: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;

#[derive(Default)]
pub struct Taken {
    marks: Vec<u128>,
    /// The marks after the first few.
    others: HashSet<u128>,
}

impl Taken {
    /// Whether the value was free.
    pub fn take(&mut self, value: i64) -> bool {
        self.insert(value as u128)
    }

    /// Takes all of a record's keys, or else none and gives the one that is in use.
    pub fn take_keys<'r>(&mut self, rules: &'r RecordRules, record: &[i64]) -> Option<&'r Key> {
        let before = self.marks.len();
        let used = rules.keys.iter().find(|key| !self.take_key(rules, key, record))?;
        self.truncate(before);
        Some(used)
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }

    fn take_key(&mut self, rules: &RecordRules, key: &Key, record: &[i64]) -> bool {
        let fold = |mark: u128, value: i64| mark.wrapping_mul(MIX).wrapping_add(value as u128);
        // Never 0, so that keys of different lengths fold to different marks.
        let group = key.group as u128 + 1;
        if key.is_unordered {
            let [a, b] = [0, 1].map(|at| record[key.columns[at]]);
            return self.insert(fold(fold(group, a.min(b)), a.max(b)));
        }
        if key.group != Key::POSITIONS {
            let values = key.columns.iter().map(|&column| record[column]);
            return self.insert(values.fold(group, fold));
        }
        let [row, column] = rules.place(record, [key.columns[0], key.columns[1]]);
        let [height, width] = rules.covers.map(|side| side as i64);
        (0..height).all(|down| {
            let mark = fold(group, row.wrapping_add(down));
            (0..width).all(|right| self.insert(fold(mark, column.wrapping_add(right))))
        })
    }

    fn insert(&mut self, mark: u128) -> bool {
        let is_new = !self.marks[..self.marks.len().min(FEW)].contains(&mark)
            && (self.marks.len() < FEW || self.others.insert(mark));
        if is_new {
            self.marks.reserve(FEW.saturating_sub(self.marks.len()));
            self.marks.push(mark);
        }
        is_new
    }

    fn truncate(&mut self, length: usize) {
        for mark in self.marks.iter().skip(length.max(FEW)) {
            self.others.remove(mark);
        }
        self.marks.truncate(length);
    }
}
