//! Which files a confined process may use, enforced by Landlock. `syscalls` covers the rest.

use std::fs::File;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr,
};

/// The newest rights that we ask for. On an older kernel, the system call filter denies the rest.
const NEWEST: ABI = ABI::V3;

/// Not all of /usr: containers often keep a project in /usr/src or /usr/local/src.
const SYSTEM: [&str; 19] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/sys/devices/system/cpu",
];

#[derive(Clone)]
pub struct Sandbox {
    grants: Arc<[(PathFd, BitFlags<AccessFs>)]>,
}

impl Sandbox {
    /// Paths that do not exist are left out.
    pub fn new(readable: &[PathBuf], writable: Option<&Path>) -> Self {
        let read = AccessFs::from_read(NEWEST);
        let write = AccessFs::from_all(NEWEST)
            & !(AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSym);
        let readable = SYSTEM.iter().map(Path::new).chain(readable.iter().map(PathBuf::as_path));
        let writable = writable.into_iter().chain([Path::new("/dev/null")]);
        let grants = readable.map(|path| (path, read)).chain(writable.map(|path| (path, write)));
        let open = |(path, rights): (&Path, BitFlags<AccessFs>)| {
            let rights = if path.is_dir() { rights } else { rights & AccessFs::from_file(NEWEST) };
            Some((PathFd::new(path).ok()?, rights))
        };
        Self { grants: grants.filter_map(open).collect() }
    }

    /// A ruleset for one process, which adds its own entry in /proc before entering it.
    pub fn ruleset(&self) -> Result<OwnedFd> {
        let rules = self
            .grants
            .iter()
            .map(|(path, rights)| Ok::<_, landlock::RulesetError>(PathBeneath::new(path, *rights)));
        let ruleset = Ruleset::default().handle_access(AccessFs::from_all(NEWEST))?.create()?;
        Option::from(ruleset.add_rules(rules)?)
            .context("Landlock is missing or switched off (it needs Linux 5.13)")
    }
}

pub fn check_confinement() -> Result<()> {
    File::open("/proc/self/status").context("/proc is not mounted")?;
    Sandbox { grants: Arc::new([]) }.ruleset().map(drop)
}
