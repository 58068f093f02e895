//! Starts a confined process.
//!
//! `std::process::Command` would have to fork to confine the child, and copying our page tables
//! costs more than a small solution's whole run. So the child borrows our memory until it calls
//! `execve`, and until then makes nothing but system calls.

use std::ffi::{CString, OsStr, OsString, c_char, c_int, c_long, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::ptr;

use anyhow::{Context, Result};
use rustix::fs::OFlags;
use rustix::pipe::PipeFlags;
use rustix::process::{Resource, Rlimit, WaitId, WaitIdOptions};

use super::super::{Exit, resources};
use super::sandbox::Sandbox;
use super::syscalls;
use crate::runner::launch::Launch;

pub struct Child {
    pub pid: libc::pid_t,
    pidfd: OwnedFd,
    /// Both ends of a pipe, each set to send SIGKILL to the child's process group when the other
    /// closes. The kernel closes them however we die.
    _lifeline: (OwnedFd, OwnedFd),
    is_reaped: bool,
}

/// Prepared by the parent, since the child cannot allocate.
struct Plan<'a> {
    arguments: Vec<*const c_char>,
    environment: Vec<*const c_char>,
    folder: CString,
    descriptors: Vec<c_int>,
    lifeline: [c_int; 2],
    limits: Vec<(Resource, Rlimit)>,
    confinement: Option<(OwnedFd, &'a mut [libc::sock_filter])>,
    is_traced: bool,
    /// Set by the child if it cannot go on.
    failure: Option<(&'static str, io::Error)>,
}


    /// Starts the process with these as its descriptors 0, 1, 2 and so on.
    pub fn spawn(launch: &Launch, extra_arguments: &[&str], descriptors: &[BorrowedFd]) -> Result<Child> {
        let extra = extra_arguments.iter().map(OsString::from);
        let arguments = c_strings(launch.arguments.iter().cloned().chain(extra))?;
        let environment = c_strings(launch.environment.iter().map(|(name, value)| [OsStr::new(name), value.as_os_str()].join(OsStr::new("="))))?;
        let pointers =
            |strings: &[CString]| strings.iter().map(|s| s.as_ptr()).chain([ptr::null()]).collect();
        let lifeline = rustix::pipe::pipe_with(PipeFlags::CLOEXEC)?;
        for end in [&lifeline.0, &lifeline.1] {
            rustix::fs::fcntl_setfl(end, OFlags::ASYNC)?;
        }
        let mut filter = syscalls::filter(launch.role);
        let ruleset = launch.sandbox.as_ref().map(Sandbox::ruleset).transpose()?;
        let mut plan = Plan {
            arguments: pointers(&arguments),
            environment: pointers(&environment),
            folder: CString::new(launch.folder.as_os_str().as_bytes())?,
            descriptors: descriptors.iter().map(AsRawFd::as_raw_fd).collect(),
            lifeline: [lifeline.0.as_raw_fd(), lifeline.1.as_raw_fd()],
            limits: resources::limits(launch),
            confinement: ruleset.map(|ruleset| (ruleset, &mut filter[..])),
            is_traced: launch.is_traced,
            failure: None,
        };
        let (pid, pidfd) = clone_child(&mut plan).context("cannot start a process")?;
        let child = Child { pid, pidfd, _lifeline: lifeline, is_reaped: false };
        match plan.failure {
            None => Ok(child),
            Some((step, error)) => {
                Err(error).context(format!("cannot {step} {}", launch.arguments[0].display()))
            }
        }
    }

fn c_strings(strings: impl Iterator<Item = OsString>) -> Result<Vec<CString>> {
    strings.map(|string| Ok(CString::new(string.as_bytes())?)).collect()
}

fn clone_child(plan: &mut Plan) -> io::Result<(libc::pid_t, OwnedFd)> {
    extern "C" fn child_main(plan: *mut c_void) -> c_int {
        // SAFETY: the parent passed its `&mut Plan`, and sleeps until this child execs or exits.
        let plan = unsafe { &mut *plan.cast::<Plan>() };
        plan.failure = become_program(plan).err();
        127
    }

    let mut stack = Box::<[u128]>::new_uninit_slice(4096);
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let mut pidfd: c_int = -1;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::CLONE_PIDFD | libc::SIGCHLD;
    // SAFETY: the stack is aligned and outlives the child's use of it, as CLONE_VFORK suspends
    // this thread. Signals are blocked so that none of our handlers runs in the child. On success
    // the kernel has stored a new descriptor in `pidfd`.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
        let top = stack.as_mut_ptr_range().end.cast();
        let pid = libc::clone(child_main, top, flags, ptr::from_mut(plan).cast(), &raw mut pidfd);
        let error = io::Error::last_os_error();
        libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), ptr::null_mut());
        if pid < 0 { Err(error) } else { Ok((pid, OwnedFd::from_raw_fd(pidfd))) }
    }
}

