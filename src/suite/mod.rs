//! Judge data: choosing a small strong set of tests, writing it out, and grading someone else's.

pub mod audit;
pub mod formats;
pub mod goals;
pub mod manifest;
mod marks;
pub mod mutants;
mod novelty;
pub mod output;
pub mod pool;
pub mod subtasks;
pub mod wrong;

use anyhow::{Result, ensure};

use crate::campaign::Share;
use crate::model::{Problem, Test};
use crate::workers::Workers;
use formats::Format;
use goals::{Goal, Goals};
use mutants::{Mutants, Score};
use pool::Candidate;

/// Each known mistake is to be caught by this many tests.
const CATCHES: usize = 2;

pub const USUAL_COUNT: usize = 40;

pub struct Suite {
    pub seed: u64,
    /// From easy to hard.
    pub tests: Vec<Chosen>,
    /// What a larger suite would have met.
    pub lost: Vec<Goal>,
    /// What no test that was found meets.
    pub out_of_reach: Vec<Goal>,
    pub situations: Option<Share>,
    /// For a problem of the user's own.
    pub mutants: Option<Score>,
}

#[derive(Clone)]
pub struct Chosen {
    pub input: String,
    pub answer: Vec<u8>,
    pub origin: String,
    pub reasons: Vec<String>,
}

/// `wrong` holds a counterexample for each of some programs, with the program's name. The tests
/// that the suite has `had` anyway count toward its goals, and are not among the `count` new ones.
pub fn build(
    problem: &Problem,
    seed: u64,
    count: usize,
    format: Format,
    wrong: &[(String, Test)],
    had: &[Test],
    workers: &Workers,
) -> Result<Suite> {
    problem.inputs.check_reach()?;
    let hunted = wrong.iter().map(|(name, test)| (test.clone(), format!("hunting {name}")));
    let given: Vec<_> =
        hunted.chain(had.iter().map(|test| (test.clone(), String::new()))).collect();
    let mut pool = pool::build(problem, seed, count + had.len(), given.clone(), workers)?;
    // A program's only known counterexample is worth a judge's warning.
    let is_needed = |input: &str| given.iter().any(|(test, _)| test.text() == input);
    pool.retain(|candidate| format.takes(&candidate.answer) || is_needed(candidate.test.text()));
    ensure!(!pool.is_empty(), "every test has an empty answer, which this format does not take");
    let mutants = Mutants::hunt(problem, &mut pool, seed, workers)?;
    marks::assign(problem, &mut pool);
    let mut goals = Goals::new(problem, CATCHES);
    goals.add_for_a_suite(&pool, wrong);
    goals.add_mutants(mutants.iter().flat_map(Mutants::killable));
    let is_had =
        |candidate: &&Candidate| had.iter().any(|test| test.text() == candidate.test.text());
    pool.iter().filter(is_had).for_each(|candidate| _ = goals.take(candidate));
    let mut chosen = goals.choose(problem, &pool, (count, true), workers)?;
    chosen.sort_by_cached_key(|(candidate, _)| {
        (candidate.cost, problem.inputs.size(&candidate.test))
    });
    let confirm = |(candidate, reasons): &(&Candidate, Vec<String>)| {
        let answer = problem.confirmed(&candidate.test)?.into();
        Ok(Chosen {
            input: candidate.test.text().into(),
            answer,
            origin: candidate.origin.clone(),
            reasons: reasons.clone(),
        })
    };
    let is_within_reach = |goal: &Goal| pool.iter().any(|candidate| goal.is_met_by(candidate));
    let unmet = goals.unmet().into_iter().filter(|goal| !matches!(goal, Goal::Kill(_)));
    let (lost, out_of_reach) = unmet.partition(is_within_reach);
    let mutants = match mutants {
        None => Score::of_none(problem),
        // A mutant that is easy to kill has not met every test yet.
        Some(mutants) => {
            let tests: Vec<_> = chosen.iter().map(|(it, _)| &it.test).chain(had).cloned().collect();
            Some(mutants.score(mutants.passing(&goals.open_mutants(), &tests, workers)?.len()))
        }
    };
    Ok(Suite {
        seed,
        tests: chosen.iter().map(confirm).collect::<Result<_>>()?,
        lost,
        out_of_reach,
        situations: Share::of(problem, goals.situations.len()),
        mutants,
    })
}
