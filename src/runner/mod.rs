//! Source file and input text in, outcome out.

mod build;
mod bundle;
mod cache;
mod commands;
mod compiler;
pub mod crash;
mod fresh;
mod jvm;
pub mod language;
mod launch;
mod like_judge;
mod program;
pub mod replies;
mod sanitized;
pub mod source;
mod system;
mod toolchain;
mod two_programs;
mod uncaught;
mod warm;
mod watch;

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail};
use language::Language;
pub use program::Program;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// CPU time, over all threads.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    pub output: u64,
}

/// What a problem allows, before any bonus for the language.
#[derive(Debug, Clone)]
pub struct Allowance {
    pub time: Duration,
    pub memory_mb: u64,
    pub has_time_bonus: bool,
    /// The problem's own limits for some languages, by name. They replace limit and bonus.
    pub times: Vec<(String, Duration)>,
}

impl Allowance {
    fn time_for(&self, language: &Language) -> Duration {
        let (factor, extra_seconds) =
            if self.has_time_bonus { language.time_bonus } else { (1, 0) };
        let own = self.times.iter().find(|(name, _)| name == language.name);
        own.map_or(self.time * factor + Duration::from_secs(extra_seconds), |&(_, time)| time)
    }
}

/// How to build and run programs.
#[derive(Clone, Default)]
pub struct Settings {
    pub unconfined: bool,
    pub always_fresh: bool,
    /// For a problem's own programs, the problem's folder. They may use the headers, modules and
    /// classes that lie there or beside them.
    pub own_folder: Option<PathBuf>,
    /// Preferred for the files that it can take.
    pub language: Option<&'static Language>,
    pub compilers: Vec<Override>,
    pub flags: Vec<Override>,
    /// These replace the problem's limits, language bonus included.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub output_limit: Option<u64>,
}

/// A value for one language, or for all.
#[derive(Clone)]
pub struct Override {
    pub language: Option<&'static Language>,
    pub value: String,
}

impl Settings {
    /// The limits that a judge would give this language.
    fn limits(&self, language: &Language, allowance: &Allowance) -> Limits {
        let (factor, extra_mb) = language.memory_bonus;
        Limits {
            time: self.time_limit.unwrap_or(allowance.time_for(language)),
            memory: self
                .memory_limit
                .unwrap_or((allowance.memory_mb * factor + extra_mb) * MEGABYTE),
            output: self.output_limit.unwrap_or(16 * MEGABYTE),
        }
    }
}

fn values_for<'a>(overrides: &'a [Override], language: &Language) -> impl Iterator<Item = &'a str> {
    let applies = |item: &&Override| item.language.is_none_or(|only| only.name == language.name);
    overrides.iter().filter(applies).map(|item| item.value.as_str())
}

/// What one run is given.
#[derive(Debug, Clone, Default)]
pub struct Call<'a> {
    pub input: &'a str,
    pub arguments: Vec<Argument<'a>>,
}

#[derive(Debug, Clone)]
pub enum Argument<'a> {
    Word(String),
    /// Passed as a path from which the program can read these bytes. A call has at most three.
    File(&'a [u8]),
}

/// The hosts keep this many descriptors for a call's files.
const MOST_FILES: usize = 3;

impl<'a> Call<'a> {
    fn plain(input: &'a str) -> Self {
        Self { input, arguments: Vec::new() }
    }

    fn files(&self) -> impl Iterator<Item = &'a [u8]> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Word(_) => None,
            Argument::File(bytes) => Some(*bytes),
        })
    }

    /// The command line, given the path of each file in turn.
    fn words<'b>(&'b self, paths: &'b [String]) -> anyhow::Result<Vec<&'b str>> {
        let mut paths = paths.iter().take(MOST_FILES);
        let word = |argument: &'b Argument| match argument {
            Argument::Word(word) if word.contains('\0') => bail!("an argument holds a zero byte"),
            Argument::Word(word) => Ok(word.as_str()),
            Argument::File(_) => Ok(paths.next().context("a call has too many files")?.as_str()),
        };
        self.arguments.iter().map(word).collect()
    }
}

/// The compiler's own words.
#[derive(Debug, thiserror::Error)]
#[error("it does not compile:\n{0}")]
pub struct CompileError(pub String);

/// The compiler cannot build even an empty program with the sanitizers.
#[derive(Debug, thiserror::Error)]
#[error("this compiler has no sanitizers")]
pub struct NoSanitizers;

/// An exception, panic or abort that nothing caught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Uncaught {
    /// A failed assertion, or an abort, panic or throw that is written in the program's source.
    Deliberate,
    /// Any other, and any that a warm host cannot tell apart.
    Accident,
}

/// A crash is told by Linux's number for its signal, on every system.
pub mod signal {
    pub const ILLEGAL: i32 = 4;
    pub const TRAP: i32 = 5;
    pub const ABORT: i32 = 6;
    pub const BUS: i32 = 7;
    pub const FPE: i32 = 8;
    pub const KILL: i32 = 9;
    pub const SEGV: i32 = 11;
    pub const FILE_SIZE: i32 = 25;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// The warm host went away without an answer.
    HostLost,
}

#[derive(Debug, Clone)]
pub struct Outcome {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Its start and its end, if it is long. Empty after a warm run.
    pub stderr: String,
    /// If so, a failure is only a lead.
    pub was_warm: bool,
    /// Whether it broke the time limit by sleeping or waiting, and not by computing.
    pub was_asleep: bool,
    /// In any thread, so the exit status may still be 0.
    pub uncaught: Option<Uncaught>,
}

impl Outcome {
    pub fn exited_cleanly(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

/// How a program's tests were run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Warm,
    Fresh,
    /// Warm runs proved unreliable for this program.
    FellBackToFresh,
}
