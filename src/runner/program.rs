//! A built program, and the ways to run it.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::cache::Scratch;
use super::commands::Build;
use super::language::{CPP, Kind, PYPY};
use super::launch::{Launch, Role};
use super::source::Source;
use super::warm::Hosts;
use super::{Allowance, Argument, Call, CompileError, Limits, Mode, Outcome, Settings};
use super::{build, fresh, sanitized, system, toolchain, uncaught, values_for};
use crate::{shell, text};

/// A program that is built and ready to run, from any thread.
pub struct Program {
    /// Its source, and then the files that it uses.
    files: Vec<Source>,
    allowance: Allowance,
    settings: Settings,
    hosts: Option<Hosts>,
    forkers: Option<Hosts>,
    build: Build,
    /// Its working folder.
    _folder: Scratch,
}

impl Program {
    /// Fails, saying why, if programs are to be confined and this system cannot do it.
    pub fn check_confinement(settings: &Settings) -> Result<()> {
        if settings.unconfined {
            return Ok(());
        }
        system::check_confinement().map_err(|why| {
            anyhow!(
                "this system cannot confine solutions: {why:#}. If the code is your own, run:\n  {}",
                shell::this_command_with("--no-sandbox")
            )
        })
    }

    /// Fails with a [`CompileError`](super::CompileError) if the fault is the program's.
    pub fn build(path: &Path, allowance: &Allowance, settings: &Settings) -> Result<Self> {
        let source = Source::read(path, settings.language)?;
        let may_be_cpp = source.name.ends_with(".C") && source.language.name == "c";
        let looks_like_cpp = may_be_cpp && source.looks_like_cpp();
        match Self::from_source(source, allowance, settings) {
            // `A.C` is C to Windows and C++ to GCC, and people save both so.
            Err(error) if may_be_cpp && error.is::<CompileError>() => {
                Self::from_source(Source::read(path, Some(&CPP))?, allowance, settings)
                    .map_err(|as_cpp| if looks_like_cpp { as_cpp } else { error })
            }
            built => built,
        }
    }

    /// The same program under the sanitizers, for the languages that have them.
    pub fn sanitized(&self) -> Option<Result<Self>> {
        let Self { files, allowance, settings, .. } = self;
        let make = |files: &[Source], folder: &Path| {
            sanitized::build(files, settings, self.limits(), folder)
        };
        (self.source().language.kind == Kind::Native)
            .then(|| Self::new(files.clone(), allowance, settings, make))
    }

    /// Leaves the build that [`sanitized`](Self::sanitized) will need in the cache, if it can.
    pub fn cache_sanitized(path: &Path, allowance: &Allowance, settings: &Settings) {
        if let Ok(source) = Source::read(path, settings.language) {
            Self::cache_sanitized_source(source, allowance, settings);
        }
    }

    pub fn cache_sanitized_source(source: Source, allowance: &Allowance, settings: &Settings) {
        if source.language.kind != Kind::Native || Self::check_confinement(settings).is_err() {
            return;
        }
        let files = source.bundle(settings.own_folder.as_deref()).ok();
        if let (Some(files), Ok(folder)) = (files, Scratch::new()) {
            let limits = settings.limits(files[0].language, allowance);
            let _ = sanitized::build(&files, settings, limits, folder.path());
        }
    }

    /// A CPython program under PyPy, with PyPy's limits, if PyPy is installed.
    pub fn under_pypy(&self) -> Option<Result<Self>> {
        // An interpreter or flags that were chosen without naming a language were meant for CPython.
        let mut settings = self.settings.clone();
        settings.compilers.retain(|choice| choice.language.is_some());
        settings.flags.retain(|choice| choice.language.is_some());
        let chosen = values_for(&settings.compilers, &PYPY).last();
        (self.source().language.name == "python" && toolchain::is_installed(&PYPY, chosen)).then(
            || {
                let source = Source { language: &PYPY, ..self.source().clone() };
                Self::from_source(source, &self.allowance, &settings)
            },
        )
    }

    /// Like [`Self::build`], for a text that need not be in any file.
    pub fn from_source(source: Source, allowance: &Allowance, settings: &Settings) -> Result<Self> {
        Self::check_confinement(settings)?;
        let limits = settings.limits(source.language, allowance);
        let files = source.bundle(settings.own_folder.as_deref())?;
        Self::new(files, allowance, settings, |files, folder| {
            build::plain(files, settings, limits, folder)
        })
    }

