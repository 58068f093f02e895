//! All the tests that get written: the samples, and a suite for each subtask or for the whole.

use anyhow::Result;

use super::formats::Format;
use super::{Chosen, Suite};
use crate::model::{Problem, Test, is_illegal};
use crate::shape::Layout;
use crate::workers::Workers;

pub struct TestSet {
    pub seed: u64,
    /// Each test once, numbered from 1 in this order.
    pub tests: Vec<Chosen>,
    /// How many of the first tests are the problem's samples.
    pub samples: usize,
    /// One for each of the problem's [`parts`].
    pub groups: Vec<Group>,
}

/// Every test within a part's limits, whichever part it was made for. So a solution that fails a
/// small subtask also fails those that contain it.
pub struct Group {
    /// Places in [`TestSet::tests`].
    pub members: Vec<usize>,
    pub suite: Suite,
}

/// The subtasks, or else the whole problem.
pub fn parts(problem: &Problem) -> Vec<&Problem> {
    match &problem.subtasks[..] {
        [] => vec![problem],
        subtasks => subtasks.iter().map(|subtask| &subtask.problem).collect(),
    }
}

/// Of the subtask at this place. Its own name may be anything, so it is kept out of paths.
pub fn folder(problem: &Problem, place: usize) -> String {
    format!("subtask{:01$}", place + 1, problem.subtasks.len().to_string().len())
}

/// `caught` holds each part's counterexamples. The parts share what the samples leave of `count`,
/// and each gets at least one test.
pub fn build(
    problem: &Problem,
    seed: u64,
    count: usize,
    format: Format,
    caught: &[Vec<(String, Test)>],
    workers: &Workers,
) -> Result<TestSet> {
    let (parts, mut tests) = (parts(problem), samples(problem, format)?);
    let (samples, mut suites) = (tests.len(), Vec::new());
    for (place, (part, caught)) in parts.iter().zip(caught).enumerate() {
        let share = (count.saturating_sub(tests.len()) / (parts.len() - place)).max(1);
        let had: Vec<_> = within(part, &tests)?.into_iter().map(|(_, test)| test).collect();
        let mut suite = super::build(part, seed, share, format, caught, &had, workers)?;
        tests.append(&mut suite.tests);
        suites.push(suite);
    }
    let group = |(part, mut suite): (&&Problem, Suite)| {
        let members: Vec<_> = match problem.subtasks.is_empty() {
            true => (0..tests.len()).collect(),
            false => within(part, &tests)?.into_iter().map(|(index, _)| index).collect(),
        };
        suite.tests = members.iter().map(|&index| tests[index].clone()).collect();
        Ok(Group { members, suite })
    };
    let groups = parts.iter().zip(suites).map(group).collect::<Result<_>>()?;
    Ok(TestSet { seed, tests, samples, groups })
}

fn samples(problem: &Problem, format: Format) -> Result<Vec<Chosen>> {
    let mut samples: Vec<Chosen> = Vec::new();
    for (number, sample) in (1..).zip(problem.samples()?) {
        let input = sample.test.text();
        let answer = match &sample.answer {
            Some(answer) => answer.clone(),
            None => problem.confirmed(&sample.test)?.into(),
        };
        if format.takes(&answer) && samples.iter().all(|earlier| earlier.input != input) {
            let (origin, reasons) = (format!("sample {number}"), vec!["is a sample".into()]);
            samples.push(Chosen { input: input.into(), answer, origin, reasons });
        }
    }
    Ok(samples)
}

/// The tests that are legal in a part, with their places.
fn within(part: &Problem, tests: &[Chosen]) -> Result<Vec<(usize, Test)>> {
    let read =
        |(index, test): (usize, &Chosen)| match part.inputs.read(&test.input, Layout::Relaxed) {
            Err(error) if is_illegal(&error) => None,
            test => Some(test.map(|test| (index, test))),
        };
    tests.iter().enumerate().filter_map(read).collect()
}
