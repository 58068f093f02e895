//! The built-in games, in-process.

mod generation;
mod harness;
mod properties;
mod shrinking;

use boardfuzz::internal::mistake::Mistake;
use boardfuzz::internal::{Problem, Search, Test};

fn draw(problem: &Problem, family: Option<&str>, seed: u64, count: usize) -> Vec<Test> {
    Search::new(problem, family, seed).unwrap().tests().take(count).map(Result::unwrap).collect()
}

fn mistake(problem: &Problem, name: &str) -> Mistake {
    problem.mistakes().into_iter().find(|mistake| mistake.name() == name).unwrap()
}
