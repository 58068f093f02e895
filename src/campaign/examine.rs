//! Turns a confirmed failure into a finding: shrunk, confirmed again and explained.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::diagnose::{Diagnosis, diagnose};
use super::extra_output;
use super::shrink::Shrinker;
use super::trial::{Failure, Proof, Trial, Verdict};
use crate::model::Test;
use crate::model::sequence::Sequence;
use crate::runner::{Ending, MEGABYTE, crash};
use crate::text;
use crate::workers::Workers;

/// Every candidate that still hangs uses up its time, so a hang gets less.
const SHRINK_TIME: Duration = Duration::from_secs(20);
const HANG_SHRINK_TIME: Duration = Duration::from_secs(4);

/// Of a program's output, so that a thousand findings stay small.
const MOST_KEPT_CHARS: usize = 16 << 10;

pub struct Finding {
    pub verdict: Verdict,
    pub test: Test,
    pub expected: String,
    pub actual: String,
    /// The exception, the signal or the limit.
    pub detail: Option<String>,
    /// One of the usual slips that have nothing to do with the rules.
    pub cause: Option<String>,
    pub diagnosis: Option<Diagnosis>,
    /// Whether the catalogue was consulted.
    pub was_diagnosed: bool,
    pub is_flaky: bool,
    pub is_fully_shrunk: bool,
}

impl Finding {
    /// The failure as it stands.
    pub fn new(trial: &Trial, failure: &Failure) -> Self {
        let actual = String::from_utf8_lossy(&failure.outcome.stdout);
        Self {
            verdict: failure.verdict,
            test: failure.test.clone(),
            expected: failure.expected.clone(),
            actual: text::clip(&actual, MOST_KEPT_CHARS.max(2 * failure.expected.len()))
                .into_owned(),
            detail: detail(trial, failure),
            cause: None,
            diagnosis: None,
            was_diagnosed: false,
            is_flaky: false,
            is_fully_shrunk: false,
        }
    }
}

/// Improves `finding` step by step, so that it is sound wherever an interrupt stops this.
pub fn examine(
    trial: &Trial,
    workers: &Workers,
    failure: Failure,
    finding: &mut Finding,
) -> Result<()> {
    let (failure, is_fully_shrunk) = shrink(trial, workers, failure)?;
    *finding = Finding { is_fully_shrunk, ..Finding::new(trial, &failure) };
    finding.is_flaky = is_flaky(trial, &failure)?;
    if finding.is_flaky || trial.is_sanitized {
        return Ok(());
    }
    if failure.verdict == Verdict::WrongAnswer {
        finding.diagnosis = diagnose(trial, workers, &failure)?;
        finding.was_diagnosed = trial.problem.rules.is_some();
    }
    if finding.diagnosis.is_none() {
        finding.cause = usual_slip(trial, &failure)?;
    }
    Ok(())
}

fn shrink(trial: &Trial, workers: &Workers, failure: Failure) -> Result<(Failure, bool)> {
    let is_costly =
        matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
    let shrinker = Shrinker {
        problem: trial.problem,
        workers,
        time: if is_costly { HANG_SHRINK_TIME } else { SHRINK_TIME },
        fresh_starts: if trial.is_slow() || trial.problem.rules.is_none() { 128 } else { 2048 },
        // A built-in problem's edits know its rules, and need none.
        detours: if trial.is_slow() || is_costly || trial.problem.rules.is_some() {
            0
        } else {
            1024
        },
    };
    let shrink_by = |proof| {
        let fails_alike = |tests: &[Test]| trial.first_failure(tests, proof, Some(failure.verdict));
        shrinker.shrink(failure.test.clone(), failure.clone(), fails_alike)
    };
    // Confirming only the end result saves a fresh process for each step on the way.
    let hasty = shrink_by(Proof::Lead)?;
    if hasty.test.text() == failure.test.text() {
        return Ok((failure, !hasty.was_cut_short));
    }
    if let Some(confirmed) = trial
        .run_fresh(&hasty.test, &hasty.failure.expected)?
        .filter(|f| f.verdict == failure.verdict)
    {
        return Ok((confirmed, !hasty.was_cut_short));
    }
    let careful = shrink_by(Proof::Confirmed)?;
    Ok((careful.failure, !careful.was_cut_short))
}

/// Repeats the test up to twenty times, as far as that is quick, to see whether it ever passes.
fn is_flaky(trial: &Trial, failure: &Failure) -> Result<bool> {
    let (started, fewest) =
        (Instant::now(), if failure.verdict == Verdict::TimeLimit { 1 } else { 3 });
    for repeat in 0..20 {
        if repeat >= fewest && started.elapsed() > Duration::from_millis(150) {
            break;
        }
        if trial.run_fresh(&failure.test, &failure.expected)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn detail(trial: &Trial, failure: &Failure) -> Option<String> {
    let (source, limits, outcome) =
        (trial.program.source(), trial.program.limits(), &failure.outcome);
    match failure.verdict {
        Verdict::RuntimeError => Some(crash::describe(outcome, source)),
        Verdict::UndefinedBehaviour => crash::sanitizer_report(outcome, source),
        Verdict::TimeLimit => {
            Some(format!("it did not finish within {} s of CPU time", limits.time.as_secs_f64()))
        }
        Verdict::MemoryLimit => {
            Some(format!("it needed more than {} MB", limits.memory / MEGABYTE))
        }
        Verdict::OutputLimit => {
            Some(format!("it printed more than {} MB", limits.output / MEGABYTE))
        }
        // An exception in a second thread leaves the exit status at 0.
        _ => crash::exception(outcome, source).filter(|_| outcome.stdout.is_empty()),
    }
}

/// These slips spoil every test, so a few more are run before one is blamed.
fn usual_slip(trial: &Trial, failure: &Failure) -> Result<Option<String>> {
    if prints_extra(trial, failure)? {
        return Ok(Some("it prints the right answer among other output. Remove the debug prints, or send them to standard error.".into()));
    }
    let Some(line) = trial.program.source().line_that_opens_a_file() else { return Ok(None) };
    let mut others = Vec::new();
    for test in Sequence::mix(trial.problem, 0).fresh().take(3) {
        let test = test?;
        others.push(trial.run_fresh(&test, &trial.problem.answer(&test)?)?);
    }
    // A program that reads nothing prints the same every time, which may be right by luck.
    let mut failures = others.iter().flatten();
    let ignores_input = failures.clone().count() >= 2
        && failures.all(|other| other.outcome.stdout == failure.outcome.stdout);
    Ok(ignores_input.then(|| {
        format!("line {line} opens a local file. The judge has none: read standard input.")
    }))
}

fn prints_extra(trial: &Trial, failure: &Failure) -> Result<bool> {
    let (expected, printed) = (failure.expected.as_bytes(), &failure.outcome.stdout);
    let may_have_extra =
        expected.trim_ascii().is_empty() || extra_output::explains(&[(expected, printed)]);
    if failure.outcome.ending != Ending::Exited(0) || !may_have_extra {
        return Ok(false);
    }
    let mut seen = vec![(failure.expected.clone(), printed.clone())];
    let opening = trial.problem.opening().iter().cloned().map(Ok);
    for test in opening.chain(Sequence::mix(trial.problem, 0).fresh().take(20)) {
        let test = test?;
        for outcome in trial.program.run_some(&[test.text()])? {
            if !outcome.exited_cleanly() {
                return Ok(false);
            }
            seen.push((trial.problem.answer(&test)?, outcome.stdout));
        }
    }
    Ok(extra_output::explains(&Vec::from_iter(seen.iter().map(|(a, b)| (a.as_bytes(), &b[..])))))
}
