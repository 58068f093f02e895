//! The keys of a `problem.toml`.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use crate::shape::Shape;
use crate::shape::notation::{Entry, Flaw};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    name: Option<String>,
    statement: Option<String>,
    reference: Spanned<String>,
    validator: Option<Spanned<String>>,
    generator: Option<Spanned<String>>,
    time_limit: Option<Spanned<String>>,
    memory_limit_mb: Option<Spanned<u32>>,
    #[serde(default)]
    input: Vec<Spanned<Entry>>,
}

pub struct Description {
    pub name: Option<String>,
    pub statement: Option<String>,
    pub reference: Spanned<String>,
    pub validator: Option<Spanned<String>>,
    pub generator: Option<Spanned<String>>,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    pub shape: Option<Shape>,
    pub shape_text: Option<String>,
}

impl Description {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        // Asked first, since a later format may have keys that this one lacks.
        #[derive(Deserialize)]
        struct Version {
            format: Option<Spanned<u32>>,
        }
        if let Some(format) =
            toml::from_str::<Version>(text)?.format.filter(|format| *format.get_ref() != FORMAT)
        {
            return Err(Flaw(
                format.span(),
                format!("this boardfuzz reads format {FORMAT}: upgrade it to read a later one"),
            ));
        }
        let file: File = toml::from_str(text)?;
        if file.input.is_empty() && file.generator.is_none() {
            return Err(Flaw(
                file.reference.span(),
                "tests need a source: add [[input]] tables, or a `generator`".into(),
            ));
        }
        let time_limit = match &file.time_limit {
            None => Duration::from_secs(2),
            Some(key) => humantime::parse_duration(key.get_ref())
                .ok()
                .filter(|time| (1..=3_600_000).contains(&time.as_millis()))
                .ok_or_else(|| {
                    Flaw(
                        key.span(),
                        "expected a time of at most an hour, such as \"2s\" or \"500ms\"".into(),
                    )
                })?,
        };
        if let Some(key) = file.memory_limit_mb.as_ref().filter(|key| *key.get_ref() == 0) {
            return Err(Flaw(key.span(), "expected a memory limit above 0".into()));
        }
        let shape = (!file.input.is_empty()).then(|| Shape::new(&file.input)).transpose()?;
        let mut inputs: toml::Table = toml::from_str(text)?;
        inputs.retain(|key, _| key == "input");
        Ok(Self {
            name: file.name,
            statement: file.statement,
            reference: file.reference,
            validator: file.validator,
            generator: file.generator,
            time_limit,
            memory_limit_mb: file.memory_limit_mb.map_or(512, |key| key.into_inner().into()),
            shape_text: shape.is_some().then(|| inputs.to_string()),
            shape,
        })
    }

    pub fn check_paths(&self, folder: &Path) -> Result<(), Flaw> {
        let mut programs =
            [Some(&self.reference), self.validator.as_ref(), self.generator.as_ref()]
                .into_iter()
                .flatten();
        match programs.find(|key| !folder.join(key.get_ref()).is_file()) {
            Some(key) => Err(Flaw(
                key.span(),
                format!("there is no file {}", folder.join(key.get_ref()).display()),
            )),
            None => Ok(()),
        }
    }
}
