//! The tests that a suite is chosen from, and what each is good for.

use std::collections::HashSet;

use anyhow::Result;

use crate::model::features::Coverage;
use crate::model::mistake::{Mistake, Slips};
use crate::model::{Problem, Test};
use crate::random::{self, Scale};
use crate::search::Search;
use crate::workers::Workers;
use crate::{interrupt, text};

const FROM_THE_MIX: usize = 1000;
const FROM_EACH_FAMILY: u64 = 12;

/// Drawing stops at this many steps, which only heavy problems reach.
const MOST_COST: u64 = 48 << 20;

/// A costlier test is played only with the mistakes that no quicker one catches.
const MOST_QUICK_COST: u64 = 200_000;

pub struct Candidate {
    pub test: Test,
    pub digest: String,
    pub origin: String,
    pub answer: Vec<u8>,
    pub catches: Slips,
    pub coverage: Coverage,
    /// The least and greatest value of each of the shape's extents.
    pub spans: Vec<Option<(i64, i64)>>,
    pub cost: u64,
}

impl Candidate {
    pub fn new(problem: &Problem, test: &Test, origin: &str, mistakes: &[Mistake]) -> Result<Self> {
        interrupt::check()?;
        let answer = problem.answer(test)?.to_vec();
        let caught: Vec<_> =
            mistakes.iter().copied().filter(|mistake| problem.catches(test, mistake)).collect();
        Ok(Self {
            test: test.clone(),
            digest: text::digest(test.text()),
            origin: origin.into(),
            catches: Slips::of(&caught),
            coverage: Coverage::of(&problem.features(test).situations),
            spans: problem.spans(test),
            cost: problem.cost(test),
            answer,
        })
    }
}

/// Different tests, enough to choose `count` from.
pub fn build(
    problem: &Problem,
    seed: u64,
    count: usize,
    wrong: &[(String, Test)],
    workers: &Workers,
) -> Result<Vec<Candidate>> {
    let mut tests: Vec<_> =
        wrong.iter().map(|(name, test)| (test.clone(), format!("hunting {name}"))).collect();
    let known = [problem.opening()?, &problem.rare_tests()].concat();
    tests.extend(known.into_iter().map(|test| (test, "the corpus".into())));
    let mut cost = 0;
    let mut add = |test: Test, origin: String| {
        cost += problem.cost(&test);
        tests.push((test, origin));
        cost
    };
    for number in 0..FROM_EACH_FAMILY {
        let mut total = 0;
        for (index, family) in (0..).zip(&problem.families) {
            let rng = &mut random::stream(!seed, number << 8 | index);
            total = add(
                problem.inputs.draw(family, Scale::FULL, rng)?,
                format!("the family {}", family.name),
            );
        }
        if total > MOST_COST / 2 {
            break;
        }
    }
    for (number, test) in
        Search::mix(problem, seed).tests().take(FROM_THE_MIX.max(2 * count)).enumerate()
    {
        let origin = format!("test {} of `gen --seed {seed}`", number + 1);
        if add(test?, origin) > MOST_COST && number >= (2 * count).max(200) {
            break;
        }
    }
    let (quick, costly): (Vec<_>, Vec<_>) =
        tests.into_iter().partition(|(test, _)| problem.cost(test) <= MOST_QUICK_COST);
    let (mut pool, mistakes) = (Vec::new(), problem.exact_mistakes());
    extend(&mut pool, problem, &quick, &mistakes, workers)?;
    let mutants = mutants_for_rare_mistakes(problem, &pool, seed)?;
    extend(&mut pool, problem, &mutants, &mistakes, workers)?;
    let is_open = |mistake: &&Mistake| {
        pool.iter().filter(|candidate| candidate.catches.has(mistake.slips)).count()
            < super::CATCHES
    };
    let open: Vec<_> = mistakes.iter().filter(is_open).copied().collect();
    extend(&mut pool, problem, &costly, &open, workers).map(|()| pool)
}

fn extend(
    pool: &mut Vec<Candidate>,
    problem: &Problem,
    tests: &[(Test, String)],
    mistakes: &[Mistake],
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
fn mutants_for_rare_mistakes(
    problem: &Problem,
    pool: &[Candidate],
    seed: u64,
) -> Result<Vec<(Test, String)>> {
    let (mut mutants, rng) = (Vec::new(), &mut random::stream(!seed, u64::MAX));
    for mistake in problem.exact_mistakes() {
        let catching: Vec<_> =
            pool.iter().filter(|candidate| candidate.catches.has(mistake.slips)).collect();
        let Some(start) = catching.first().filter(|_| catching.len() < 8) else { continue };
        let mut test = start.test.clone();
        for step in 1..=400 {
            let keeps_size = |mutant: &Test| mutant.text().len() <= 2 * start.test.text().len();
            test = problem
                .inputs
                .mutate(&test, rng)?
                .filter(|mutant| keeps_size(mutant) && problem.catches(mutant, &mistake))
                .unwrap_or(test);
            mutants.extend(
                (step % 50 == 0)
                    .then(|| (test.clone(), format!("a search for {}", mistake.name()))),
            );
        }
    }
    Ok(mutants)
}
