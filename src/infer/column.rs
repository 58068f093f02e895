//! The values that the samples have in one place, and the limits that they suggest.

use std::collections::{BTreeMap, BTreeSet};

use super::formula::{Formula, Known};
use super::lines;
use super::study::Study;
use super::table::{End, Values};

/// A longer word is not described character by character.
const MOST_PLACES: usize = 3;

pub struct Column<'a> {
    /// The words of each sighting, with what was known there.
    pub groups: Vec<(&'a Known, Vec<&'a str>)>,
    /// The share of its lines that are not copies. Samples often differ in one number only.
    pub weight: f64,
}

pub struct Numbers<'a> {
    pub groups: Vec<(&'a Known, Vec<i64>)>,
    pub weight: f64,
    pub low: i64,
    pub high: i64,
}

impl<'a> Column<'a> {
    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.groups.iter().flat_map(|(_, words)| words).copied()
    }

    pub fn numbers(&self) -> Option<Numbers<'a>> {
        let parse = |(known, words): &(&'a Known, Vec<&str>)| {
            Some((*known, words.iter().map(|word| lines::integer(word)).collect::<Option<_>>()?))
        };
        let groups: Vec<(_, Vec<_>)> = self.groups.iter().map(parse).collect::<Option<_>>()?;
        let all = || groups.iter().flat_map(|(_, values)| values).copied();
        Some(Numbers { low: all().min()?, high: all().max()?, groups, weight: self.weight })
    }

    pub fn has_characters(&self) -> bool {
        self.words().all(|word| word.chars().count() == 1)
    }

    /// How often each word occurs, the commonest first.
    pub fn tally(&self) -> Vec<(&'a str, usize)> {
        let mut counts = BTreeMap::new();
        self.words().for_each(|word| *counts.entry(word).or_insert(0) += 1);
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// For a column that is not of integers. Fails with what the tables cannot say.
    pub fn other_values(&self, study: &Study) -> Result<Values, String> {
        let tally = self.tally();
        let words = || tally.iter().map(|&(word, _)| word);
        let decimals = words().map(lines::decimals).collect::<Option<Vec<_>>>();
        if let Some(decimals) = decimals.and_then(|all| all.into_iter().max()) {
            let reals = || words().filter_map(|word| word.parse::<f64>().ok());
            let (low, high) = (reals().fold(f64::MAX, f64::min), reals().fold(f64::MIN, f64::max));
            let low = if study.is_loose { low.min(1.) } else { low };
            return Ok(Values::Written(format!("{low:.decimals$}..{high:.decimals$}")));
        }
        let lengths = || words().map(|word| word.chars().count());
        let (shortest, longest) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
        if shortest == longest && longest <= MOST_PLACES {
            let set = |place| set(words().filter_map(|word| word.chars().nth(place)));
            return Ok(Values::Written((0..longest).map(set).collect()));
        }
        let is_command = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
        if !study.is_loose
            && tally.len() <= 6
            && self.words().count() >= 2 * tally.len()
            && words().all(is_command)
        {
            let words: Vec<_> = words().collect();
            return Err(format!("a word here is one of a few ({})", words.join(", ")));
        }
        let shortest = if study.is_loose { 1 } else { shortest };
        let letters = set(words().flat_map(str::chars));
        Ok(Values::Written(format!("{letters}{{{shortest},{longest}}}")))
    }
}

/// The characters in brackets, with the plainest first: an empty cell, or else the first given.
fn set(characters: impl Iterator<Item = char>) -> String {
    let mut characters = characters.peekable();
    let first =
        characters.peek().copied().filter(|it| !it.is_alphanumeric() && !"-]".contains(*it));
    let mut all: Vec<_> = characters.collect::<BTreeSet<_>>().into_iter().collect();
    // A dash in the middle could be read as a range.
    all.sort_by_key(|&it| (it != '.', it != '0', Some(it) != first, it == '-'));
    format!("[{}]", String::from_iter(all))
}

