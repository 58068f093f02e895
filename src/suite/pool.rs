//! The tests that a suite is chosen from, and what each is good for.

use std::collections::HashSet;

use anyhow::Result;

use crate::model::coverage::Coverage;
use crate::model::mistake::{Mistake, MistakeSet};
use crate::model::sequence::Sequence;
use crate::model::{Problem, Test};
use crate::random::{self, Scale};
use crate::workers::Workers;
use crate::{interrupt, text};

const FROM_THE_MIX: usize = 1500;
const FROM_EACH_FAMILY: u64 = 16;

/// Drawing stops here, which only problems with very large inputs reach.
const MOST_BYTES: usize = 16 << 20;

pub struct Candidate {
    pub test: Test,
    pub digest: String,
    pub origin: String,
    pub answer: String,
    pub catches: MistakeSet,
    pub situations: Coverage,
    /// Each named number's least and greatest value in the test.
    pub spans: Vec<(String, i64, i64)>,
    pub effort: u64,
}

impl Candidate {
    pub fn new(problem: &Problem, test: &Test, origin: &str) -> Result<Self> {
        interrupt::check()?;
        let (input, answer) = (test.text(), problem.answer(test)?);
        let is_caught = |mistake: &Mistake| {
            test.game().is_some_and(|game| game.mistaken(mistake.switch) != answer)
        };
        let caught: Vec<_> = problem.mistakes().iter().copied().filter(is_caught).collect();
        let mut spans: Vec<(String, i64, i64)> = Vec::new();
        problem.visit_fields(test, |field| {
            match spans.iter_mut().rfind(|(name, ..)| name == field.name) {
                Some((_, least, greatest)) => {
                    (*least, *greatest) = (field.value.min(*least), field.value.max(*greatest))
                }
                None => spans.push((field.name.into(), field.value, field.value)),
            }
        })?;
        Ok(Self {
            test: test.clone(),
            digest: text::digest(&input),
            origin: origin.into(),
            catches: MistakeSet::of(&caught),
            situations: test.situations(),
            spans,
            effort: test.game().map_or(input.len() as u64, |game| game.effort()),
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
    tests.extend(
        [problem.opening(), &problem.rare_tests()]
            .concat()
            .into_iter()
            .map(|test| (test, "the corpus".into())),
    );
    let mut bytes = 0;
    let mut add = |test: Test, origin: String| {
        bytes += test.text().len();
        tests.push((test, origin));
        bytes
    };
    for number in 0..FROM_EACH_FAMILY {
        let mut total = 0;
        for (index, family) in (0..).zip(&problem.families) {
            let test = (family.draw)(Scale::FULL, &mut random::stream(!seed, number << 8 | index))?;
            total = add(test, format!("the family {}", family.name));
        }
        if total > MOST_BYTES / 2 {
            break;
        }
    }
    for (number, test) in
        Sequence::mix(problem, seed).fresh().take(FROM_THE_MIX.max(2 * count)).enumerate()
    {
        if add(test?, format!("test {} of `gen --seed {seed}`", number + 1)) > MOST_BYTES
            && number >= 2 * count
        {
            break;
        }
    }
    let mut pool = Vec::new();
    extend(&mut pool, problem, &tests, workers)?;
    let mutants = mutants_for_rare_mistakes(problem, &pool, seed);
    extend(&mut pool, problem, &mutants, workers).map(|()| pool)
}

fn extend(
    pool: &mut Vec<Candidate>,
    problem: &Problem,
    tests: &[(Test, String)],
    workers: &Workers,
) -> Result<()> {
    for candidate in workers.map(tests, |(test, origin)| Candidate::new(problem, test, origin)) {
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
) -> Vec<(Test, String)> {
    let (mut mutants, rng) = (Vec::new(), &mut random::stream(!seed, u64::MAX));
    for mistake in problem.mistakes() {
        let catching: Vec<_> =
            pool.iter().filter(|candidate| candidate.catches.has(mistake.switch)).collect();
        let Some(start) = catching.first().filter(|_| catching.len() < 8) else { continue };
        let catches = |test: &Test| {
            test.game().is_some_and(|game| game.mistaken(mistake.switch) != game.answer())
        };
        let mut test = start.test.clone();
        for step in 1..=400 {
            test = test.mutate(rng).filter(catches).unwrap_or(test);
            mutants.extend(
                (step % 50 == 0).then(|| (test.clone(), format!("a search for {}", mistake.name))),
            );
        }
    }
    mutants
}
