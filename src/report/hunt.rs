//! A hunt's results for the terminal.

use std::fmt::Write;
use std::path::Path;

use super::{
    BAD, BOLD, GOOD, HuntReport, Solution, board, counterexample, explanation, in_brief, indent,
    printed, saved_lines, share_words, table, verdict_words,
};
use crate::campaign::Share;
use crate::campaign::diagnose::Diagnosis;
use crate::campaign::examine::{Finding, line_named};
use crate::campaign::hunt::{Hunted, Origin};
use crate::campaign::trial::Verdict;
use crate::model::mistake::Slips;
use crate::model::oracle::Dropped;
use crate::model::trace::{Frame, Trace};
use crate::model::{Problem, Subtask};
use crate::runner::Mode;
use crate::text::{self, count, printable, printable_line};

/// With more solutions than this, each gets a row in a table and not a full account.
const MOST_IN_FULL: usize = 3;

pub fn text(report: &HuntReport) -> String {
    let solutions = &report.solutions;
    let mut parts = Vec::new();
    if solutions.len() <= MOST_IN_FULL {
        parts.extend(solutions.iter().map(|solution| in_full(report, solution)));
    } else {
        let replays: String = solutions
            .iter()
            .flat_map(|solution| &solution.saved)
            .map(|saved| format!("  {}\n", saved.replay))
            .collect();
        parts.extend((!replays.is_empty()).then(|| {
            format!("{BOLD}To see a counterexample and its explanation{BOLD:#}\n{replays}")
        }));
    }
    if solutions.len() > 1 {
        parts.push(summary(report));
    }
    parts.extend(report.problems.iter().map(dropped).filter(|lines| !lines.is_empty()));
    if !report.skipped.is_empty() {
        parts.push(
            super::skipped::text(&report.skipped)
                + &super::skipped::unrecognised(report.unrecognised),
        );
    }
    parts.join("\n")
}

fn styled(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Passed { GOOD } else { BAD };
    format!("{style}{}{style:#}", verdict_words(verdict))
}

pub fn in_full(report: &HuntReport, Solution { problem, hunted, saved, .. }: &Solution) -> String {
    let mut out = match report.is_problem_named {
        true => String::new(),
        false => format!("{BOLD}{}{BOLD:#}  {}\n", problem.id, problem.title),
    };
    out +=
        &format!("{}: {}", printable_line(&hunted.path.to_string_lossy()), styled(hunted.verdict));
    let timing = format!("({:.1} s, seed {})", hunted.time.as_secs_f64(), report.seed);
    match (&hunted.finding, &hunted.reason) {
        (Some((origin, finding)), _) => {
            out += &match origin {
                Origin::Sample(place) => {
                    format!(
                        " on the sample {}\n",
                        printable_line(&problem.inputs.sample_texts[*place].name)
                    )
                }
                Origin::Subtask => format!(" on a test of a subtask {timing}\n"),
                Origin::Given => " on a saved or given test\n".into(),
                Origin::Sequence(index) => format!(" on test {} {timing}\n", index + 1),
                Origin::Recheck if finding.verdict == Verdict::UndefinedBehaviour => {
                    ", though its answers were right\n".into()
                }
                Origin::Recheck => format!(" in a fresh process {timing}\n"),
            };
            out += &account(problem, &hunted.path, finding);
            out += &saved_lines(saved);
        }
        (None, Some(reason)) if reason.contains('\n') => {
            out += &format!("\n\n{}\n", printable(reason.trim_end()))
        }
        (None, Some(reason)) => out += &format!(": {}\n", printable(reason)),
        (None, None) => out += &passed(problem, hunted, &timing),
    }
    out += &subtasks(problem, hunted);
    hunted
        .notes
        .iter()
        .for_each(|note| _ = writeln!(out, "{BOLD}Note{BOLD:#}    {}.", printable_line(note)));
    out
}

