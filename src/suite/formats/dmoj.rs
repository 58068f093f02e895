//! DMOJ's `init.yml`, and the checker that it names.

use anyhow::{Result, ensure};
use serde_json::json;

use super::Tree;
use super::program::Carried;
use crate::judge::Judge;
use crate::model::Problem;
use crate::runner::language::Kind;
use crate::runner::source::pattern;
use crate::suite::subtasks::TestSet;
use crate::text;

pub fn init(tree: &mut Tree, problem: &Problem, set: &TestSet) -> Result<()> {
    let files = |index: usize| format!("in: {0}.in, out: {0}.out", index + 1);
    let case = |index, points| format!("- {{{}, points: {points}}}\n", files(index));
    let mut init = checker(tree, problem)? + "test_cases:\n";
    if problem.subtasks.is_empty() {
        init.extend((0..set.tests.len()).map(|index| case(index, u8::from(index >= set.samples))));
    } else {
        for (subtask, group) in problem.subtasks.iter().zip(&set.groups) {
            init += &format!("- points: {}\n  batched:\n", subtask.points);
            init.extend(group.members.iter().map(|&index| format!("  - {{{}}}\n", files(index))));
        }
        // DMOJ runs nothing after a failed case that is worth no points, so these come last.
        let is_left = |index: &usize| set.groups.iter().all(|it| !it.members.contains(index));
        init.extend((0..set.samples).filter(is_left).map(|index| case(index, 0)));
    }
    tree.add("init.yml", init);
    Ok(())
}

/// Adds its files, and gives the line that names it. JSON is also YAML.
pub fn checker(tree: &mut Tree, problem: &Problem) -> Result<String> {
    if let Judge::Tolerance(tolerance) = problem.judge {
        // DMOJ's own `floats` takes only powers of ten. YAML takes `1e-6` for a word.
        tree.add("tolerance.py", include_str!("dmoj_tolerance.py"));
        return Ok(format!("checker: {{name: tolerance.py, args: {{tolerance: {tolerance}}}}}\n"));
    }
    let Some(checker) = Carried::checker(problem)? else { return Ok(String::new()) };
    let language = language(&checker)?;
    let mut files = Vec::new();
    for (path, bytes) in checker.files("checker") {
        tree.add(&path, bytes);
        files.push(path);
    }
    // Contestants would see the feedback, which may give the answer away.
    let args = json!({"type": "testlib", "lang": language, "files": files, "feedback": false});
    Ok(format!("checker: {{name: bridged, args: {args}}}\n"))
}

/// Fails for a checker that DMOJ could not build.
fn language(Carried { source, companions }: &Carried) -> Result<&'static str> {
    let name = &source.name;
    ensure!(
        companions.is_empty() || source.language.kind == Kind::Native,
        "DMOJ takes a checker of several files only in C or C++: put {} into {name}",
        text::list(companions.iter().map(|file| &file.name))
    );
    ensure!(
        source.language.kind != Kind::Java
            || (!source.main_class.contains(['.', '$'])
                && pattern(r"\bpublic\s+(final\s+)?class\b").is_match(&source.text)),
        "DMOJ runs a Java checker's public class, outside any package: change {name} to suit"
    );
    Ok(match source.language.kind {
        Kind::Native if source.language.name == "c" && !name.ends_with(".C") => "C11",
        Kind::Native | Kind::Executable => "CPP17",
        Kind::Rust => "RUST",
        Kind::Java => "JAVA",
        Kind::Kotlin => "KOTLIN",
        Kind::Python => "PY3",
        Kind::Node => "NODEJS",
    })
}
