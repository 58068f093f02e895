//! One process for one input, as a judge runs it.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;

use anyhow::Result;
use rustix::fs::{MemfdFlags, OFlags};

use super::sandbox::Role;
use super::spawn::Launch;
use super::watch::{self, Event, Watch};
use crate::runner::{Call, Ending, MOST_FILES, Outcome, crash};

/// How much of the start, and of the end, of standard error is kept.
const KEPT_BYTES: usize = 64 << 10;

/// About the most memory that a kernel can clear and hand out in a second of CPU time.
const MOST_BYTES_A_SECOND: f64 = 10e9;

pub fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("boardfuzz", MemfdFlags::CLOEXEC)?.into())
}

pub fn contents(file: &File, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; file.metadata()?.len().min(most_bytes) as usize];
    let length = file.read_at(&mut bytes, 0)?;
    bytes.truncate(length);
    Ok(bytes)
}

/// How a process opens the descriptors from this one on.
pub fn paths_from(first: usize) -> [String; MOST_FILES] {
    std::array::from_fn(|index| format!("/proc/self/fd/{}", first + index))
}

pub fn run(launch: &Launch, call: &Call) -> Result<Outcome> {
    let limits = launch.limits;
    let holding = |bytes| memory_file().and_then(|file| file.write_all_at(bytes, 0).map(|()| file));
    let (stdin, stdout) = (holding(call.input.as_bytes())?, memory_file()?);
    let files = call.files().map(holding).collect::<io::Result<Vec<_>>>()?;
    // A pipe and not a file, since the limit on output must not apply to it. We hold the writing
    // end too, so that it never reads as closed.
    let (mut errors, stderr) = io::pipe()?;
    rustix::fs::fcntl_setfl(&errors, OFlags::NONBLOCK)?;
    let mut descriptors = vec![stdin.as_fd(), stdout.as_fd(), stderr.as_fd()];
    let paths = paths_from(descriptors.len());
    descriptors.extend(files.iter().map(File::as_fd));
    let mut child = launch.spawn(&call.words(&paths)?, &descriptors)?;

    let (mut watch, mut said) = (Watch::new(child.pid, limits), Vec::new());
    let is_flooding = || stdout.metadata().map(|file| file.len() > limits.output);
    let stopped = loop {
        match watch.wait([errors.as_fd(), child.ended()])? {
            Event::Ready([true, _]) => keep_ends(&mut errors, &mut said),
            Event::Ready([_, true]) => break None,
            Event::Ready(_) => {}
            Event::Tick if is_flooding()? => break None,
            Event::Tick => match child.while_stopped(|| watch.broken_limit()) {
                None => {}
                broken => break broken,
            },
        }
    };
    let exit = child.reap()?;
    keep_ends(&mut errors, &mut said);
    let stderr = String::from_utf8_lossy(&said).into_owned();

    // The kernel's figure is our own peak if that is the larger, and then it says nothing. A
    // program that had the time to break the limit is run again, and held at its exit for a look.
    let used_too_much = || -> Result<bool> {
        if exit.peak_memory <= limits.memory || launch.is_traced {
            return Ok(false);
        }
        let had_time = exit.time.as_secs_f64() * MOST_BYTES_A_SECOND > limits.memory as f64;
        let again = || run(&Launch { is_traced: true, ..launch.clone() }, call);
        Ok(exit.peak_memory > watch::peak_memory("/proc/self")
            || (had_time
                && launch.role == Role::Solution
                && again()?.ending == Ending::MemoryLimit))
    };
    let ending = match stopped {
        _ if is_flooding()? => Ending::OutputLimit,
        Some(broken) => broken,
        None if used_too_much()? => Ending::MemoryLimit,
        None if exit.ending != Ending::Exited(0) && crash::ran_out_of_memory(&stderr) => {
            Ending::MemoryLimit
        }
        None if exit.time > limits.time => Ending::TimeLimit,
        None => exit.ending,
    };
    let kept = if ending == Ending::OutputLimit { KEPT_BYTES as u64 } else { limits.output };
    let (stdout, was_asleep) = (contents(&stdout, kept)?, watch.has_overslept());
    Ok(Outcome { ending, stdout, stderr, was_warm: false, was_asleep, uncaught: None })
}

fn keep_ends(pipe: &mut io::PipeReader, kept: &mut Vec<u8>) {
    // The error is that the pipe is empty for now.
    let _ = pipe.take(KEPT_BYTES as u64).read_to_end(kept);
    if kept.len() > 3 * KEPT_BYTES {
        kept.drain(KEPT_BYTES..kept.len() - KEPT_BYTES);
    }
}
