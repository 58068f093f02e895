//! A process group, with resource limits. macOS enforces none on memory, so that is only watched.

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Once;
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, WaitId, WaitIdOptions, getrlimit, setrlimit, waitid};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::super::{Exit, resources};
use crate::runner::Ending;
use crate::runner::launch::Launch;

pub struct Group {
    pid: Pid,
    system: System,
    is_reaped: bool,
}

impl Group {
    pub fn spawn(mut command: Command, launch: &Launch) -> io::Result<Self> {
        static RAISE: Once = Once::new();
        RAISE.call_once(allow_more_open_files);
        let system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
        let mut limits = resources::limits(launch);
        // On macOS this one counts address space, of which every process has gigabytes.
        limits.retain(|&(resource, _)| resource != Resource::Data);
        let set_limits = move || {
            // macOS may refuse the stack's. The watch does not depend on any of them.
            limits.iter().for_each(|&(resource, limit)| _ = setrlimit(resource, limit));
            Ok(())
        };
        // SAFETY: between fork and exec, the closure makes only system calls, and does not allocate.
        let child = unsafe { command.pre_exec(set_limits) }.process_group(0).spawn()?;
        Ok(Self { pid: Pid::from_child(&child), system, is_reaped: false })
    }

    /// A call that returns when the process has ended, and leaves it to be collected.
    pub fn until_ended(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let (pid, options) = (self.pid, WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
        Ok(move || _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(pid), options)))
    }

    pub fn time_and_memory(&mut self) -> (Duration, u64) {
        let pid = sysinfo::Pid::from_u32(self.pid.as_raw_pid() as u32);
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
        self.system.process(pid).map_or_else(Default::default, |process| {
            (Duration::from_millis(process.accumulated_cpu_time()), process.memory())
        })
    }

    pub fn reap(&mut self) -> io::Result<Exit> {
        self.is_reaped = true;
        let exit = resources::reap(self.pid.as_raw_pid(), || {})?;
        // A forked child's peak starts as ours.
        let peak_memory = if exit.peak_memory > own_peak() { exit.peak_memory } else { 0 };
        Ok(Exit { peak_memory, ..exit })
    }

    pub fn ending_given(ending: Ending, _stderr: &[u8]) -> Ending {
        ending
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.reap();
        }
    }
}

/// macOS starts with 256, and each warm host takes several.
fn allow_more_open_files() {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current.map(|current| current.max(maximum.unwrap_or(u64::MAX).min(10_240)));
    let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
}

fn own_peak() -> u64 {
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: the pointer is to a `rusage`, which is valid as zeros too.
    resources::peak_bytes(unsafe {
        libc::getrusage(libc::RUSAGE_SELF, usage.as_mut_ptr());
        usage.assume_init().ru_maxrss
    })
}
