//! The line to change, for the terminal and the page.

use std::path::Path;

use super::{BOLD, table};
use crate::campaign::fix::Fix;
use crate::text::{count, printable, printable_line};

pub fn text(path: &Path, fix: &Fix) -> String {
    let path = printable_line(&path.to_string_lossy());
    let rows = rows(fix).map(|[label, line]| [format!("{BOLD}{label}{BOLD:#}"), line]);
    format!("\n{path}:{}: the line to change\n{}{}\n", fix.line, table(&rows, 3), outcome(fix))
}

/// The line as it is and as it would be, each with its label.
pub(super) fn rows(fix: &Fix) -> [[String; 2]; 2] {
    let shown = |line: &str| match line.trim() {
        "" => "(remove the line)".into(),
        line => printable(line),
    };
    [[format!("Line {}", fix.line), shown(&fix.before)], ["Try".into(), shown(&fix.after)]]
}

pub(super) fn outcome(fix: &Fix) -> String {
    format!("With that change it passes {}.", count(fix.tests, "test"))
}
