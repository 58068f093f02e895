//! A user's own problem: a `problem.toml` and the programs that it names.

mod checker;
mod generator;
mod helper;
mod panel;
mod reference;
pub mod starter;
mod validator;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use toml::Spanned;

use crate::judge::Judge;
use crate::model::file::Description;
use crate::model::inputs::{Generator, Inputs};
use crate::model::sample::SampleText;
use crate::model::{OwnPrograms, Problem, Subtask};
use crate::runner::{Allowance, Settings};
use crate::shape::{Flaw, Shape};
use crate::{files, samples, text};
use checker::CheckerProgram;
use generator::{CommandLine, GeneratorProgram};
use helper::Helper;
use panel::Panel;
use reference::Reference;
use validator::ValidatorProgram;

pub const FILE_NAME: &str = "problem.toml";

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Of all samples together.
const MOST_SAMPLE_BYTES: u64 = 64 << 20;

/// A reference may be a slow and plain solution.
const TIME_FACTOR: u32 = 10;

/// The file's programs are built when they are first needed.
pub fn load(path: &Path, settings: &Settings) -> Result<Problem> {
    let bytes = files::read(path, MAX_FILE_BYTES)?;
    let text = text::decode(&bytes);
    let absolute = std::path::absolute(path)?;
    let folder_name = absolute.parent().and_then(Path::file_name).unwrap_or_default();
    let folder = Folder(path.parent().unwrap_or(Path::new("")));
    // The overrides on the command line are meant for the solutions.
    let Settings { unconfined, always_fresh, .. } = *settings;
    let own_folder = absolute.parent().map(Path::to_owned);
    let settings = Settings { unconfined, always_fresh, own_folder, ..Settings::default() };
    Description::parse(&text)
        .and_then(|description| {
            folder.assemble(description, &folder_name.to_string_lossy(), settings)
        })
        .map_err(|flaw| flaw.locate(&text))
        .with_context(|| path.display().to_string())
}

/// Where a `problem.toml` lies, which its paths start from.
struct Folder<'a>(&'a Path);

