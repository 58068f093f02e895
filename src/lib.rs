//! Seeded tests for board-simulation contest problems, and a way to check a function of your own
//! against their rules, in-process.
//!
//! ```
//! use boardfuzz::Problem;
//!
//! let problem = Problem::named("23288")?;
//! for test in problem.tests(42).take(3) {
//!     println!("{}answer: {}", test.input(), test.answer());
//! }
//!
//! // A solution that only ever scores the first move.
//! let solve = |input: &str| {
//!     let (header, board) = input.split_once('\n').unwrap();
//!     let sides = header.rsplit_once(' ').unwrap().0;
//!     problem.parse(&format!("{sides} 1\n{board}")).unwrap().answer()
//! };
//! let found = problem.check(42, 10_000, solve)?.expect("it is wrong");
//! assert_eq!(found.test.input(), "2 2 2\n1 1\n1 1\n");
//! assert_eq!(found.actual, Ok("4\n".into()));
//! # Ok::<(), boardfuzz::Error>(())
//! ```
//!
//! Hunting programs, judge data and problems of your own are the `boardfuzz` command's job.

#[warn(missing_docs)]
mod api;
mod campaign;
mod checks;
mod cli;
mod custom;
mod files;
mod games;
mod infer;
mod interrupt;
mod judge;
mod model;
mod once;
mod panics;
mod random;
mod report;
mod rewrite;
mod runner;
mod samples;
mod search;
mod shape;
mod shell;
mod suite;
mod text;
mod workers;

pub use api::{Counterexample, Error, Problem, Test};

/// For the binary, the fuzz targets, the benchmarks and the corpus. It may change at any time.
#[doc(hidden)]
pub mod internal {
    pub use crate::campaign::{diff, shrink};
    pub use crate::cli::main;
    pub use crate::custom::load as own_problem;
    pub use crate::games::{all as problems, find as problem};
    pub use crate::model::{Problem, Test, features, game, mistake, stored};
    pub use crate::runner::Settings;
    pub use crate::search::{Search, climb, plan, sweep};
    pub use crate::shape::Layout;

    macro_rules! expose {
        ($($name:ident),*) => {$(pub mod $name { pub use crate::$name::*; })*};
    }
    expose!(checks, judge, random, suite, workers);
}
