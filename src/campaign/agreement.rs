//! When solutions agree with each other against a reference, it may be the one that is wrong.

use super::hunt::Hunted;
use super::trial::Verdict;
use crate::model::Problem;
use crate::runner::{Program, Settings};
use crate::workers::Workers;
use crate::{judge, text};

/// Each of so many counterexamples is put to all the solutions with a wrong answer.
const MOST_TESTS: usize = 4;

/// Adds a note to each solution that prints the same wrong answer as another.
pub fn note(problem: &Problem, settings: &Settings, hunted: &mut [&mut Hunted], workers: &Workers) {
    let Some(reference) = problem.oracle.sole_source() else { return };
    let total = hunted.len();
    let mut accused: Vec<_> =
        hunted.iter_mut().filter(|one| one.verdict == Verdict::WrongAnswer).collect();
    let mut tests: Vec<_> = accused
        .iter()
        .flat_map(|one| &one.finding)
        .map(|(_, finding)| finding.test.clone())
        .collect();
    tests.sort_by(|a, b| (a.text().len(), a.text()).cmp(&(b.text().len(), b.text())));
    tests.dedup_by(|a, b| a.text() == b.text());
    tests.truncate(if accused.len() > 1 { MOST_TESTS } else { 0 });

    let paths: Vec<_> = accused.iter().map(|one| one.path.clone()).collect();
    let wrong_outputs = workers.map(&paths, |path| {
        let program = (!tests.is_empty())
            .then(|| Program::build(path, &problem.allowance, settings).ok())
            .flatten();
        let wrong_output = |test: &crate::model::Test| {
            let outcome = program.as_ref()?.run_fresh(test.text(), &[]).ok()?;
            let output = outcome.exited_cleanly().then_some(outcome.stdout)?;
            problem.objection(test, problem.answer(test).ok()?, &output).ok()?.map(|_| output)
        };
        tests.iter().map(wrong_output).collect::<Vec<_>>()
    });
    for (one, outputs) in accused.iter_mut().zip(&wrong_outputs) {
        let company = outputs.iter().enumerate().filter_map(|(index, output)| {
            let output = output.as_ref()?;
            let others = wrong_outputs.iter().filter_map(|others| others[index].as_ref());
            Some(others.filter(|other| judge::accepts(output, other)).count())
        });
        one.notes.extend(company.max().filter(|&count| count > 1).map(|count| {
            format!(
                "{count} of {} agree with each other against {reference}, so check that too",
                text::count(total, "solution")
            )
        }));
    }
}
