//! A user's own problem: a `problem.toml` and the programs that it names.

mod generator;
mod helper;
mod reference;
pub mod starter;
mod validator;

use std::path::Path;

use anyhow::{Context, Result};
use toml::Spanned;

use crate::model::file::Description;
use crate::model::inputs::Inputs;
use crate::model::{Problem, Submission};
use crate::runner::Settings;
use crate::runner::language::Kind;
use crate::runner::source::Source;
use crate::shape::Flaw;
use crate::{files, text};
use generator::GeneratorProgram;
use helper::Helper;
use reference::Reference;
use validator::ValidatorProgram;

pub const FILE_NAME: &str = "problem.toml";

const MAX_FILE_BYTES: u64 = 1 << 20;

/// The file's programs are built when they are first needed.
pub fn load(path: &Path, settings: &Settings) -> Result<Problem> {
    let bytes = files::read(path, MAX_FILE_BYTES)?;
    let text = text::decode(&bytes);
    let absolute = std::path::absolute(path)?;
    let folder_name = absolute.parent().and_then(Path::file_name).unwrap_or_default();
    let folder = path.parent().unwrap_or(Path::new(""));
    Description::parse(&text)
        .and_then(|description| {
            assemble(description, folder, &folder_name.to_string_lossy(), settings)
        })
        .map_err(|flaw| flaw.locate(&text))
        .with_context(|| path.display().to_string())
}

fn assemble(
    mut description: Description,
    folder: &Path,
    folder_name: &str,
    settings: &Settings,
) -> Result<Problem, Flaw> {
    // The overrides on the command line are meant for the solutions.
    let Settings { unconfined, always_fresh, .. } = *settings;
    let settings = Settings { unconfined, always_fresh, ..Settings::default() };
    let helper = |role, key: &Option<Spanned<String>>| {
        let Some(key) = key else { return Ok(None) };
        let path = folder.join(key.get_ref());
        if !path.is_file() {
            return Err(Flaw(key.span(), format!("there is no file {}", path.display())));
        }
        Ok(Some(Helper::new(role, path, &description.allowance, settings.clone())))
    };
    let reference = helper("reference", &description.reference)?.ok_or(Flaw(
        0..0,
        "expected a `reference`: the file of a solution that you trust".into(),
    ))?;
    let validator = helper("validator", &description.validator)?;
    let generator = helper("generator", &description.generator)?;
    let submissions = submission(&reference.path, true).into_iter().collect();
    let validator_source = validator.as_ref().and_then(|helper| Source::portable(&helper.path));

    let mut inputs = Inputs::new(description.shape.take());
    inputs.validator = validator.map(|helper| Box::new(ValidatorProgram(helper)) as _);
    inputs.generator = generator.map(|helper| Box::new(GeneratorProgram::new(helper)) as _);
    let id = files::safe_name(description.name.get_or_insert_with(|| folder_name.into()));
    let mut problem = Problem::new(id, description, inputs, Box::new(Reference::new(reference)));
    (problem.submissions, problem.validator) = (submissions, validator_source);
    Ok(problem)
}

/// A source file as a judge package would hold it, unless it is an executable.
pub fn submission(path: &Path, is_right: bool) -> Option<Submission> {
    let source = Source::portable(path).filter(|source| !source.text.is_empty())?;
    // Java demands that a file be named after its public class.
    let file_name = if source.language.kind == Kind::Java { source.copy_name } else { source.name };
    Some(Submission { file_name, source: source.text, is_right })
}
