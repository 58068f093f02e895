//! Many inputs for one process. The hosts in `../hosts` restart the solution for each.
//!
//! Inputs and replies pass in batches through memory files. Pipes carry one wake-up each way for
//! a batch, since waking a process costs more than a small test.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use anyhow::Result;
use rustix::fs::OFlags;

use super::fresh::{contents, memory_file, paths_from};
use super::sandbox::Role;
use super::spawn::{Child, Launch};
use super::watch::{self, Event, Watch};
use crate::runner::{Call, Ending, MOST_FILES, Outcome, Uncaught, replies};

const MOST_BATCH_BYTES: usize = 4 << 20;

/// Warm runs are given up after this many false leads, unless they are rare.
const MOST_DOUBTS: u64 = 3;
const RUNS_TO_EXCUSE_A_DOUBT: u64 = 2000;

/// The hosts of one program, one for each thread that runs it.
pub struct Hosts {
    launch: Launch,
    idle: Mutex<Vec<Host>>,
    runs: AtomicU64,
    doubts: AtomicU64,
    is_retired: AtomicBool,
}

impl Hosts {
    pub fn new(launch: Launch) -> Self {
        Self {
            launch,
            idle: Mutex::default(),
            runs: 0.into(),
            doubts: 0.into(),
            is_retired: false.into(),
        }
    }

    pub fn are_trusted(&self) -> bool {
        !self.is_retired.load(Relaxed)
    }

    pub fn doubt(&self) {
        self.idle().clear();
        if self.doubts.fetch_add(1, Relaxed) + 1
            >= MOST_DOUBTS + self.runs.load(Relaxed) / RUNS_TO_EXCUSE_A_DOUBT
        {
            self.retire();
        }
    }

    pub fn retire(&self) {
        self.is_retired.store(true, Relaxed);
        self.idle().clear();
    }

    /// The outcomes of the first calls, up to and including any that the host does not survive.
    pub fn run(&self, calls: &[Call]) -> Result<Vec<Outcome>> {
        let mut bytes = 0;
        let fitting = calls.iter().take_while(|call| {
            bytes += call.input.len() + call.files().map(<[u8]>::len).sum::<usize>();
            bytes <= MOST_BATCH_BYTES
        });
        let calls = &calls[..fitting.count().max(1)];
        let outcomes = match self.run_batch(calls)? {
            Some(outcomes) => outcomes,
            None => self.run_singly(calls)?,
        };
        self.runs.fetch_add(outcomes.len() as u64, Relaxed);
        Ok(outcomes)
    }

    /// `None` if the host used too much memory, since a peak does not say when it was reached.
    fn run_batch(&self, calls: &[Call]) -> Result<Option<Vec<Outcome>>> {
        let idle = self.idle().pop();
        let mut host = idle.map_or_else(|| Host::start(&self.launch), Ok)?;
        let failure = host.serve(calls, &self.launch)?;
        if failure.as_ref().is_some_and(|failure| failure.ending == Ending::MemoryLimit) {
            return Ok(None);
        }
        let bytes = contents(&host.replies, self.launch.limits.output)?;
        let answered = replies::parse(&bytes).take(calls.len()).map(|(status, output)| {
            let (ending, uncaught) = replies::ending(status);
            let outcome = lead(ending);
            Outcome { stdout: output.into(), uncaught: uncaught.or(outcome.uncaught), ..outcome }
        });
        let mut outcomes: Vec<_> = answered.collect();
        if outcomes.len() < calls.len() {
            outcomes.push(failure.unwrap_or(lead(Ending::HostLost)));
        } else if failure.is_none() {
            self.idle().push(host);
        }
        Ok(Some(outcomes))
    }

