//! The solutions, each in the folder of the verdict that the version's rules give it.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{Tree, Version};
use crate::model::{Problem, Subtask};
use crate::runner::language::Kind;
use crate::suite::formats::program::{Carried, in_utf_8};
use crate::suite::subtasks::{self, TestSet};
use crate::suite::wrong::{Mark, Marked};

const BARELY: &str = "it is too slow by so little that a faster machine may accept it";

/// What the solutions need of the package's settings.
#[derive(Default)]
pub struct Demands {
    /// One fails in several ways, so its verdict takes every test to know.
    pub every_test: bool,
    pub code_kib: usize,
}

/// The failures on some tests, from the mildest.
type Failures = BTreeSet<Mark>;

/// A solution's folder, or why it has none.
type Filing = Result<&'static str, &'static str>;

struct Shelf<'a> {
    tree: &'a mut Tree,
    count: usize,
    demands: Demands,
    /// The lines of `submissions.yaml`.
    details: String,
}

pub fn add(
    tree: &mut Tree,
    version: Version,
    problem: &Problem,
    set: &TestSet,
    wrong: &[Marked],
) -> Result<Demands> {
    let mut shelf = Shelf { tree, count: 0, demands: Demands::default(), details: String::new() };
    match problem.own.as_ref().map(|own| &own.references[0]) {
        Some(path) if Carried::alone(path).is_none() => {
            shelf
                .tree
                .remarks
                .push("the reference is an executable: add an accepted submission".into());
        }
        Some(path) => shelf.add_program("accepted", &Carried::own(problem, "reference", path)?, ""),
        None => {
            for submission in &problem.submissions {
                let verdict = if submission.is_right { "accepted" } else { "wrong_answer" };
                shelf.add_file(verdict, &submission.file_name, &*submission.source);
            }
        }
    }
    for Marked { path, marks } in wrong {
        let failures = |members: &[usize]| -> Failures {
            members.iter().map(|&it| marks[it]).filter(|&mark| mark != Mark::Accepted).collect()
        };
        let groups: Vec<_> = set.groups.iter().map(|group| failures(&group.members)).collect();
        let all = failures(&Vec::from_iter(0..marks.len()));
        let folder = match version {
            _ if all.contains(&Mark::TooMuchOutput) => {
                Err("it prints too much, which has no verdict")
            }
            _ if all.is_empty() => Err("as the judge would run it, it passes every test"),
            Version::Legacy => legacy_folder(problem, &groups),
            Version::Of2025 => folder_of_2025(&all),
        };
        let fate = match (folder, Carried::alone(path)) {
            (Ok(folder), Some(program)) => {
                shelf.demands.every_test |=
                    verdicts(&all).len() > 1 && folder != "partially_accepted";
                shelf.add_program(folder, &program, &expectations(problem, &groups));
                format!("is filed under {folder}")
            }
            (Ok(_), None) => "is left out: it is an executable".into(),
            (Err(why), _) => format!("is left out: {why}"),
        };
        shelf.tree.remarks.push(format!("{} {fate}", path.display()));
    }
    if version == Version::Of2025 && !shelf.details.is_empty() {
        shelf.tree.add("submissions/submissions.yaml", shelf.details);
    }
    Ok(shelf.demands)
}

fn is_certain(failures: &Failures) -> bool {
    failures.iter().any(|&mark| mark != Mark::BarelyTooSlow)
}

fn folder(mark: Mark) -> Filing {
    match mark {
        Mark::WrongAnswer => Ok("wrong_answer"),
        Mark::TooSlow => Ok("time_limit_exceeded"),
        Mark::Crash => Ok("run_time_error"),
        _ => Err(BARELY),
    }
}

/// One that passes a group is partially accepted. Otherwise its gravest failure counts.
fn legacy_folder(problem: &Problem, groups: &[Failures]) -> Filing {
    if groups.iter().all(is_certain) {
        return groups.iter().flatten().copied().max().map_or(Err(BARELY), folder);
    }
    let costs_points =
        |(subtask, failures): (&Subtask, _)| subtask.points > 0 && is_certain(failures);
    match (
        groups.iter().any(Failures::is_empty),
        problem.subtasks.iter().zip(groups).any(costs_points),
    ) {
        (true, true) => Ok("partially_accepted"),
        (true, false) => Err("it may well earn every point"),
        (false, _) => Err(BARELY),
    }
}

/// Each verdict's folder allows no other failure.
fn folder_of_2025(all: &Failures) -> Filing {
    match all.last() {
        Some(&gravest) if verdicts(all).len() == 1 => folder(gravest),
        _ => Ok("rejected"),
    }
}

fn verdicts(failures: &Failures) -> Vec<&'static str> {
    let code = |mark: &Mark| match mark {
        Mark::WrongAnswer => "WA",
        Mark::BarelyTooSlow | Mark::TooSlow => "TLE",
        _ => "RTE",
    };
    BTreeSet::from_iter(failures.iter().map(code)).into_iter().collect()
}

/// Which subtasks it must pass, and how it must fail the others.
fn expectations(problem: &Problem, groups: &[Failures]) -> String {
    let expectation = |(place, failures): (usize, &Failures)| {
        let rule = match failures.is_empty() {
            true => "permitted: [AC]".into(),
            false if is_certain(failures) => {
                format!("required: [{}]", verdicts(failures).join(", "))
            }
            false => return None,
        };
        Some(format!("  secret/{}:\n    {rule}\n", subtasks::folder(problem, place)))
    };
    groups.iter().take(problem.subtasks.len()).enumerate().filter_map(expectation).collect()
}

impl Shelf<'_> {
    /// A number keeps equal names apart.
    fn next_path(&mut self, verdict: &str, file_name: &str) -> String {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        self.count += 1;
        format!(
            "{verdict}/{}-{}",
            self.count,
            stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
        )
    }

    fn add_file(&mut self, verdict: &str, file_name: &str, text: impl Into<Vec<u8>>) -> String {
        let extension = file_name.rsplit('.').next().unwrap_or_default();
        let path = format!("{}.{extension}", self.next_path(verdict, file_name));
        self.tree.add(format!("submissions/{path}"), text);
        path
    }

    fn add_program(&mut self, verdict: &str, program: &Carried, details: &str) {
        let (Carried { source, companions }, mut details) = (program, details.to_owned());
        let bytes: usize = program.files("").map(|(_, bytes)| bytes.len()).sum();
        self.demands.code_kib = self.demands.code_kib.max(bytes / 1024 + 1);
        // The JVM's languages tie a file's name to its class.
        let path = if companions.is_empty()
            && !matches!(source.language.kind, Kind::Java | Kind::Kotlin)
        {
            self.add_file(verdict, &source.name, in_utf_8(source))
        } else {
            let path = self.next_path(verdict, &source.name);
            let folder = format!("submissions/{path}");
            program.files(&folder).for_each(|(path, bytes)| self.tree.add(path, bytes));
            if source.language.kind == Kind::Python {
                details += &format!("  entrypoint: {}\n", source.copy_name);
            }
            path
        };
        if !details.is_empty() {
            self.details += &format!("{path}:\n{details}");
        }
    }
}
