//! Finished builds, in folders named by all that went into them.
//!
//! A build appears by one rename, so other runs see all of it or none, and is checked against its
//! own list of contents before each use. A folder in use holds a shared lock, and is cleared away
//! only under an exclusive one.

use std::fmt::Write;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use tempfile::TempDir;

use super::MEGABYTE;
use crate::{files, text};

const MOST_BYTES: u64 = 512 * MEGABYTE;

/// Measuring the cache means reading all of it, so it is done for one build in this many.
const BUILDS_BETWEEN_TRIMS: u64 = 16;

/// Names of our own, since whatever is inside may be removed.
const ROOT: &str = "boardfuzz-builds";
const LOCKS: &str = "boardfuzz-locks";

/// Its time is when the build was last used.
const CONTENTS: &str = "boardfuzz-contents";

pub struct Entry {
    pub path: PathBuf,
    _lock: File,
}

impl Entry {
    fn hold(path: &Path) -> Option<Self> {
        let lock = lock_for(path).ok()?;
        lock.lock_shared().ok()?;
        // It may have been removed while we waited for the lock.
        path.exists().then(|| Self { path: path.into(), _lock: lock })
    }

    fn is_intact(&self) -> bool {
        let listed = fs::read_to_string(self.path.join(CONTENTS));
        listed.is_ok_and(|listed| contents(&self.path).is_ok_and(|found| found == listed))
    }
}

/// What is locked for a folder. Windows cannot lock one, nor rename one that holds an open file, so
/// there the folders share a fixed set of files beside the cache. Sharing only delays a removal.
fn lock_for(folder: &Path) -> io::Result<File> {
    if !cfg!(windows) {
        return File::open(folder);
    }
    let path = match folder.parent().filter(|parent| parent.ends_with(ROOT)) {
        Some(root) => {
            let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
            root.with_file_name(LOCKS).join(&text::digest(name)[..2])
        }
        None => folder.with_file_name(LOCKS).join(folder.file_name().unwrap_or_default()),
    };
    files::parent(&path)?;
    File::options().write(true).create(true).truncate(false).open(path)
}

/// A temporary folder. If we are killed before we remove it, a later run does.
pub struct Scratch {
    folder: TempDir,
    _in_use: Entry,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        static SWEEP: Once = Once::new();
        let root = root()?;
        SWEEP.call_once(|| sweep(&root));
        let make = || tempfile::Builder::new().prefix("scratch-").tempdir_in(&root);
        // Another run's sweep can take a folder in the moment before it is locked.
        for _ in 0..3 {
            let folder = make()?;
            if let Some(_in_use) = Entry::hold(folder.path()) {
                return Ok(Self { folder, _in_use });
            }
        }
        anyhow::bail!("cannot lock a folder in {}", root.display())
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// The build with this key. If there is none, or a damaged one, `build` fills an empty folder.
pub fn get_or_build(key: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
    static BUILDS: AtomicU64 = AtomicU64::new(0);
    let root = root()?;
    let path = root.join(&text::digest(key)[..32]);
    let intact = || Entry::hold(&path).filter(Entry::is_intact);
    if let Some(entry) = intact() {
        let _ = mark_used(&path, SystemTime::now());
        return Ok(entry);
    }
    let scratch = Scratch::new()?;
    build(scratch.path())?;
    fs::write(scratch.path().join(CONTENTS), contents(scratch.path())?)?;
    let entry = {
        // One run at a time, so that none discards the build that another has just put there.
        let turn = lock_for(&root)?;
        turn.lock()?;
        intact().or_else(|| {
            discard(&path);
            rename(scratch.path(), &path).ok().and_then(|()| Entry::hold(&path))
        })
    };
    if BUILDS.fetch_add(1, Ordering::Relaxed).is_multiple_of(BUILDS_BETWEEN_TRIMS) {
        trim(&root, MOST_BYTES);
    }
    entry.with_context(|| format!("cannot keep the build in {}", root.display()))
}

fn mark_used(build: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(build.join(CONTENTS))?.set_modified(time)
}

/// On Windows, a virus scanner holds a new program for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 30 } else { 0 };
    for _ in 0..retries {
        match fs::rename(from, to) {
            Ok(()) => return Ok(()),
            Err(_) => std::thread::sleep(Duration::from_millis(100)),
        }
    }
    fs::rename(from, to)
}

/// A line for each file, with its digest and its owner's permissions.
fn contents(folder: &Path) -> Result<String> {
    let mut lines = String::new();
    for file in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        if file.file_type().is_file() && file.file_name() != CONTENTS {
            let (digest, mode) = (text::digest(fs::read(file.path())?), files::mode(file.path())?);
            writeln!(lines, "{digest} {:o} {:?}", mode & 0o700, file.path().strip_prefix(folder)?)?;
        }
    }
    Ok(lines)
}

fn root() -> Result<PathBuf> {
    let folder = match std::env::var_os("BOARDFUZZ_CACHE") {
        Some(folder) => std::path::absolute(folder)?,
        None => etcetera::choose_base_strategy()?.cache_dir().join("boardfuzz"),
    };
    let root = folder.join(ROOT);
    fs::create_dir_all(&root).with_context(|| {
        format!(
            "cannot create the build cache {} (BOARDFUZZ_CACHE names another place)",
            root.display()
        )
    })?;
    Ok(root)
}

/// Removes the builds that were used longest ago.
fn trim(root: &Path, most_bytes: u64) {
    let mut folders: Vec<_> = fs::read_dir(root).into_iter().flatten().flatten().collect();
    folders.sort_by_cached_key(|folder| {
        std::cmp::Reverse(
            folder.path().join(CONTENTS).metadata().and_then(|data| data.modified()).ok(),
        )
    });
    let mut total = 0;
    for path in folders.iter().map(fs::DirEntry::path) {
        let files = walkdir::WalkDir::new(&path).into_iter().flatten();
        total += files.filter_map(|file| file.metadata().ok()).map(|data| data.len()).sum::<u64>();
        if total > most_bytes {
            discard_if_unused(&path);
        }
    }
}

/// Removes what runs that were killed left behind: all that is not named as a build is.
fn sweep(root: &Path) {
    for folder in fs::read_dir(root).into_iter().flatten().flatten() {
        if !folder.file_name().as_encoded_bytes().iter().all(u8::is_ascii_hexdigit) {
            discard_if_unused(&folder.path());
        }
    }
}

fn discard_if_unused(path: &Path) {
    if let Some(_lock) = lock_for(path).ok().filter(|lock| lock.try_lock().is_ok()) {
        discard(path);
    }
}

/// A removal that is cut short leaves a damaged build, which is never used.
fn discard(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_removes_the_oldest_builds_that_are_not_in_use() {
        let cache = tempfile::tempdir().unwrap();
        let (root, names) = (cache.path().join(ROOT), ["new", "old", "older-but-in-use"]);
        for (age, name) in (0..).zip(names) {
            files::write_folder(&root.join(name), &[], &[(CONTENTS, [0; 60_000])]).unwrap();
            mark_used(&root.join(name), SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        let _held = Entry::hold(&root.join(names[2]));
        trim(&root, 100_000);
        assert_eq!(names.map(|name| root.join(name).exists()), [true, false, true]);
    }
}
