//! Looks for one small edit that makes a failing solution pass.
//!
//! Many edits pass the counterexample, so each is sieved: first by the `evidence`, a few hundred
//! tests in one switched build, and then by a `proof`, with a build and a hunt of its own.

mod evidence;
mod near;
mod proof;

use std::time::{Duration, Instant};

use anyhow::Result;

use super::examine::{Finding, line_named};
use super::hunt::{Hunt, Hunted};
use super::trial::Verdict;
use crate::interrupt::{self, Interrupted};
use crate::judge;
use crate::model::HEAVY;
use crate::rewrite::{Edit, Kind, Mutants, Tuning};
use crate::runner::Settings;
use crate::runner::language::Language;
use crate::workers::Workers;
use evidence::Evidence;
use proof::{Proof, Proved};

/// The costliest test that is sure to be quick, even in an interpreter or unoptimised.
const LIGHT: u64 = HEAVY / 10;

pub struct Fix {
    /// From 1.
    pub line: usize,
    /// The whole line, as it is and as it would be.
    pub before: String,
    pub after: String,
    /// How many the edited solution has passed.
    pub tests: u64,
}

/// Gives up when the time is over, or at an interrupt. Nothing else may run meanwhile.
pub fn find(
    hunt: &Hunt,
    hunted: &Hunted,
    time: Duration,
    workers: &Workers,
) -> Result<Option<Fix>> {
    let Some((_, finding)) = &hunted.finding else { return Ok(None) };
    // What fails by chance, or only just, would pass by chance under some edit.
    let is_over_a_limit = matches!(finding.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    if finding.is_flaky || (is_over_a_limit && hunt.problem.cost(&finding.test) > LIGHT) {
        return Ok(None);
    }
    let sanitize = hunt.sanitize || finding.verdict != Verdict::WrongAnswer;
    let proof = Proof {
        hunt: &Hunt { sanitize, ..*hunt },
        finding,
        workers,
        started: Instant::now(),
        time,
    };
    match interrupt::within(time, || search(&proof, hunted)) {
        Err(error) if error.is::<Interrupted>() => Ok(None),
        result => result,
    }
}

fn search(proof: &Proof, hunted: &Hunted) -> Result<Option<Fix>> {
    let Proof { hunt, finding, workers, .. } = *proof;
    let tuning = if hunt.sanitize { Tuning::Trapping } else { Tuning::QuickBuild };
    let (allowance, settings) = (&hunt.problem.allowance, impatient(hunt, hunted, finding));
    // No samples: a solution with undefined behaviour is meant to do otherwise in this build.
    let Some(mutants) = Mutants::build(&hunted.path, allowance, &settings, &[], tuning, |_| true)?
    else {
        return Ok(None);
    };
    let known: Vec<_> = [&finding.test].into_iter().chain(&hunted.first_failing).cloned().collect();
    let mut evidence = Evidence::gather(hunt.problem, &mutants, known, hunt.plan.seed, workers)?;
    let suspects = suspects(&mutants, &evidence, finding);
    let mut rest = &suspects[..];
    while let Some((place, ())) =
        workers.find(rest, |edits| Ok(evidence.first_to_pass(edits)?.map(|at| (at, ()))))?
    {
        let index = rest[place as usize];
        rest = &rest[place as usize + 1..];
        match proof.of(mutants.source(index), &evidence.failing_tests())? {
            Proved::Passes(tests) => {
                let Edit { line, before, after, .. } = mutants.edits()[index].clone();
                return Ok(Some(Fix { line, before, after, tests }));
            }
            Proved::FailsOn(test) => evidence.add_refutation(test),
            Proved::Nothing => {}
        }
    }
    Ok(None)
}

/// An edit that hangs where fuel is not counted must not use up the search's time.
fn impatient(hunt: &Hunt, hunted: &Hunted, finding: &Finding) -> Settings {
    let starts_slowly =
        Language::of(&hunted.path, hunt.settings.language).is_some_and(Language::starts_slowly);
    let short = Duration::from_millis(if starts_slowly { 1000 } else { 200 });
    let time_limit = (hunt.problem.cost(&finding.test) <= LIGHT).then_some(short);
    Settings { time_limit: time_limit.or(hunt.settings.time_limit), ..hunt.settings.clone() }
}

/// The edits worth trying, the likeliest first. One that needs a build of its own comes late,
/// unless the failure points to it.
fn suspects(mutants: &Mutants, evidence: &Evidence, finding: &Finding) -> Vec<usize> {
    let crash = Crash::of(finding);
    let unlikeliness = |edit: &Edit| {
        let is_at_crash = crash.line == Some(edit.line);
        let rank = match edit.kind {
            Kind::WiderType if crash.may_be_overflow => 2,
            Kind::LargerArray
                if finding.verdict == Verdict::WrongAnswer && !evidence.has_crashes() =>
            {
                return None;
            }
            Kind::WiderType => return None,
            Kind::LargerArray
                if crash.line.is_none_or(|line| mutants.is_array_named_on(edit, line)) =>
            {
                5
            }
            _ if !edit.is_switched() => edit.rank + 8,
            _ => edit.rank,
        };
        Some(
            10 * u32::from(rank) + evidence.innocence(edit)? / 4 + if is_at_crash { 0 } else { 25 },
        )
    };
    let edits = mutants.edits().iter().enumerate();
    let mut ranked: Vec<_> =
        edits.filter_map(|(index, edit)| Some((unlikeliness(edit)?, index))).collect();
    ranked.sort();
    ranked.into_iter().map(|(_, index)| index).collect()
}

/// What a finding tells of where and how the solution went wrong.
struct Crash {
    line: Option<usize>,
    may_be_overflow: bool,
}

impl Crash {
    fn of(finding: &Finding) -> Self {
        let detail = finding.detail.as_ref().or(finding.cause.as_ref()).map_or("", String::as_str);
        let line = line_named(detail);
        let mut answers = judge::tokens(finding.expected.as_bytes()).filter_map(judge::number);
        let may_be_overflow = detail.contains("integer overflow")
            || answers.any(|answer| i32::try_from(answer).is_err());
        Self { line, may_be_overflow }
    }
}
