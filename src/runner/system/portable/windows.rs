//! A Job Object. Windows ends all that is in it when our handle closes, however we die.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, INFINITE, WaitForSingleObject,
};

use super::super::Exit;
use crate::runner::launch::{Launch, Role};
use crate::runner::source::pattern;
use crate::runner::{Ending, MEGABYTE, signal};

/// Windows counts time in these.
const NANOSECONDS_A_TICK: u64 = 100;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` needs a handle that `std` does not give out.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub struct Group {
    job: OwnedHandle,
    child: Child,
}

impl Group {
    pub fn spawn(mut command: Command, launch: &Launch) -> io::Result<Self> {
        let job = job_for(launch)?;
        // SAFETY: it takes only flags. Children inherit the mode, and so show no dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        // It runs nothing until it is in the job. In a group of its own, it does not get our Ctrl-C.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let group = Self { job, child };
        let (job, process) = (group.job.as_raw_handle(), group.child.as_raw_handle());
        // SAFETY: `group` keeps both handles open.
        check(unsafe { AssignProcessToJobObject(job, process) != 0 && NtResumeProcess(process) >= 0 })?;
        Ok(group)
    }

    /// A call that returns when the process has ended.
    pub fn until_ended(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let process = self.child.as_handle().try_clone_to_owned()?;
        // SAFETY: the closure owns the handle.
        Ok(move || _ = unsafe { WaitForSingleObject(process.as_raw_handle(), INFINITE) })
    }

    /// The memory is the peak of the working set, which is nearest to what a judge counts.
    pub fn time_and_memory(&mut self) -> (Duration, u64) {
        let mut times = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handles are open, and each pointer comes with the size of what it points to.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut times).cast(),
                size_of_val(&times) as u32,
                ptr::null_mut(),
            );
            let size = size_of_val(&memory) as u32;
            K32GetProcessMemoryInfo(self.child.as_raw_handle(), &raw mut memory, size);
        }
        let ticks = (times.TotalUserTime + times.TotalKernelTime) as u64;
        (Duration::from_nanos(ticks * NANOSECONDS_A_TICK), memory.PeakWorkingSetSize as u64)
    }

    pub fn reap(&mut self) -> io::Result<Exit> {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let ending = ending_of(self.child.wait()?.code().unwrap_or(1));
        let (time, peak_memory) = self.time_and_memory();
        Ok(Exit { ending, time, peak_memory, is_peak_in_doubt: false })
    }

    /// The older C library's `abort` is an exit with status 3, which only its words tell apart.
    pub fn ending_given(ending: Ending, stderr: &[u8]) -> Ending {
        let has_aborted = ending == Ending::Exited(3)
            && pattern("Assertion failed|terminate called|requested the Runtime|abnormal program")
                .is_match(&String::from_utf8_lossy(stderr));
        if has_aborted { Ending::Signalled(signal::ABORT) } else { ending }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // It may never have got into the job.
        let _ = self.child.kill();
        let _ = self.reap();
    }
}

/// These limits are a backstop to the watch. A job counts memory that is promised and never touched,
/// such as a generous array's or a thread's stack, which a judge does not.
fn job_for(launch: &Launch) -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let basic = &mut limits.BasicLimitInformation;
    basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_JOB_MEMORY;
    if launch.role != Role::Host {
        let time = launch.limits.time + Duration::from_secs(2);
        basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_TIME;
        basic.PerJobUserTimeLimit = (time.as_nanos() / u128::from(NANOSECONDS_A_TICK)) as i64;
    }
    limits.JobMemoryLimit =
        (launch.limits.memory * 2 + 2048 * MEGABYTE).try_into().unwrap_or(usize::MAX);
    // SAFETY: the new handle is ours alone, and the pointer comes with its target's size.
    unsafe {
        let job = HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null()));
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        let limits = (&raw const limits).cast();
        check(SetInformationJobObject(job.as_raw_handle(), class, limits, size) != 0).map(|()| job)
    }
}

fn check(has_worked: bool) -> io::Result<()> {
    if has_worked { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// A crash is named by the signal that it would be on the judge.
fn ending_of(status: NTSTATUS) -> Ending {
    Ending::Signalled(match status {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => signal::SEGV,
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => signal::FPE,
        STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION => signal::ILLEGAL,
        // The first is how the newer C library and Rust abort.
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION => signal::ABORT,
        // The judge sees the lowest byte alone.
        -255..0 => return Ending::Exited(status & 255),
        _ => return Ending::Exited(status),
    })
}
