//! What a test shows, beyond the goals that it meets. Each single thing that can happen comes
//! before any combination, since a mistake that nobody foresaw most often hangs on one thing.

use std::cmp::Ordering;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::pool::Candidate;
use crate::judge;
use crate::model::Problem;
use crate::model::features::{Fact, Measure, Situation};

/// A quantity with more values than this is counted by powers of two.
const FEW_VALUES: u64 = 12;

/// What happens in a test does not always show in its answer, so a mark counts again, each
/// time for a quarter as much, down to the worth that it has after this many.
const MOST_TIMES: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Quantity {
    /// The sum of the answer's numbers.
    Answer,
    NumberInAnswer,
    AnswerLength,
    /// With its place among those of one name.
    Measure(&'static str, u32),
    /// By its place among a test's spans.
    Extent(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Of all the tests that were found.
    Least(Quantity),
    Greatest(Quantity),
    Value(Quantity, i64),
    /// With whether the test is dull: many wrong programs would give its answer by luck.
    Fact(Fact, bool),
    Situation(Situation, bool),
    /// In a test of the least or the greatest sizes.
    FactAtEnd(Fact, Ordering),
    Answer(u64),
    /// A known mistake or a mutant, by its number.
    Catch(usize),
}

impl Mark {
    /// What the first test to show it is worth, unless it is a combination.
    fn plain_worth(self) -> u64 {
        match self {
            Self::Least(_) | Self::Greatest(_) | Self::Fact(_, false) => 4,
            Self::Fact(_, true) | Self::Value(..) => 1,
            _ => 0,
        }
    }

    fn weight(self) -> u64 {
        match self {
            Self::Least(_) | Self::Greatest(_) => 0,
            Self::Catch(_) => 32,
            Self::Fact(_, false) | Self::Answer(_) => 16,
            Self::Situation(_, false) => 8,
            Self::Fact(_, true) | Self::Situation(_, true) | Self::FactAtEnd(..) => 4,
            Self::Value(..) => 1,
        }
    }

    fn reason(self) -> Option<&'static str> {
        match self {
            Self::Least(Quantity::Answer) => Some("has the least answer"),
            Self::Greatest(Quantity::Answer) => Some("has the greatest answer"),
            Self::Least(_) | Self::Greatest(_) => Some("takes a quantity to its extreme"),
            Self::Answer(_) => Some("has a new answer"),
            _ => None,
        }
    }
}

/// How many of a set's tests show each mark.
#[derive(Default, Clone)]
pub struct Tally(FxHashMap<Mark, u64>);

impl Tally {
    /// What these marks would add: in plain things, a new answer, and all else.
    pub fn gain(&self, marks: &[Mark]) -> (u64, bool, u64) {
        let (mut plain, mut has_new_answer, mut rest) = (0, false, 0);
        for mark in marks {
            let times = self.0.get(mark).copied().unwrap_or(0);
            if times == 0 {
                plain += mark.plain_worth();
                has_new_answer |= matches!(mark, Mark::Answer(_));
            }
            rest += mark.weight() << (2 * MOST_TIMES.saturating_sub(times));
        }
        (plain, has_new_answer, rest)
    }

    /// Says what is new, where that can be put in words.
    pub fn add(&mut self, marks: &[Mark]) -> Vec<&'static str> {
        let mut reasons = Vec::new();
        for &mark in marks {
            let times = self.0.entry(mark).or_default();
            *times += 1;
            reasons.extend(mark.reason().filter(|reason| *times == 1 && !reasons.contains(reason)));
        }
        reasons
    }
}