    /// Finds which call, of a batch that used too much memory, is to blame.
    fn run_singly(&self, calls: &[Call]) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for call in calls {
            let again =
                if calls.len() > 1 { self.run_batch(std::slice::from_ref(call))? } else { None };
            let Some(outcome) = again else {
                outcomes.push(lead(Ending::MemoryLimit));
                break;
            };
            outcomes.extend(outcome);
        }
        Ok(outcomes)
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Vec<Host>> {
        self.idle.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

/// The outcome of a warm run of which only the ending is known.
fn lead(ending: Ending) -> Outcome {
    Outcome {
        ending,
        stdout: Vec::new(),
        stderr: String::new(),
        was_warm: true,
        was_asleep: false,
        uncaught: (ending == Ending::Signalled(libc::SIGABRT)).then_some(Uncaught::Accident),
    }
}

struct Host {
    child: Child,
    requests: File,
    replies: File,
    go: PipeWriter,
    done: PipeReader,
    /// Where it puts a call's files.
    paths: [String; MOST_FILES],
}

impl Host {
    fn start(launch: &Launch) -> Result<Self> {
        let (stdin, stdout, requests, replies) =
            (memory_file()?, memory_file()?, memory_file()?, memory_file()?);
        let stderr = File::options().write(true).open("/dev/null")?;
        let ((their_go, go), (done, their_done)) = (io::pipe()?, io::pipe()?);
        rustix::fs::fcntl_setfl(&stdout, OFlags::APPEND)?;
        rustix::fs::fcntl_setfl(&replies, OFlags::APPEND)?;
        rustix::fs::fcntl_setfl(&go, OFlags::NONBLOCK)?;
        let files = [memory_file()?, memory_file()?, memory_file()?];
        // The second input and output are spares, for when a solution closes its standard streams.
        let descriptors = [
            stdin.as_fd(),
            stdout.as_fd(),
            stderr.as_fd(),
            requests.as_fd(),
            replies.as_fd(),
            their_go.as_fd(),
            their_done.as_fd(),
            stdin.as_fd(),
            stdout.as_fd(),
            files[0].as_fd(),
            files[1].as_fd(),
            files[2].as_fd(),
        ];
        let paths = paths_from(descriptors.len() - MOST_FILES);
        Ok(Self { child: launch.spawn(&[], &descriptors)?, requests, replies, go, done, paths })
    }

    /// Waits for a batch to be answered. If it is not, tells what happened to the host.
    fn serve(&mut self, calls: &[Call], launch: &Launch) -> Result<Option<Outcome>> {
        let mut request = Vec::new();
        calls.iter().try_for_each(|call| replies::add_call(&mut request, call, &self.paths))?;
        self.replies.set_len(0)?;
        self.requests.write_all_at(&request, 0)?;
        if self.go.write_all(&(request.len() as u32).to_le_bytes()).is_err() {
            return Ok(Some(lead(Ending::HostLost)));
        }
        let (mut watch, mut answered) = (Watch::new(self.child.pid, launch.limits), None);
        loop {
            match watch.wait([self.done.as_fd(), self.child.ended()])? {
                Event::Ready([false, false]) => {}
                Event::Ready([true, _]) if self.done.read(&mut [0])? == 1 => {
                    // A short peak falls between two looks.
                    let peak = watch::peak_memory(&format!("/proc/{}", self.child.pid));
                    return Ok((peak > launch.limits.memory).then(|| lead(Ending::MemoryLimit)));
                }
                Event::Ready(_) => {
                    return Ok(Some(lead(match self.child.reap()?.ending {
                        Ending::Signalled(libc::SIGXFSZ) => Ending::OutputLimit,
                        Ending::Signalled(signal) if signal != libc::SIGKILL => {
                            Ending::Signalled(signal)
                        }
                        _ => Ending::HostLost,
                    })));
                }
                Event::Tick => {
                    if launch.role == Role::Forker {
                        watch.follow_child_of(self.child.pid);
                    }
                    let length = self.replies.metadata()?.len();
                    if answered.replace(length) != Some(length) {
                        watch.restart();
                    }
                    if let Some(broken) = watch.broken_limit() {
                        return Ok(Some(Outcome {
                            was_asleep: watch.has_overslept(),
                            ..lead(broken)
                        }));
                    }
                }
            }
        }
    }
}
