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
    reference: Option<Spanned<OneOrMore>>,
    validator: Option<Spanned<String>>,
    generator: Option<Spanned<OneOrMore>>,
    checker: Option<Spanned<String>>,
    tolerance: Option<Spanned<f64>>,
    samples: Option<Spanned<String>>,
    time_limit: Option<Spanned<String>>,
    time_bonus: Option<bool>,
    #[serde(default)]
    time_limits: BTreeMap<String, Spanned<String>>,
    memory_limit_mb: Option<Spanned<u32>>,
    #[serde(default)]
    input: Vec<Spanned<Entry>>,
    #[serde(default)]
    subtask: Vec<Spanned<SubtaskKeys>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string, or a list of strings")]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SubtaskKeys {
    name: String,
    points: u32,
    limits: Option<Spanned<String>>,
}

pub struct Description {
    pub name: Option<String>,
    pub statement: Option<String>,
    pub references: Vec<Spanned<String>>,
    pub validator: Option<Spanned<String>>,
    /// A file's name, or a command line.
    pub generators: Vec<Spanned<String>>,
    pub checker: Option<Spanned<String>>,
    pub tolerance: Option<f64>,
    pub samples: Option<Spanned<String>>,
    pub allowance: Allowance,
    pub shape: Option<Shape>,
    /// Each with its name and points.
    pub subtasks: Vec<(String, u32, Shape)>,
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
        let [references, generators] = [file.reference, file.generator].map(each);
        if file.input.is_empty() && generators.is_empty() {
            let place = references.first().map(Spanned::span).unwrap_or_default();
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
        let tolerance = file.tolerance.map(|key| tolerance(key, file.checker.is_some()));
        let (tolerance, subtasks) = (tolerance.transpose()?, subtasks(file.subtask, &file.input)?);
        let File { name, statement, validator, checker, samples, .. } = file;
        Ok(Self {
            name,
            statement,
            references,
            validator,
            generators,
            checker,
            tolerance,
            samples,
            allowance,
            shape,
            subtasks,
        })
    }
}

fn each(key: Option<Spanned<OneOrMore>>) -> Vec<Spanned<String>> {
    let Some(key) = key else { return Vec::new() };
    let (place, values) = (key.span(), key.into_inner());
    let values = match values {
        OneOrMore::One(value) => vec![value],
        OneOrMore::More(values) => values,
    };
    values.into_iter().map(|value| Spanned::new(place.clone(), value)).collect()
}

fn tolerance(key: Spanned<f64>, has_checker: bool) -> Result<f64, Flaw> {
    match *key.get_ref() {
        _ if has_checker => Err("a `checker` judges alone: leave out `tolerance`, or the checker"),
        tolerance if tolerance > 0.0 && tolerance < 1.0 => Ok(tolerance),
        _ => Err("expected a tolerance between 0 and 1, such as 1e-6"),
    }
    .map_err(|message| Flaw(key.span(), message.into()))
}

fn subtasks(
    keys: Vec<Spanned<SubtaskKeys>>,
    input: &[Spanned<Entry>],
) -> Result<Vec<(String, u32, Shape)>, Flaw> {
    let mut subtasks: Vec<(String, _, _)> = Vec::new();
    for key in keys {
        let (place, SubtaskKeys { name, points, limits }) = (key.span(), key.into_inner());
        if input.is_empty() {
            return Err(Flaw(
                place,
                "a subtask narrows the [[input]] tables, and there are none".into(),
            ));
        }
        if name.trim().is_empty() || subtasks.iter().any(|(other, ..)| *other == name) {
            return Err(Flaw(place, "each subtask needs a name of its own".into()));
        }
        let shape =
            limits.map_or_else(|| Shape::new(input), |limits| Shape::narrowed(input, &limits))?;
        subtasks.push((name, points, shape));
    }
    Ok(subtasks)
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
