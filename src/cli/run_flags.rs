//! The flags that `diff` and `hunt` share, and what both do with them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};

use super::flags::{Jobs, Seed, duration};
use super::{Exit, terminal};
use crate::model::{Problem, Test};
use crate::report::Saved;
use crate::report::findings::Findings;
use crate::search::plan::{Plan, Shard};
use crate::shape::Layout;

/// How long a run takes when neither `--tests` nor `--time` is given.
pub const USUAL_TIME: Duration = Duration::from_secs(3);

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

impl RunArgs {
    pub fn plan(&self, usual_time: Duration) -> Plan {
        let (tests, time, family) = (self.tests, self.time, self.family.clone());
        Plan {
            seed: terminal::seed(&self.seed),
            family,
            tests,
            time,
            usual_time,
            shard: self.shard.unwrap_or_default(),
        }
    }

    pub fn given(&self, problem: &Problem) -> Result<Option<Test>> {
        self.input.as_ref().map(|path| problem.load(path, Layout::Relaxed)).transpose()
    }

    pub fn is_given_only(&self) -> bool {
        self.input.is_some() && self.tests.is_none() && self.time.is_none()
    }

    /// The tests that come before the sequence, and notes on any that cannot be used.
    pub fn first_tests(
        &self,
        problem: &Problem,
        given: &Option<Test>,
        findings: &Findings,
    ) -> Result<(Vec<Test>, Vec<String>)> {
        let (saved, notes) =
            if self.is_given_only() { Default::default() } else { findings.load(problem)? };
        Ok((given.iter().cloned().chain(saved).collect(), notes))
    }

    /// Saves a test. `command` runs it again, given `--input`.
    pub fn save(
        &self,
        findings: &Findings,
        test: &Test,
        mut command: Vec<OsString>,
    ) -> Result<Saved> {
        let path = findings.save(test)?;
        command.extend(["--input".into(), as_argument(&path)]);
        if self.out != Path::new("boardfuzz-out") {
            command.extend(["--out".into(), as_argument(&self.out)]);
        }
        Ok(Saved { path, replay: crate::shell::command(&command) })
    }
}

/// A path that cannot be taken for a flag.
pub fn as_argument(path: &Path) -> OsString {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        Path::new(".").join(path).into()
    } else {
        path.into()
    }
}

/// Results are printed even if a file cannot be written, and then the run has failed.
pub fn conclude(exit: Exit, steps: impl IntoIterator<Item = Result<()>>) -> Result<Exit> {
    let errors = steps.into_iter().filter_map(Result::err).inspect(terminal::complain).count();
    Ok(if errors > 0 { Exit::CouldNotRun } else { exit })
}
