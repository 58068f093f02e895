//! What /proc tells of a running process.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What the kernel spends on a thread, which no resident size shows.
const THREAD_BYTES: u64 = 128 << 10;

pub struct Threads(Vec<PathBuf>);

impl Threads {
    pub fn of(pid: i32) -> Self {
        let folders = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        Self(folders.map(|folder| folder.path()).collect())
    }

    /// Only sleep counts against the wall clock, so waiting for a busy CPU or disk never does.
    pub fn are_busy(&self) -> bool {
        self.0.iter().any(|thread| stat(thread).first().is_some_and(|it| it == "R" || it == "D"))
    }

    /// A main thread that has left shows no memory, so the newest thread is asked.
    pub fn memory(&self) -> u64 {
        self.0.last().map_or(0, |thread| peak_memory(thread)) + self.0.len() as u64 * THREAD_BYTES
    }
}

pub fn time_used(pid: i32) -> Duration {
    let fields = stat(format!("/proc/{pid}").as_ref());
    let ticks: u64 =
        fields.iter().skip(11).take(2).filter_map(|field| field.parse::<u64>().ok()).sum();
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
}

/// The child that a fork server is now waiting for.
pub fn child_of(server: i32) -> Option<i32> {
    fs::read_to_string(children_file(server)).ok()?.trim().parse().ok()
}

fn children_file(pid: i32) -> String {
    format!("/proc/{pid}/task/{pid}/children")
}

/// Kernels without `CONFIG_PROC_CHILDREN` do not show a fork server's child, so it has no limits.
pub fn can_follow_children() -> bool {
    fs::exists(children_file(std::process::id() as i32)).unwrap_or(false)
}

/// The fields of a `stat` file that follow the command's name.
fn stat(folder: &Path) -> Vec<String> {
    let bytes = fs::read(folder.join("stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let fields = text.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.take(13).map(String::from).collect()
}

/// The resident peak and the page tables of the process whose folder in /proc this is.
pub fn peak_memory(folder: &Path) -> u64 {
    let status = fs::read(folder.join("status")).unwrap_or_default();
    let kilobytes = |line: &str| {
        let value = line.strip_prefix("VmHWM:").or(line.strip_prefix("VmPTE:"))?;
        value.split_whitespace().next()?.parse::<u64>().ok()
    };
    String::from_utf8_lossy(&status).lines().filter_map(kilobytes).sum::<u64>() * 1024
}
