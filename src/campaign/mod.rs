//! Hunting a program, and checking a function. They know no particular problem, and print nothing.

pub mod agreement;
pub mod diagnose;
pub mod diff;
pub mod examine;
mod extra_output;
pub mod fix;
mod hints;
pub mod hunt;
mod pursuit;
mod recheck;
pub mod shrink;
mod subtasks;
pub mod trial;

use crate::model::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Share {
    pub reached: usize,
    /// As far as is known: those that long searches have reached.
    pub possible: usize,
}

impl Share {
    /// `None` where the problem has no situations.
    pub fn of(problem: &Problem, reached: usize) -> Option<Self> {
        let known = problem.situations_known();
        (known > 0).then(|| Self { reached, possible: known.max(reached) })
    }
}
