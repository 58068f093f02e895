//! A problem is a shape, and a way to answer. Nothing here knows any particular one.

pub mod family;
pub mod features;
pub mod file;
pub mod game;
mod growth;
pub mod inputs;
pub mod mistake;
pub mod oracle;
mod problem;
pub mod run;
pub mod stored;
mod test;
pub mod trace;

pub use problem::{HEAVY, Problem, Submission, is_illegal};
pub use test::{Candidates, Size, Test};
