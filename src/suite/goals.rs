//! What a set of tests should achieve, and a greedy choice of tests that achieve it.

use std::collections::HashSet;
use std::fmt;

use super::pool::Candidate;
use crate::model::features::Coverage;
use crate::model::mistake::Mistake;
use crate::model::{Problem, Test};
use crate::text;

#[derive(Debug, Clone)]
pub enum Goal {
    Catch(Mistake),
    /// A program's name, and the digest of a test that it fails.
    Defeat(String, String),
    /// One end of a declared extent, which has this place among a test's spans.
    Limit {
        place: usize,
        name: String,
        value: i64,
    },
    /// At least this cost.
    Slow(u64),
    /// At most this many bytes.
    Readable(usize),
}

impl Goal {
    pub fn is_met_by(&self, candidate: &Candidate) -> bool {
        match self {
            Self::Catch(mistake) => candidate.catches.has(mistake.slips),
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
            Self::Catch(_) => 4,
            _ => 1,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Catch(mistake) => write!(f, "catches {}", mistake.name()),
            Self::Defeat(name, _) => write!(f, "catches {name}"),
            Self::Limit { name, value, .. } => write!(f, "has {name} = {value}"),
            Self::Slow(_) => f.write_str("is among the slowest for a plain solution"),
            Self::Readable(_) => f.write_str("is small enough to check by hand"),
        }
    }
}

#[derive(Default)]
pub struct Goals {
    /// Each with the number of tests wanted, and the number still needed.
    goals: Vec<(Goal, usize, usize)>,
    pub coverage: Coverage,
    answers: HashSet<Vec<u8>>,
    taken: HashSet<String>,
}

impl Goals {
    /// To catch each mistake so many times, and to meet each declared limit at both ends.
    pub fn new(problem: &Problem, catches: usize) -> Self {
        let catch = |mistake| (Goal::Catch(mistake), catches, catches);
        let mut goals: Vec<_> = problem.exact_mistakes().into_iter().map(catch).collect();
        for (place, extent) in problem.extents() {
            let ends = [extent.least]
                .into_iter()
                .chain(Some(extent.greatest).filter(|&end| end > extent.least));
            goals.extend(
                ends.map(|value| (Goal::Limit { place, name: extent.name.clone(), value }, 1, 1)),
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

    /// The mistakes that are still to be caught.
    pub fn open_mistakes(&self) -> Vec<Mistake> {
        let mistake = |goal| if let Goal::Catch(mistake) = goal { Some(mistake) } else { None };
        self.unmet().into_iter().filter_map(mistake).collect()
    }

    fn new_situations(&self, candidate: &Candidate) -> usize {
        candidate.coverage.situations.difference(&self.coverage.situations).count()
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
        let new_situations = self.new_situations(candidate);
        reasons.extend(
            (new_situations > 0)
                .then(|| format!("adds {}", text::count(new_situations, "situation"))),
        );
        reasons.extend(
            self.answers.insert(candidate.answer.clone()).then(|| "has a new answer".into()),
        );
        self.coverage.facts.extend(&candidate.coverage.facts);
        self.coverage.situations.extend(&candidate.coverage.situations);
        self.taken.insert(candidate.digest.clone());
        reasons
    }

    /// Plain facts come before their combinations. It never rises as tests are taken.
    fn merit(&self, candidate: &Candidate) -> (usize, usize, bool, usize) {
        let met =
            self.goals.iter().filter(|(goal, _, needed)| *needed > 0 && goal.is_met_by(candidate));
        // The first catch of a mistake is worth more than the second.
        let worth = met
            .map(|(goal, wanted, needed)| goal.worth() * (1 + usize::from(needed == wanted)))
            .sum();
        let facts = candidate.coverage.facts.difference(&self.coverage.facts).count();
        (worth, facts, !self.answers.contains(&candidate.answer), self.new_situations(candidate))
    }

    /// Takes up to `count` tests: for the goals and then, if `fills_up`, for situations and variety.
    pub fn choose<'a>(
        &mut self,
        pool: &'a [Candidate],
        count: usize,
        fills_up: bool,
    ) -> Vec<(&'a Candidate, Vec<String>)> {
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
                now if now == earlier => chosen.push((&pool[index], self.take(&pool[index]))),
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
