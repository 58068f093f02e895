//! Results as terminal text, JSON, JUnit, HTML and saved findings.
//!
//! Terminal text may hold styles. Whatever came from a user or a program goes through
//! [`printable`](crate::text::printable) on its way in.

pub mod board;
pub mod data;
pub mod destination;
pub mod diff;
pub mod findings;
pub mod fix;
pub mod html;
pub mod hunt;
pub mod json;
pub mod junit;
pub mod listing;
mod outputs;
mod recording;
pub mod skipped;
pub mod trace;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::campaign::Share;
use crate::campaign::diagnose::Diagnosis;
use crate::campaign::diff::Diff;
use crate::campaign::examine::Finding;
use crate::campaign::hunt::Hunted;
use crate::campaign::trial::Verdict;
use crate::model::Problem;
use crate::model::mistake::Mistake;
use crate::text;

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Where a counterexample was saved, and the command that replays it.
pub struct Saved {
    pub path: PathBuf,
    pub replay: String,
}

pub struct HuntReport<'a> {
    pub problems: &'a [Problem],
    /// If not, the solutions' paths told, and the reader has to be told too.
    pub is_problem_named: bool,
    pub seed: u64,
    /// The time that each solution was allowed.
    pub time_each: Option<std::time::Duration>,
    pub solutions: Vec<Solution<'a>>,
    pub skipped: Vec<skipped::Skipped>,
    /// How many of the skipped are source files of an unknown or ambiguous problem.
    pub unrecognised: usize,
}

pub struct Solution<'a> {
    pub problem: &'a Problem,
    pub hunted: Hunted,
    pub fix: Option<crate::campaign::fix::Fix>,
    pub saved: Option<Saved>,
}

pub struct DiffReport<'a> {
    pub seed: u64,
    pub problems: Vec<(&'a Problem, Diff, Option<Saved>)>,
}

impl HuntReport<'_> {
    fn sole_problem(&self) -> Option<&Problem> {
        if let [problem] = self.problems { Some(problem) } else { None }
    }

    /// How many solutions have each diagnosed mistake of each problem, commonest first.
    fn mistake_counts(&self) -> Vec<((&str, String), usize)> {
        let mut counts = BTreeMap::new();
        for Solution { problem, hunted, .. } in &self.solutions {
            for mistake in diagnosis(hunted).iter().flat_map(|diagnosis| &diagnosis.mistakes) {
                *counts.entry((&*problem.id, mistake.name())).or_default() += 1;
            }
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// The same, for people: the problem is said only where there are several.
    fn labelled_mistake_counts(&self) -> Vec<(String, usize)> {
        let label = |((problem, name), count)| match self.sole_problem() {
            Some(_) => (name, count),
            None => (format!("{name} ({problem})"), count),
        };
        self.mistake_counts().into_iter().map(label).collect()
    }
}

fn finding(hunted: &Hunted) -> Option<&Finding> {
    hunted.finding.as_ref().map(|(_, finding)| finding)
}

fn diagnosis(hunted: &Hunted) -> Option<&Diagnosis> {
    finding(hunted)?.diagnosis.as_ref()
}

/// A sanitizer stops the program midway, so what that run printed says nothing about its answer.
fn printed(finding: &Finding) -> Option<&str> {
    (finding.verdict != Verdict::UndefinedBehaviour).then_some(&finding.actual)
}

fn names(mistakes: &[Mistake]) -> String {
    mistakes.iter().map(Mistake::name).collect::<Vec<_>>().join("+")
}

fn explanation(mistakes: &[Mistake]) -> String {
    mistakes.iter().map(Mistake::explanation).collect::<Vec<_>>().join(" Also, ")
}

/// A few words on why a solution did not pass, for a table.
fn in_brief(hunted: &Hunted) -> String {
    let detail =
        finding(hunted).and_then(|finding| finding.cause.as_ref().or(finding.detail.as_ref()));
    let reason = hunted.reason.as_ref().and_then(|reason| {
        reason.lines().find(|line| line.contains("rror")).or(reason.lines().next())
    });
    let words = diagnosis(hunted)
        .map(|diagnosis| names(&diagnosis.mistakes))
        .or(detail.cloned())
        .or(reason.map(String::from));
    text::clip(&words.unwrap_or_default(), 100).into_owned()
}

fn verdict_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::RuntimeError => "runtime error",
        Verdict::TimeLimit => "time limit exceeded",
        Verdict::MemoryLimit => "memory limit exceeded",
        Verdict::OutputLimit => "output limit exceeded",
        Verdict::UndefinedBehaviour => "undefined behaviour",
        Verdict::CompileError => "compile error",
        Verdict::NotRun => "not run",
    }
}

fn share_words(Share { reached, possible }: Share) -> String {
    format!(
        "{} of {} ({}%)",
        indicatif::HumanCount(reached as u64),
        text::count(possible, "known situation"),
        100 * reached / possible
    )
}

/// The width of styled text on a terminal.
fn width(styled: &str) -> usize {
    anstream::adapter::strip_str(styled).map(UnicodeWidthStr::width).sum()
}

/// Lines up cells in columns.
fn table<Row: AsRef<[String]>>(rows: &[Row], gap: usize) -> String {
    let columns = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.as_ref().get(column))
            .map(|cell: &String| width(cell))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<_> = (0..columns).map(widest).collect();
    let line = |row: &Row| {
        let padded = row
            .as_ref()
            .iter()
            .zip(&widths)
            .map(|(cell, column)| format!("{cell}{}", " ".repeat(column + gap - width(cell))));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn indent(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect()
}

/// A test flush left and ready to paste, with its outputs.
fn counterexample(input: &str, outputs: &[(&str, &str)]) -> String {
    let shown = match input.len() <= 6000 {
        true => text::printable(input),
        false => format!(
            "(The input has {}: see the saved file.)\n",
            text::count(input.lines().count(), "line")
        ),
    };
    format!("\n{shown}\n{}", outputs::labelled(outputs))
}

fn saved_lines(saved: &Option<Saved>) -> String {
    let lines = |saved: &Saved| {
        let path = text::printable_line(&saved.path.to_string_lossy());
        format!("\n{BOLD}Saved{BOLD:#}   {path}\n{BOLD}Replay{BOLD:#}  {}\n", saved.replay)
    };
    saved.as_ref().map(lines).unwrap_or_default()
}
