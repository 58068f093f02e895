//! Search without knowing the rules: tests that give a new or an extreme value are kept and
//! mutated. It learns only between rounds, so the order in which workers finish changes nothing.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rand::RngExt;

use crate::checks;
use crate::model::Test;
use crate::random;
use crate::workers::lock;

/// The sequence's first tests, and one in this many after them, are left as they are.
const UNSTEERED: (u64, u64) = (512, 8);

const MOST_TESTS: usize = 2048;
const MOST_BYTES: usize = 8 << 20;

pub struct Steering {
    seed: u64,
    /// A test for each value, from the last round that gave it. Replacing an equal lets the
    /// search drift to tests with other neighbours.
    parents: Mutex<BTreeMap<i64, Example>>,
    round: Mutex<Round>,
}

#[derive(Default)]
struct Round {
    shortest: BTreeMap<i64, Example>,
    most_bytes: usize,
}

struct Example {
    test: Test,
    text: String,
}

impl Steering {
    pub fn new(seed: u64) -> Self {
        Self { seed, parents: Mutex::default(), round: Mutex::default() }
    }

    pub fn observe(&self, test: &Test, text: &str, output: &[u8]) {
        let (value, mut round) = (value(output), lock(&self.round));
        round.most_bytes = round.most_bytes.max(text.len());
        let is_beaten = |held: &Example| (text.len(), text) < (held.text.len(), &held.text);
        if round.shortest.get(&value).is_none_or(is_beaten) {
            round.shortest.insert(value, Example { test: test.clone(), text: text.into() });
        }
    }

    /// Learns from the round that has ended, and gives the length of the next.
    pub fn next_round(&self, tests_so_far: u64) -> u64 {
        let (round, mut parents) = (std::mem::take(&mut *lock(&self.round)), lock(&self.parents));
        parents.extend(round.shortest);
        let mut bytes: usize = parents.values().map(|parent| parent.text.len()).sum();
        while parents.len() > MOST_TESTS || (bytes > MOST_BYTES && parents.len() > 2) {
            let Some(&middle) = parents.keys().nth(parents.len() / 2) else { break };
            bytes -= parents.remove(&middle).map_or(0, |parent| parent.text.len());
        }
        // Long rounds keep the workers busy, but a round may hold on to every one of its tests.
        let room = MOST_BYTES / round.most_bytes.max(1);
        (tests_so_far / 4).min(room as u64).clamp(16, 4096)
    }

    pub fn propose(&self, index: u64) -> Option<Test> {
        if index < UNSTEERED.0 || index.is_multiple_of(UNSTEERED.1) {
            return None;
        }
        let rng = &mut random::stream(!self.seed, index);
        let parent = {
            let parents = lock(&self.parents);
            // Ranks near an end are the likeliest, and the top is likelier than the bottom.
            let reach = parents.len().min(1 << rng.random_range(0..10)).max(1);
            let (rank, mut ranked) = (rng.random_range(..reach), parents.values());
            let parent =
                if rng.random_ratio(1, 8) { ranked.nth(rank) } else { ranked.nth_back(rank) };
            parent?.test.clone()
        };
        (0..4).find_map(|_| parent.mutate(rng))
    }
}

/// The sum of an output's numbers, with each other word counted by its length.
fn value(output: &[u8]) -> i64 {
    let number = |token: &[u8]| {
        str::from_utf8(token).ok().and_then(|text| text.parse().ok()).unwrap_or(token.len() as i64)
    };
    checks::tokens(output).map(number).fold(0, i64::saturating_add)
}
