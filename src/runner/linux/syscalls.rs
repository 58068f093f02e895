//! Which system calls a confined process may make, enforced by seccomp.
//!
//! Whatever is not listed fails with ENOSYS, which makes libraries fall back on older calls.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use libc::*;
use seccompiler::SeccompCmpOp::{self, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::sandbox::Role;

/// Stands for the process's own number, which is known only once it exists.
const OWN_PID: c_int = 0x7b0a_4df2;

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Descriptors that are already open.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_ftruncate, SYS_fstat, SYS_fstatfs, SYS_getdents64,
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    // Java's file channels need a pair of sockets. With no connect or sendto, it leads nowhere.
    SYS_socketpair, SYS_recvfrom,
    // Paths, which Landlock guards.
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_execve,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_mincore,
    // Threads, signals and time.
    SYS_exit, SYS_exit_group, SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_sched_yield, SYS_sched_getaffinity, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_rt_sigsuspend, SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times,
    // Facts about itself.
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getrusage, SYS_getrandom, SYS_uname, SYS_sysinfo,
];

#[rustfmt::skip]
const FOR_COMPILERS: &[c_long] = &[
    SYS_clone, SYS_wait4, SYS_waitid, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_umask, SYS_fchdir,
    SYS_getpgid, SYS_statfs,
];

/// Older calls that x86-64 keeps beside those above: for everyone, and for compilers.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const LEGACY: [&[c_long]; 2] = [
    &[SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll,
      SYS_select, SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp],
    &[SYS_vfork, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename],
];
#[cfg(not(target_arch = "x86_64"))]
const LEGACY: [&[c_long]; 2] = [&[], &[]];

pub fn filter(role: Role) -> Result<&'static BpfProgram> {
    static FILTERS: [OnceLock<Result<BpfProgram, BackendError>>; 2] =
        [const { OnceLock::new() }; 2];
    let is_compiler = role == Role::Compiler;
    let filter = FILTERS[usize::from(is_compiler)].get_or_init(|| compile(is_compiler));
    filter.as_ref().map_err(|error| anyhow!("cannot build the system call filter: {error}"))
}

pub fn set_own_pid(filter: &mut [seccompiler::sock_filter], pid: pid_t) {
    for instruction in filter.iter_mut().filter(|instruction| instruction.k == OWN_PID as u32) {
        instruction.k = pid as u32;
    }
}

/// Allows a call whose `argument` compares so with one of the values.
fn when(
    argument: u8,
    operator: SeccompCmpOp,
    values: &[c_int],
) -> Result<Vec<SeccompRule>, BackendError> {
    let rule = |&value: &c_int| {
        let condition = SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            operator.clone(),
            value as u64,
        )?;
        SeccompRule::new(vec![condition])
    };
    values.iter().map(rule).collect()
}

fn compile(is_compiler: bool) -> Result<BpfProgram, BackendError> {
    let one_of = |argument, values: &[c_int]| when(argument, SeccompCmpOp::Eq, values);
    // Before its third version, Landlock lets a file be truncated by opening it for reading.
    let opening = |argument| -> Result<_, BackendError> {
        let keeping = when(argument, MaskedEq(O_TRUNC as u64), &[0])?;
        Ok([keeping, when(argument, MaskedEq(O_ACCMODE as u64), &[O_WRONLY, O_RDWR])?].concat())
    };
    let requests =
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    let mut rules = BTreeMap::from([
        (SYS_openat, opening(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)?),
        (SYS_clone, when(0, MaskedEq(CLONE_THREAD as u64), &[CLONE_THREAD])?),
        (SYS_kill, one_of(0, &[OWN_PID])?),
        (SYS_tgkill, one_of(0, &[OWN_PID])?),
        (SYS_prlimit64, one_of(0, &[0])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME])?),
        (SYS_madvise, one_of(2, &[MADV_DONTNEED, MADV_FREE])?),
        (SYS_ioctl, one_of(1, &requests)?),
        // Not F_SETOWN, which is a way to signal another process.
        (SYS_fcntl, one_of(1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL])?),
    ]);
    let mut allowed = [ALWAYS, LEGACY[0]].concat();
    if is_compiler {
        allowed.extend([FOR_COMPILERS, LEGACY[1]].concat());
    }
    rules.extend(allowed.into_iter().map(|call| (call, Vec::new())));
    let denied = SeccompAction::Errno(ENOSYS as u32);
    SeccompFilter::new(rules, denied, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?
        .try_into()
}
