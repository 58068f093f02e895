//! From the command lines of a built program to the launches of its processes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cache::Entry;
use super::compiler::{self, Compiler, words};
use super::launch::{Environment, Launch, Role};
use super::{Limits, MEGABYTE, Settings, system};

pub struct Build {
    pub fresh: Launch,
    pub host: Option<Launch>,
    /// A host that forks for each test.
    pub forker: Option<Launch>,
    _in_use: Vec<Entry>,
}

/// The command lines of a built program, and what they read.
#[derive(Default)]
pub struct Commands {
    pub fresh: Vec<OsString>,
    pub host: Option<Vec<OsString>>,
    /// Without its last argument, the filter for its children.
    pub forker: Option<Vec<OsString>>,
    pub environment: Environment,
    pub readable: Vec<PathBuf>,
    pub entries: Vec<Entry>,
}

impl Commands {
    pub fn new(compiler: &Compiler, fresh: Vec<OsString>, entry: Entry) -> Self {
        let (environment, readable) =
            (compiler.environment.clone(), compiler.toolchain.readable.clone());
        Self { fresh, host: None, forker: None, environment, readable, entries: vec![entry] }
    }

    pub fn into_build(mut self, settings: &Settings, limits: Limits, folder: &Path) -> Build {
        self.readable.extend(self.entries.iter().map(|entry| entry.path.clone()));
        let fresh = Launch {
            arguments: self.fresh,
            environment: self.environment,
            folder: folder.into(),
            role: Role::Solution,
            is_traced: false,
            limits,
            sandbox: compiler::sandbox(settings, &self.readable, None),
        };
        // A slow test is only a lead, so a host need not wait out the whole limit. Its files hold
        // a batch of inputs and outputs, and not one.
        let time = (limits.time / 4).max(Duration::from_millis(100)).min(limits.time);
        let limits = Limits { time, output: limits.output.max(32 * MEGABYTE), ..limits };
        let host = self.host.map(|arguments| Launch {
            arguments,
            role: Role::Host,
            limits,
            ..fresh.clone()
        });
        let filter = if settings.unconfined { String::new() } else { system::filter_for_forks() };
        let forker = self.forker.map(|arguments| Launch {
            arguments: words![arguments, [filter]],
            role: Role::Forker,
            limits,
            ..fresh.clone()
        });
        Build { fresh, host, forker, _in_use: self.entries }
    }
}
