//! The commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::campaign::plan::Shard;
use crate::runner::Override;
use crate::runner::language::Language;
use crate::suite::formats::Format;
use crate::workers::cores;

/// Generates tests for board-simulation contest problems, and hunts bugs in solutions to them.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
PROBLEM is a number such as 17837, a short name, or the path of a problem.toml.
Exit codes: 0 nothing found, 1 a finding, 2 the run could not be done, 130 interrupted.

Example:
  boardfuzz hunt 17837 game.py"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Run programs unconfined. Only for code of your own
    #[arg(long, global = true, display_order = 900)]
    pub no_sandbox: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find, confirm, shrink and explain a counterexample to each solution
    #[command(
        after_help = "Examples:\n  boardfuzz hunt 17837 game.py\n  boardfuzz hunt 17837 class/ --html class.html"
    )]
    Hunt(Box<HuntArgs>),
    /// Show the right game, move by move
    #[command(after_help = "Example:\n  boardfuzz trace 17837 test.in --turns 3..5")]
    Trace(TraceArgs),
    /// Print the right answer
    #[command(after_help = "Example:\n  boardfuzz solve 23288 test.in")]
    Solve(SolveArgs),
    /// Print one test, or write many with their answers
    #[command(
        after_help = "Examples:\n  boardfuzz gen 17837 --answer 1000\n  boardfuzz gen 23288 --count 100 --out tests"
    )]
    Gen(GenArgs),
    /// Check that files are legal inputs
    #[command(after_help = "Example:\n  boardfuzz validate 17837 --strict tests/*.in")]
    Validate(ValidateArgs),
    /// Write a small set of judge data that no known wrong solution survives
    #[command(after_help = "Example:\n  boardfuzz suite 17837 --format kattis --out newgame")]
    Suite(SuiteArgs),
    /// Show what an existing set of tests misses
    #[command(after_help = "Example:\n  boardfuzz audit 17837 tests --out more-tests")]
    Audit(AuditArgs),
    /// Check the fast core against the naive reference
    #[command(after_help = "Example:\n  boardfuzz diff 17837 --time 1m --seed random")]
    Diff(DiffArgs),
    /// List the problems or, for one, its limits, families and known mistakes
    #[command(after_help = "Example:\n  boardfuzz list 17837")]
    List { problem: Option<String> },
    /// Start a problem of your own, with a commented problem.toml that works
    #[command(after_help = "Example:\n  boardfuzz init maze")]
    Init { dir: PathBuf },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(boardfuzz completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Subject {
    /// A number such as 17837, a short name, or the path of a problem.toml
    pub problem: String,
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

/// The flags that `diff` and `hunt` share.
#[derive(Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub seed: Seed,
    /// The length of the sequence of tests
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..1 << 62))]
    pub tests: Option<u64>,
    /// Stop after this long, such as 30s [default without --tests: a few seconds]
    #[arg(long, value_parser = duration)]
    pub time: Option<Duration>,
    /// Draw from one family only (`list PROBLEM` names them)
    #[arg(long, value_name = "F")]
    pub family: Option<String>,
    /// Run only part I of N of the sequence
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Run this test. With --tests or --time, the sequence follows it
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub jobs: Jobs,
    /// Where findings are saved, and replayed from
    #[arg(long, value_name = "DIR", default_value = "boardfuzz-out")]
    pub out: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write a JUnit report
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
}

#[derive(Args)]
pub struct HuntArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Source files, executables, or folders of source files
    #[arg(required = true, value_name = "SOLUTION")]
    pub solutions: Vec<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs,
    /// Write a page that replays each counterexample
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    /// Skip the check of C and C++ for undefined behaviour
    #[arg(long)]
    pub no_sanitize: bool,
    /// Report the first failing test as it is, with no diagnosis
    #[arg(long)]
    pub no_shrink: bool,
    #[command(flatten)]
    pub build: BuildArgs,
}

#[derive(Args, Default)]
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

#[derive(Args)]
pub struct DiffArgs {
    /// Built-in problems [default: all, sharing the time]
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    #[command(flatten)]
    pub run: RunArgs,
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
pub struct TraceArgs {
    #[command(flatten)]
    pub test: OneTest,
    /// Such as 7, 3..5 or 990.. [default: a long game's start and end]
    #[arg(long, value_name = "RANGE", value_parser = turns)]
    pub turns: Option<std::ops::RangeInclusive<usize>>,
    /// One line of state for each move, to compare with your program's
    #[arg(long, group = "form")]
    pub plain: bool,
    /// Print one JSON object
    #[arg(long, group = "form")]
    pub json: bool,
    /// Write a page that replays the whole game
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Core {
    Fast,
    Naive,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub test: OneTest,
    /// Which built-in core answers
    #[arg(long, value_enum, default_value = "fast")]
    pub core: Core,
}

#[derive(Args)]
pub struct GenArgs {
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub seed: Seed,
    /// How many tests. More than one need --out
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u64).range(1..=100_000_000))]
    pub count: u64,
    /// Draw from one family only (`list PROBLEM` names them)
    #[arg(long, value_name = "F")]
    pub family: Option<String>,
    /// Search for tests with this answer
    #[arg(long, value_name = "A", allow_negative_numbers = true)]
    pub answer: Option<i64>,
    /// Write 1.in, 1.out, ... here
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(Args)]
pub struct ValidateArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// Inputs, or `-` for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Also demand the judge's exact layout
    #[arg(long)]
    pub strict: bool,
}

#[derive(Args)]
pub struct SuiteArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// A folder, or a .zip file; for cph, a .json file
    #[arg(long, value_name = "PATH")]
    pub out: PathBuf,
    #[arg(long, value_name = "F", value_enum, default_value = "plain")]
    pub format: Format,
    #[command(flatten)]
    pub seed: Seed,
    /// How many tests
    #[arg(long, value_name = "N", default_value_t = crate::suite::USUAL_COUNT as u64, value_parser = value_parser!(u64).range(1..=5000))]
    pub count: u64,
    /// Hunt these programs, and add a test that catches each
    #[arg(long, num_args = 1.., value_name = "SOLUTION")]
    pub wrong: Vec<PathBuf>,
    /// How long to hunt each of them
    #[arg(long, value_parser = duration, default_value = "10s")]
    pub time: Duration,
    /// Replace an earlier suite
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub jobs: Jobs,
    #[command(flatten)]
    pub build: BuildArgs,
}

#[derive(Args)]
pub struct AuditArgs {
    #[command(flatten)]
    pub subject: Subject,
    /// A folder of .in files with .out or .ans files, at any depth
    pub dir: PathBuf,
    /// Write the few tests that close the gaps here
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub jobs: Jobs,
}

/// The seed, and whether it was picked at random.
fn seed(text: &str) -> Result<(u64, bool)> {
    match text {
        // Short enough to retype, and exact in any JSON reader.
        "random" => Ok((rand::random::<u32>().into(), true)),
        _ => Ok((text.parse().ok().context("expected a number from 0 up, or `random`")?, false)),
    }
}

fn duration(text: &str) -> Result<Duration> {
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

fn turns(text: &str) -> Result<std::ops::RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let number =
        |text: &str, otherwise| if text.is_empty() { Some(otherwise) } else { text.parse().ok() };
    let range = number(first, 1).zip(number(last, usize::MAX)).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty())
        .context("expected a turn or a range, such as 7, 3..5 or 990..")
}
