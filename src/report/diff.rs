//! The results of `diff` for the terminal.

use super::{BAD, DiffReport, GOOD, Saved, counterexample, saved_lines, share_words};
use crate::campaign::Share;
use crate::campaign::diff::Diff;
use crate::model::Problem;
use crate::text;

pub fn text(report: &DiffReport) -> String {
    report
        .problems
        .iter()
        .map(|(problem, diff, saved)| one(problem, diff, saved, report.seed))
        .collect()
}

pub fn answer_words(answer: &Result<String, String>) -> String {
    answer.clone().unwrap_or_else(|message| format!("panicked: {message}"))
}

pub fn one(problem: &Problem, diff: &Diff, saved: &Option<Saved>, seed: u64) -> String {
    let (id, tally) = (&problem.id, &diff.tally);
    let run = format!(
        "{} ({:.1} s, seed {seed})",
        text::count(tally.tests, "test"),
        tally.time.as_secs_f64()
    );
    let Some(mismatch) = &diff.mismatch else {
        let reached = Share::of(problem, tally.highlights.situations())
            .map(|share| format!(", reaching {}", share_words(share)));
        return match tally.tests {
            _ if diff.was_interrupted => format!("{id}: interrupted after {run}\n"),
            0 => format!("{id}: {GOOD}the cores agree{GOOD:#} on the given test\n"),
            _ => format!(
                "{id}: {GOOD}the cores agree{GOOD:#} on {run}{}\n",
                reached.unwrap_or_default()
            ),
        };
    };
    let (naive, fast) = (
        answer_words(&mismatch.disagreement.expected),
        answer_words(&mismatch.disagreement.actual),
    );
    let shown = counterexample(mismatch.test.text(), &[("Naive", &naive), ("Fast", &fast)]);
    format!("{id}: {BAD}the cores disagree{BAD:#} after {run}\n{shown}{}\n", saved_lines(saved))
}
