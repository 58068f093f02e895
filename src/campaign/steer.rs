//! Search without knowing the rules: tests on which either program prints a new or an extreme
//! value are kept and mutated. The result depends on timing, as the order of outputs does.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rand::RngExt;

use super::crew::lock;
use crate::checks;
use crate::problem::Test;
use crate::problem::random;

/// The sequence's first tests, and one in this many after them, are left as they are.
const UNSTEERED: (u64, u64) = (512, 8);

const MOST_TESTS: usize = 2048;
const MOST_BYTES: usize = 8 << 20;

pub struct Steering {
    seed: u64,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    /// The latest test to give each value, with the length of its text.
    tests: BTreeMap<i64, (Test, usize)>,
    bytes: usize,
}

impl Steering {
    pub fn new(seed: u64) -> Self {
        Self { seed, kept: Mutex::default() }
    }

    pub fn observe(&self, test: &Test, bytes: usize, output: &[u8]) {
        let mut kept = lock(&self.kept);
        // Replacing an equal lets the search drift to tests with other neighbours.
        let replaced = kept.tests.insert(value(output), (test.clone(), bytes));
        kept.bytes = kept.bytes + bytes - replaced.map_or(0, |(_, bytes)| bytes);
        while kept.tests.len() > MOST_TESTS || (kept.bytes > MOST_BYTES && kept.tests.len() > 2) {
            let Some(&middle) = kept.tests.keys().nth(kept.tests.len() / 2) else { break };
            kept.bytes -= kept.tests.remove(&middle).map_or(0, |(_, bytes)| bytes);
        }
    }

    pub fn propose(&self, index: u64) -> Option<Test> {
        if index < UNSTEERED.0 || index.is_multiple_of(UNSTEERED.1) {
            return None;
        }
        let rng = &mut random::stream(!self.seed, index);
        let parent = {
            let kept = lock(&self.kept);
            // Ranks near an end are the likeliest, and the top is likelier than the bottom.
            let reach = kept.tests.len().min(1 << rng.random_range(0..10)).max(1);
            let (rank, mut tests) = (rng.random_range(..reach), kept.tests.values());
            if rng.random_ratio(1, 8) { tests.nth(rank) } else { tests.nth_back(rank) }?.0.clone()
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