fn passed(problem: &Problem, hunted: &Hunted, timing: &str) -> String {
    let firsts = [(hunted.samples, "sample"), (hunted.given_tests, "saved or given test")];
    let firsts: Vec<_> = firsts
        .into_iter()
        .filter(|&(number, _)| number > 0)
        .map(|(number, noun)| count(number, noun))
        .collect();
    let mut out = match (hunted.tests, firsts.join(", ")) {
        (0, given) => return format!(" {given}. Without --input, a full hunt is made.\n"),
        (tests, _) if firsts.is_empty() => format!(" {} {timing}\n", count(tests, "test")),
        (tests, firsts) => format!(" {firsts} and {} {timing}\n", count(tests, "other")),
    };
    if let Some(distinct) = hunted.distinct_tests.filter(|&count| 2 * (count as u64) < hunted.tests)
    {
        let _ = writeln!(
            out,
            "  Only {} of them were different.",
            indicatif::HumanCount(distinct as u64)
        );
    }
    if let Some(share) = Share::of(problem, hunted.situations) {
        let _ = writeln!(out, "  They reached {}.", share_words(share));
    }
    let _ = match hunted.mode {
        Some(Mode::Warm) => {
            write!(out, "  They ran warm; {} ran again in fresh processes", hunted.fresh_tests)
        }
        Some(Mode::FellBackToFresh) => {
            write!(out, "  Warm runs proved unreliable, so they fell back to fresh processes")
        }
        _ => write!(out, "  They ran in fresh processes"),
    };
    if hunted.sanitized_tests > 0 {
        let _ = write!(out, ", and {} under the sanitizers", hunted.sanitized_tests);
    }
    out + ".\n"
}

fn subtasks(problem: &Problem, hunted: &Hunted) -> String {
    let Some(points) = points(problem, hunted) else { return String::new() };
    let row = |(subtask, &verdict): (&Subtask, _)| {
        [printable_line(&subtask.name), count(subtask.points, "point"), styled(verdict)]
    };
    let rows: Vec<_> = problem.subtasks.iter().zip(&hunted.subtasks).map(row).collect();
    format!("\n{BOLD}Subtasks{BOLD:#}  {points}\n{}", indent(&table(&rows, 2)))
}

/// Such as "30 of 100 points".
fn points(problem: &Problem, hunted: &Hunted) -> Option<String> {
    let points = problem.subtasks.iter().map(|subtask| u64::from(subtask.points));
    let passed =
        points.clone().zip(&hunted.subtasks).filter(|&(_, &verdict)| verdict == Verdict::Passed);
    let won: u64 = passed.map(|(points, _)| points).sum();
    (!hunted.subtasks.is_empty())
        .then(|| format!("{won} of {}", count(points.sum::<u64>(), "point")))
}

fn dropped(problem: &Problem) -> String {
    let Dropped { reference_failed, references_differ } = problem.oracle.dropped();
    let reasons = [
        (references_differ, "on which the references differ"),
        (reference_failed, "that a reference fails on, as illegal"),
    ];
    let line =
        |(number, why)| (number > 0).then(|| format!("Dropped {} {why}.\n", count(number, "test")));
    reasons.into_iter().filter_map(line).collect()
}

fn account(problem: &Problem, path: &Path, finding: &Finding) -> String {
    // In the form that editors link.
    let position = |words| {
        line_named(words)
            .map(|line| format!("{}:{line}: ", printable_line(&path.to_string_lossy())))
            .unwrap_or_default()
    };
    let detail = |detail| format!("  {}{}\n", position(detail), printable_line(detail));
    let mut out = finding.detail.as_deref().map(detail).unwrap_or_default();
    let mut outputs = vec![("Expected", &*finding.expected)];
    outputs.extend(printed(finding).map(|printed| ("Printed", printed)));
    out += &counterexample(finding.test.text(), &outputs);
    if finding.is_flaky {
        out += "\nIt fails only now and then on this input. Look for randomness, timing or uninitialised values.\n";
    } else if !finding.is_fully_shrunk {
        out += "\nThe input is not fully shrunk, so there may be a smaller one.\n";
    }
    match (&finding.cause, &finding.diagnosis) {
        (Some(cause), _) => {
            out + &format!("\n{}{BOLD}Likely cause:{BOLD:#} {cause}\n", position(cause))
        }
        (None, Some(diagnosis)) => out + &diagnosed(problem, finding, diagnosis),
        (None, None) if finding.was_diagnosed => {
            out + "\nNo known mistake matches. `boardfuzz trace` shows the right game, move by move.\n"
        }
        (None, None) => out,
    }
}

