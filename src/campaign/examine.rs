//! Turns a confirmed failure into a finding: shrunk, confirmed again and explained.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::diagnose::{Diagnosis, diagnose};
use super::hints;
use super::shrink::Shrinker;
use super::trial::{Failure, Proof, Trial, Verdict};
use crate::model::Test;
use crate::model::oracle::Inconsistent;
use crate::runner::source::pattern;
use crate::runner::{MEGABYTE, Program, crash};
use crate::text;
use crate::workers::{Deadline, Workers};

/// Every candidate that still hangs uses up its time, so a hang gets less.
const SHRINK_TIME: Duration = Duration::from_secs(20);
const HANG_SHRINK_TIME: Duration = Duration::from_secs(4);

/// Of a program's output, so that a thousand findings stay small.
const MOST_KEPT_CHARS: usize = 16 << 10;

const CHECKER_SAYS: &str = "the checker says: ";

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
        let kept =
            failure.outcome.stdout.len().min(4 * MOST_KEPT_CHARS.max(2 * failure.expected.len()));
        let actual = text::decode(&failure.outcome.stdout[..kept]);
        Self {
            verdict: failure.verdict,
            test: failure.test.clone(),
            expected: text::decode(&failure.expected).into(),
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

/// The line of the solution that a finding's detail or cause names.
pub fn line_named(words: &str) -> Option<usize> {
    // A checker's lines are those of the output.
    let found = pattern(r"(?:\(|^|from )line (\d+)")
        .captures(words)
        .filter(|_| !words.starts_with(CHECKER_SAYS))?;
    found[1].parse().ok()
}

/// Improves `finding` step by step, so that it is sound wherever an error stops this.
pub fn examine(
    trial: &Trial,
    workers: &Workers,
    failure: Failure,
    finding: &mut Finding,
) -> Result<()> {
    // A sample is certain to be legal, which a test within guessed limits is not.
    let inputs = &trial.problem.inputs;
    let (failure, is_fully_shrunk) = match inputs.has_guesses() && inputs.is_sample(&failure.test) {
        true => (failure, true),
        false => shrink(trial, workers, failure)?,
    };
    *finding = Finding { is_fully_shrunk, ..Finding::new(trial, &failure) };
    finding.is_flaky = is_flaky(trial, workers, &failure)?;
    if finding.is_flaky || trial.is_sanitized {
        return Ok(());
    }
    if failure.verdict == Verdict::WrongAnswer {
        finding.diagnosis = diagnose(trial, workers, &failure)?;
        finding.was_diagnosed = !trial.problem.mistakes().is_empty();
    }
    if finding.diagnosis.is_none() {
        finding.cause = hints::usual_slip(trial, &failure)?;
    }
    Ok(())
}

fn shrink(trial: &Trial, workers: &Workers, failure: Failure) -> Result<(Failure, bool)> {
    let is_costly =
        matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
    let is_slow = trial.is_slow() || is_costly;
    let shrinker = Shrinker {
        problem: trial.problem,
        workers,
        time: if is_costly { HANG_SHRINK_TIME } else { SHRINK_TIME },
        fresh_starts: if is_slow { 128 } else { 1024 },
        detours: if is_slow { 0 } else { 512 },
    };
    let shrink_by = |proof| {
        let fails_alike = |tests: &[Test]| {
            trial.first_failure(tests, Program::run_some, proof, Some(failure.verdict))
        };
        shrinker.shrink(failure.test.clone(), failure.clone(), fails_alike)
    };
    // Confirming only the end result saves a fresh process for each step on the way.
    let hasty = shrink_by(Proof::Lead)?;
    if hasty.test.text() == failure.test.text() {
        return Ok((failure, !hasty.was_cut_short));
    }
    match trial.run_fresh(&hasty.test) {
        Ok(Some(confirmed)) if confirmed.verdict == failure.verdict => {
            return Ok((confirmed, !hasty.was_cut_short));
        }
        Err(error) if error.is::<Inconsistent>() => return Err(error),
        _ => {}
    }
    let careful = shrink_by(Proof::Confirmed)?;
    Ok((careful.failure, !careful.was_cut_short))
}

/// Repeats the test up to twenty times, as far as that is quick, to see whether it ever passes.
fn is_flaky(trial: &Trial, workers: &Workers, failure: &Failure) -> Result<bool> {
    let fewest = match failure.verdict {
        Verdict::TimeLimit => 1,
        _ if trial.program.varies() => 8,
        _ => 3,
    };
    let deadline = Deadline { at: Instant::now() + Duration::from_millis(100), not_before: fewest };
    let scan = workers.scan(0..20, Some(deadline), |attempts| {
        for (offset, attempt) in attempts.enumerate() {
            if trial.run_again(&failure.test, attempt as u32)?.is_none() {
                return Ok(Some((offset, ())));
            }
        }
        Ok(None)
    });
    Ok(scan?.found.is_some())
}

fn detail(trial: &Trial, failure: &Failure) -> Option<String> {
    let (source, limits, outcome) =
        (trial.program.source(), trial.program.limits(), &failure.outcome);
    match failure.verdict {
        Verdict::RuntimeError => Some(crash::describe(outcome, source)),
        Verdict::UndefinedBehaviour => crash::sanitizer_report(outcome, source),
        Verdict::TimeLimit if outcome.was_asleep => Some(format!(
            "it slept or waited for well over {} s, and did not finish",
            limits.time.as_secs_f64()
        )),
        Verdict::TimeLimit => {
            Some(format!("it did not finish within {} s of CPU time", limits.time.as_secs_f64()))
        }
        Verdict::MemoryLimit => {
            Some(format!("it needed more than {} MB", limits.memory / MEGABYTE))
        }
        Verdict::OutputLimit => {
            Some(format!("it printed more than {} MB", limits.output / MEGABYTE))
        }
        _ if let Some(words) = &failure.objection => Some(format!("{CHECKER_SAYS}{words}")),
        // An exception in a second thread leaves the exit status at 0.
        _ => crash::exception(outcome, source).filter(|_| outcome.stdout.is_empty()),
    }
}
