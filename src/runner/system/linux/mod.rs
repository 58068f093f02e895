//! The Linux runner: confined, and with no cost for a process beyond its own.

mod bpf;
mod proc;
mod sandbox;
#[allow(unsafe_code)]
mod spawn;
mod syscalls;

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use anyhow::Result;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::{MemfdFlags, OFlags, fcntl_setfl};

use super::{Channel, Exit, Usage, overwrite};
use crate::runner::launch::{Launch, Role};
use crate::runner::watch::TICK;
use crate::runner::{Call, MOST_FILES};
pub use proc::can_follow_children as has_fork_servers;
pub use sandbox::{Sandbox, check_confinement};
use spawn::Child;
pub use syscalls::filter_for_forks;

pub const IS_LINUX: bool = true;

const MOST_BYTES_AT_ONCE: u64 = 64 << 10;

pub struct Process {
    child: Child,
    pub output: File,
    /// A fresh process's standard error, or a host's word that it is done. We hold the writing end
    /// too, so that it never reads as closed.
    pipe: (PipeReader, PipeWriter),
    role: Role,
    memory_limit: u64,
    asleep: Duration,
}

impl Process {
    pub fn fresh(launch: &Launch, call: &Call) -> Result<Self> {
        let holding = |bytes| memory_file().and_then(|file| overwrite(&file, bytes).map(|()| file));
        let (stdin, stdout) = (holding(call.input.as_bytes())?, memory_file()?);
        let files = call.files().map(holding).collect::<io::Result<Vec<_>>>()?;
        // A pipe and not a file, since the limit on output must not apply to it.
        let pipe = io::pipe()?;
        let (descriptors, paths) = with_files(&[stdin.as_fd(), stdout.as_fd(), pipe.1.as_fd()], &files);
        let child = spawn::spawn(launch, &call.words(&paths)?, &descriptors)?;
        Self::new(launch, child, stdout, pipe)
    }

    pub fn host(launch: &Launch) -> Result<(Self, Channel)> {
        let (stdin, stdout, requests, replies) =
            (memory_file()?, memory_file()?, memory_file()?, memory_file()?);
        let files = [memory_file()?, memory_file()?, memory_file()?];
        let stderr = File::options().write(true).open("/dev/null")?;
        let ((their_go, go), done) = (io::pipe()?, io::pipe()?);
        fcntl_setfl(&stdout, OFlags::APPEND)?;
        fcntl_setfl(&replies, OFlags::APPEND)?;
        fcntl_setfl(&go, OFlags::NONBLOCK)?;
        // The last two are spares, for when a solution closes its standard streams.
        let streams = [
            stdin.as_fd(),
            stdout.as_fd(),
            stderr.as_fd(),
            requests.as_fd(),
            replies.as_fd(),
            their_go.as_fd(),
            done.1.as_fd(),
            stdin.as_fd(),
            stdout.as_fd(),
        ];
        let (descriptors, paths) = with_files(&streams, &files);
        let child = spawn::spawn(launch, &[], &descriptors)?;
        Ok((Self::new(launch, child, stdout, done)?, Channel { requests, replies, go, paths }))
    }

    fn new(launch: &Launch, child: Child, output: File, pipe: (PipeReader, PipeWriter)) -> Result<Self> {
        fcntl_setfl(&pipe.0, OFlags::NONBLOCK)?;
        let (role, memory_limit) = (launch.role, launch.limits.memory);
        Ok(Self { child, output, pipe, role, memory_limit, asleep: Duration::ZERO })
    }

    /// Waits until it has written to its pipe, or has ended. Tells whether it has ended.
    pub fn wait(&mut self, longest: Duration, heard: &mut Vec<u8>) -> Result<bool> {
        let mut polled = [self.pipe.0.as_fd(), self.child.ended()]
            .map(|descriptor| PollFd::from_borrowed_fd(descriptor, PollFlags::IN));
        match rustix::event::poll(&mut polled, Some(&Timespec::try_from(longest)?)) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let [has_written, has_ended] = polled.map(|descriptor| !descriptor.revents().is_empty());
        if has_written {
            self.listen(heard);
        }
        Ok(has_ended && !has_written)
    }

    fn listen(&self, heard: &mut Vec<u8>) {
        // The error is that the pipe is empty for now.
        let _ = (&self.pipe.0).take(MOST_BYTES_AT_ONCE).read_to_end(heard);
    }

    /// To be called once for each [`TICK`].
    pub fn look(&mut self) -> Usage {
        let child = (self.role == Role::Forker).then(|| proc::child_of(self.child.pid));
        let pid = child.flatten().unwrap_or(self.child.pid);
        self.child.while_stopped(|| {
            let threads = proc::Threads::of(pid);
            if !threads.are_busy() {
                self.asleep += TICK;
            }
            let (time, memory) = (proc::time_used(pid), threads.memory());
            Usage { pid: pid as u32, time, asleep: self.asleep, memory }
        })
    }

    pub fn peak_memory(&mut self) -> u64 {
        proc::peak_memory(format!("/proc/{}", self.child.pid).as_ref())
    }

    pub fn reap(&mut self, heard: &mut Vec<u8>) -> Result<Exit> {
        let exit = self.child.reap()?;
        self.listen(heard);
        let is_peak_in_doubt = exit.peak_memory > self.memory_limit
            && exit.peak_memory <= proc::peak_memory("/proc/self".as_ref());
        Ok(Exit { is_peak_in_doubt, ..exit })
    }
}

fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("boardfuzz", MemfdFlags::CLOEXEC)?.into())
}

/// A child's descriptors, and the paths by which it opens the files among them.
fn with_files<'a>(
    streams: &[BorrowedFd<'a>],
    files: &'a [File],
) -> (Vec<BorrowedFd<'a>>, [String; MOST_FILES]) {
    let paths = std::array::from_fn(|index| format!("/proc/self/fd/{}", streams.len() + index));
    (streams.iter().copied().chain(files.iter().map(File::as_fd)).collect(), paths)
}