type Step<T> = Result<T, (&'static str, io::Error)>;

fn check(step: &'static str, result: impl Into<c_long>) -> Step<c_int> {
    match result.into() {
        -1 => Err((step, io::Error::last_os_error())),
        value => Ok(value as c_int),
    }
}

/// Runs in the child, and returns only on failure.
fn become_program(plan: &mut Plan) -> Step<c_int> {
    const F_SETSIG: c_int = 10;
    const PREPARE: &str = "prepare to run";
    // SAFETY: these are plain system calls on descriptors and strings that `plan` keeps alive.
    unsafe {
        let pid = check(PREPARE, libc::setsid())?;
        for end in plan.lifeline {
            check(PREPARE, libc::fcntl(end, F_SETSIG, libc::SIGKILL))?;
            check(PREPARE, libc::fcntl(end, libc::F_SETOWN, -pid))?;
        }
        check(PREPARE, libc::chdir(plan.folder.as_ptr()))?;
        // The same addresses every time make a program that reads stray memory repeatable.
        libc::personality(libc::ADDR_NO_RANDOMIZE as _);
        if plan.is_traced {
            // Where tracing is forbidden, the program just never stops.
            libc::ptrace(libc::PTRACE_TRACEME, 0, 0usize, 0usize);
        }
        if let Some((ruleset, _)) = &plan.confinement {
            restrict_files(ruleset.as_fd())?;
        }
        // Out of the way first, since one may have the number that another is to get.
        let count = plan.descriptors.len() as c_int;
        for descriptor in &mut plan.descriptors {
            *descriptor = check(PREPARE, libc::fcntl(*descriptor, libc::F_DUPFD_CLOEXEC, count))?;
        }
        for (number, &descriptor) in (0..).zip(&plan.descriptors) {
            check(PREPARE, libc::dup2(descriptor, number))?;
        }
        let closed =
            libc::syscall(libc::SYS_close_range, count, c_int::MAX, libc::CLOSE_RANGE_CLOEXEC);
        for &(resource, limit) in &plan.limits {
            rustix::process::setrlimit(resource, limit).map_err(|error| (PREPARE, error.into()))?;
        }
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGPIPE, libc::SIGTERM] {
            libc::signal(signal, libc::SIG_DFL);
        }
        let mut none = MaybeUninit::uninit();
        libc::sigemptyset(none.as_mut_ptr());
        libc::sigprocmask(libc::SIG_SETMASK, none.as_ptr(), ptr::null_mut());
        if let Some((_, filter)) = &mut plan.confinement {
            check("confine", closed)?;
            syscalls::set_own_pid(filter, pid);
            let program =
                libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
            check(
                "confine",
                libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, 0, &program),
            )?;
        }
        check(
            "run",
            libc::execve(plan.arguments[0], plan.arguments.as_ptr(), plan.environment.as_ptr()),
        )
    }
}

/// Runs in the child: gives up root's powers, and enters the Landlock ruleset.
fn restrict_files(ruleset: BorrowedFd) -> Step<()> {
    #[repr(C, packed)]
    struct PathBeneath(u64, c_int);
    const RULE_PATH_BENEATH: c_int = 1;
    const READ_FILES_AND_FOLDERS: u64 = 1 << 2 | 1 << 3;
    const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
    // Under sudo, the toolchain may lie in a home folder that is closed to others.
    const DAC_READ_SEARCH: u32 = 1 << 2;

    // SAFETY: plain system calls, with pointers to locals of the layouts that the kernel documents.
    unsafe {
        let (mut header, mut held) = ([CAPABILITY_VERSION_3, 0], [0u32; 6]);
        check("confine", libc::syscall(libc::SYS_capget, &mut header, &mut held))?;
        let kept = [held[0] & DAC_READ_SEARCH, held[1] & DAC_READ_SEARCH, 0, 0, 0, 0];
        check("confine", libc::syscall(libc::SYS_capset, &mut header, &kept))?;
        check("confine", libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1u64, 0u64, 0u64, 0u64))?;
        // Runtimes read their own entry in /proc, which exists only now.
        let own =
            check("confine", libc::open(c"/proc/self".as_ptr(), libc::O_PATH | libc::O_CLOEXEC))?;
        let rule = PathBeneath(READ_FILES_AND_FOLDERS, own);
        check(
            "confine",
            libc::syscall(
                libc::SYS_landlock_add_rule,
                ruleset.as_raw_fd(),
                RULE_PATH_BENEATH,
                &rule,
                0,
            ),
        )?;
        check("confine", libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))
            .map(drop)
    }
}

impl Child {
    /// Becomes readable when the process has ended.
    pub fn ended(&self) -> BorrowedFd<'_> {
        self.pidfd.as_fd()
    }

    /// A traced process stops at its start, at signals and at its exit.
    /// Calls `look`, and lets a traced process go on only if it had stopped before that.
    pub fn while_stopped<T>(&self, look: impl FnOnce() -> T) -> T {
        let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG;
        let stop = rustix::process::waitid(WaitId::PidFd(self.pidfd.as_fd()), options);
        let seen = look();
        if let Some(status) = stop.ok().flatten().and_then(|stop| stop.trapping_signal()) {
            // The stops at `execve` and at exit show as SIGTRAP. Other signals are passed on.
            let signal = if status & 0xff == libc::SIGTRAP { 0 } else { status };
            // SAFETY: these requests take numbers, and no pointers.
            unsafe {
                libc::ptrace(
                    libc::PTRACE_SETOPTIONS,
                    self.pid,
                    0usize,
                    libc::PTRACE_O_TRACEEXIT as usize,
                );
                libc::ptrace(libc::PTRACE_CONT, self.pid, 0usize, signal as usize);
            }
        }
        seen
    }

    /// Kills whatever is left of the process group, and collects the process.
    pub fn reap(&mut self) -> io::Result<Exit> {
        self.is_reaped = true;
        // SAFETY: this request takes numbers, and no pointers.
        resources::reap(self.pid, || _ = unsafe { libc::ptrace(libc::PTRACE_CONT, self.pid, 0usize, 0usize) })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.reap();
        }
    }
}
