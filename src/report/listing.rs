//! What `list` prints.

use super::{BOLD, indent, table};
use crate::model::{Problem, Subtask};
use crate::text::{count, printable, printable_line};

pub fn problems(problems: &[Problem]) -> String {
    let row = |problem: &Problem| {
        let [short_name, korean] = problem.other_names();
        [
            format!("{BOLD}{}{BOLD:#}", problem.id),
            short_name.into(),
            problem.title.clone(),
            korean.into(),
        ]
    };
    table(&problems.iter().map(row).collect::<Vec<_>>(), 2)
}

fn limits_of(problem: &Problem) -> Vec<String> {
    problem.inputs.shape.iter().flat_map(|shape| shape.limits_in_words()).collect()
}

pub fn problem(problem: &Problem) -> String {
    let time = humantime::format_duration(problem.allowance.time);
    let mut out = format!(
        "{BOLD}{}{BOLD:#}  {} ({time}, {} MB)\n",
        problem.id,
        printable(&problem.title),
        problem.allowance.memory_mb
    );
    if !problem.statement.trim().is_empty() {
        out += &format!("\n{}\n", printable(problem.statement.trim()));
    }
    let families: Vec<_> =
        problem.families.iter().map(|family| [family.name.into(), family.about.into()]).collect();
    let mistakes: Vec<_> =
        problem.mistakes().iter().map(|mistake| [mistake.name(), mistake.explanation()]).collect();
    let limits = limits_of(problem);
    let subtask = |subtask: &Subtask| {
        let mut narrower = limits_of(&subtask.problem);
        narrower.retain(|limit| !limits.contains(limit));
        [
            printable_line(&subtask.name),
            count(subtask.points, "point"),
            printable(&narrower.join("; ")),
        ]
    };
    let subtasks: Vec<_> = problem.subtasks.iter().map(subtask).collect();
    for (title, body) in [
        ("Limits", printable(&limits.join("\n"))),
        ("Subtasks", table(&subtasks, 2)),
        ("Families", table(&families, 2)),
        ("Known mistakes", table(&mistakes, 2)),
    ] {
        if !body.is_empty() {
            out += &format!("\n{BOLD}{title}{BOLD:#}\n{}", indent(&body));
        }
    }
    out
}
