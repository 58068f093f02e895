//! Names the mistake behind a wrong answer. A wrong diagnosis is worse than none, so a mistake
//! is named only if it predicts every output seen, on tests chosen to prove it wrong.

use std::sync::Mutex;

use anyhow::Result;

use super::trial::{Failure, Trial};
use crate::checks;
use crate::model::Test;
use crate::model::mistake::{Mistake, MistakeSet};
use crate::model::sequence::Sequence;
use crate::random;
use crate::workers::{Workers, lock};

pub struct Diagnosis {
    /// One mistake, or a pair.
    pub mistakes: Vec<Mistake>,
    /// Others that fit as well.
    pub alternatives: Vec<Vec<Mistake>>,
    /// How many outputs they all predict.
    pub tests: usize,
}

/// A test and what the program printed.
type Observation = (Test, Vec<u8>);

pub fn diagnose(trial: &Trial, workers: &Workers, failure: &Failure) -> Result<Option<Diagnosis>> {
    let catalogue = trial.problem.mistakes();
    if catalogue.is_empty() {
        return Ok(None);
    }
    let (extra, most_telling) = if trial.is_slow() { (0, 20) } else { (100, 100) };
    let mut pool = Sequence::mix(trial.problem, 0).fresh();
    let mut tests = trial.problem.opening().to_vec();
    tests.extend(pool.by_ref().take(extra).collect::<Result<Vec<_>>>()?);
    let mut seen = vec![(failure.test.clone(), failure.outcome.stdout.clone())];
    let mut suspects = Vec::new();
    // Each round tries to refute the suspects that the last one left.
    for round in 0.. {
        let Some(observed) = observe(trial, workers, &tests)? else { return Ok(None) };
        seen.extend(observed);
        // Some pairs of mistakes never end a game, but so do countless other bugs.
        if seen.iter().all(|(_, output)| *output == seen[0].1) {
            return Ok(None);
        }
        let left = explanations(workers, catalogue, &seen);
        let is_settled = round > 0 && (left == suspects || round == 3);
        suspects = left;
        if suspects.is_empty() || is_settled {
            break;
        }
        let rng = &mut random::stream(0, round);
        let mut candidates: Vec<_> =
            (0..most_telling).filter_map(|_| failure.test.mutate(rng)).collect();
        candidates.extend(pool.by_ref().take(1000).collect::<Result<Vec<_>>>()?);
        tests = telling(workers, &suspects, &candidates, most_telling);
    }
    let mut suspects = suspects.into_iter();
    Ok(suspects.next().map(|mistakes| Diagnosis {
        mistakes,
        alternatives: suspects.collect(),
        tests: seen.len(),
    }))
}

/// `None` if the program crashes or hangs on a test, which no mistake predicts.
fn observe(trial: &Trial, workers: &Workers, tests: &[Test]) -> Result<Option<Vec<Observation>>> {
    let seen = Mutex::new(Vec::new());
    let broke = workers.find(tests, |chunk| {
        let inputs: Vec<_> = chunk.iter().map(|test| test.text()).collect();
        let inputs: Vec<_> = inputs.iter().map(String::as_str).collect();
        let mut next = 0;
        while next < chunk.len() {
            for mut outcome in trial.program.run_some(&inputs[next..])? {
                if outcome.was_warm && !outcome.exited_cleanly() {
                    outcome = trial.program.run_fresh(inputs[next], &[])?;
                }
                // No mistake prints more than twice what it reads.
                if !outcome.exited_cleanly() || outcome.stdout.len() > 2 * inputs[next].len() {
                    return Ok(Some((next, ())));
                }
                lock(&seen).push((chunk[next].clone(), outcome.stdout));
                next += 1;
            }
        }
        Ok(None)
    })?;
    Ok(broke.is_none().then(|| std::mem::take(&mut *lock(&seen))))
}

fn predict(test: &Test, mistakes: &[Mistake]) -> String {
    test.game().map(|game| game.mistaken(MistakeSet::of(mistakes))).unwrap_or_default()
}

/// The single mistakes that predict all that was seen or, if there is none, the pairs. A pair
/// that cancels out is dropped with the rest, since it cannot predict the wrong answer.
fn explanations(
    workers: &Workers,
    catalogue: &[Mistake],
    seen: &[Observation],
) -> Vec<Vec<Mistake>> {
    let fitting = |candidates: Vec<Vec<Mistake>>| -> Vec<_> {
        let fits = |mistakes: &Vec<Mistake>| {
            // The first is the counterexample, which may be long. The short ones after it refute sooner.
            seen[1..]
                .iter()
                .chain(&seen[..1])
                .all(|(test, output)| checks::same_tokens(&predict(test, mistakes), output))
        };
        let verdicts = workers.map(&candidates, fits);
        candidates
            .into_iter()
            .zip(verdicts)
            .filter_map(|(mistakes, fits)| fits.then_some(mistakes))
            .collect()
    };
    let singles = fitting(catalogue.iter().map(|&mistake| vec![mistake]).collect());
    if !singles.is_empty() {
        return singles;
    }
    let pairs = (0..catalogue.len())
        .flat_map(|second| (0..second).map(move |first| vec![catalogue[first], catalogue[second]]));
    fitting(pairs.collect())
}

/// Tests on which the suspects differ from each other, then those on which they are wrong.
fn telling(
    workers: &Workers,
    suspects: &[Vec<Mistake>],
    candidates: &[Test],
    most: usize,
) -> Vec<Test> {
    let worth = workers.map(candidates, |test| {
        let predictions: Vec<_> =
            suspects.iter().take(8).map(|mistakes| predict(test, mistakes)).collect();
        let splits = predictions.iter().any(|prediction| *prediction != predictions[0]);
        (splits, test.game().is_some_and(|game| game.answer() != predictions[0]))
    });
    let mut ranked: Vec<_> = candidates
        .iter()
        .zip(worth)
        .filter(|&(_, (splits, is_wrong))| splits || is_wrong)
        .collect();
    ranked.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
    ranked.into_iter().take(most).map(|(test, _)| test.clone()).collect()
}
