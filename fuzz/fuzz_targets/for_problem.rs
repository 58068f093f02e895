//! Shared by the targets that run once for each built-in problem.

use std::sync::LazyLock;

use boardfuzz::internal::{Problem, problem};

pub static PROBLEM: LazyLock<Problem> = LazyLock::new(|| {
    problem(&std::env::var("PROBLEM").expect("PROBLEM names the problem to fuzz")).unwrap()
});
