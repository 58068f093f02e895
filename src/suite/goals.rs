//! What a set of tests should achieve, and a greedy choice of tests that achieve it.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::pool::Candidate;
use crate::model::coverage::Coverage;
use crate::model::mistake::Mistake;
use crate::model::{Problem, Size, Test};
use crate::text;

#[derive(Debug, Clone)]
pub enum Goal {
    Catch(Mistake),
    /// A program's name, and the digest of a test that it fails.
    Defeat(String, String),
    Least(String, i64),
    Greatest(String, i64),
    /// At least this much effort.
    Slow(u64),
    /// At most this size.
    Readable(Size),
}

impl Goal {
    fn is_met_by(&self, candidate: &Candidate) -> bool {
        let mut spans = candidate.spans.iter();
        match self {
            Self::Catch(mistake) => candidate.catches.has(mistake.switch),
            Self::Defeat(_, digest) => candidate.digest == *digest,
            Self::Least(name, limit) => {
                spans.any(|(other, least, _)| other == name && least <= limit)
            }
            Self::Greatest(name, limit) => {
                spans.any(|(other, _, greatest)| other == name && greatest >= limit)
            }
            Self::Slow(effort) => candidate.effort >= *effort,
            Self::Readable(size) => candidate.test.size() <= *size,
        }
    }

    /// When not all can be met, the user's own programs come first, then the known mistakes.
    fn worth(&self) -> usize {
        match self {
            Self::Defeat(..) => 1 << 20,
            Self::Catch(_) => 4,
            _ => 1,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Catch(mistake) => write!(f, "catches {}", mistake.name),
            Self::Defeat(name, _) => write!(f, "catches {name}"),
            Self::Least(name, limit) | Self::Greatest(name, limit) => {
                write!(f, "has {name} = {limit}")
            }
            Self::Slow(_) => f.write_str("is among the slowest for a plain solution"),
            Self::Readable(_) => f.write_str("is small enough to check by hand"),
        }
    }
}

pub struct Goals {
    /// Each with the number of tests wanted, and the number still needed.
    goals: Vec<(Goal, usize, usize)>,
    pub situations: Coverage,
    answers: HashSet<String>,
    taken: HashSet<String>,
}

impl Goals {
    /// To catch each mistake so many times, and to meet each limit that the pool meets.
    pub fn new(problem: &Problem, pool: &[Candidate], catches: usize) -> Self {
        let mut limits = BTreeMap::new();
        for (name, least, greatest) in pool.iter().flat_map(|candidate| &candidate.spans) {
            let (low, high) = limits.entry(name).or_insert((*least, *greatest));
            (*low, *high) = (*least.min(low), *greatest.max(high));
        }
        let mut goals: Vec<_> = problem
            .mistakes()
            .iter()
            .map(|&mistake| (Goal::Catch(mistake), catches, catches))
            .collect();
        for (name, (low, high)) in limits {
            goals.push((Goal::Least(name.clone(), low), 1, 1));
            goals.extend((high > low).then(|| (Goal::Greatest(name.clone(), high), 1, 1)));
        }
        Self {
            goals,
            situations: Coverage::default(),
            answers: HashSet::new(),
            taken: HashSet::new(),
        }
    }

    pub fn add_for_a_suite(&mut self, pool: &[Candidate], wrong: &[(String, Test)]) {
        self.goals.extend(
            wrong
                .iter()
                .map(|(name, test)| (Goal::Defeat(name.clone(), text::digest(test.text())), 1, 1)),
        );
        self.goals.extend(
            pool.iter()
                .map(|candidate| candidate.effort)
                .max()
                .map(|most| (Goal::Slow(most), 1, 1)),
        );
        let mut sizes: Vec<_> = pool.iter().map(|candidate| candidate.test.size()).collect();
        sizes.sort();
        self.goals
            .extend(sizes.get(sizes.len() / 50).map(|size| (Goal::Readable(size.clone()), 2, 2)));
    }

    /// Counts a test as part of the set, and says what it adds.
    pub fn take(&mut self, candidate: &Candidate) -> Vec<String> {
        let mut reasons = Vec::new();
        for (goal, _, needed) in self
            .goals
            .iter_mut()
            .filter(|(goal, _, needed)| *needed > 0 && goal.is_met_by(candidate))
        {
            *needed -= 1;
            reasons.push(goal.to_string());
        }
        let new_situations = candidate.situations.count_beyond(&self.situations);
        reasons.extend(
            (new_situations > 0)
                .then(|| format!("adds {}", text::count(new_situations, "situation"))),
        );
        reasons.extend(
            self.answers.insert(candidate.answer.clone()).then(|| "has a new answer".into()),
        );
        self.situations.absorb(&candidate.situations);
        self.taken.insert(candidate.digest.clone());
        reasons
    }

    /// Takes up to `count` tests: for the goals and then, if `fills_up`, for situations and variety.
    pub fn choose<'a>(
        &mut self,
        pool: &'a [Candidate],
        count: usize,
        fills_up: bool,
    ) -> Vec<(&'a Candidate, Vec<String>)> {
        let mut chosen = Vec::new();
        while chosen.len() < count {
            let open: Vec<_> = self.goals.iter().filter(|(_, _, needed)| *needed > 0).collect();
            let merit = |candidate: &Candidate| {
                // The first catch of a mistake is worth more than the second.
                let met = open.iter().filter(|(goal, ..)| goal.is_met_by(candidate));
                let worth: usize = met
                    .map(|(goal, wanted, needed)| {
                        goal.worth() * (1 + usize::from(needed == wanted))
                    })
                    .sum();
                (
                    worth,
                    !self.answers.contains(&candidate.answer),
                    candidate.situations.count_beyond(&self.situations),
                )
            };
            let left =
                pool.iter().rev().filter(|candidate| !self.taken.contains(&candidate.digest));
            match left
                .map(|candidate| (merit(candidate), candidate))
                .max_by_key(|&(merit, _)| merit)
            {
                Some(((worth, ..), best)) if worth > 0 || fills_up => {
                    chosen.push((best, self.take(best)))
                }
                _ => break,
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
