//! `--junit`: a test case for each solution, in a suite for each problem; or one for each problem
//! of a `diff`.

use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{DiffReport, HuntReport, Solution, in_brief, verdict_words};
use crate::campaign::trial::Verdict;
use crate::text;

pub fn hunt(report: &HuntReport) -> Result<String> {
    let case_of = |solution: &Solution| {
        let hunted = &solution.hunted;
        let kind = match hunted.verdict {
            Verdict::Passed => None,
            Verdict::NotRun => Some(NonSuccessKind::Error),
            _ => Some(NonSuccessKind::Failure),
        };
        let message = format!("{}: {}", verdict_words(hunted.verdict), in_brief(hunted));
        let trouble = kind.map(|kind| (kind, message.trim_end_matches(": ").to_owned()));
        case(
            &hunted.path.to_string_lossy(),
            hunted.time,
            trouble,
            &super::hunt::in_full(report, solution),
        )
    };
    document(report.problems.iter().map(|problem| {
        let own = report.solutions.iter().filter(|solution| solution.problem.id == problem.id);
        suite(&format!("hunt {}", problem.id), own.map(case_of))
    }))
}

pub fn diff(report: &DiffReport) -> Result<String> {
    let cases = report.problems.iter().map(|(problem, diff, saved)| {
        let trouble = match diff.mismatch {
            Some(_) => Some((NonSuccessKind::Failure, "the cores disagree".into())),
            None => diff.was_interrupted.then(|| (NonSuccessKind::Error, "interrupted".into())),
        };
        case(
            &problem.id,
            diff.tally.time,
            trouble,
            &super::diff::one(problem, diff, saved, report.seed),
        )
    });
    document([suite("diff", cases)])
}

fn case(
    name: &str,
    time: Duration,
    trouble: Option<(NonSuccessKind, String)>,
    styled: &str,
) -> TestCase {
    let account = anstream::adapter::strip_str(styled).to_string();
    let status = trouble.as_ref().map_or_else(TestCaseStatus::success, |(kind, message)| {
        let mut status = TestCaseStatus::non_success(*kind);
        status.set_message(text::printable_line(message)).set_description(account.as_str());
        status
    });
    let mut case = TestCase::new(text::printable_line(name), status);
    case.set_classname("boardfuzz").set_time(time);
    if trouble.is_none() {
        case.set_system_out(account);
    }
    case
}

fn suite(name: &str, cases: impl Iterator<Item = TestCase>) -> TestSuite {
    let mut suite = TestSuite::new(name);
    suite.add_test_cases(cases);
    suite
}

fn document(suites: impl IntoIterator<Item = TestSuite>) -> Result<String> {
    let xml = Report::new("boardfuzz").add_test_suites(suites).to_string()?;
    // XML has no way to write these two, and the library lets them through.
    Ok(xml.replace('\u{fffe}', "\\u{fffe}").replace('\u{ffff}', "\\u{ffff}"))
}
