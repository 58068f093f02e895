//! The statement, in LaTeX.

use super::Version;
use crate::model::Problem;
use crate::runner::source::pattern;
use crate::text;

pub fn latex(version: Version, problem: &Problem) -> String {
    let name = if version == Version::Legacy { escaped(&problem.title) } else { String::new() };
    let body = escaped(problem.statement.trim())
        .replace("\nInput: ", "\n\\section*{Input}\n")
        .replace("\nOutput: ", "\n\\section*{Output}\n");
    let common = limits(problem);
    let subtasks = problem.subtasks.iter().map(|subtask| {
        let mut tighter = limits(&subtask.problem);
        tighter.retain(|limit| !common.contains(limit));
        let tighter =
            if tighter.is_empty() { "no further limits".into() } else { tighter.join("; ") };
        format!("{} ({}): {tighter}", subtask.name, text::count(subtask.points, "point"))
    });
    let lists = list("Limits", &common) + &list("Subtasks", &subtasks.collect::<Vec<_>>());
    format!("\\problemname{{{name}}}\n\n{body}\n{lists}")
}

fn limits(problem: &Problem) -> Vec<String> {
    problem.inputs.shape.iter().flat_map(|shape| shape.limits_in_words()).collect()
}

fn list(title: &str, items: &[String]) -> String {
    if items.is_empty() {
        return String::new();
    }
    // A bracket straight after `\item` would be its label.
    let items: String =
        items.iter().map(|item| format!("\\item{{}} {}\n", escaped(item))).collect();
    format!("\n\\section*{{{title}}}\n\\begin{{itemize}}\n{items}\\end{{itemize}}\n")
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' | '^' | '~' | '<' | '>' | '|' => format!("\\symbol{{{}}}", u32::from(c)),
        _ => c.into(),
    };
    let escaped: String = text.chars().map(escape).collect();
    // Letters to be read or printed are written `like this`.
    pattern(r"`([^`\n]+)`").replace_all(&escaped, r"\texttt{${1}}").into_owned()
}
