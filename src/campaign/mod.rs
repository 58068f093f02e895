//! The parallel loops. They know no particular problem, and print nothing.

pub mod diagnose;
pub mod diff;
pub mod examine;
mod extra_output;
pub mod hunt;
pub mod plan;
pub mod search;
pub mod shrink;
mod steer;
pub mod trial;

use crate::model::Problem;
use crate::model::coverage::Coverage;

/// Told of each number of tests as they finish.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Share {
    pub reached: usize,
    pub possible: usize,
}

impl Share {
    /// `None` where the problem has no situations.
    pub fn of(problem: &Problem, reached: &Coverage) -> Option<Self> {
        let possible = problem.possible_situations().count();
        (possible > 0).then(|| Self { reached: reached.count(), possible })
    }
}
