//! Finds a test with a chosen answer.

use anyhow::{Context, Result, ensure};

use crate::model::Test;
use crate::model::climb::Climb;
use crate::model::sequence::Sequence;
use crate::random::{self, Rng, Scale};
use crate::{interrupt, text};

/// The `number`th test with this answer for the sequence's seed. It starts from its family.
pub fn with_answer(sequence: &Sequence, answer: i64, number: u64) -> Result<Test> {
    let problem = sequence.problem;
    if let Some(rules) = &problem.rules {
        ensure!(
            !rules.answers.is_empty(),
            "the answer to {} is not one number, so --answer cannot aim at it",
            problem.id
        );
        let spans = rules.answers.iter().map(|span| match (span.start(), span.end()) {
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low} to {high}"),
        });
        let is_possible = rules.answers.iter().any(|span| span.contains(&answer));
        ensure!(
            is_possible,
            "no test of {} has the answer {answer}: answers are {}",
            problem.id,
            text::list(spans)
        );
    }
    let climb = Climb {
        start: |rng: &mut Rng| sequence.draw(Scale::FULL, rng),
        mutate: |test: &Test, rng: &mut Rng| test.mutate(rng),
        distance: |test: &Test| {
            interrupt::check()?;
            // A negative answer usually means "never", which is no nearer to 1 than to 1000.
            let found = problem
                .answer(test)?
                .trim()
                .parse::<i64>()
                .ok()
                .filter(|found| (*found < 0) == (answer < 0));
            Ok(found.map_or(u64::MAX, |found| found.abs_diff(answer)))
        },
    };
    let steps = if problem.rules.is_some() { 2_000_000 } else { 100_000 };
    climb.run(&mut random::stream(sequence.seed, number), steps)?.with_context(|| {
        format!("no test with the answer {answer} was found in {}: there may be none, or another seed may find one", text::count(steps, "step"))
    })
}
