//! Standard output for results, and standard error for the rest.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::flags::Seed;
use crate::text;

/// Prints text that may hold styles.
pub fn print(text: &str) -> Result<()> {
    write(&mut anstream::stdout(), text.as_bytes())
}

/// Prints a test, an answer or JSON exactly as it is.
pub fn print_data(data: impl AsRef<[u8]>) -> Result<()> {
    write(&mut io::stdout(), data.as_ref())
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print_data(&(serde_json::to_string(value)? + "\n"))
}

fn write(out: &mut impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        // The reader has seen all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{}", text::printable(line.trim_end()));
}

pub fn complain(error: &anyhow::Error) {
    remark(&format!("error: {error:#}"));
}

/// The seed, said at once if it was picked at random: the run may never get to its report.
pub fn seed(&Seed { seed: (seed, is_random) }: &Seed) -> u64 {
    if is_random {
        remark(&format!("seed {seed}"));
    }
    seed
}

/// Shown only on a terminal, and cleared when dropped.
pub fn progress(label: &str, length: Option<u64>, noun: &str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            format!("{{msg}} {{wide_bar}} {{human_pos}}/{{human_len}} {noun}, {{elapsed}}"),
        ),
        None => (
            ProgressBar::new_spinner(),
            format!("{{spinner}} {{msg}} {{human_pos}} {noun}, {{elapsed}}"),
        ),
    };
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = bar
        .with_style(style)
        .with_message(text::printable_line(label))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
