//! A program as a judge gets it: its source, and the headers or modules that it uses.

use std::path::Path;

use anyhow::{Context, Result};

use crate::model::Problem;
use crate::runner::language::Kind;
use crate::runner::source::Source;

pub struct Carried {
    pub source: Source,
    pub companions: Vec<Source>,
}

impl Carried {
    /// `None` for an executable.
    pub fn alone(path: &Path) -> Option<Self> {
        let source = Source::portable(path).filter(|it| it.language.kind != Kind::Executable)?;
        Some(Self { source, companions: Vec::new() })
    }

    /// One that the problem names, in this role.
    pub fn own(problem: &Problem, role: &str, path: &Path) -> Result<Self> {
        let alone = Self::alone(path).with_context(|| {
            format!(
                "this format carries the {role}'s source, and {} is an executable: name its source \
                 file in problem.toml",
                path.display()
            )
        })?;
        let folder = problem.own.as_ref().and_then(|own| own.settings.own_folder.as_deref());
        let mut companions = alone.source.bundle(folder)?;
        Ok(Self { source: companions.remove(0), companions })
    }

    pub fn checker(problem: &Problem) -> Result<Option<Self>> {
        let path = problem.own.as_ref().and_then(|own| own.checker.as_ref());
        path.map(|path| Self::own(problem, "checker", path)).transpose()
    }

    /// Their paths and contents, the source's first.
    pub fn files(&self, folder: &str) -> impl Iterator<Item = (String, Vec<u8>)> {
        let files = [&self.source].into_iter().chain(&self.companions);
        files.map(move |file| (format!("{folder}/{}", file.copy_name), in_utf_8(file)))
    }
}

/// Only a Python file's copy may be in another encoding.
pub fn in_utf_8(file: &Source) -> Vec<u8> {
    let python = file.path.as_deref().filter(|_| file.language.kind == Kind::Python);
    python.and_then(Source::portable).map_or(file.copy.clone(), |it| it.text.into())
}
