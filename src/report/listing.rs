//! What `list` prints.

use super::{BOLD, indent, table};
use crate::model::Problem;
use crate::text::printable;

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
    let shape = problem.inputs.shape.as_ref();
    let families: Vec<_> =
        problem.families.iter().map(|family| [family.name.into(), family.about.into()]).collect();
    let mistakes: Vec<_> =
        problem.mistakes().iter().map(|mistake| [mistake.name(), mistake.explanation()]).collect();
    let limits =
        shape.map(|shape| printable(&shape.limits_in_words().join("\n"))).unwrap_or_default();
    for (title, body) in [
        ("Limits", limits),
        ("Families", table(&families, 2)),
        ("Known mistakes", table(&mistakes, 2)),
    ] {
        if !body.is_empty() {
            out += &format!("\n{BOLD}{title}{BOLD:#}\n{}", indent(&body));
        }
    }
    out
}
