//! Source file and input text in, outcome out.

// Only the Linux runner uses most of what is here.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

pub mod crash;
pub mod language;
pub mod replies;
pub mod source;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::Program;

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(not(target_os = "linux"))]
pub use elsewhere::Program;

use std::time::Duration;

use language::Language;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// CPU time, over all threads.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    pub output: u64,
}

/// How to build and run programs.
#[derive(Clone, Default)]
pub struct Settings {
    pub unconfined: bool,
    pub always_fresh: bool,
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
    /// The limits that a judge would give this language on a problem with these.
    fn limits(&self, language: &Language, time: Duration, memory_mb: u64) -> Limits {
        let (time_factor, extra_seconds) = language.time_bonus;
        let (memory_factor, extra_mb) = language.memory_bonus;
        Limits {
            time: self
                .time_limit
                .unwrap_or(time * time_factor + Duration::from_secs(extra_seconds)),
            memory: self.memory_limit.unwrap_or((memory_mb * memory_factor + extra_mb) * MEGABYTE),
            output: self.output_limit.unwrap_or(16 * MEGABYTE),
        }
    }
}

fn values_for<'a>(overrides: &'a [Override], language: &Language) -> impl Iterator<Item = &'a str> {
    let applies = |item: &&Override| item.language.is_none_or(|only| only.name == language.name);
    overrides.iter().filter(applies).map(|item| item.value.as_str())
}

/// The compiler's own words.
#[derive(Debug, thiserror::Error)]
#[error("it does not compile:\n{0}")]
pub struct CompileError(pub String);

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
