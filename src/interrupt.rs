//! Ctrl-C and SIGTERM, as an error that every long loop returns.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static IS_OVERDUE: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on a signal asks the run to wind up, where it would have killed the process.
pub fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed))
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub fn check() -> Result<(), Interrupted> {
    if requested() || IS_OVERDUE.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}

/// Interrupts the work once its time is up, compilers included. Nothing else may be under way.
pub fn within<T>(time: Duration, work: impl FnOnce() -> T) -> T {
    let (working, ended) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            let is_overdue = ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            IS_OVERDUE.store(is_overdue, Ordering::Relaxed);
        });
        let _until_it_ends = working;
        work()
    });
    IS_OVERDUE.store(false, Ordering::Relaxed);
    result
}
