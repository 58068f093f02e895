//! What `list` prints.

use super::{BOLD, indent, table};
use crate::model::Problem;
use crate::shape::Shape;
use crate::text::printable;

pub fn problems(problems: &[Problem]) -> String {
    let row = |problem: &Problem| {
        [format!("{BOLD}{}{BOLD:#}", problem.id), problem.short_name.clone(), problem.title.clone()]
    };
    table(&problems.iter().map(row).collect::<Vec<_>>(), 2)
}

pub fn problem(problem: &Problem) -> String {
    let time = humantime::format_duration(problem.time_limit);
    let mut out = format!(
        "{BOLD}{}{BOLD:#}  {} ({time}, {} MB)\n",
        problem.id,
        printable(&problem.title),
        problem.memory_limit_mb
    );
    if !problem.statement.trim().is_empty() {
        out += &format!("\n{}\n", printable(problem.statement.trim()));
    }
    let shape = problem.shape.as_ref().and_then(|notation| Shape::parse(notation).ok());
    let families: Vec<_> =
        problem.families.iter().map(|family| [family.name.into(), family.about.into()]).collect();
    let mistakes: Vec<_> = problem
        .mistakes()
        .iter()
        .map(|mistake| [mistake.name.into(), mistake.explanation.into()])
        .collect();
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
