//! Searches toward a goal, budgeted in steps so that the result depends on the seed alone.

use anyhow::{Context, Result, ensure};
use rand::Rng as _;

use super::{Drawn, Height, Search};
use crate::model::mistake::Mistake;
use crate::model::{Problem, Test};
use crate::workers::Workers;
use crate::{judge, random, text};

/// A step counts once more for each so many bytes of its test.
const BYTES_FOR_A_STEP: u64 = 1024;

impl<'a> Search<'a> {
    /// The highest test found, with its height. It stops at a height of 0 or more.
    pub fn climb(
        mut self,
        height: Height<'a>,
        starts: &[Test],
        steps: u64,
    ) -> Result<Option<(i64, Test)>> {
        self.height = Some(height);
        let (workers, mut best) = (Workers::new(1)?, None::<(i64, Test)>);
        let starts: Vec<_> = starts
            .iter()
            .map(|test| Drawn { number: 0, test: test.clone(), scale: None })
            .collect();
        self.observe(&starts)?;
        let mut spent = 0;
        while spent < steps && best.as_ref().is_none_or(|&(height, _)| height < 0) {
            let length = self.round.end - self.round.start;
            self.scan(&workers, (u64::MAX, None), |_| Ok(None::<(_, ())>))?;
            self.learn();
            spent += length * (1 + self.pace.mean_bytes() / BYTES_FOR_A_STEP);
            let Some((height, test)) = self.corpus.top() else { continue };
            if best.as_ref().is_none_or(|&(highest, _)| height > highest) {
                best = Some((height, test.clone()));
            }
        }
        Ok(best)
    }
}

/// A negative answer usually means "never", which is no nearer to 1 than to 1000.
fn nearness(output: &[u8], goal: i64) -> Option<i64> {
    let found = judge::number(output).filter(|found| (*found < 0) == (goal < 0))?;
    Some(-found.saturating_sub(goal).saturating_abs())
}

/// The `number`th test with this answer for a seed. It starts from the family, if one is given.
pub fn to_answer(
    problem: &Problem,
    family: Option<&str>,
    seed: u64,
    answer: i64,
    number: u64,
) -> Result<Test> {
    let spans = problem.answer_spans();
    let words = spans.iter().map(|span| match (span.start(), span.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    });
    ensure!(
        spans.is_empty() || spans.iter().any(|span| span.contains(&answer)),
        "no test of {} has the answer {answer}: answers are {}",
        problem.id,
        text::list(words)
    );
    let first = problem.opening()?.iter().take(32).cloned().collect::<Vec<_>>();
    let numbers = problem.answers(&first)?.into_iter().filter_map(judge::number).count();
    ensure!(
        2 * numbers > first.len(),
        "the answer to {} is not one number, so --answer cannot aim at it",
        problem.id
    );

    let steps = problem.oracle.affordable_answers();
    let height = |test: &Test| Ok(nearness(problem.answer(test)?, answer));
    let search = Search::new(problem, family, random::stream(seed, number).next_u64())?;
    let found = search.climb(&height, &[], steps)?.filter(|&(height, _)| height == 0);
    found.map(|(_, test)| test).with_context(|| {
        format!("no test with the answer {answer} was found in {}: there may be none, or another seed may find one", text::count(steps, "step"))
    })
}

/// A test whose answer would be within `slack` of the `goal` if a limit of the rules were lifted.
pub fn past_limit(
    problem: &Problem,
    limit: Mistake,
    (goal, slack): (i64, i64),
    starts: &[Test],
    (seed, steps): (u64, u64),
) -> Result<Option<Test>> {
    // Tests that overshoot show the way too, but not those that take much longer to play.
    let lifted = limit.with_number(goal + goal / 2 + 1).slips;
    let height = |test: &Test| {
        Ok(problem
            .mistaken(test, lifted)
            .and_then(|output| Some(nearness(output.as_bytes(), goal)? + slack)))
    };
    let found = Search::mix(problem, seed).climb(&height, starts, steps)?;
    Ok(found.filter(|&(height, _)| height >= 0).map(|(_, test)| test))
}
