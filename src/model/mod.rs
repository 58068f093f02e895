//! A problem is a shape, and a way to answer. Nothing here knows any particular one.

mod answers;
pub mod family;
pub mod features;
pub mod file;
pub mod game;
mod growth;
mod inferred;
pub mod inputs;
mod insight;
pub mod mistake;
pub mod oracle;
mod problem;
pub mod run;
pub mod sample;
pub mod stored;
mod test;
pub mod trace;

pub use problem::{HEAVY, OwnPrograms, Problem, Submission, Subtask, is_illegal};
pub use test::{Candidates, Size, Test};
