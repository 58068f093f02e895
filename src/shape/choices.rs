//! The values that something may take: as declared, and as they stand once earlier ones are known.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::decimal;
use super::expression::Expression;
use crate::random::Rng;

pub struct Domain {
    pub low: Expression,
    pub high: Expression,
    pub step: i64,
    /// For a set with gaps, its runs of consecutive values in rising order, of which those
    /// between the limits count. Otherwise empty.
    pub runs: Vec<(i64, i64)>,
    /// Its numbers count units of the last decimal.
    pub decimals: u32,
    pub written: String,
}

/// A value's rank is its place among the choices, from 0.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub low: i64,
    pub high: i64,
    pub step: i64,
    runs: &'a [(i64, i64)],
}

impl Domain {
    #[inline]
    pub fn now(&self, known: &[i64]) -> Choices<'_> {
        let (low, mut high) = (self.low.value(known), self.high.value(known));
        if self.step > 1 && low < high {
            high -= (high.abs_diff(low) % self.step as u64) as i64;
        }
        let choices = Choices { low, high, step: self.step, runs: &self.runs };
        if self.runs.is_empty() { choices } else { choices.trimmed() }
    }

    pub fn has_gaps(&self) -> bool {
        self.step > 1 || !self.runs.is_empty()
    }

    pub fn show(&self, value: i64) -> String {
        decimal::show(value, self.decimals)
    }

    /// Whether it has no upper limit.
    pub fn is_open(&self) -> bool {
        self.high == Expression::Number(i64::MAX)
    }

    pub fn slots(&self) -> Vec<usize> {
        [self.low.slots(), self.high.slots()].concat()
    }

    pub fn widest(&self, widest: &[RangeInclusive<i64>]) -> RangeInclusive<i64> {
        *self.low.widest(widest).start()..=*self.high.widest(widest).end()
    }
}

impl Choices<'_> {
    pub fn only(value: i64) -> Self {
        Self { low: value, high: value, step: 1, runs: &[] }
    }

    /// Drops the runs beyond the limits, and brings the limits onto those that are left.
    fn trimmed(self) -> Self {
        let runs = &self.runs[self.runs.partition_point(|run| run.1 < self.low)..];
        let runs = &runs[..runs.partition_point(|run| run.0 <= self.high)];
        let (low, high) = runs.first().zip(runs.last()).map_or((1, 0), |(a, z)| (a.0, z.1));
        Self { low: low.max(self.low), high: high.min(self.high), runs, ..self }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    #[inline]
    pub fn has_gaps(self) -> bool {
        self.step > 1 || !self.runs.is_empty()
    }

    #[inline]
    pub fn contains(self, value: i64) -> bool {
        (self.low..=self.high).contains(&value)
            && (!self.has_gaps() || self.nth(self.rank(value)) == value)
    }

    pub fn contains_all(self, values: &[i64]) -> bool {
        if self.has_gaps() || self.is_empty() {
            return values.iter().all(|&value| self.contains(value));
        }
        // No branch for each value, so that the loop is vectorised.
        let span = self.high.abs_diff(self.low);
        values.iter().fold(true, |all, value| all & (value.wrapping_sub(self.low) as u64 <= span))
    }

    /// The greatest rank.
    #[inline]
    pub fn last(self) -> u64 {
        self.rank(self.high)
    }

    /// The rank of the greatest choice that is not above the value, or else 0.
    #[inline]
    pub fn rank(self, value: i64) -> u64 {
        let value = value.min(self.high).max(self.low);
        match self.runs {
            [] if self.step == 1 => value.abs_diff(self.low),
            [] => value.abs_diff(self.low) / self.step as u64,
            runs => {
                let begun = runs.iter().take_while(|&&(low, _)| low <= value);
                let length =
                    |&(low, high): &(i64, i64)| high.min(value).abs_diff(low.max(self.low)) + 1;
                begun.map(length).sum::<u64>() - 1
            }
        }
    }

    #[inline]
    pub fn nth(self, mut rank: u64) -> i64 {
        for &(low, high) in self.runs {
            let low = low.max(self.low);
            match rank.checked_sub(high.abs_diff(low) + 1) {
                Some(left) => rank = left,
                None => return low.wrapping_add_unsigned(rank),
            }
        }
        self.low.wrapping_add_unsigned(rank * self.step as u64)
    }

    /// The choice that a number of any size comes to, counting round and round.
    pub fn wrapped(self, number: u64) -> i64 {
        self.nth(number % self.last().saturating_add(1))
    }

    /// The greater one, if two are as near.
    #[inline]
    pub fn nearest(self, value: i64) -> i64 {
        if !self.has_gaps() {
            return value.min(self.high).max(self.low);
        }
        let (below, above) = (self.moved(value, 0), self.moved(value, 1));
        if value.abs_diff(below) < value.abs_diff(above) { below } else { above }
    }

    /// The choice so many ranks away, or the nearer end.
    pub fn moved(self, value: i64, ranks: i64) -> i64 {
        self.nth(self.rank(value).saturating_add_signed(ranks).min(self.last()))
    }

    #[inline]
    pub fn any(self, rng: &mut Rng) -> i64 {
        self.nth(rng.random_range(0..=self.last()))
    }

    pub fn all(self) -> impl Iterator<Item = i64> {
        (0..=self.last()).take_while(move |_| !self.is_empty()).map(move |rank| self.nth(rank))
    }

    /// How many of the values are among the choices.
    pub fn count_in(self, values: &[i64]) -> i64 {
        values.iter().filter(|&&value| self.contains(value)).count() as i64
    }
}