    fn new(
        files: Vec<Source>,
        allowance: &Allowance,
        settings: &Settings,
        make: impl FnOnce(&[Source], &Path) -> Result<Build>,
    ) -> Result<Self> {
        let folder = Scratch::new()?;
        // Node.js solutions often read `./dev/stdin`, which the judge has.
        #[cfg(target_os = "linux")]
        std::os::unix::fs::symlink("/dev", folder.path().join("dev"))?;
        let mut build = make(&files, folder.path())?;
        let is_usable = |launch: &Launch| {
            !settings.always_fresh && (launch.role != Role::Forker || system::has_fork_servers())
        };
        let [hosts, forkers] = [build.host.take(), build.forker.take()]
            .map(|launch| launch.filter(is_usable).map(Hosts::new));
        Ok(Self {
            files,
            allowance: allowance.clone(),
            settings: settings.clone(),
            hosts,
            forkers,
            build,
            _folder: folder,
        })
    }

    pub fn source(&self) -> &Source {
        &self.files[0]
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
        let arguments = arguments.iter().cloned().map(Argument::Word).collect();
        self.call_fresh(&Call { input, arguments })
    }

    pub fn call_fresh(&self, call: &Call) -> Result<Outcome> {
        self.run_attempt(call, 0)
    }

    /// A fresh run. Attempt 0 is [`Self::run_fresh`], and attempt 1 has a warm host's hash seed.
    pub fn run_again(&self, input: &str, attempt: u32) -> Result<Outcome> {
        self.run_attempt(&Call::plain(input), attempt)
    }

    /// Whether attempts differ. Python's do, in the seed that orders its sets of strings.
    pub fn varies(&self) -> bool {
        self.source().language.kind == Kind::Python
    }

    fn run_attempt(&self, call: &Call, attempt: u32) -> Result<Outcome> {
        let mut launch = Cow::Borrowed(&self.build.fresh);
        if self.varies() && attempt != 1 {
            let seed =
                u32::from_str_radix(&text::digest(format!("{attempt} {}", call.input))[..8], 16)?;
            launch.to_mut().environment.insert("PYTHONHASHSEED", seed.to_string().into());
        }
        let outcome = fresh::run(&launch, call)?;
        Ok(Outcome { uncaught: uncaught::of(&outcome, &self.files), ..outcome })
    }

    /// [`Self::call_some`], with no arguments.
    pub fn run_some(&self, inputs: &[&str]) -> Result<Vec<Outcome>> {
        self.call_some(&plain_calls(inputs))
    }

    /// Makes at least the first of the calls, and as many more as is cheap: all of them if a warm
    /// host lasts, and no more if each needs a process.
    pub fn call_some(&self, calls: &[Call]) -> Result<Vec<Outcome>> {
        match self.hosts.as_ref().filter(|hosts| hosts.are_trusted()) {
            Some(hosts) => hosts.run(calls),
            None => Ok(vec![self.call_fresh(&calls[0])?]),
        }
    }

    /// Like [`Self::run_some`], but each input has a process of its own, which exits the real way.
    pub fn run_apart(&self, inputs: &[&str]) -> Result<Vec<Outcome>> {
        let Some(forkers) = self.trusted_forkers() else {
            return Ok(vec![self.run_fresh(inputs[0], &[])?]);
        };
        let mut outcomes = forkers.run(&plain_calls(inputs))?;
        // Confirmed here, so that a fork server that does not work is given up on its own.
        if let Some(failed) = outcomes.iter().position(|outcome| !outcome.exited_cleanly()) {
            let fresh = self.run_again(inputs[failed], 1)?;
            if fresh.exited_cleanly() {
                forkers.doubt();
            }
            outcomes.truncate(failed);
            outcomes.push(fresh);
        }
        Ok(outcomes)
    }

    fn trusted_forkers(&self) -> Option<&Hosts> {
        self.forkers.as_ref().filter(|forkers| forkers.are_trusted())
    }

    /// Whether a run apart costs a few milliseconds at most, and not tens.
    pub fn is_cheap_apart(&self) -> bool {
        self.trusted_forkers().is_some() || !self.source().language.starts_slowly()
    }

    /// Tells the runner that a fresh process did not bear out a warm run.
    pub fn doubt_warm_runs(&self) {
        self.hosts.iter().for_each(Hosts::doubt);
    }

    pub fn stop_warm_runs(&self) {
        self.hosts.iter().for_each(Hosts::retire);
    }
}

fn plain_calls<'a>(inputs: &[&'a str]) -> Vec<Call<'a>> {
    inputs.iter().copied().map(Call::plain).collect()
}
