//! Keeps a running process within its time, memory and output.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::system::{Process, Usage};
use super::{Ending, Limits};
use crate::interrupt;

/// Most runs end before the first look, and then cost nothing to watch.
pub const TICK: Duration = Duration::from_millis(10);

/// How much longer than its time limit a process may sleep.
const SLEEP_ALLOWANCE: Duration = Duration::from_secs(2);

pub struct Watch {
    limits: Limits,
    next_look: Instant,
    /// What it had used when the clocks were started, unless they are to start at the next look.
    at_start: Option<Usage>,
    has_overslept: bool,
}

pub enum Event {
    Ended,
    /// It is time to call [`Watch::broken_limit`].
    Tick,
    /// It may have written to its pipe.
    Other,
}

impl Watch {
    pub fn new(limits: Limits) -> Self {
        let (next_look, at_start) = (Instant::now() + TICK, Some(Usage::default()));
        Self { limits, next_look, at_start, has_overslept: false }
    }

    pub fn wait(&mut self, process: &mut Process, heard: &mut Vec<u8>) -> Result<Event> {
        interrupt::check()?;
        let Some(left) = self.next_look.checked_duration_since(Instant::now()) else {
            self.next_look = Instant::now() + TICK;
            return Ok(Event::Tick);
        };
        Ok(if process.wait(left, heard)? { Event::Ended } else { Event::Other })
    }

    /// Starts the clocks again, for a host's next test.
    pub fn restart(&mut self) {
        self.at_start = None;
    }

    pub fn is_flooding(&self, process: &Process) -> Result<bool> {
        Ok(process.output.metadata()?.len() > self.limits.output)
    }

    pub fn broken_limit(&mut self, process: &mut Process) -> Result<Option<Ending>> {
        if self.is_flooding(process)? {
            return Ok(Some(Ending::OutputLimit));
        }
        let now = process.look();
        if now.memory > self.limits.memory {
            return Ok(Some(Ending::MemoryLimit));
        }
        // A fork server has gone on to another child.
        self.at_start.take_if(|start| start.pid != 0 && start.pid != now.pid);
        let start = self.at_start.get_or_insert(now);
        self.has_overslept = now.asleep - start.asleep > self.limits.time + SLEEP_ALLOWANCE;
        let is_late = now.time.saturating_sub(start.time) > self.limits.time;
        Ok((is_late || self.has_overslept).then_some(Ending::TimeLimit))
    }

    pub fn has_overslept(&self) -> bool {
        self.has_overslept
    }
}
