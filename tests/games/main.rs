//! The built-in games, in-process.

mod catalogue;
mod generation;
mod properties;
mod shrinking;

use boardfuzz::internal::sequence::Sequence;
use boardfuzz::internal::{Problem, Test};

fn draw(problem: &Problem, family: Option<&str>, seed: u64, count: usize) -> Vec<Test> {
    Sequence::new(problem, family, seed).unwrap().fresh().take(count).map(Result::unwrap).collect()
}
