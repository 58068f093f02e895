//! `--json`. Scripts depend on these fields, so add to them and never change them.

use serde_json::{Value, json};

use super::diff::answer_words;
use super::{DiffReport, HuntReport, Solution, diagnosis, explanation, finding, names};
use crate::campaign::Share;
use crate::campaign::hunt::Origin;
use crate::campaign::trial::Verdict;

pub fn hunt(report: &HuntReport) -> Value {
    let counts = report
        .mistake_counts()
        .into_iter()
        .map(|((problem, mistake), count)| json!({"problem": problem, "mistake": mistake, "count": count}));
    let solutions = report.solutions.iter().map(solution);
    let skipped = report
        .skipped
        .iter()
        .map(|skipped| json!({"path": skipped.path.to_string_lossy(), "reason": skipped.reason}));
    json!({
        "problem": report.sole_problem().map(|problem| &problem.id),
        "seed": report.seed,
        "solutions": solutions.collect::<Vec<_>>(),
        "mistakes": counts.collect::<Vec<_>>(),
        "skipped": skipped.collect::<Vec<_>>(),
        "unrecognised": report.unrecognised,
        "dropped": report.sole_problem().map(|problem| problem.oracle.dropped()),
    })
}

fn solution(Solution { problem, hunted, saved, fix }: &Solution) -> Value {
    let finding = finding(hunted);
    let failing_index = match hunted.finding {
        Some((Origin::Sequence(index), _)) => Some(index),
        _ => None,
    };
    let situations = Share::of(problem, hunted.situations);
    json!({
        "path": hunted.path.to_string_lossy(),
        "problem": problem.id,
        "verdict": hunted.verdict,
        "reason": hunted.reason,
        "flaky": finding.is_some_and(|finding| finding.is_flaky),
        "tests": hunted.tests,
        "distinct_tests": hunted.distinct_tests.filter(|_| hunted.verdict == Verdict::Passed),
        "seconds": hunted.time.as_secs_f64(),
        "failing_index": failing_index,
        "samples": hunted.samples,
        "saved_tests": hunted.given_tests,
        "fresh_tests": hunted.fresh_tests,
        "sanitized_tests": hunted.sanitized_tests,
        "mode": hunted.mode,
        "situations": situations.filter(|_| hunted.verdict == Verdict::Passed),
        "subtasks": Value::from_iter(problem.subtasks.iter().zip(&hunted.subtasks).map(|(subtask, verdict)| {
            json!({"name": subtask.name, "points": subtask.points, "verdict": verdict})
        })),
        "counterexample": finding.map(|finding| json!({
            "input": finding.test.text(),
            "expected": finding.expected,
            "actual": finding.actual,
        })),
        "detail": finding.and_then(|finding| finding.detail.as_ref()),
        "cause": finding.and_then(|finding| finding.cause.as_ref()),
        "diagnosis": diagnosis(hunted).map(|diagnosis| json!({
            "mistake": names(&diagnosis.mistakes),
            "explanation": explanation(&diagnosis.mistakes),
            "alternatives": Value::from_iter(diagnosis.alternatives.iter().map(|set| names(set))),
        })),
        "fix": fix.as_ref().map(|fix| json!({"line": fix.line, "before": fix.before, "after": fix.after})),
        "saved": saved.as_ref().map(|saved| saved.path.to_string_lossy()),
        "replay": saved.as_ref().map(|saved| &saved.replay),
        "notes": hunted.notes,
    })
}

pub fn diff(report: &DiffReport) -> Value {
    let problems = report.problems.iter().map(|(problem, diff, saved)| {
        let situations = Share::of(problem, diff.tally.highlights.situations());
        json!({
            "problem": problem.id,
            "verdict": match diff.mismatch {
                Some(_) => "mismatch",
                None if diff.was_interrupted => "not-run",
                None => "passed",
            },
            "tests": diff.tally.tests,
            "seconds": diff.tally.time.as_secs_f64(),
            "situations": situations.filter(|_| diff.mismatch.is_none()),
            "counterexample": diff.mismatch.as_ref().map(|mismatch| json!({
                "input": mismatch.test.text(),
                "expected": answer_words(&mismatch.disagreement.expected),
                "actual": answer_words(&mismatch.disagreement.actual),
            })),
            "saved": saved.as_ref().map(|saved| saved.path.to_string_lossy()),
            "replay": saved.as_ref().map(|saved| &saved.replay),
        })
    });
    json!({"seed": report.seed, "problems": problems.collect::<Vec<_>>()})
}
