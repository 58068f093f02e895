//! What a hunt passed over in the folders that it was given.

use std::path::PathBuf;

use crate::text::{count, printable_line};

/// The terminal lists no more than this.
const MOST_LISTED: usize = 10;

pub struct Skipped {
    pub path: PathBuf,
    pub reason: String,
}

impl Skipped {
    pub fn line(&self) -> String {
        printable_line(&format!("{}: {}", self.path.display(), self.reason))
    }
}

pub fn text(skipped: &[Skipped]) -> String {
    let (listed, rest) = skipped.split_at(skipped.len().min(MOST_LISTED));
    let mut out: String = listed.iter().map(|one| format!("Skipped {}\n", one.line())).collect();
    if !rest.is_empty() {
        out += &format!("Skipped {}; `hunt --json` lists them all.\n", count(rest.len(), "other"));
    }
    out
}

/// The count of source files whose paths tell no problem, if there are any.
pub fn unrecognised(files: usize) -> String {
    match files {
        0 => String::new(),
        _ => format!(
            "Not hunted: {} of an unknown or ambiguous problem. To name one: boardfuzz hunt PROBLEM FILE\n",
            count(files, "file")
        ),
    }
}
