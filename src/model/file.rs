//! The keys of a `problem.toml`.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use crate::runner::Allowance;
use crate::runner::language::Language;
use crate::shape::{Entry, Flaw, Shape};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Option<u32>,
    name: Option<String>,
    statement: Option<String>,
    reference: Option<Spanned<String>>,
    validator: Option<Spanned<String>>,
    generator: Option<Spanned<String>>,
    time_limit: Option<Spanned<String>>,
    time_bonus: Option<bool>,
    #[serde(default)]
    time_limits: BTreeMap<String, Spanned<String>>,
    memory_limit_mb: Option<Spanned<u32>>,
    #[serde(default)]
    input: Vec<Spanned<Entry>>,
}

pub struct Description {
    pub name: Option<String>,
    pub statement: Option<String>,
    pub reference: Option<Spanned<String>>,
    pub validator: Option<Spanned<String>>,
    pub generator: Option<Spanned<String>>,
    pub allowance: Allowance,
    pub shape: Option<Shape>,
}

impl Description {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        // A later format may have keys that this one lacks, and then that is the thing to say.
        let file: File =
            toml::from_str(text).map_err(|error| later_format(text).unwrap_or(error.into()))?;
        if let Some(flaw) =
            file.format.filter(|&format| format != FORMAT).and_then(|_| later_format(text))
        {
            return Err(flaw);
        }
        if file.input.is_empty() && file.generator.is_none() {
            let place = file.reference.map(|key| key.span()).unwrap_or_default();
            return Err(Flaw(
                place,
                "tests need a source: add [[input]] tables, or a `generator`".into(),
            ));
        }
        if let Some(key) = file.memory_limit_mb.as_ref().filter(|key| *key.get_ref() == 0) {
            return Err(Flaw(key.span(), "expected a memory limit above 0".into()));
        }
        let for_language = |(name, key): (&String, &Spanned<String>)| {
            Language::named(name).map_err(|error| Flaw(key.span(), error.to_string()))?;
            Ok((name.clone(), time(key)?))
        };
        let allowance = Allowance {
            time: file.time_limit.as_ref().map_or(Ok(Duration::from_secs(2)), time)?,
            memory_mb: file.memory_limit_mb.map_or(512, |key| key.into_inner().into()),
            has_time_bonus: file.time_bonus.unwrap_or(true),
            times: file.time_limits.iter().map(for_language).collect::<Result<_, Flaw>>()?,
        };
        let shape = (!file.input.is_empty()).then(|| Shape::new(&file.input)).transpose()?;
        let File { name, statement, reference, validator, generator, .. } = file;
        Ok(Self { name, statement, reference, validator, generator, allowance, shape })
    }
}

fn later_format(text: &str) -> Option<Flaw> {
    #[derive(Deserialize)]
    struct Version {
        format: Spanned<u32>,
    }
    let format = toml::from_str::<Version>(text).ok()?.format;
    let message = format!("this boardfuzz reads format {FORMAT}: upgrade it to read a later one");
    (*format.get_ref() != FORMAT).then(|| Flaw(format.span(), message))
}

fn time(key: &Spanned<String>) -> Result<Duration, Flaw> {
    let time = humantime::parse_duration(key.get_ref()).ok();
    time.filter(|time| (1..=3_600_000).contains(&time.as_millis())).ok_or_else(|| {
        Flaw(key.span(), "expected a time of at most an hour, such as \"2s\" or \"500ms\"".into())
    })
}
