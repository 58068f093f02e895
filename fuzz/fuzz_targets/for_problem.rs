//! Shared by the targets that cover every problem in the registry.

use std::sync::LazyLock;

use boardfuzz::internal::{Problem, problems};

/// The problem whose number is on the first line, and the bytes after that line.
pub fn split(data: &[u8]) -> Option<(&'static Problem, &[u8])> {
    static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(problems);
    PROBLEMS.iter().find_map(|problem| {
        Some((problem, data.strip_prefix(problem.id.as_bytes())?.strip_prefix(b"\n")?))
    })
}
