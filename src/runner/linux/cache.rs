//! Finished builds, in folders named by all that went into them.
//!
//! A build appears by one rename, so other runs see all of it or none. A folder in use holds a
//! shared lock, and is removed only under an exclusive one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::runner::MEGABYTE;
use crate::text;

const MOST_BYTES: u64 = 512 * MEGABYTE;

/// Measuring the cache means reading all of it, so it is done for one build in this many.
const BUILDS_BETWEEN_TRIMS: u64 = 16;

pub struct Entry {
    pub path: PathBuf,
    lock: File,
}

impl Entry {
    fn hold(path: &Path) -> Option<Self> {
        let lock = File::open(path).ok()?;
        lock.lock_shared().ok()?;
        // It may have been removed while we waited for the lock.
        path.exists().then(|| Self { path: path.into(), lock })
    }
}

/// The build with this key. If there is none, `build` fills an empty folder.
pub fn get_or_build(key: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
    static BUILDS: AtomicU64 = AtomicU64::new(0);
    let root = root()?;
    let path = root.join(&text::digest(key)[..32]);
    if let Some(entry) = Entry::hold(&path) {
        let _ = entry.lock.set_modified(SystemTime::now());
        return Ok(entry);
    }
    let scratch = tempfile::Builder::new().prefix("building-").tempdir_in(&root)?;
    let _in_use = Entry::hold(scratch.path());
    build(scratch.path())?;
    // If another run got there first, its build is as good as ours.
    let renamed = fs::rename(scratch.path(), &path);
    let entry = Entry::hold(&path)
        .with_context(|| format!("cannot keep the build in {}: {renamed:?}", root.display()))?;
    if BUILDS.fetch_add(1, Ordering::Relaxed).is_multiple_of(BUILDS_BETWEEN_TRIMS) {
        trim(&root, MOST_BYTES);
    }
    Ok(entry)
}

fn root() -> Result<PathBuf> {
    let folder = match std::env::var_os("BOARDFUZZ_CACHE") {
        Some(folder) => std::path::absolute(folder)?,
        None => etcetera::choose_base_strategy()?.cache_dir().join("boardfuzz"),
    };
    // A name of our own, since whatever is inside may be removed.
    let root = folder.join("boardfuzz-builds");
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
        std::cmp::Reverse(folder.metadata().and_then(|data| data.modified()).ok())
    });
    let mut total = 0;
    for path in folders.iter().map(fs::DirEntry::path) {
        let files = walkdir::WalkDir::new(&path).into_iter().flatten();
        total += files.filter_map(|file| file.metadata().ok()).map(|data| data.len()).sum::<u64>();
        let unused = || File::open(&path).ok().filter(|lock| lock.try_lock().is_ok());
        if let Some(_lock) = (total > most_bytes).then(unused).flatten() {
            // Renamed first, so that a removal cut short leaves no half of a build under its name.
            let doomed = path.with_extension("removing");
            let _ = fs::rename(&path, &doomed).and_then(|()| fs::remove_dir_all(doomed));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn trimming_removes_the_oldest_builds_that_are_not_in_use() {
        let root = tempfile::tempdir().unwrap();
        for (age, name) in (0..).zip(["new", "old", "older-but-in-use"]) {
            let folder = root.path().join(name);
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join("main"), [0; 60_000]).unwrap();
            File::open(folder)
                .unwrap()
                .set_modified(SystemTime::now() - Duration::from_secs(age))
                .unwrap();
        }
        let _held = Entry::hold(&root.path().join("older-but-in-use"));
        trim(root.path(), 100_000);
        let left = ["new", "old", "older-but-in-use"].map(|name| root.path().join(name).exists());
        assert_eq!(left, [true, false, true]);
    }
}
