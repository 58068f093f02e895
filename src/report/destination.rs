//! Where `--html` and `--junit` may write. `--html *.c` is an easy slip, so a report replaces only
//! an empty file or an earlier report.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::files;

/// Refuses, before any work is done, a report that would replace a file of the user's, one of the
/// run's inputs, or another report.
pub fn check(reports: &[&Option<PathBuf>], inputs: &[&Path]) -> Result<()> {
    let mut taken = Vec::new();
    for path in reports.iter().copied().flatten().filter(|path| !is_stream(path)) {
        let file = files::resolve(path);
        let is_input = inputs.iter().any(|input| files::resolve(input) == file);
        let check_one = || {
            ensure!(!is_input, "it is an input of this run");
            ensure!(!taken.contains(&file), "--html and --junit both name it");
            ensure_replaceable(&file)
        };
        check_one().with_context(|| refusal(path))?;
        taken.push(file);
    }
    Ok(())
}

pub fn write(path: &Path, report: &str) -> Result<()> {
    if is_stream(path) {
        let written = open_stream(path).and_then(|mut stream| stream.write_all(report.as_bytes()));
        return written.with_context(|| format!("cannot write {}", path.display()));
    }
    // A long run leaves time for a file to appear there.
    let file = files::resolve(path);
    ensure_replaceable(&file).with_context(|| refusal(path))?;
    files::replace(&file, report.as_bytes())
}

fn refusal(path: &Path) -> String {
    format!("will not write a report to {}", path.display())
}

/// A terminal, a pipe or one of our own descriptors, which may lead to a log that is added to.
fn is_stream(path: &Path) -> bool {
    #[cfg(unix)]
    if let Ok(found) = path.metadata() {
        use std::os::unix::fs::FileTypeExt;
        if found.file_type().is_char_device() || found.file_type().is_fifo() {
            return true;
        }
    }
    path == "/dev/stdout"
        || path == "/dev/stderr"
        || path.parent().is_some_and(|parent| parent == "/dev/fd" || parent == "/proc/self/fd")
}

fn open_stream(path: &Path) -> io::Result<Box<dyn Write>> {
    // Opening these again would give a second position in the file, from which to write over it.
    Ok(match path.to_str() {
        Some("/dev/stdout" | "/dev/fd/1" | "/proc/self/fd/1") => Box::new(io::stdout()),
        Some("/dev/stderr" | "/dev/fd/2" | "/proc/self/fd/2") => Box::new(io::stderr()),
        _ => Box::new(File::options().append(true).open(path)?),
    })
}

fn ensure_replaceable(file: &Path) -> Result<()> {
    match file.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        Ok(found) if !found.is_file() => bail!("it is not a file"),
        found => found?,
    };
    let mut start = Vec::new();
    File::open(file)?.take(1024).read_to_end(&mut start)?;
    ensure!(
        start.is_empty() || is_ours(&String::from_utf8_lossy(&start)),
        "it holds something other than an earlier report. Give the report a name of its own"
    );
    Ok(())
}

/// Every release's reports begin in one of these ways.
fn is_ours(start: &str) -> bool {
    let is_page = start.starts_with("<!doctype html>")
        && start.contains("<title>boardfuzz</title>")
        && start.contains("<style>:root {");
    let root = start.strip_prefix(r#"<?xml version="1.0" encoding="UTF-8"?>"#).unwrap_or_default();
    is_page || root.trim_start().starts_with(r#"<testsuites name="boardfuzz" "#)
}