fn diagnosed(problem: &Problem, finding: &Finding, diagnosis: &Diagnosis) -> String {
    let (label, those) = if diagnosis.mistakes.len() == 1 {
        ("mistake", "that mistake")
    } else {
        ("mistakes", "those mistakes")
    };
    let mut body = format!(
        "Your program and {those} print the same on all {} tried.\n",
        count(diagnosis.tests, "test")
    );
    for alternative in diagnosis.alternatives.iter() {
        let _ = writeln!(body, "This fits as well: {}", explanation(alternative));
    }
    let [right, wrong] = [Slips::NONE, Slips::of(&diagnosis.mistakes)]
        .map(|slips| problem.trace(&finding.test, slips));
    body.extend(right.zip(wrong).map(|(right, wrong)| parting(&right, &wrong)));
    format!(
        "\n{BOLD}Likely {label}:{BOLD:#} {}\n{}",
        explanation(&diagnosis.mistakes),
        indent(&body)
    )
}

/// The first move at which the games differ, drawn.
fn parting(right: &Trace, wrong: &Trace) -> String {
    let at = right.parting(wrong);
    let (ours, theirs) = (right.frames.get(at), wrong.frames.get(at));
    let end =
        |trace: &Trace| trace.frames.last().map(|frame| trace.moment(frame)).unwrap_or_default();
    // Where only the endings differ, the right game's last move is the one to see.
    let (heading, shown, mistaken) = match (ours, theirs) {
        (Some(ours), Some(theirs)) if !ours.looks_like(theirs) => {
            (format!("It first matters {}:", right.moment(ours)), at, Some(theirs))
        }
        (Some(ours), Some(_)) if right.left_out > 0 || wrong.left_out > 0 => (
            format!(
                "Every move is right until the recording of this long game stops, {}:",
                right.moment(ours)
            ),
            at,
            None,
        ),
        (None, _) => (
            format!("The right game stops {}, but the mistaken one goes on:", end(right)),
            at - 1,
            None,
        ),
        (Some(ours), None) if right.left_out > 0 => (
            format!(
                "The mistaken game stops {}, but the right one goes on {}:",
                end(wrong),
                right.moment(ours)
            ),
            at,
            None,
        ),
        (_, None) => (
            format!("The mistaken game stops {}.\nThe right one stops {}:", end(wrong), end(right)),
            right.frames.len() - 1,
            None,
        ),
        _ => (format!("Every move is right, and the game stops {}:", end(right)), at, None),
    };
    let frame = &right.frames[shown];
    // The earlier frame's marks are about another move.
    let unmarked = |at: usize| Frame { marked: Vec::new(), ..right.frames[at].clone() };
    let before = shown.checked_sub(1).map(unmarked);
    let before = before.as_ref();
    let boards = [
        before.map(|frame| ("Before", frame)),
        Some((if mistaken.is_some() { "Right" } else { "After" }, frame)),
        mistaken.map(|frame| ("With the mistake", frame)),
    ];
    let focus = board::focus(frame, mistaken.or(before).unwrap_or(frame));
    let boards = board::side_by_side(&Vec::from_iter(boards.into_iter().flatten()), right, focus);
    format!("{heading}\n\n{boards}\n{}\n{}", frame.sentence, right.legend)
}

fn summary(report: &HuntReport) -> String {
    let heading = ["Problem", "File", "Verdict", "Likely mistake"]
        .map(|title| format!("{BOLD}{title}{BOLD:#}"));
    let row = |Solution { problem, hunted, .. }: &Solution| {
        let words = points(problem, hunted)
            .into_iter()
            .chain([in_brief(hunted)])
            .chain(hunted.notes.iter().map(|note| format!("({note})")));
        [
            problem.id.clone(),
            printable_line(&hunted.path.to_string_lossy()),
            styled(hunted.verdict),
            printable_line(words.collect::<Vec<_>>().join(" ").trim()),
        ]
    };
    let rows = std::iter::once(heading).chain(report.solutions.iter().map(row));
    let first_column = usize::from(report.is_problem_named);
    let mut out = table(&Vec::from_iter(rows.map(|row| row[first_column..].to_vec())), 2);
    let counts: Vec<_> = report
        .labelled_mistake_counts()
        .into_iter()
        .map(|(name, count)| [format!("{count:>4}"), name])
        .collect();
    if !counts.is_empty() {
        let _ = write!(out, "\n{BOLD}Mistakes{BOLD:#}\n{}", table(&counts, 2));
    }
    let passed =
        report.solutions.iter().filter(|one| one.hunted.verdict == Verdict::Passed).count();
    let budget = report
        .time_each
        .map(|time| format!(", up to {} each", humantime::format_duration(time)))
        .unwrap_or_default();
    out + &format!(
        "\n{passed} of {} passed (seed {}{budget}).\n",
        text::count(report.solutions.len(), "solution"),
        report.seed
    )
}
