//! Treats a panic in the code under test as a result.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    // Clippy misses the `const` where thread-local values are kept by the system, as with MinGW.
    #[cfg_attr(windows, allow(clippy::missing_const_for_thread_local))]
    static EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `code`, and gives a panic's message without printing it: shrinking causes hundreds.
pub fn catch<T>(code: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTED.get() {
                usual(info);
            }
        }));
    });
    let outer = EXPECTED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    EXPECTED.set(outer);
    result.map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().unwrap_or(&"no message").to_string(),
    })
}
