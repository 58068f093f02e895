//! The runner proper.

mod bpf;
mod build;
mod cache;
mod compiler;
mod fresh;
mod sandbox;
#[allow(unsafe_code)]
mod spawn;
mod syscalls;
mod toolchain;
mod warm;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::language::Kind;
use super::source::Source;
use super::{Limits, Mode, Outcome, Settings};
use build::Build;
use warm::Hosts;

/// A program that is built and ready to run, from any thread.
pub struct Program {
    path: PathBuf,
    source: Source,
    settings: Settings,
    hosts: Option<Hosts>,
    build: Build,
    /// Its working folder, which stays empty.
    _folder: TempDir,
}

impl Program {
    /// Fails, saying why, if programs are to be confined and this system cannot do it.
    pub fn check_confinement(settings: &Settings) -> Result<()> {
        if settings.unconfined { Ok(()) } else { sandbox::check() }
    }

    /// Fails with a [`CompileError`](super::CompileError) if the fault is the program's.
    pub fn build(
        path: &Path,
        time_limit: Duration,
        memory_limit_mb: u64,
        settings: &Settings,
    ) -> Result<Self> {
        Self::check_confinement(settings)?;
        let source = Source::read(path, settings.language)?;
        let limits = settings.limits(source.language, time_limit, memory_limit_mb);
        Self::new(path, source, settings, |source, folder| {
            build::plain(path, source, settings, limits, folder)
        })
    }

    /// The same program under the sanitizers, for the languages that have them.
    pub fn sanitized(&self) -> Option<Result<Self>> {
        let Self { path, source, settings, .. } = self;
        let make = |source: &Source, folder: &Path| {
            build::sanitized(source, settings, self.limits(), folder)
        };
        (source.language.kind == Kind::Native)
            .then(|| Self::new(path, source.clone(), settings, make))
    }

    fn new(
        path: &Path,
        source: Source,
        settings: &Settings,
        make: impl FnOnce(&Source, &Path) -> Result<Build>,
    ) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("boardfuzz-").tempdir()?;
        let mut build = make(&source, folder.path())?;
        let hosts = build.host.take().filter(|_| !settings.always_fresh).map(Hosts::new);
        Ok(Self {
            path: path.into(),
            source,
            settings: settings.clone(),
            hosts,
            build,
            _folder: folder,
        })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn limits(&self) -> Limits {
        self.build.fresh.limits
    }

    pub fn mode(&self) -> Mode {
        match &self.hosts {
            None => Mode::Fresh,
            Some(hosts) if hosts.are_trusted() => Mode::Warm,
            Some(_) => Mode::FellBackToFresh,
        }
    }

    pub fn run_fresh(&self, input: &str, arguments: &[String]) -> Result<Outcome> {
        fresh::run(&self.build.fresh, input, arguments)
    }

    /// Runs at least the first of the inputs, and as many more as is cheap: all of them if a warm
    /// host lasts, and no more if each needs a process.
    pub fn run_some(&self, inputs: &[String]) -> Result<Vec<Outcome>> {
        match self.hosts.as_ref().filter(|hosts| hosts.are_trusted()) {
            Some(hosts) => hosts.run(inputs),
            None => Ok(vec![self.run_fresh(&inputs[0], &[])?]),
        }
    }

    /// Tells the runner that a fresh process did not bear out a warm run.
    pub fn doubt_warm_runs(&self) {
        self.hosts.iter().for_each(Hosts::doubt);
    }

    pub fn stop_warm_runs(&self) {
        self.hosts.iter().for_each(Hosts::retire);
    }
}
