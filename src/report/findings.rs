//! Counterexamples on disk: plain inputs, named by their content, in a folder for each solution.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::model::{self, Problem, Test};
use crate::shape::Layout;
use crate::{files, text};

pub struct Findings {
    folder: PathBuf,
}

impl Findings {
    /// A solution below the working folder keeps its path, so equal names stay apart and the
    /// findings can be committed beside it. Any other is told apart by a hash.
    pub fn of_solution(out: &Path, problem: &Problem, solution: &Path) -> Self {
        let name = solution.file_name().unwrap_or_default();
        let parent = solution.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."));
        let parent = parent.canonicalize().unwrap_or(parent.into());
        let below = Path::new(".")
            .canonicalize()
            .ok()
            .and_then(|here| Some(parent.strip_prefix(here).ok()?.to_path_buf()));
        let place = below.unwrap_or_else(|| {
            format!("from-{}", &text::digest(parent.as_os_str().as_encoded_bytes())[..8]).into()
        });
        Self { folder: out.join(&problem.id).join(place).join(name) }
    }

    pub fn of_cores(out: &Path, problem: &Problem) -> Self {
        Self { folder: out.join(&problem.id).join("fast-core") }
    }

    /// The saved tests, smallest first, and a note for each that the problem no longer allows.
    pub fn load(&self, problem: &Problem) -> Result<(Vec<Test>, Vec<String>)> {
        let (mut tests, mut notes) = (Vec::new(), Vec::new());
        let paths = if self.folder.is_dir() { files::below(&self.folder)? } else { Vec::new() };
        for path in
            paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        {
            match problem.load(path, Layout::Relaxed) {
                Err(error) if model::is_illegal(&error) => {
                    notes.push(format!("a saved test was skipped: {error:#}"))
                }
                test => tests.push(test?),
            }
        }
        tests.sort_by_cached_key(|test| crate::panics::catch(|| problem.inputs.size(test)).ok());
        Ok((tests, notes))
    }

    pub fn save(&self, test: &Test) -> Result<PathBuf> {
        let input = test.text();
        let digest = text::digest(input);
        let attempt = |length: usize| {
            let path = self.folder.join(format!("{}.in", &digest[..length]));
            files::create(&path, input.as_bytes()).map(|()| path)
        };
        // The short name may hold another test, or this one after someone edited it.
        attempt(6).or_else(|_| attempt(16))
    }
}
