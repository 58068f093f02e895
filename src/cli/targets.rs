//! What a hunt's arguments mean: the solutions, and the problem of each.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::flags::{find_problem, problem_file};
use super::solutions::{self, Solutions};
use crate::games::{self, GAMES, recognise};
use crate::model::Problem;
use crate::report::skipped::{self, Skipped};
use crate::runner::Settings;

#[derive(Default)]
pub struct Targets {
    /// The problem as the first argument named it.
    pub named: Option<String>,
    pub problems: Vec<Problem>,
    /// At least one, each with its problem's place in `problems`.
    pub solutions: Vec<(PathBuf, usize)>,
    pub skipped: Vec<Skipped>,
    /// How many of the skipped are source files of an unknown or ambiguous problem.
    pub unrecognised: usize,
}

pub fn find(arguments: &[PathBuf], settings: &Settings) -> Result<Targets> {
    match arguments {
        [first, rest @ ..] if is_problem(first, rest) => {
            named(&first.to_string_lossy(), rest, settings)
        }
        _ => recognised(arguments),
    }
}

fn is_problem(first: &Path, rest: &[PathBuf]) -> bool {
    if problem_file(first).is_some() {
        return true;
    }
    if GAMES.iter().any(|game| first.as_os_str() == game.id || first.as_os_str() == game.short_name)
    {
        // `hunt *`, among folders that are named after their problems.
        let is_another = |path: &PathBuf| {
            path.is_dir() && recognise::problem(path).is_ok_and(|id| first.as_os_str() != id)
        };
        return !(first.is_dir() && (rest.is_empty() || rest.iter().any(is_another)));
    }
    // A bare word that is no file is a problem that we lack, or a slip in typing one.
    let is_word = first.extension().is_none() && first.file_name() == Some(first.as_os_str());
    is_word && !first.exists()
}

fn named(name: &str, given: &[PathBuf], settings: &Settings) -> Result<Targets> {
    let problems = vec![find_problem(name, settings)?];
    ensure!(
        !given.is_empty(),
        "`{name}` is a problem, and the solution is missing: name a source file or a folder after it"
    );
    let Solutions { paths, skipped, .. } = solutions::find(given)?;
    let solutions = paths.into_iter().map(|path| (path, 0)).collect();
    Ok(Targets { named: Some(name.into()), problems, solutions, skipped, unrecognised: 0 })
}

fn recognised(given: &[PathBuf]) -> Result<Targets> {
    // A mistyped path must not pass for a file of an unknown problem, and so be skipped.
    for path in given {
        ensure!(path.exists(), "there is no file or folder {}", path.display());
    }
    let (found, here) = (solutions::find(given)?, std::env::current_dir()?);
    let mut targets = Targets::default();
    for path in found.paths {
        match recognise::problem(&here.join(&path)) {
            Ok(id) => targets.add(path, id)?,
            Err(doubt) => targets.skipped.push(Skipped { path, reason: doubt.to_string() }),
        }
    }
    targets.unrecognised = targets.skipped.len();
    // After whole folders, and before the notes and pictures that lie beside solutions.
    targets.skipped.extend(found.skipped);
    targets.skipped.sort_by_cached_key(|skipped| skipped.path.is_file());
    ensure!(
        !targets.solutions.is_empty(),
        "no path has the number or the Korean title of a built-in problem. `boardfuzz list` shows \
         those, and `boardfuzz init` starts one of your own\n{}{}",
        skipped::text(&targets.skipped),
        skipped::unrecognised(targets.unrecognised)
    );
    Ok(targets)
}

impl Targets {
    fn add(&mut self, path: PathBuf, id: &str) -> Result<()> {
        let known = self.problems.iter().position(|problem| problem.id == id);
        self.solutions.push((path, known.unwrap_or(self.problems.len())));
        if known.is_none() {
            self.problems.push(games::find(id)?);
        }
        Ok(())
    }
}
