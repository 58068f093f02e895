//! The flags that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use crate::model::Problem;
use crate::runner::language::Language;
use crate::runner::{MEGABYTE, Override, Settings};
use crate::workers::cores;
use crate::{custom, games};

#[derive(Args)]
pub struct Subject {
    /// A number such as 17837, a short name, or the path of a problem.toml
    pub problem: String,
}

impl Subject {
    pub fn open(&self, settings: &Settings) -> Result<Problem> {
        find_problem(&self.problem, settings)
    }
}

/// A `problem.toml` comes first, since `init` may give its folder any name.
pub fn find_problem(name: &str, settings: &Settings) -> Result<Problem> {
    let problem = problem_file(name)
        .map_or_else(|| games::find(name), |file| custom::load(&file, settings))?;
    problem.notes.iter().for_each(|note| super::terminal::remark(note));
    Ok(problem)
}

/// The `problem.toml` that an argument means, if any.
pub fn problem_file(name: impl AsRef<Path>) -> Option<PathBuf> {
    let (path, inside) = (name.as_ref(), name.as_ref().join(custom::FILE_NAME));
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    if inside.is_file() { Some(inside) } else { is_toml.then(|| path.into()) }
}

#[derive(Args)]
pub struct OneTest {
    #[command(flatten)]
    pub subject: Subject,
    /// The input, or `-` for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct Seed {
    /// A number, or `random` to pick one and print it
    #[arg(long, default_value = "0", value_name = "S", value_parser = seed)]
    pub seed: (u64, bool),
}

#[derive(Args)]
pub struct Jobs {
    /// How many workers [default: about one for each core]
    #[arg(long, short, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.count_with_spares(0)
    }

    pub fn count_with_spares(&self, spares: usize) -> usize {
        self.jobs.map_or_else(|| cores() + spares, usize::from)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Building and running")]
pub struct BuildArgs {
    /// Start a process for every test, with no warm runs
    #[arg(long)]
    pub fresh: bool,
    /// For the files that it fits: c, cpp, java, python, pypy, javascript, rust or kotlin
    #[arg(long, value_name = "L", value_parser = Language::named)]
    pub language: Option<&'static Language>,
    /// The compiler or interpreter, such as clang++ or cpp=clang++
    #[arg(long, value_name = "[L=]PROGRAM", value_parser = for_language)]
    pub compiler: Vec<Override>,
    /// Flags that follow the judge's, such as cpp=-std=c++20
    #[arg(long, value_name = "[L=]FLAGS", value_parser = for_language, allow_hyphen_values = true)]
    pub flags: Vec<Override>,
    /// CPU time for each test, in place of the judge's limit and language bonus
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub time_limit: Option<Duration>,
    /// Likewise for memory
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// The most that a test may print [default: 16]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1024))]
    pub output_limit: Option<u64>,
}

impl BuildArgs {
    pub fn settings(&self, usual: &Settings) -> Settings {
        Settings {
            always_fresh: self.fresh,
            language: self.language,
            compilers: self.compiler.clone(),
            flags: self.flags.clone(),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| megabytes * MEGABYTE),
            output_limit: self.output_limit.map(|megabytes| megabytes * MEGABYTE),
            ..usual.clone()
        }
    }

    /// These flags again, as far as they bear on how one test is run.
    pub fn words(&self) -> Vec<String> {
        let mut flags = Vec::new();
        let mut add = |flag: &str, value: Option<String>| {
            flags.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]))
        };
        add("--language", self.language.map(|language| language.name.into()));
        for (flag, overrides) in [("--compiler", &self.compiler), ("--flags", &self.flags)] {
            for Override { language, value } in overrides {
                add(
                    flag,
                    Some(
                        language
                            .map_or(value.clone(), |language| format!("{}={value}", language.name)),
                    ),
                );
            }
        }
        add(
            "--time-limit",
            self.time_limit.map(|time| humantime::format_duration(time).to_string()),
        );
        add("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string()));
        add("--output-limit", self.output_limit.map(|megabytes| megabytes.to_string()));
        flags
    }
}

/// The seed, and whether it was picked at random.
fn seed(text: &str) -> Result<(u64, bool)> {
    match text {
        // Short enough to retype, and exact in any JSON reader.
        "random" => Ok((rand::random::<u32>().into(), true)),
        _ => Ok((text.parse().ok().context("expected a number from 0 up, or `random`")?, false)),
    }
}

pub fn duration(text: &str) -> Result<Duration> {
    let time = humantime::parse_duration(text)
        .ok()
        .context("expected a time with its unit, such as 500ms, 30s or 10m")?;
    ensure!((1..=1 << 32).contains(&time.as_millis()), "expected a time from 1ms to 49 days");
    Ok(time)
}

fn for_language(text: &str) -> Result<Override> {
    Ok(match text.split_once('=').filter(|(name, _)| name.chars().all(char::is_alphabetic)) {
        Some((name, value)) => {
            Override { language: Some(Language::named(name)?), value: value.into() }
        }
        None => Override { language: None, value: text.into() },
    })
}
