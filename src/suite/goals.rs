//! What a set of tests should achieve, and a greedy choice of tests that achieve it.

use std::collections::HashSet;
use std::fmt;

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::marks::Tally;
use super::pool::Candidate;
use crate::model::features::Situation;
use crate::model::mistake::Mistake;
use crate::model::oracle::Doubtful;
use crate::model::{Problem, Test};
use crate::text;
use crate::workers::Workers;

#[derive(Debug, Clone)]
pub enum Goal {
    /// With its number among the exact mistakes.
    Catch(usize, Mistake),
    /// A mutant of the reference, by its number.
    Kill(usize),
    /// A program's name, and the digest of a test that it fails.
    Defeat(String, String),
    /// One end of a declared extent, which has this place among a test's spans.
    Limit {
        place: usize,
        value: i64,
        /// Such as `N = 20`.
        words: String,
    },
    /// At least this cost.
    Slow(u64),
    /// At most this many bytes.
    Readable(usize),
}

impl Goal {
    pub fn is_met_by(&self, candidate: &Candidate) -> bool {
        match self {
            Self::Catch(number, _) | Self::Kill(number) => candidate.catches.contains(number),
            Self::Defeat(_, digest) => candidate.digest == *digest,
            Self::Limit { place, value, .. } => candidate.spans[*place]
                .is_some_and(|(least, greatest)| least == *value || greatest == *value),
            Self::Slow(cost) => candidate.cost >= *cost,
            Self::Readable(bytes) => candidate.test.text().len() <= *bytes,
        }
    }

    /// When not all can be met, the user's own programs come first, then the known mistakes.
    fn worth(&self) -> usize {
        match self {
            Self::Defeat(..) => 1 << 20,
            Self::Catch(..) | Self::Kill(_) => 4,
            _ => 1,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Catch(_, mistake) => write!(f, "catches {}", mistake.name()),
            Self::Kill(_) => f.write_str("kills a mutant"),
            Self::Defeat(name, _) => write!(f, "catches {name}"),
            Self::Limit { words, .. } => write!(f, "has {words}"),
            Self::Slow(_) => f.write_str("is among the slowest for a plain solution"),
            Self::Readable(_) => f.write_str("is small enough to check by hand"),
        }
    }
}

#[derive(Default, Clone)]
pub struct Goals {
    /// Each with the number of tests wanted, and the number still needed.
    goals: Vec<(Goal, usize, usize)>,
    pub situations: FxHashSet<Situation>,
    marks: Tally,
    /// The digests of tests that are in the set, or may not be.
    taken: HashSet<String>,
}

impl Goals {
    /// To catch each mistake so many times, and to meet each declared limit at both ends.
    pub fn new(problem: &Problem, catches: usize) -> Self {
        let catch = |(number, mistake)| (Goal::Catch(number, mistake), catches, catches);
        let mut goals: Vec<_> =
            problem.exact_mistakes().into_iter().enumerate().map(catch).collect();
        for (place, extent) in problem.extents() {
            let ends = [extent.least]
                .into_iter()
                .chain(Some(extent.greatest).filter(|&end| end > extent.least));
            let words = |value| format!("{} = {}", extent.name, extent.show(value));
            goals.extend(
                ends.map(|value| (Goal::Limit { place, value, words: words(value) }, 1, 1)),
            );
        }
        Self { goals, ..Self::default() }
    }

    pub fn add_for_a_suite(&mut self, pool: &[Candidate], wrong: &[(String, Test)]) {
        let defeat = |(name, test): &(String, Test)| {
            (Goal::Defeat(name.clone(), text::digest(test.text())), 1, 1)
        };
        self.goals.extend(wrong.iter().map(defeat));
        self.goals.extend(
            pool.iter().map(|candidate| candidate.cost).max().map(|most| (Goal::Slow(most), 1, 1)),
        );
        let mut lengths: Vec<_> =
            pool.iter().map(|candidate| candidate.test.text().len()).collect();
        lengths.sort();
        let readable = 2.min(lengths.len());
        self.goals.extend(
            lengths
                .get((lengths.len() / 50).max(readable - 1))
                .map(|&bytes| (Goal::Readable(bytes), readable, readable)),
        );
    }

    pub fn add_mutants(&mut self, mutants: impl IntoIterator<Item = usize>) {
        self.goals.extend(mutants.into_iter().map(|mutant| (Goal::Kill(mutant), 1, 1)));
    }

