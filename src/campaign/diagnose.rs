//! Names the mistake behind a wrong answer. A wrong diagnosis is worse than none, so a mistake
//! is named only if it predicts every output seen, on tests chosen to prove it wrong.

use std::sync::Mutex;

use anyhow::Result;

use super::trial::{Failure, Trial};
use crate::model::mistake::{Form, Mistake, Slips};
use crate::model::{HEAVY, Problem, Test};
use crate::search::{Search, climb};
use crate::workers::{Workers, lock};
use crate::{judge, random};

/// To narrow down a limit, each search for a test may play this many turns in all, and so many of
/// the searches may fail.
const CLIMB_TURNS: u64 = 50_000_000;
const MOST_CLIMB_STEPS: u64 = 60_000;
const MOST_FAILED_CLIMBS: u32 = 2;

/// No game is played further than this to check a number that a program printed.
const MOST_TURNS: i64 = 10_000_000;

pub struct Diagnosis {
    /// One mistake, or a pair.
    pub mistakes: Vec<Mistake>,
    /// Others that fit as well.
    pub alternatives: Vec<Vec<Mistake>>,
    /// How many outputs they all predict.
    pub tests: usize,
}

enum Pinned {
    At(Mistake),
    Not,
    /// The program failed in another way on a test that was made for this.
    Broke,
}

struct Inquiry<'a> {
    trial: &'a Trial<'a>,
    problem: &'a Problem,
    workers: &'a Workers,
    /// Tests and what the program printed, from the quickest to play, since they refute soonest.
    seen: Vec<(Test, Vec<u8>)>,
}

pub fn diagnose(trial: &Trial, workers: &Workers, failure: &Failure) -> Result<Option<Diagnosis>> {
    let problem = trial.problem;
    if problem.mistakes().is_empty() {
        return Ok(None);
    }
    let seen = vec![(failure.test.clone(), failure.outcome.stdout.clone())];
    let mut inquiry = Inquiry { trial, problem, workers, seen };
    let (extra, most_telling) = if trial.is_slow() { (0, 20) } else { (100, 100) };
    let most_cost = HEAVY.max(problem.cost(&failure.test));
    let is_light = |test: &Test| problem.cost(test) <= most_cost;
    let mut pool = Search::mix(problem, 0).tests();
    let mut tests =
        [problem.opening()?.to_vec(), pool.by_ref().take(extra).collect::<Result<_>>()?].concat();
    let mut suspects = Vec::new();
    // Each round tries to refute the suspects that the last one left.
    for round in 0.. {
        tests.retain(is_light);
        // Some pairs of mistakes never end a game, but so do countless other bugs.
        if !inquiry.observe(&tests)?
            || inquiry.seen.iter().all(|(_, output)| *output == inquiry.seen[0].1)
        {
            return Ok(None);
        }
        let left = inquiry.explanations(round == 0, &suspects)?;
        let is_settled = round > 0 && (left == suspects || round == 3);
        suspects = left;
        if suspects.is_empty() || is_settled {
            break;
        }
        let rng = &mut random::stream(0, round);
        let mutants =
            (0..most_telling).filter_map(|_| problem.inputs.mutate(&failure.test, rng).transpose());
        let mutants = mutants.take(if most_cost > HEAVY { 4 } else { usize::MAX });
        let rare = if round == 0 { problem.rare_tests() } else { Vec::new() };
        let candidates = rare
            .into_iter()
            .map(Ok)
            .chain(mutants)
            .chain(pool.by_ref().take(1000))
            .collect::<Result<Vec<_>>>()?;
        tests = inquiry.telling(&suspects, &candidates, most_telling);
    }
    let mut suspects = suspects.into_iter();
    Ok(suspects.next().map(|mistakes| Diagnosis {
        mistakes,
        alternatives: suspects.collect(),
        tests: inquiry.seen.len(),
    }))
}

