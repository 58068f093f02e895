//! A limit such as `turn <= 1000` matters only in tests that end right beside it, which no random
//! test does. So where a surviving mutant's line names a number, the answer is climbed to it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::Mutants;
use super::arena::Fate;
use crate::judge;
use crate::model::Test;
use crate::rewrite::Kind;
use crate::search::Search;
use crate::suite::pool::Candidate;
use crate::workers::Workers;

/// In estimated microseconds, for all climbs and for one.
const BUDGET: (u64, u64) = (40_000_000, 15_000_000);

/// A higher limit takes longer to hit exactly.
const STEPS_FOR_A_UNIT: u64 = 60;
const FEWEST_STEPS: u64 = 20_000;

/// A climb starts from so many tests, whose answers are nearest.
const STARTS: usize = 32;

pub fn chase(
    mutants: &mut Mutants,
    pool: &mut Vec<Candidate>,
    seed: u64,
    workers: &Workers,
) -> Result<()> {
    let (mut left, mut hopeless) = (BUDGET.0, Vec::new());
    for mutant in 0..mutants.records.len() {
        let (record, edit) = (mutants.records[mutant], &mutants.arena.edits()[mutant]);
        let is_of_a_limit = matches!(edit.kind, Kind::Comparison | Kind::Number);
        if record.kills > 0 || record.is_broken || !is_of_a_limit || left == 0 {
            continue;
        }
        let origin = format!("a search for a mutant of line {}", edit.line);
        let top = pool.iter().filter_map(|candidate| judge::number(&candidate.answer)).max();
        let limit = top.and_then(|top| limit_in(&edit.before, top));
        let is_worth_it = |limit: &i64| hopeless.iter().filter(|&other| other == limit).count() < 2;
        let Some(limit) = limit.filter(is_worth_it) else { continue };
        let (found, spent) = climb(mutants, mutant, limit, pool, (seed, left.min(BUDGET.1)))?;
        left = left.saturating_sub(spent);
        if let Some(test) = found.filter(|test| pool.iter().all(|it| it.test.text() != test.text()))
        {
            pool.push(Candidate::new(mutants.problem, &test, &origin, &[])?);
            let last = pool.len() - 1;
            mutants.try_on(pool, &[last], workers)?;
        }
        hopeless.extend((mutants.records[mutant].kills == 0).then_some(limit));
    }
    Ok(())
}

/// The least number in the line that could bound answers, of which the greatest so far is `top`.
fn limit_in(line: &str, top: i64) -> Option<i64> {
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    let numbers = words.filter_map(|word| word.replace('_', "").parse::<i64>().ok());
    numbers.filter(|&number| number > 2 && number >= top - 1 && number / 16 <= top).min()
}

/// A test that kills the mutant or else comes nearest to the limit, and what the search cost.
fn climb(
    mutants: &Mutants,
    mutant: usize,
    limit: i64,
    pool: &[Candidate],
    (seed, budget): (u64, u64),
) -> Result<(Option<Test>, u64)> {
    // A negative answer usually means "never", which is no nearer to 1 than to 1000.
    let gap = |answer: &[u8]| {
        judge::number(answer).filter(|&number| number >= 0).map(|number| (number - limit).abs())
    };
    let mut starts: Vec<_> =
        pool.iter().filter_map(|it| Some((gap(&it.answer)?, &it.test))).collect();
    starts.sort_by_key(|&(gap, _)| gap);
    let starts: Vec<_> = starts.into_iter().take(STARTS).map(|(_, test)| test.clone()).collect();
    let spent = AtomicU64::new(0);
    let height = |test: &Test| {
        if spent.load(Relaxed) >= budget {
            return Ok(None);
        }
        let Some(bout) = mutants.arena.survey(std::slice::from_ref(test))?.remove(0) else {
            return Ok(None);
        };
        spent
            .fetch_add(bout.price * (1 + u64::from(mutants.arena.reaches(&bout, mutant))), Relaxed);
        let gap = gap(&bout.answer);
        Ok(match mutants.arena.fates(mutant, &[bout])?[0] {
            Fate::Survives => gap.map(|gap| -1 - gap),
            Fate::Dies | Fate::Breaks => Some(0),
        })
    };
    let steps = (limit as u64).saturating_mul(STEPS_FOR_A_UNIT);
    let steps = steps.max(FEWEST_STEPS).min(mutants.problem.oracle.affordable_answers());
    let found =
        Search::mix(mutants.problem, !seed ^ mutant as u64).climb(&height, &starts, steps)?;
    Ok((found.map(|(_, test)| test), spent.into_inner()))
}