impl Folder<'_> {
    fn assemble(
        &self,
        description: Description,
        folder_name: &str,
        settings: Settings,
    ) -> Result<Problem, Flaw> {
        let is_guessed = description.shape.as_ref().is_some_and(Shape::has_guesses);
        let own = self.programs(&description, is_guessed, settings)?;
        let (sample_texts, notes) = self.samples(&description.samples)?;
        let judge = match (&own.checker, description.tolerance) {
            (Some(path), _) => {
                Judge::Checker(Arc::new(CheckerProgram(Helper::new("checker", path, &own))))
            }
            (None, tolerance) => tolerance.map_or(Judge::Tokens, Judge::Tolerance),
        };
        let reference = |path: &PathBuf| {
            Reference::new(Helper::new("reference", path, &own), judge.clone(), !is_guessed)
        };
        let longest_sample = sample_texts.iter().map(|sample| sample.input.len()).max();
        let panel = Arc::new(Panel::new(
            own.references.iter().map(reference).collect(),
            is_guessed.then(|| 2 * longest_sample.unwrap_or(0)),
        ));
        let validator = own
            .validator
            .as_ref()
            .map(|path| Arc::new(ValidatorProgram(Helper::new("validator", path, &own))) as _);
        let generator = self.generator(&description.generators, &own)?;
        let title = description.name.unwrap_or(folder_name.into());

        let with_shape = |shape, is_narrowed| {
            let mut inputs = Inputs::new(shape);
            (inputs.validator, inputs.generator) = (validator.clone(), generator.clone());
            inputs.oracle = panel.may_drop_tests().then(|| panel.clone() as _);
            (inputs.sample_texts, inputs.is_narrowed) = (sample_texts.clone(), is_narrowed);
            let mut problem = Problem::new(
                files::safe_name(&title),
                description.allowance.clone(),
                inputs,
                panel.clone(),
            );
            (problem.title, problem.judge, problem.own) =
                (title.clone(), judge.clone(), Some(own.clone()));
            problem
        };
        let subtask = |(name, points, shape)| Subtask {
            name,
            points,
            problem: with_shape(Some(shape), true),
        };
        let mut problem = with_shape(description.shape, false);
        problem.subtasks = description.subtasks.into_iter().map(subtask).collect();
        (problem.statement, problem.notes) = (description.statement.unwrap_or_default(), notes);
        Ok(problem)
    }

    fn file(&self, key: &Spanned<String>) -> Result<PathBuf, Flaw> {
        let path = self.0.join(key.get_ref());
        if path.is_file() {
            Ok(path)
        } else {
            Err(Flaw(key.span(), format!("there is no file {}", path.display())))
        }
    }

    fn programs(
        &self,
        description: &Description,
        is_guessed: bool,
        settings: Settings,
    ) -> Result<OwnPrograms, Flaw> {
        let Description { references, validator, checker, allowance, .. } = description;
        if references.is_empty() {
            return Err(Flaw(
                0..0,
                "expected a `reference`: the file of a solution that you trust".into(),
            ));
        }
        Ok(OwnPrograms {
            references: references.iter().map(|key| self.file(key)).collect::<Result<_, _>>()?,
            validator: validator.as_ref().map(|key| self.file(key)).transpose()?,
            checker: checker.as_ref().map(|key| self.file(key)).transpose()?,
            allowance: Allowance {
                // An illegal test may never end.
                time: allowance.time * if is_guessed { 1 } else { TIME_FACTOR },
                memory_mb: allowance.memory_mb.max(512),
                has_time_bonus: true,
                times: Vec::new(),
            },
            settings,
        })
    }

    fn generator(
        &self,
        keys: &[Spanned<String>],
        own: &OwnPrograms,
    ) -> Result<Option<Arc<dyn Generator>>, Flaw> {
        let mut helpers = HashMap::new();
        let line = |key: &Spanned<String>| {
            // A file's name may hold spaces.
            let words = shlex::split(key.get_ref())
                .filter(|words| !words.is_empty() && self.file(key).is_err());
            let mut arguments = words.unwrap_or(vec![key.get_ref().clone()]);
            let path = self.file(&Spanned::new(key.span(), arguments.remove(0)))?;
            let helper = helpers
                .entry(path)
                .or_insert_with_key(|path| Arc::new(Helper::new("generator", path, own)));
            Ok(CommandLine { helper: helper.clone(), arguments })
        };
        let lines = keys.iter().map(line).collect::<Result<Vec<_>, Flaw>>()?;
        Ok((!lines.is_empty()).then(|| Arc::new(GeneratorProgram::new(lines)) as _))
    }

    /// With a note for each file among them that is not used.
    fn samples(
        &self,
        key: &Option<Spanned<String>>,
    ) -> Result<(Arc<[SampleText]>, Vec<String>), Flaw> {
        let path = self.0.join(key.as_ref().map_or("samples", |key| key.get_ref()));
        if key.is_none() && !path.is_dir() {
            return Ok(Default::default());
        }
        read_samples(&path, key.is_some())
            .map_err(|error| Flaw(key.as_ref().map_or(0..0, Spanned::span), format!("{error:#}")))
    }
}

fn read_samples(path: &Path, must_have_some: bool) -> Result<(Arc<[SampleText]>, Vec<String>)> {
    let samples::Found { samples, unused } = samples::find(path)?;
    ensure!(!must_have_some || !samples.is_empty(), "there is no sample in {}", path.display());
    let mut room = MOST_SAMPLE_BYTES;
    let mut read = |file: &samples::Stored| {
        let bytes = file.read(room).with_context(|| file.name())?;
        room -= bytes.len() as u64;
        anyhow::Ok(text::decode(&bytes).into_owned())
    };
    let texts = samples.iter().map(|sample| {
        let answer = sample.answer.as_ref().map(&mut read).transpose()?;
        let answer = answer
            .map(|text| text.lines().flat_map(|line| [line, "\n"]).collect::<String>().into());
        Ok(SampleText { name: sample.name(), input: read(&sample.input)?, answer })
    });
    let note = |(name, why)| format!("{name} is not used as a sample: {why}");
    Ok((texts.collect::<Result<_>>()?, unused.into_iter().map(note).collect()))
}
