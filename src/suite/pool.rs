//! The tests that a suite is chosen from, and what each is good for.

use std::collections::HashSet;

use anyhow::Result;

use super::marks::Mark;
use super::mutants;
use super::novelty::Novelty;
use crate::model::features::{Features, Measure, Situation};
use crate::model::mistake::Mistake;
use crate::model::{Problem, Test};
use crate::random::{self, Scale};
use crate::search::Search;
use crate::workers::Workers;
use crate::{interrupt, text};

/// All of the search's first tests are taken. After them it is followed for as long again as it
/// took to show the last new thing, and only tests with something new are taken.
const FROM_THE_MIX: (usize, usize) = (1000, 8000);
const FROM_EACH_FAMILY: u64 = 12;

/// For the families, and again for the search. Only heavy problems reach this many steps.
const MOST_COST: u64 = 24 << 20;

/// With a reference, the search goes past its first tests only within so many estimated microseconds.
const MOST_PRICE: u64 = 3_000_000;
const PROBES_IN_A_STEP: u64 = 4;

/// A reference is asked about so many tests at once.
const BATCH: usize = 40;

/// A costlier test is played only with the mistakes that no quicker one catches.
const MOST_QUICK_COST: u64 = 200_000;

pub struct Candidate {
    pub test: Test,
    pub digest: String,
    pub origin: String,
    pub answer: Vec<u8>,
    /// The numbers of the known mistakes, or of the found, that it was seen to catch.
    pub catches: Vec<usize>,
    pub situations: Vec<Situation>,
    pub measures: Vec<Measure>,
    /// The least and greatest value of each of the shape's extents.
    pub spans: Vec<Option<(i64, i64)>>,
    pub cost: u64,
    /// Empty until the pool is complete.
    pub marks: Vec<Mark>,
}

impl Candidate {
    pub fn new(
        problem: &Problem,
        test: &Test,
        origin: &str,
        mistakes: &[(usize, Mistake)],
    ) -> Result<Self> {
        interrupt::check()?;
        let answer = problem.answer(test)?.to_vec();
        let caught = mistakes.iter().filter(|(_, mistake)| problem.catches(test, mistake));
        let Features { mut situations, measures } = problem.features(test);
        situations.sort_unstable();
        situations.dedup();
        Ok(Self {
            test: test.clone(),
            digest: text::digest(test.text()),
            origin: origin.into(),
            catches: caught.map(|&(number, _)| number).collect(),
            situations,
            measures,
            spans: problem.spans(test),
            cost: problem.cost(test),
            answer,
            marks: Vec::new(),
        })
    }
}

/// Different tests, enough to choose `count` from. The `given` ones come with their origins.
pub fn build(
    problem: &Problem,
    seed: u64,
    count: usize,
    given: Vec<(Test, String)>,
    workers: &Workers,
) -> Result<Vec<Candidate>> {
    let mut tests = given;
    let known = [problem.opening()?, &problem.rare_tests()].concat();
    tests.extend(known.into_iter().map(|test| (test, "the corpus".into())));
    let mut cost = 0;
    for number in 0..FROM_EACH_FAMILY {
        for (index, family) in (0..).zip(&problem.families) {
            let rng = &mut random::stream(!seed, number << 8 | index);
            let test = problem.inputs.draw(family, Scale::FULL, rng)?;
            cost += problem.cost(&test);
            tests.push((test, format!("the family {}", family.name)));
        }
        if cost > MOST_COST {
            break;
        }
    }
    tests.extend(search(problem, seed, count, &tests)?);
    let (quick, costly): (Vec<_>, Vec<_>) =
        tests.into_iter().partition(|(test, _)| problem.cost(test) <= MOST_QUICK_COST);
    let mut pool = Vec::new();
    let mistakes: Vec<_> = problem.exact_mistakes().into_iter().enumerate().collect();
    extend(&mut pool, problem, &quick, &mistakes, workers)?;
    let found = walks_for_rare_mistakes(problem, &pool, seed)?;
    extend(&mut pool, problem, &found, &mistakes, workers)?;
    let is_open = |(number, _): &&(usize, Mistake)| {
        pool.iter().filter(|candidate| candidate.catches.contains(number)).count() < super::CATCHES
    };
    let open: Vec<_> = mistakes.iter().filter(is_open).copied().collect();
    extend(&mut pool, problem, &costly, &open, workers).map(|()| pool)
}

