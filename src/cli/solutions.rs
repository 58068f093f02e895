//! Finds the solutions that a command was given.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files;
use crate::runner::language::Language;

pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut solutions = Vec::new();
    for path in paths {
        if !path.is_dir() {
            solutions.push(path.clone());
            continue;
        }
        let before = solutions.len();
        solutions.extend(
            files::below(path)?.into_iter().filter(|file| Language::of(file, None).is_some()),
        );
        ensure!(solutions.len() > before, "there is no source file in {}", path.display());
    }
    Ok(solutions)
}
