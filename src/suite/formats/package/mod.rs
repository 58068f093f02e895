//! The Kattis problem package, in its legacy and 2025-09 versions.

mod answers;
mod data;
mod statement;
mod submissions;
pub mod validators;

use std::time::Duration;

use anyhow::Result;

use super::Tree;
use crate::judge::Judge;
use crate::model::Problem;
use crate::suite::subtasks::TestSet;
use crate::suite::wrong::Marked;
use crate::text;

/// What judges allow a submission, unless the package asks for more.
const USUAL_CODE_KIB: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Legacy,
    Of2025,
}

impl Version {
    /// The limit times the version's safety margin. A legacy judge derives a limit of 1 s or more.
    pub fn ample_time(self, limit: Duration) -> Duration {
        match self {
            Self::Legacy => 2 * limit.max(Duration::from_secs(1)),
            Self::Of2025 => limit * 3 / 2,
        }
    }
}

pub fn tree(version: Version, problem: &Problem, set: &TestSet, wrong: &[Marked]) -> Result<Tree> {
    let mut tree = Tree::default();
    let folder = if version == Version::Legacy { "problem_statement" } else { "statement" };
    tree.add(format!("{folder}/problem.en.tex"), statement::latex(version, problem));
    validators::add(&mut tree, version, problem)?;
    // A checker validates the answers too.
    if version == Version::Of2025 && !matches!(problem.judge, Judge::Checker(_)) {
        tree.add("answer_validators/validate.py", answers::validator(&set.tests));
    }
    let demands = submissions::add(&mut tree, version, problem, set, wrong)?;
    data::add_tests(&mut tree, version, problem, set);
    match version {
        Version::Legacy => data::add_legacy_settings(&mut tree, problem, demands.every_test),
        Version::Of2025 => data::add_2025_settings(&mut tree, problem),
    }
    tree.add("problem.yaml", settings(version, problem, demands.code_kib));
    tree.files.values_mut().for_each(|file| file.bytes = as_specified(&file.bytes).into());
    Ok(tree)
}

/// Every file is UTF-8 with no byte-order mark, and each line ends with one line feed.
fn as_specified(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map_or_else(|_| text::decode(bytes), Into::into);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

fn settings(version: Version, problem: &Problem, code_kib: usize) -> String {
    // A JSON string is also a YAML one.
    let name = serde_json::Value::from(problem.title.as_str());
    let hash = text::digest(format!("{} {}", problem.id, problem.statement));
    let uuid = format!(
        "{}-{}-8{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[13..16],
        &hash[17..20],
        &hash[20..32]
    );
    let mut limits = format!("limits:\n  memory: {}\n", problem.allowance.memory_mb);
    if code_kib > USUAL_CODE_KIB {
        limits += &format!("  code: {}\n", code_kib.next_power_of_two());
    }
    let common = format!("name: {name}\nuuid: {uuid}\n{limits}");
    if version == Version::Of2025 {
        return format!(
            "problem_format_version: 2025-09\n{common}  time_limit: {:?}\n  time_resolution: 0.001\n",
            problem.allowance.time.as_secs_f64()
        );
    }
    // This version has no time limit: the judge derives one from the accepted submissions.
    let validation = match comparison(&problem.judge) {
        Some(flags) => format!("validator_flags: {}\n", flags.join(" ")),
        None => "validation: custom\n".into(),
    };
    let scoring = "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    common + &validation + if problem.subtasks.is_empty() { "" } else { scoring }
}

/// What makes the judge's own output validator compare as we do, where it is used.
fn comparison(judge: &Judge) -> Option<Vec<String>> {
    let exact = "case_sensitive".into();
    match judge {
        Judge::Tokens => Some(vec![exact]),
        Judge::Tolerance(error) => {
            Some(vec![exact, "float_tolerance".into(), format!("{error:e}")])
        }
        Judge::Checker(_) => None,
    }
}