    pub fn open_mutants(&self) -> Vec<usize> {
        let mutant = |goal| if let Goal::Kill(mutant) = goal { Some(mutant) } else { None };
        self.unmet().into_iter().filter_map(mutant).collect()
    }

    /// The mistakes that are still to be caught.
    pub fn open_mistakes(&self) -> Vec<(usize, Mistake)> {
        let mistake = |goal| match goal {
            Goal::Catch(number, mistake) => Some((number, mistake)),
            _ => None,
        };
        self.unmet().into_iter().filter_map(mistake).collect()
    }

    /// Counts a test as part of the set, and says what it adds.
    pub fn take(&mut self, candidate: &Candidate) -> Vec<String> {
        let (mut reasons, mut kills) = (Vec::new(), 0);
        for (goal, _, needed) in self
            .goals
            .iter_mut()
            .filter(|(goal, _, needed)| *needed > 0 && goal.is_met_by(candidate))
        {
            *needed -= 1;
            match goal {
                Goal::Kill(_) => kills += 1,
                _ => reasons.push(goal.to_string()),
            }
        }
        reasons.extend((kills > 0).then(|| format!("kills {}", text::count(kills, "mutant"))));
        let new = candidate.situations.iter().filter(|&&each| self.situations.insert(each)).count();
        reasons.extend((new > 0).then(|| format!("adds {}", text::count(new, "situation"))));
        reasons.extend(self.marks.add(&candidate.marks).into_iter().map(String::from));
        self.taken.insert(candidate.digest.clone());
        reasons
    }

    /// It never rises as tests are taken.
    fn merit(&self, candidate: &Candidate) -> (usize, (u64, bool, u64)) {
        let met =
            self.goals.iter().filter(|(goal, _, needed)| *needed > 0 && goal.is_met_by(candidate));
        // The first catch of a mistake is worth more than the second.
        let worth = met
            .map(|(goal, wanted, needed)| goal.worth() * (1 + usize::from(needed == wanted)))
            .sum();
        (worth, self.marks.gain(&candidate.marks))
    }

    /// Takes up to `count` tests: for the goals and then, if `fills_up`, for their marks. Each has
    /// a confirmed answer, and comes with what it adds.
    pub fn choose<'a>(
        &mut self,
        problem: &Problem,
        pool: &'a [Candidate],
        (count, fills_up): (usize, bool),
        workers: &Workers,
    ) -> Result<Vec<(&'a Candidate, Vec<String>)>> {
        loop {
            let (mut after, barred) = (self.clone(), self.taken.len());
            let chosen = after.greedy(pool, count, fills_up);
            let confirm = |&(index, _): &(usize, _)| problem.confirmed(&pool[index].test).map(drop);
            for ((index, _), result) in chosen.iter().zip(workers.map(&chosen, confirm)) {
                match result {
                    Err(error) if error.is::<Doubtful>() => {
                        _ = self.taken.insert(pool[*index].digest.clone())
                    }
                    other => other?,
                }
            }
            if self.taken.len() == barred {
                *self = after;
                return Ok(chosen.into_iter().map(|(index, adds)| (&pool[index], adds)).collect());
            }
        }
    }

    /// The places in the pool of its best tests.
    pub fn order(mut self, pool: &[Candidate], count: usize) -> Vec<usize> {
        self.greedy(pool, count, true).into_iter().map(|(index, _)| index).collect()
    }

    fn greedy(
        &mut self,
        pool: &[Candidate],
        count: usize,
        fills_up: bool,
    ) -> Vec<(usize, Vec<String>)> {
        let rank =
            |goals: &Self, index: usize| (goals.merit(&pool[index]), std::cmp::Reverse(index));
        let untaken = (0..pool.len()).filter(|&index| !self.taken.contains(&pool[index].digest));
        let mut queue: std::collections::BinaryHeap<_> =
            untaken.map(|index| rank(self, index)).collect();
        let mut chosen = Vec::new();
        while let Some(earlier @ ((worth, ..), std::cmp::Reverse(index))) = queue.pop() {
            if chosen.len() == count || (worth == 0 && !fills_up) {
                break;
            }
            match rank(self, index) {
                now if now == earlier => chosen.push((index, self.take(&pool[index]))),
                now => queue.push(now),
            }
        }
        chosen
    }

    pub fn unmet(&self) -> Vec<Goal> {
        self.goals
            .iter()
            .filter(|(_, _, needed)| *needed > 0)
            .map(|(goal, ..)| goal.clone())
            .collect()
    }
}
