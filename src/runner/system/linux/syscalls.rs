//! Which system calls a confined process may make, enforced by seccomp.

use libc::*;

use super::bpf::{self, Condition, Filter};
use crate::runner::launch::Role;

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

pub fn filter(role: Role) -> Filter {
    let masked = |call, argument, mask, values: &[c_int]| Condition {
        call,
        argument,
        mask,
        values: values.into(),
    };
    let one_of = |call, argument, values| masked(call, argument, !0, values);
    // Before its third version, Landlock lets a file be truncated by opening it for reading.
    let modes = [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC];
    let requests =
        [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as c_int);
    let conditions = [
        masked(SYS_openat, 2, O_ACCMODE | O_TRUNC, &modes),
        #[cfg(target_arch = "x86_64")]
        masked(SYS_open, 1, O_ACCMODE | O_TRUNC, &modes),
        masked(SYS_clone, 0, CLONE_THREAD, &[CLONE_THREAD]),
        one_of(SYS_kill, 0, &[OWN_PID]),
        one_of(SYS_tgkill, 0, &[OWN_PID]),
        one_of(SYS_prlimit64, 0, &[0]),
        // A further filter can only take rights away.
        one_of(SYS_prctl, 0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_SECCOMP]),
        one_of(SYS_madvise, 2, &[MADV_DONTNEED, MADV_FREE]),
        one_of(SYS_ioctl, 1, &requests),
        // Not F_SETOWN, which is a way to signal another process.
        one_of(SYS_fcntl, 1, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL]),
    ];
    let extra = match role {
        Role::Compiler => [FOR_COMPILERS, LEGACY[1]],
        Role::Forker => [&[SYS_clone, SYS_wait4][..], &[]],
        Role::Solution | Role::Host => [&[][..]; 2],
    };
    bpf::assemble(&[[ALWAYS, LEGACY[0]], extra].concat().concat(), &conditions)
}

/// What a fork server's child adds to the server's filter, as its bytes in hexadecimal.
pub fn filter_for_forks() -> String {
    let bytes = bpf::only_with_flag(SYS_clone, CLONE_THREAD).into_iter().flat_map(|step| {
        [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat()
    });
    bytes.map(|byte| format!("{byte:02x}")).collect()
}

pub fn set_own_pid(filter: &mut [sock_filter], pid: pid_t) {
    for instruction in filter.iter_mut().filter(|instruction| instruction.k == OWN_PID as u32) {
        instruction.k = pid as u32;
    }
}
