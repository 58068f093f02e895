//! Spawning, watching and confining, which is all that differs by system.
//!
//! Each of the two runners gives the same few names. A `Process` is started `fresh` or as a `host`;
//! one can `wait` for it, `look` at it and `reap` it, and dropping it ends it with all its children.

use std::fs::File;
use std::io::{self, PipeWriter, Read, Seek, Write};
use std::time::Duration;

use super::{Ending, MOST_FILES};

#[cfg(unix)]
mod resources;

cfg_select! {
    all(target_os = "linux", not(feature = "portable")) => {
        mod linux;
        pub use linux::*;
    }
    _ => {
        mod portable;
        pub use portable::*;
    }
}

/// Our side of a warm host. It writes a byte to its process's pipe when a batch is done.
pub struct Channel {
    pub requests: File,
    pub replies: File,
    /// Takes the length of each request.
    pub go: PipeWriter,
    /// Where the host puts a call's files.
    pub paths: [String; MOST_FILES],
}

/// What a running process has used so far.
#[derive(Default, Clone, Copy)]
pub struct Usage {
    /// A fork server's use is that of its child, so this changes from test to test.
    pub pid: u32,
    pub time: Duration,
    pub asleep: Duration,
    pub memory: u64,
}

pub struct Exit {
    pub ending: Ending,
    pub time: Duration,
    pub peak_memory: u64,
    /// The peak is over the limit, but may be our own, which a child on Unix inherits.
    pub is_peak_in_doubt: bool,
}

/// Writes over the start of a file, and leaves it to be read from there.
pub fn overwrite(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes).and_then(|()| file.rewind())
}

pub fn contents(mut file: &File, most_bytes: u64) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len().min(most_bytes);
    let mut bytes = Vec::with_capacity(length as usize);
    file.rewind()?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
