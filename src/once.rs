//! Work that is done once, whether or not it succeeds, unless it is interrupted.

use std::sync::{Mutex, OnceLock};

use anyhow::{Result, anyhow};

use crate::interrupt;
use crate::workers::lock;

/// The error is kept as text, so that a reference's compile error is not taken for a solution's.
pub struct Once<T> {
    result: OnceLock<Result<T, String>>,
    turn: Mutex<()>,
}

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self { result: OnceLock::new(), turn: Mutex::new(()) }
    }
}

impl<T> Once<T> {
    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<&T> {
        if self.result.get().is_none() {
            let _turn = lock(&self.turn);
            if self.result.get().is_none() {
                let result = work().map_err(|error| format!("{error:#}"));
                interrupt::check()?;
                let _ = self.result.set(result);
            }
        }
        self.result.wait().as_ref().map_err(|error| anyhow!("{error}"))
    }
}
