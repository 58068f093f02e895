//! Rewrites C, C++, Java and Python: to count which ways a program goes, and to try thousands of
//! small edits with one build. The user's file is never changed.
//!
//! ```text
//! source -> outline { probes, edits } -> weave -> woven program -> Probed, Mutants
//! ```

mod dialect;
mod edits;
mod mutants;
mod outline;
mod probed;
mod probes;
mod protocol;
mod syntax;
#[cfg(test)]
mod tests;

mod variables;
mod weave;
mod woven;

pub use edits::{Edit, Kind};
pub use mutants::{Mutants, Pair, Tuning};
pub use probed::Probed;
pub use woven::Counts;