impl Inquiry<'_> {
    /// `false` if the program crashes, hangs or rambles on a test, which no mistake predicts.
    fn observe(&mut self, tests: &[Test]) -> Result<bool> {
        let (program, seen) = (self.trial.program, Mutex::new(&mut self.seen));
        let broke = self.workers.find(tests, |chunk| {
            let inputs: Vec<_> = chunk.iter().map(Test::text).collect();
            let mut next = 0;
            while next < chunk.len() {
                for mut outcome in program.run_some(&inputs[next..])? {
                    if outcome.was_warm && !outcome.exited_cleanly() {
                        outcome = program.run_fresh(inputs[next], &[])?;
                    }
                    if !outcome.exited_cleanly()
                        || outcome.stdout.len() > 64 + 8 * inputs[next].len()
                    {
                        return Ok(Some((next, ())));
                    }
                    lock(&seen).push((chunk[next].clone(), outcome.stdout));
                    next += 1;
                }
            }
            Ok(None)
        })?;
        self.seen.sort_by_cached_key(|(test, _)| (self.problem.cost(test), test.text().to_owned()));
        Ok(broke.is_none())
    }

    fn predicts(&self, mistakes: &[Mistake], (test, output): &(Test, Vec<u8>)) -> bool {
        let is_printed_with = |slips| {
            self.problem
                .mistaken(test, slips)
                .is_some_and(|predicted| judge::accepts(predicted.as_bytes(), output))
        };
        // A much higher limit lets a game print the turn on which it really ends.
        let is_true_ending = || {
            let turn = judge::number(output).filter(|turn| (1..=MOST_TURNS).contains(turn));
            self.problem
                .limit_mistake()
                .zip(turn)
                .is_some_and(|(limit, turn)| is_printed_with(limit.with_number(turn).slips))
        };
        is_printed_with(Slips::of(mistakes))
            || match mistakes {
                [only] if only.form == Form::Sometimes => is_printed_with(Slips::NONE),
                [only] => only.is_vague && is_true_ending(),
                _ => false,
            }
    }

    fn first_wrong(&self) -> Option<&(Test, Vec<u8>)> {
        self.seen.iter().find(|(test, output)| {
            !self.problem.answer(test).is_ok_and(|answer| judge::accepts(answer, output))
        })
    }

    /// Each mistake whose number gets printed, with each number of a wrong output.
    fn with_printed_numbers(&self) -> Vec<Vec<Mistake>> {
        let tokens = self.first_wrong().into_iter().flat_map(|(_, output)| judge::tokens(output));
        let mut numbers: Vec<_> =
            tokens.filter_map(judge::number).filter_map(i64::checked_abs).collect();
        numbers.retain(|&number| number > 0);
        numbers.dedup();
        let mistakes = self.problem.mistakes().into_iter().filter(|it| it.form == Form::Printed);
        mistakes.flat_map(|it| numbers.iter().map(move |&n| vec![it.with_number(n)])).collect()
    }

    /// Those that predict all that was seen. A pair that cancels out is dropped with the rest,
    /// since it cannot predict the wrong answer.
    fn fitting(&self, candidates: Vec<Vec<Mistake>>) -> Vec<Vec<Mistake>> {
        let first_wrong = self.first_wrong();
        let fits = |mistakes: &Vec<Mistake>| {
            let (few, rest) = self.seen.split_at(self.seen.len().min(24));
            few.iter().chain(first_wrong).chain(rest).all(|seen| self.predicts(mistakes, seen))
        };
        let verdicts = self.workers.map(&candidates, fits);
        candidates
            .into_iter()
            .zip(verdicts)
            .filter_map(|(mistakes, fits)| fits.then_some(mistakes))
            .collect()
    }

    /// The simplest kind of explanation that fits: one mistake, a limit's number, a pair, or a
    /// mistake that is made only sometimes.
    fn explanations(
        &mut self,
        is_first: bool,
        earlier: &[Vec<Mistake>],
    ) -> Result<Vec<Vec<Mistake>>> {
        let (catalogue, exact) = (self.problem.mistakes(), self.problem.exact_mistakes());
        let singles = exact.iter();
        let mut limits: Vec<_> =
            earlier.iter().filter(|set| set[0].slips.number > 0).cloned().collect();
        if is_first {
            limits.extend(self.with_printed_numbers());
        }
        for &limit in catalogue.iter().filter(|_| is_first) {
            match self.pin(limit)? {
                Pinned::At(mistake) => limits.push(vec![mistake]),
                Pinned::Not => {}
                Pinned::Broke => return Ok(Vec::new()),
            }
        }
        let singles = singles
            .filter(|mistake| limits.is_empty() || !mistake.is_vague)
            .map(|&mistake| vec![mistake])
            .collect();
        let pairs =
            (0..exact.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let pairs = pairs.map(|(first, second)| vec![exact[first], exact[second]]).collect();
        let partial = catalogue
            .iter()
            .filter(|mistake| mistake.form == Form::Sometimes)
            .map(|&mistake| vec![mistake])
            .collect();
        let mut kinds =
            [singles, limits, pairs, partial].into_iter().map(|kind| self.fitting(kind));
        Ok(kinds.find(|fitting| !fitting.is_empty()).unwrap_or_default())
    }

    /// The number that the program has for a limit, by halving those that fit.
    fn pin(&mut self, limit: Mistake) -> Result<Pinned> {
        let Form::Limit { most, .. } = limit.form else { return Ok(Pinned::Not) };
        let top = if most > 100 { 2 * most } else { most };
        let (mut low, mut high, mut guesses, mut failures) = (1, top, 0, 0);
        for seed in 0..24 {
            let Some(span) = self.fitting_span(limit, low, high) else { return Ok(Pinned::Not) };
            (low, high) = span;
            // A game of an exact length takes far longer to find than one of about that length.
            let (goal, slack) = match roundest(low, high) {
                _ if low == high && high < top => return Ok(Pinned::At(limit.with_number(low))),
                _ if low == high || low > most || failures > MOST_FAILED_CLIMBS => break,
                _ if high == top && most > 100 => ((3 * low).min(most + most / 4), low / 4),
                // Round numbers are the likeliest.
                round if guesses < 2 + failures => {
                    guesses += 1;
                    (round.max(low + 1), 0)
                }
                _ => ((low + high + 1) / 2, (high - low) / 4),
            };
            match self.game_of_length(limit, (goal, slack), seed)? {
                None => failures += 1,
                Some(test) if !self.observe(std::slice::from_ref(&test))? => {
                    return Ok(Pinned::Broke);
                }
                Some(_) => {}
            }
        }
        Ok(Pinned::Not)
    }

    fn game_of_length(&self, limit: Mistake, goal: (i64, i64), seed: u64) -> Result<Option<Test>> {
        let starts: Vec<_> = self.seen.iter().map(|(test, _)| test.clone()).collect();
        let steps = (CLIMB_TURNS / goal.0 as u64).min(MOST_CLIMB_STEPS);
        let climb =
            |&seed: &u64| climb::past_limit(self.problem, limit, goal, &starts, (seed, steps));
        self.workers
            .map(&[2 * seed, 2 * seed + 1], climb)
            .into_iter()
            .find_map(Result::transpose)
            .transpose()
    }

    /// The numbers within a span that fit all that was seen. As the number rises, a test's
    /// prediction changes once, from that of the lowest to that of the highest.
    fn fitting_span(&self, limit: Mistake, mut low: i64, mut high: i64) -> Option<(i64, i64)> {
        for seen in &self.seen {
            let fits = |number| self.predicts(&[limit.with_number(number)], seen);
            let (mut inside, mut outside) = match (fits(low), fits(high)) {
                (true, true) => continue,
                (false, false) => return None,
                (true, false) => (low, high),
                (false, true) => (high, low),
            };
            while inside.abs_diff(outside) > 1 {
                let middle = inside.midpoint(outside);
                *(if fits(middle) { &mut inside } else { &mut outside }) = middle;
            }
            *(if inside < outside { &mut high } else { &mut low }) = inside;
        }
        Some((low, high))
    }

    /// Tests on which the suspects differ from each other, then those on which they are wrong.
    fn telling(&self, suspects: &[Vec<Mistake>], candidates: &[Test], most: usize) -> Vec<Test> {
        let worth = self.workers.map(candidates, |test| {
            let predict =
                |mistakes: &Vec<Mistake>| self.problem.mistaken(test, Slips::of(mistakes));
            let predictions: Option<Vec<_>> = suspects.iter().take(8).map(predict).collect();
            let (Some(predictions), Ok(answer)) = (predictions, self.problem.answer(test)) else {
                return (false, false);
            };
            (
                predictions.iter().any(|other| *other != predictions[0]),
                answer != predictions[0].as_bytes(),
            )
        });
        let mut ranked: Vec<_> = candidates
            .iter()
            .zip(worth)
            .filter(|&(_, (splits, is_wrong))| splits || is_wrong)
            .collect();
        ranked.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
        ranked.into_iter().take(most).map(|(test, _)| test.clone()).collect()
    }
}

/// The least of the numbers from `low` to `high` that end in the most zeros.
fn roundest(low: i64, high: i64) -> i64 {
    let multiples =
        (0..=6).rev().map(|zeros| (low as u64).next_multiple_of(10u64.pow(zeros)) as i64);
    multiples.into_iter().find(|&multiple| multiple <= high).unwrap_or(low)
}
