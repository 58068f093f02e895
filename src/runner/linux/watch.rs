//! Keeps a running process within its time and memory.

use std::fs;
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use anyhow::Result;
use rustix::event::{PollFd, PollFlags, Timespec};

use crate::interrupt;
use crate::runner::{Ending, Limits};

/// Most runs end before the first look, and then cost nothing to watch.
const TICK: Duration = Duration::from_millis(10);

/// How much longer than its time limit a process may sleep.
const SLEEP_ALLOWANCE: Duration = Duration::from_secs(2);

/// What the kernel spends on a thread, which no resident size shows.
const THREAD_BYTES: u64 = 128 << 10;

pub struct Watch {
    pid: i32,
    limits: Limits,
    next_look: Instant,
    time_at_start: Duration,
    asleep: Duration,
}

pub enum Event {
    /// Which of the descriptors can be read.
    Ready([bool; 2]),
    /// It is time to call [`Watch::broken_limit`].
    Tick,
}

impl Watch {
    pub fn new(pid: i32, limits: Limits) -> Self {
        Self {
            pid,
            limits,
            next_look: Instant::now() + TICK,
            time_at_start: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    pub fn wait(&mut self, descriptors: [BorrowedFd; 2]) -> Result<Event> {
        interrupt::check()?;
        let Some(left) = self.next_look.checked_duration_since(Instant::now()) else {
            self.next_look = Instant::now() + TICK;
            return Ok(Event::Tick);
        };
        let mut polled =
            descriptors.map(|descriptor| PollFd::from_borrowed_fd(descriptor, PollFlags::IN));
        match rustix::event::poll(&mut polled, Some(&Timespec::try_from(left)?)) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {
                Ok(Event::Ready(polled.map(|fd| !fd.revents().is_empty())))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Starts the clocks again, for a host's next test.
    pub fn restart(&mut self) {
        self.time_at_start = self.time_used();
        self.asleep = Duration::ZERO;
    }

    /// Turns to the child that a fork server is now waiting for, or back to the server.
    pub fn follow_child_of(&mut self, server: i32) {
        let children = fs::read_to_string(children_file(server)).unwrap_or_default();
        let pid = children.trim().parse().unwrap_or(server);
        if pid != self.pid {
            self.pid = pid;
            self.restart();
        }
    }

    pub fn broken_limit(&mut self) -> Option<Ending> {
        let threads: Vec<_> = fs::read_dir(format!("/proc/{}/task", self.pid))
            .into_iter()
            .flatten()
            .flatten()
            .collect();
        // Only sleep counts against the wall clock, so waiting for a busy CPU or disk never does.
        let is_busy = |thread: &fs::DirEntry| {
            stat(&thread.path().join("stat").to_string_lossy())
                .first()
                .is_some_and(|state| state == "R" || state == "D")
        };
        if !threads.iter().any(is_busy) {
            self.asleep += TICK;
        }
        // A main thread that has left shows no memory, so the newest thread is asked.
        let resident =
            threads.last().map_or(0, |thread| peak_memory(&thread.path().to_string_lossy()));
        if resident + threads.len() as u64 * THREAD_BYTES > self.limits.memory {
            return Some(Ending::MemoryLimit);
        }
        let is_late = self.time_used().saturating_sub(self.time_at_start) > self.limits.time;
        (is_late || self.has_overslept()).then_some(Ending::TimeLimit)
    }

    pub fn has_overslept(&self) -> bool {
        self.asleep > self.limits.time + SLEEP_ALLOWANCE
    }

    fn time_used(&self) -> Duration {
        let fields = stat(&format!("/proc/{}/stat", self.pid));
        let ticks: u64 =
            fields.iter().skip(11).take(2).filter_map(|field| field.parse::<u64>().ok()).sum();
        Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
    }
}

fn children_file(pid: i32) -> String {
    format!("/proc/{pid}/task/{pid}/children")
}

/// Kernels without `CONFIG_PROC_CHILDREN` do not show a fork server's child, so it has no limits.
pub fn can_follow_children() -> bool {
    fs::exists(children_file(std::process::id() as i32)).unwrap_or(false)
}

/// The fields of a `stat` file that follow the command's name.
fn stat(path: &str) -> Vec<String> {
    let bytes = fs::read(path).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    text.rsplit(')')
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .take(13)
        .map(String::from)
        .collect()
}

/// The resident peak and the page tables of the process whose folder in /proc this is.
pub fn peak_memory(folder: &str) -> u64 {
    let status = fs::read(format!("{folder}/status")).unwrap_or_default();
    let kilobytes = |line: &str| {
        let value = line.strip_prefix("VmHWM:").or(line.strip_prefix("VmPTE:"))?;
        value.split_whitespace().next()?.parse::<u64>().ok()
    };
    String::from_utf8_lossy(&status).lines().filter_map(kilobytes).sum::<u64>() * 1024
}
