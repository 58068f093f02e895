//! Which of a problem's subtasks a solution fails.

use anyhow::Result;

use super::trial::{Proof, Trial, Verdict};
use crate::model::{Problem, Test};
use crate::runner::Program;
use crate::search::plan::Plan;
use crate::search::sweep::{Sweep, Tally};
use crate::shape::Layout;

/// A test, and how a program fails it.
type Failed = (Test, Verdict);

/// For each subtask, a test of it that fails. Together they get the budget of the `whole` again,
/// and one that holds a `known` failure needs none.
pub fn failures(
    whole: &Sweep,
    program: &Program,
    known: Option<Failed>,
) -> Result<Vec<Option<Failed>>> {
    let (subtasks, mut known) = (&whole.problem.subtasks, Vec::from_iter(known));
    let share = subtasks.len().max(1) as u32;
    let Plan { tests, time, usual_time, .. } = *whole.plan;
    let plan = &Plan {
        tests: tests.map(|tests| tests.div_ceil(share.into())),
        time: time.map(|time| time / share),
        usual_time: usual_time / share,
        family: None,
        ..*whole.plan
    };
    let holds =
        |problem: &Problem, test: &Test| problem.inputs.read(test.text(), Layout::Relaxed).is_ok();
    for problem in subtasks.iter().map(|subtask| &subtask.problem) {
        if known.iter().any(|(test, _)| holds(problem, test)) {
            continue;
        }
        let trial = Trial::new(problem, program);
        let found = Sweep { problem, plan, ..*whole }.run(&mut Tally::default(), |tests| {
            trial.first_failure(tests, Program::run_some, Proof::Confirmed, None)
        })?;
        match found {
            Some((_, failure)) => {
                known.push((whole.problem.inputs.recall(failure.test.text()), failure.verdict))
            }
            None => problem.inputs.check_reach()?,
        }
    }
    // A later subtask's failure may lie within an earlier one too.
    let failure = |problem| known.iter().find(|(test, _)| holds(problem, test)).cloned();
    Ok(subtasks.iter().map(|subtask| failure(&subtask.problem)).collect())
}