fn search(
    problem: &Problem,
    seed: u64,
    count: usize,
    known: &[(Test, String)],
) -> Result<Vec<(Test, String)>> {
    let (mut taken, mut novelty) = (Vec::new(), Novelty::default());
    for (test, _) in known {
        novelty.note(0, test, problem.answer(test)?, problem.features(test));
    }
    let language = problem.own.as_ref().map(mutants::language_of).transpose()?;
    let (first, mut tests) = (FROM_THE_MIX.0.max(2 * count), Search::mix(problem, seed).tests());
    let (mut number, mut last_new, mut cost, mut price) = (0, 0, 0, 0);
    loop {
        let batch = tests.by_ref().take(BATCH).collect::<Result<Vec<_>>>()?;
        problem.probe(&batch)?;
        for (test, answer) in batch.iter().zip(problem.answers(&batch)?) {
            let features = problem.features(test);
            let passes =
                || features.measures.iter().map(|probe| probe.greatest as u64).sum::<u64>();
            price += language
                .map_or(0, |language| mutants::price(language, passes() / PROBES_IN_A_STEP));
            (number, cost) = (number + 1, cost + problem.cost(test));
            last_new = if novelty.note(number, test, answer, features) { number } else { last_new };
            taken.extend((number <= first).then(|| (number, test.clone())));
        }
        let is_fruitful = number < FROM_THE_MIX.1.min(2 * last_new) && price < MOST_PRICE;
        let goes_on = cost < MOST_COST && (number < first || is_fruitful);
        if !goes_on && number >= (2 * count).max(200) {
            break;
        }
    }
    taken.extend(novelty.tests().filter(|&(number, _)| number > first));
    let with_origin = |(number, test)| (test, format!("test {number} of `gen --seed {seed}`"));
    Ok(taken.into_iter().map(with_origin).collect())
}

fn extend(
    pool: &mut Vec<Candidate>,
    problem: &Problem,
    tests: &[(Test, String)],
    mistakes: &[(usize, Mistake)],
    workers: &Workers,
) -> Result<()> {
    for candidate in
        workers.map(tests, |(test, origin)| Candidate::new(problem, test, origin, mistakes))
    {
        pool.push(candidate?);
    }
    let mut seen = HashSet::new();
    pool.retain(|candidate| seen.insert(candidate.digest.clone()));
    Ok(())
}

/// Where few tests catch a mistake, a walk from one of them finds others that do.
fn walks_for_rare_mistakes(
    problem: &Problem,
    pool: &[Candidate],
    seed: u64,
) -> Result<Vec<(Test, String)>> {
    let (mut found, rng) = (Vec::new(), &mut random::stream(!seed, u64::MAX));
    for (number, mistake) in problem.exact_mistakes().into_iter().enumerate() {
        let catching: Vec<_> =
            pool.iter().filter(|candidate| candidate.catches.contains(&number)).collect();
        let Some(start) = catching.first().filter(|_| catching.len() < 8) else { continue };
        let mut test = start.test.clone();
        for step in 1..=400 {
            let keeps_size = |next: &Test| next.text().len() <= 2 * start.test.text().len();
            test = problem
                .inputs
                .mutate(&test, rng)?
                .filter(|next| keeps_size(next) && problem.catches(next, &mistake))
                .unwrap_or(test);
            found.extend(
                (step % 50 == 0)
                    .then(|| (test.clone(), format!("a search for {}", mistake.name()))),
            );
        }
    }
    Ok(found)
}
