//! Finds the solutions that a command was given, and says what it passed over in folders.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files;
use crate::report::skipped::{self, Skipped};
use crate::runner::language::Language;

#[derive(Default)]
pub struct Solutions {
    pub paths: Vec<PathBuf>,
    pub skipped: Vec<Skipped>,
    /// The name by which each file and folder was first reached.
    seen: HashMap<PathBuf, PathBuf>,
}

pub fn find(given: &[PathBuf]) -> Result<Solutions> {
    let mut found = Solutions::default();
    for path in given {
        if path.is_dir() { found.add_folder(path) } else { found.add_file(path) }
    }
    // Whole folders first, since a short listing must not lose them among stray files.
    found.skipped.sort_by_cached_key(|skipped| skipped.path.is_file());
    ensure!(
        given.is_empty() || !found.paths.is_empty(),
        "there is no source file to hunt\n{}",
        skipped::text(&found.skipped)
    );
    Ok(found)
}

impl Solutions {
    fn skip(&mut self, path: &Path, reason: impl Into<String>) {
        self.skipped.push(Skipped { path: path.into(), reason: reason.into() });
    }

    fn is_new(&mut self, path: &Path) -> bool {
        let Some(first) = self.seen.get(&files::resolve(path)) else {
            self.seen.insert(files::resolve(path), path.into());
            return true;
        };
        if first != path {
            self.skip(path, format!("the same as {}", first.display()));
        }
        false
    }

    fn add_file(&mut self, path: &Path) {
        if self.is_new(path) {
            self.paths.push(path.into());
        }
    }

    fn add_folder(&mut self, folder: &Path) {
        if !self.is_new(folder) {
            return;
        }
        match entries(folder) {
            Err(error) => self.skip(folder, format!("cannot be read: {error}")),
            Ok(entries) if entries.is_empty() => self.skip(folder, "an empty folder"),
            Ok(entries) => entries.iter().for_each(|path| self.add_entry(folder, path)),
        }
    }

    fn add_entry(&mut self, folder: &Path, path: &Path) {
        match path.metadata() {
            Err(error) => self.skip(path, format!("cannot be read: {error}")),
            Ok(found) if found.is_dir() => {
                if files::resolve(folder).starts_with(files::resolve(path)) {
                    self.skip(path, "a link to a folder that holds it");
                } else {
                    self.add_folder(path);
                }
            }
            Ok(found) if !found.is_file() => self.skip(path, "not an ordinary file"),
            Ok(_) if is_source(path) => self.add_file(path),
            Ok(_) => self.skip(path, why_not_source(path)),
        }
    }
}

/// In order of name, with links last so that what they lead to keeps its own name.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !files::is_hidden(&entry.file_name()));
    let mut paths: Vec<_> = entries.iter().map(fs::DirEntry::path).collect();
    paths.sort_by_cached_key(|path| (path.is_symlink(), path.clone()));
    Ok(paths)
}

fn is_source(path: &Path) -> bool {
    Language::of(path, None).is_some()
}

fn why_not_source(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = Path::new(path.file_stem().unwrap_or_default());
    match &*extension {
        "zip" | "tar" | "gz" | "tgz" | "7z" | "rar" => "an archive: unpack it first".into(),
        "txt" if is_source(stem) => format!("saved as text: rename it to {}", stem.display()),
        _ => "not named as a source file in a language that boardfuzz runs".into(),
    }
}
