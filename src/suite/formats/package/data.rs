//! The `data` folder: the tests, their groups and the groups' settings.

use serde_json::json;

use super::{Tree, Version, answers, comparison};
use crate::model::Problem;
use crate::suite::subtasks::{self, TestSet};

fn group(problem: &Problem, place: usize) -> String {
    format!("data/secret/{}", subtasks::folder(problem, place))
}

pub fn add_tests(tree: &mut Tree, version: Version, problem: &Problem, set: &TestSet) {
    let width = set.tests.len().to_string().len();
    // With no samples, the easiest test that prints anything is shown with the statement.
    let easiest = set.tests.iter().position(|test| !test.answer.is_empty());
    let is_shown = |index| match set.samples {
        0 => Some(index) == easiest && set.tests.len() > 1,
        samples => index < samples,
    };
    for (index, test) in set.tests.iter().enumerate() {
        let mut folders = Vec::from_iter(is_shown(index).then(|| "data/sample".into()));
        if !problem.subtasks.is_empty() {
            let places =
                (0..set.groups.len()).filter(|&it| set.groups[it].members.contains(&index));
            folders.extend(places.map(|place| group(problem, place)));
        } else if folders.is_empty() || set.samples == set.tests.len() {
            folders.push("data/secret".into());
        }
        let answer = match version {
            Version::Legacy => test.answer.clone(),
            Version::Of2025 => answers::of(test, &problem.judge),
        };
        for folder in folders {
            tree.add_test(&folder, &format!("{:0width$}.in", index + 1), &*test.input);
            tree.add_test(&folder, &format!("{:0width$}.ans", index + 1), &*answer);
        }
    }
}

/// With `every_test`, judging goes on after a failure, and the gravest one is the verdict.
pub fn add_legacy_settings(tree: &mut Tree, problem: &Problem, every_test: bool) {
    if problem.subtasks.is_empty() {
        if every_test {
            tree.add("data/testdata.yaml", "on_reject: continue");
        }
        return;
    }
    let mut add = |folder: &str, points: u64, goes_on: bool, rest: &str| {
        let on_reject = if goes_on { "continue" } else { "break" };
        let settings = format!("range: 0 {points}\non_reject: {on_reject}\n{rest}");
        tree.add(format!("{folder}/testdata.yaml"), settings);
    };
    let total = problem.subtasks.iter().map(|subtask| u64::from(subtask.points)).sum();
    add("data", total, true, "grader_flags: ignore_sample");
    add("data/sample", 0, true, "grader_flags: first_error\naccept_score: 0");
    add("data/secret", total, true, "grader_flags: accept_if_any_accepted");
    for (place, subtask) in problem.subtasks.iter().enumerate() {
        let (points, flag) = (subtask.points, subtasks::folder(problem, place));
        let rest =
            format!("grader_flags: min\naccept_score: {points}\ninput_validator_flags: {flag}");
        add(&group(problem, place), points.into(), every_test, &rest);
    }
}

pub fn add_2025_settings(tree: &mut Tree, problem: &Problem) {
    let mut add = |folder: &str, settings| tree.add(format!("{folder}/test_group.yaml"), settings);
    // JSON is also YAML.
    let output = |flags| format!("output_validator_args: {}\n", json!(flags));
    let comparing = comparison(&problem.judge).map(output);
    match &comparing {
        Some(line) => {
            ["data/sample", "data/secret"].into_iter().for_each(|it| add(it, line.clone()))
        }
        // Otherwise BAPCtools demands that a checker ignore case and white space.
        None => add(
            "data/valid_output",
            output(vec!["case_sensitive".into(), "space_change_sensitive".into()]),
        ),
    }
    for (place, subtask) in problem.subtasks.iter().enumerate() {
        let (flag, output) = (subtasks::folder(problem, place), comparing.as_deref().unwrap_or(""));
        let settings =
            format!("# max_score: {}\ninput_validator_args: [{flag}]\n{output}", subtask.points);
        add(&group(problem, place), settings);
    }
    let remark = "BAPCtools refuses scoring problems, so the groups have no points: the kattis and \
                  dmoj formats carry them";
    tree.remarks.extend((!problem.subtasks.is_empty()).then(|| remark.into()));
}
