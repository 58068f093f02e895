//! A problem made from a `problem.toml`.

mod file;
mod inputs;
mod programs;
pub mod property;
pub mod starter;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::files;
use crate::model::{Problem, Submission};
use crate::runner::Settings;
use crate::runner::source::Source;
use file::Description;
use inputs::Inputs;
use programs::{Helper, Reference};

pub const FILE_NAME: &str = "problem.toml";

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Holds a 1000 by 1000 grid of nine-digit numbers.
const MAX_INPUT_BYTES: u64 = 16 << 20;

/// The file's programs are built when they are first needed.
pub fn load(path: &Path, settings: &Settings) -> Result<Problem> {
    let bytes = files::read(path, MAX_FILE_BYTES)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let folder = path.parent().unwrap_or(Path::new(""));
    let description = Description::parse(&text)
        .and_then(|description| description.check_paths(folder).map(|()| description));
    let description = description
        .map_err(|flaw| flaw.locate(&text))
        .with_context(|| path.display().to_string())?;
    let folder_name = std::path::absolute(path)?
        .parent()
        .and_then(Path::file_name)
        .map(|name| name.to_string_lossy().into());
    Ok(assemble(description, folder, folder_name.unwrap_or_default(), settings))
}

fn assemble(
    description: Description,
    folder: &Path,
    folder_name: String,
    settings: &Settings,
) -> Problem {
    let Description {
        name,
        statement,
        reference,
        validator,
        generator,
        time_limit,
        memory_limit_mb,
        shape,
        shape_text,
    } = description;
    // The overrides on the command line are meant for the solutions.
    let settings = Settings {
        unconfined: settings.unconfined,
        always_fresh: settings.always_fresh,
        ..Settings::default()
    };
    let helper = |role, file: &toml::Spanned<String>| {
        Helper::new(
            role,
            folder.join(file.get_ref()),
            time_limit,
            memory_limit_mb,
            settings.clone(),
        )
    };
    let reference = helper("reference", &reference);
    let submissions = submission(&reference.path, true).into_iter().collect();
    let inputs = Arc::new(Inputs {
        shape,
        validator: validator.map(|file| helper("validator", &file)),
        generator: generator.map(|file| helper("generator", &file)),
    });
    let title = name.unwrap_or(folder_name);
    let id = files::safe_name(&title);
    Problem {
        short_name: id.clone(),
        id,
        title,
        statement: statement.unwrap_or_default(),
        shape: shape_text,
        time_limit,
        memory_limit_mb,
        max_input_bytes: MAX_INPUT_BYTES,
        families: inputs.families(),
        read: Box::new(move |fields| inputs.read(fields)),
        oracle: Box::new(Reference::new(reference)),
        submissions,
        rules: None,
    }
}

/// A source file as a judge package would hold it, unless it is an executable.
pub fn submission(path: &Path, is_right: bool) -> Option<Submission> {
    let source = Source::read(path, None).ok().filter(|source| !source.text.is_empty())?;
    Some(Submission { file_name: source.name, source: source.text, is_right })
}
