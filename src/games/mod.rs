//! The built-in problems.

mod dice;
mod grid;
pub mod piles;

use anyhow::Result;

use crate::model::Problem;
use crate::text;

/// Real inputs are under 4 KiB.
const MAX_INPUT_BYTES: u64 = 1 << 20;

pub fn all() -> Vec<Problem> {
    vec![
        piles::problem(piles::Rule::AnyPieceMoves),
        dice::walk::problem(),
        piles::problem(piles::Rule::OnlyBottomMoves),
        dice::stamp::problem(),
    ]
}

/// The problem with this number or short name.
pub fn find(name: &str) -> Result<Problem> {
    let mut problems = all();
    let is_named = |problem: &Problem| problem.id == name || problem.short_name == name;
    if let Some(index) = problems.iter().position(is_named) {
        return Ok(problems.swap_remove(index));
    }
    let names: Vec<&str> = problems.iter().flat_map(|p| [&*p.id, &*p.short_name]).collect();
    Err(text::unknown("problem", name, &names))
}

/// The two files of `corpus/ID`.
macro_rules! corpus {
    ($id:literal) => {
        $crate::model::corpus::Corpus {
            opening: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/corpus/",
                $id,
                "/opening.txt"
            )),
            rare: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/", $id, "/rare.txt")),
        }
    };
}
use corpus;

/// Files of `examples/ID`, whose names start with `right` or `wrong`.
macro_rules! submissions {
    ($id:literal: $($file:literal),*) => {
        vec![$($crate::model::Submission {
            file_name: $file.into(),
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/", $id, "/", $file)).into(),
            is_right: $file.starts_with("right"),
        }),*]
    };
}
use submissions;

/// Limits as the notation of `problem.toml` writes them.
fn span(limits: std::ops::RangeInclusive<usize>) -> String {
    format!("{}..{}", limits.start(), limits.end())
}

/// For [`Game::lockstep`](crate::model::Game::lockstep).
fn agree<T: PartialEq + std::fmt::Debug>(what: &str, naive: T, fast: T) -> Result<(), String> {
    match naive == fast {
        true => Ok(()),
        false => Err(format!("{what}: the naive core has {naive:?}, the fast core {fast:?}")),
    }
}
