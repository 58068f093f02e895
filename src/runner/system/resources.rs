//! What Linux and the other Unix systems share: resource limits, and the accounts of a child.

use std::io;
use std::mem::MaybeUninit;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit};

use super::Exit;
use crate::runner::launch::{Launch, Role};
use crate::runner::{Ending, Limits, MEGABYTE};

pub fn limits(launch: &Launch) -> Vec<(Resource, Rlimit)> {
    let Limits { time, memory, output } = launch.limits;
    // The files that Java's tests leave open are closed only when garbage is next collected.
    let open_files = if launch.role == Role::Host { 4096 } else { 256 };
    // A core limit of 1 also stops dumps that are piped to a crash reporter.
    let mut limits =
        vec![(Resource::Core, 1), (Resource::Fsize, output + 1), (Resource::Nofile, open_files)];
    limits.push(match launch.role {
        Role::Compiler => (Resource::Data, memory),
        // Past the memory limit, so that endless recursion is seen to use too much memory.
        _ => (Resource::Stack, memory + 16 * MEGABYTE),
    });
    if matches!(launch.role, Role::Compiler | Role::Solution) {
        limits.push((Resource::Cpu, time.as_secs() + 2));
    }
    let allowed = |(resource, wanted): (_, u64)| {
        let ours = getrlimit(resource).maximum;
        let current = Some(wanted.min(ours.unwrap_or(wanted)));
        // A solution may raise its stack's limit. The stack still counts as memory.
        let maximum = if resource == Resource::Stack { ours } else { current };
        (resource, Rlimit { current, maximum })
    };
    limits.into_iter().map(allowed).collect()
}

/// Kills whatever is left of a child's process group, and collects the child. Call it once.
#[allow(unsafe_code)]
pub fn reap(pid: libc::pid_t, mut when_stopped: impl FnMut()) -> io::Result<Exit> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::uninit());
    // SAFETY: the process is our child and not yet collected, so its number is still its own.
    // `wait4` fills `usage` when it succeeds.
    let usage = unsafe {
        libc::kill(-pid, libc::SIGKILL);
        loop {
            if libc::wait4(pid, &mut status, 0, usage.as_mut_ptr()) < 0 {
                let error = io::Error::last_os_error();
                if error.kind() != io::ErrorKind::Interrupted {
                    return Err(error);
                }
            } else if libc::WIFSTOPPED(status) {
                when_stopped();
            } else {
                break;
            }
        }
        usage.assume_init()
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Exit {
        ending: match libc::WTERMSIG(status) {
            _ if libc::WIFEXITED(status) => Ending::Exited(libc::WEXITSTATUS(status)),
            libc::SIGBUS => Ending::Signalled(crate::runner::signal::BUS),
            signal => Ending::Signalled(signal),
        },
        time: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_memory: peak_bytes(usage.ru_maxrss),
        is_peak_in_doubt: false,
    })
}

/// Apple counts `ru_maxrss` in bytes, and the others in kilobytes.
pub fn peak_bytes(maxrss: libc::c_long) -> u64 {
    maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 }
}
