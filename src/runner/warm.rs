//! Many inputs for one process. The hosts in `hosts/` restart the solution for each.
//!
//! Inputs and replies pass in batches through files. Pipes carry one wake-up each way for
//! a batch, since waking a process costs more than a small test.

use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use anyhow::Result;

use super::launch::Launch;
use super::like_judge::with_unix_lines;
use super::system::{self, Channel, Process};
use super::watch::{Event, Watch};
use super::{Call, Ending, Limits, Outcome, Uncaught, replies, signal};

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
        let failure = host.serve(calls, self.launch.limits)?;
        if failure.as_ref().is_some_and(|failure| failure.ending == Ending::MemoryLimit) {
            return Ok(None);
        }
        let bytes = system::contents(&host.channel.replies, self.launch.limits.output)?;
        let answered = replies::parse(&bytes).take(calls.len()).map(|(status, output)| {
            let (ending, uncaught) = replies::ending(status);
            let outcome = lead(ending);
            Outcome {
                stdout: with_unix_lines(output.into()),
                uncaught: uncaught.or(outcome.uncaught),
                ..outcome
            }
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
        uncaught: (ending == Ending::Signalled(signal::ABORT)).then_some(Uncaught::Accident),
    }
}

struct Host {
    /// First, so that its files are closed by the time that they are removed.
    channel: Channel,
    process: Process,
}

impl Host {
    fn start(launch: &Launch) -> Result<Self> {
        Process::host(launch).map(|(process, channel)| Self { channel, process })
    }

    /// Waits for a batch to be answered. If it is not, tells what happened to the host.
    fn serve(&mut self, calls: &[Call], limits: Limits) -> Result<Option<Outcome>> {
        let Self { channel, process } = self;
        let mut request = Vec::new();
        calls.iter().try_for_each(|call| replies::add_call(&mut request, call, &channel.paths))?;
        channel.replies.set_len(0)?;
        system::overwrite(&channel.requests, &request)?;
        if channel.go.write_all(&(request.len() as u32).to_le_bytes()).is_err() {
            return Ok(Some(lead(Ending::HostLost)));
        }
        let (mut watch, mut answered, mut done) = (Watch::new(limits), None, Vec::new());
        while done.is_empty() {
            match watch.wait(process, &mut done)? {
                Event::Other => {}
                Event::Ended => {
                    return Ok(Some(lead(match process.reap(&mut done)?.ending {
                        Ending::Signalled(signal::FILE_SIZE) => Ending::OutputLimit,
                        Ending::Signalled(signal) if signal != signal::KILL => {
                            Ending::Signalled(signal)
                        }
                        _ => Ending::HostLost,
                    })));
                }
                Event::Tick => {
                    let length = channel.replies.metadata()?.len();
                    if answered.replace(length) != Some(length) {
                        watch.restart();
                    }
                    if let Some(broken) = watch.broken_limit(process)? {
                        let was_asleep = watch.has_overslept();
                        return Ok(Some(Outcome { was_asleep, ..lead(broken) }));
                    }
                }
            }
        }
        // A short peak falls between two looks.
        Ok((process.peak_memory() > limits.memory).then(|| lead(Ending::MemoryLimit)))
    }
}
