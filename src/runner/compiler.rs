//! Runs a toolchain's commands on a copy of a source file, confined to a scratch folder.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::cache::{self, Entry};
use super::launch::{Environment, Launch, Role};
use super::source::Source;
use super::system::{IS_LINUX, Sandbox};
use super::toolchain::{self, Toolchain};
use super::{
    Call, CompileError, Ending, Limits, MEGABYTE, Settings, fresh, like_judge, values_for,
};
use crate::text;

const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 3072 * MEGABYTE, output: 256 * MEGABYTE };

/// Builds a command line from things that can each be turned into arguments.
macro_rules! words {
    ($($part:expr),* $(,)?) => {{
        let mut words = Vec::<std::ffi::OsString>::new();
        $(words.extend($part.into_iter().map(std::ffi::OsString::from));)*
        words
    }};
}
pub(super) use words;

pub struct Compiler<'a> {
    pub source: &'a Source,
    /// The source as it is built, and then the files that it uses.
    pub files: &'a [Source],
    pub settings: &'a Settings,
    pub toolchain: Toolchain,
    /// The judge's, then the user's.
    pub flags: Vec<String>,
    pub environment: Environment,
}

impl<'a> Compiler<'a> {
    pub fn new(files: &'a [Source], settings: &'a Settings) -> Result<Self> {
        let source = &files[0];
        let language = source.language;
        let toolchain =
            toolchain::find(language, values_for(&settings.compilers, language).last())?;
        let mut flags: Vec<_> = language.flags.iter().map(|flag| flag.to_string()).collect();
        for extra in values_for(&settings.flags, language) {
            flags.extend(
                shlex::split(extra)
                    .with_context(|| format!("the flags `{extra}` have an unclosed quote"))?,
            );
        }
        let mut environment = like_judge::environment(toolchain.program.parent());
        environment.extend(toolchain.environment.clone());
        Ok(Self { source, files, settings, toolchain, flags, environment })
    }

    /// The cached folder with the source's copy and whatever `steps` make of it.
    /// `variant` must cover all that the steps depend on besides the source, toolchain and flags.
    pub fn cached(&self, variant: &str, steps: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
        let Self { files, settings, toolchain, flags, .. } = self;
        let version = env!("CARGO_PKG_VERSION");
        let copies: Vec<_> =
            files.iter().map(|file| (&file.copy_name, text::digest(&file.copy))).collect();
        let key =
            (version, IS_LINUX, variant, &toolchain.identity, flags, settings.unconfined, copies);
        cache::get_or_build(&format!("{key:?}"), |folder| {
            for file in *files {
                let path = folder.join(&file.copy_name);
                crate::files::parent(&path)?;
                fs::write(path, &file.copy)?;
            }
            steps(folder)
        })
    }

    pub fn run(&self, folder: &Path, arguments: Vec<OsString>) -> Result<()> {
        let mut environment = self.environment.clone();
        let scratch = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        environment.insert(scratch, like_judge::temporary_folder(folder).into());
        let launch = Launch {
            arguments: words![[&self.toolchain.program], arguments],
            environment,
            folder: folder.into(),
            role: Role::Compiler,
            is_traced: false,
            limits: LIMITS,
            sandbox: sandbox(self.settings, &self.toolchain.readable, Some(folder)),
        };
        let outcome = fresh::run(&launch, &Call::default())?;
        let said = format!("{}{}", String::from_utf8_lossy(&outcome.stdout), outcome.stderr);
        let said = self.source.with_own_name(&said);
        let is_full =
            said.contains("No space left on device") || said.contains("Disk quota exceeded");
        match outcome.ending {
            Ending::Exited(0) => Ok(()),
            _ if is_full => bail!("the disk is full: {said}"),
            Ending::Exited(_) => Err(CompileError(said).into()),
            Ending::TimeLimit => Err(CompileError("the compiler ran out of time".into()).into()),
            Ending::MemoryLimit => {
                Err(CompileError("the compiler ran out of memory".into()).into())
            }
            other => bail!("the compiler was stopped ({other:?}): {said}"),
        }
    }
}

/// Whether the compiler objected. Any other failure, such as a full disk, stays an error.
pub fn was_refused(step: Result<()>) -> Result<bool> {
    match step {
        Err(error) if error.is::<CompileError>() => Ok(true),
        other => other.map(|()| false),
    }
}

pub fn sandbox(
    settings: &Settings,
    readable: &[PathBuf],
    writable: Option<&Path>,
) -> Option<Sandbox> {
    (!settings.unconfined).then(|| Sandbox::new(readable, writable))
}