impl Numbers<'_> {
    /// How many values it has, copies left out.
    pub fn evidence(&self) -> f64 {
        self.weight * self.groups.iter().map(|(_, values)| values.len()).sum::<usize>() as f64
    }

    /// How many values lie between its limits.
    pub fn choices(&self) -> f64 {
        self.high as f64 - self.low as f64 + 1.
    }

    /// The bits of its values if each is from `low` to the bound, unless one is not.
    pub fn bits_within(&self, low: i64, bound: impl Fn(&Known) -> Option<i64>) -> Option<f64> {
        let groups = self.groups.iter().filter(|(_, values)| !values.is_empty());
        let bits = groups.map(|(known, values)| {
            let high = bound(known)?;
            let choices = high as f64 - low as f64 + 1.;
            let fits = values.iter().all(|value| (low..=high).contains(value));
            fits.then(|| self.weight * values.len() as f64 * choices.log2())
        });
        bits.sum()
    }

    /// Its range, which ends at one of the bounds if the samples suggest so.
    pub fn range(&self, study: &Study, bounds: &[Formula]) -> Values {
        let (low, high) = study.span(self.low, self.high);
        let fixed_bits = self.evidence() * self.choices().log2();
        let rate = |bound: Formula| {
            let bits = self.bits_within(self.low, |known| bound.value(known))?;
            let reached = self.groups.iter().filter_map(|(known, values)| {
                bound.value(known).filter(|bound| values.contains(bound))
            });
            let reached = reached.collect::<BTreeSet<_>>().len();
            let (least, most) = study.extremes(bound);
            let is_natural = self.low == 0 || bound.plain().is_some() || study.is_a_size(bound);
            let is_likely =
                reached > 2 || (most == self.high && (reached > 1 || (most > 2 && is_natural)));
            (is_likely && low <= least).then_some((bound, bits + bound.bits() / 2.))
        };
        match bounds.iter().copied().filter_map(rate).min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((bound, bits)) if bits <= fixed_bits + 3. => {
                Values::range(low, study.written(bound, 0))
            }
            _ => Values::range(low, high),
        }
    }

    /// Its range, kept also below a bound that it never exceeds, where it would have by chance.
    pub fn wary_range(&self, study: &Study, bounds: &[Formula], least_bits: f64) -> Values {
        let mut values = self.range(study, bounds);
        if study.is_loose {
            return values;
        }
        let is_fixed = values.to_string() == Values::range(self.low, self.high).to_string();
        let saved = |&bound: &Formula| {
            let bits =
                self.bits_within(self.low, |known| Some(bound.value(known)?.min(self.high)))?;
            let saved = self.evidence() * self.choices().log2() - bits - bound.bits();
            (saved > least_bits && self.low <= study.extremes(bound).0).then_some((bound, saved))
        };
        let best = bounds.iter().filter_map(saved).max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((bound, _)) = best.filter(|_| is_fixed) {
            values.narrow(End::High, study.written(bound, 0));
        }
        values
    }

    /// Its values one by one, if there are so many that those which are missing are not allowed.
    pub fn set(&self, study: &Study) -> Option<Values> {
        if study.is_loose {
            return None;
        }
        let all = self.groups.iter().flat_map(|(_, values)| values).copied();
        let seen: Vec<_> = all.collect::<BTreeSet<_>>().into_iter().collect();
        let doubles = |it: &i64| *it > 0 && it.count_ones() == 1;
        let (zero, rest) = if seen[0] == 0 { ("0, ", &seen[1..]) } else { ("", &seen[..]) };
        if rest.len() >= 3 && self.high > 4 && self.evidence() >= 6. && rest.iter().all(doubles) {
            return Some(Values::Written(format!("{zero}{}..{} doubling", rest[0], self.high)));
        }
        let has_gaps = (seen.len() as f64) < self.choices();
        let is_sure =
            seen == [-1, 1] || (self.choices() <= 11. && self.evidence() >= 8. * seen.len() as f64);
        let runs = seen.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        (has_gaps && is_sure).then(|| Values::Written(runs.collect::<Vec<_>>().join(", ")))
    }
}

pub fn all_differ<T: Ord>(values: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    values.into_iter().all(|value| seen.insert(value))
}

/// The chance that so many values, drawn at random from so many choices, all differ.
pub fn chance_of_distinct(count: usize, choices: f64) -> f64 {
    (0..count).map(|taken| (1. - taken as f64 / choices).max(0.)).product()
}

/// The chance that so many values are in rising order.
pub fn chance_of_order(count: usize) -> f64 {
    (1..=count).map(|it| 1. / it as f64).product()
}