/// Gives each test its marks, some of which depend on the other tests.
pub fn assign(problem: &Problem, pool: &mut [Candidate]) {
    // Of a probe in a reference, the plain things are that it is passed, and its greatest count.
    // The count is its first facet, whose values would crowd out all else.
    let is_probed = !problem.has_rules();
    let usual = usual_answer(pool).filter(|_| is_probed).map(<[u8]>::to_vec);
    let is_dull = |candidate: &Candidate| {
        problem.is_dull(&candidate.test) || usual.as_ref() == Some(&candidate.answer)
    };
    let spans: Vec<_> = pool.iter().map(|each| spans(each, is_dull(each))).collect();
    let mut ranges = FxHashMap::default();
    for &(quantity, least, greatest) in spans.iter().flatten() {
        let range = ranges.entry(quantity).or_insert((least, greatest));
        *range = (range.0.min(least), range.1.max(greatest));
    }
    for (candidate, spans) in pool.iter_mut().zip(spans) {
        let mut marks = Vec::new();
        for (quantity, least, greatest) in spans {
            let (low, high) = ranges[&quantity];
            marks.extend((greatest == high).then_some(Mark::Greatest(quantity)));
            if is_probed && matches!(quantity, Quantity::Measure(..)) {
                continue;
            }
            marks.extend((least == low).then_some(Mark::Least(quantity)));
            let rounded = |value: i64| match high.abs_diff(low) {
                ..=FEW_VALUES => value,
                _ => value.signum() * i64::from(u64::BITS - value.unsigned_abs().leading_zeros()),
            };
            marks.extend([least, greatest].map(|value| Mark::Value(quantity, rounded(value))));
        }
        let situations = candidate.situations.iter().copied();
        let facts_of = |situation: Situation| {
            situation.facts().take(if is_probed { 2 } else { usize::MAX }).skip(is_probed.into())
        };
        let facts = || situations.clone().flat_map(facts_of);
        let bulk = problem.bulk(&candidate.test);
        let is_dull = is_dull(candidate);
        marks.extend(facts().map(|fact| Mark::Fact(fact, is_dull)));
        if bulk.is_ne() && !is_dull {
            marks.extend(facts().map(|fact| Mark::FactAtEnd(fact, bulk)));
        }
        marks.extend(situations.map(|situation| Mark::Situation(situation, is_dull)));
        marks.push(Mark::Answer(FxBuildHasher.hash_one(&candidate.answer)));
        marks.extend(candidate.catches.iter().copied().map(Mark::Catch));
        let mut seen = FxHashSet::default();
        marks.retain(|&mark| seen.insert(mark));
        candidate.marks = marks;
    }
}

/// The answer of a quarter of the tests or more, such as -1 for "never".
fn usual_answer(pool: &[Candidate]) -> Option<&[u8]> {
    let mut answers: Vec<_> = pool.iter().map(|candidate| &candidate.answer[..]).collect();
    answers.sort_unstable();
    let longest = answers.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
    (4 * longest.len() >= pool.len() && longest.len() < pool.len()).then_some(longest[0])
}

/// A measure's extreme proves little in a dull test.
fn spans(candidate: &Candidate, is_dull: bool) -> Vec<(Quantity, i64, i64)> {
    let mut all = quantities(&candidate.answer, if is_dull { &[] } else { &candidate.measures });
    all.extend(candidate.spans.iter().enumerate().filter_map(|(place, span)| {
        span.map(|(least, greatest)| (Quantity::Extent(place), least, greatest))
    }));
    all
}

/// Each with the least and greatest value that it has in a test.
pub fn quantities(answer: &[u8], measures: &[Measure]) -> Vec<(Quantity, i64, i64)> {
    let words = judge::tokens(answer);
    let (length, numbers) = (words.clone().count() as i64, words.filter_map(judge::number));
    let mut all = vec![(Quantity::AnswerLength, length, length)];
    if let Some((least, greatest)) = numbers.clone().min().zip(numbers.clone().max()) {
        let sum = numbers.fold(0, i64::saturating_add);
        all.push((Quantity::Answer, sum, sum));
        all.extend((length > 1).then_some((Quantity::NumberInAnswer, least, greatest)));
    }
    all.extend(
        measures.iter().map(|it| (Quantity::Measure(it.name, it.place), it.least, it.greatest)),
    );
    all
}
