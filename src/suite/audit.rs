//! Grades test data that someone already has.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::goals::{Goal, Goals};
use super::pool::{self, Candidate};
use crate::campaign::Share;
use crate::model::{self, Problem, Test};
use crate::shape::Layout;
use crate::workers::Workers;
use crate::{files, judge, text};

#[derive(Default, Serialize)]
pub struct Audit {
    pub tests: usize,
    pub illegal: Vec<Remark>,
    pub missing_answers: Vec<Remark>,
    pub wrong_answers: Vec<Remark>,
    pub duplicates: Vec<Remark>,
    pub limits_missed: Vec<String>,
    pub surviving_mistakes: Vec<String>,
    pub situations: Option<Share>,
    /// Tests that would close the last two kinds of gap.
    #[serde(skip)]
    pub remedies: Vec<Test>,
}

#[derive(Serialize)]
pub struct Remark {
    pub file: String,
    pub message: String,
}

impl Audit {
    pub fn has_gaps(&self) -> bool {
        let remarks = [&self.illegal, &self.missing_answers, &self.wrong_answers, &self.duplicates];
        remarks.iter().any(|list| !list.is_empty())
            || !self.limits_missed.is_empty()
            || !self.surviving_mistakes.is_empty()
    }
}

pub fn run(problem: &Problem, folder: &Path, workers: &Workers) -> Result<Audit> {
    let mut inputs = files::below(folder)?;
    inputs.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    ensure!(!inputs.is_empty(), "there is no `.in` file in {}", folder.display());
    let mut goals = Goals::new(problem, 1);
    let mut audit = Audit { tests: inputs.len(), ..Audit::default() };
    let mut first_with: HashMap<String, &PathBuf> = HashMap::new();
    // In batches, so that a large folder is never all in memory.
    for paths in inputs.chunks(32) {
        let open = goals.open_mistakes();
        let read = |path: &PathBuf| {
            let test = problem.load(path, Layout::Relaxed)?;
            anyhow::Ok((
                Candidate::new(problem, &test, "", &open)?,
                problem.confirmed(&test)?.to_vec(),
            ))
        };
        for (path, result) in paths.iter().zip(workers.map(paths, read)) {
            let remark = |message| Remark { file: path.display().to_string(), message };
            let (candidate, answer) = match result {
                Err(error) if model::is_illegal(&error) => {
                    audit.illegal.push(remark(error.root_cause().to_string()));
                    continue;
                }
                other => other?,
            };
            let mut stored = ["out", "ans", "OUT", "ANS"]
                .map(|extension| path.with_extension(extension))
                .into_iter();
            match stored.find(|path| path.is_file()) {
                None => audit
                    .missing_answers
                    .push(remark("there is no `.out` or `.ans` beside it".into())),
                Some(stored) => {
                    audit.wrong_answers.extend(check_answer(problem, &stored, &answer)?)
                }
            }
            let first = *first_with.entry(candidate.digest.clone()).or_insert(path);
            audit.duplicates.extend(
                (first != path).then(|| remark(format!("the same test as {}", first.display()))),
            );
            goals.take(&candidate);
        }
    }
    for goal in goals.unmet() {
        match goal {
            Goal::Catch(mistake) => audit.surviving_mistakes.push(mistake.name()),
            Goal::Limit { name, value, .. } => {
                audit.limits_missed.push(format!("{name} = {value}"))
            }
            _ => {}
        }
    }
    audit.situations = Share::of(problem, goals.coverage.situations.len());
    let pool = if goals.unmet().is_empty() {
        Vec::new()
    } else {
        pool::build(problem, 0, 0, &[], workers)?
    };
    audit.remedies = goals
        .choose(&pool, usize::MAX, false)
        .into_iter()
        .map(|(candidate, _)| candidate.test.clone())
        .collect();
    Ok(audit)
}

fn check_answer(problem: &Problem, path: &Path, right: &[u8]) -> Result<Option<Remark>> {
    let stored = files::read(path, problem.most_input_bytes().max(4 * right.len() as u64))?;
    let words = |bytes| text::decode(bytes).split_whitespace().collect::<Vec<_>>().join(" ");
    // As text too, since an editor may have added a byte-order mark or saved it as UTF-16.
    if judge::accepts(right, &stored) || judge::accepts(right, text::decode(&stored).as_bytes()) {
        return Ok(None);
    }
    let [stored, right] =
        [&stored[..], right].map(|bytes| text::clip(&words(bytes), 40).into_owned());
    let message = format!("it says `{stored}`, and the answer is `{right}`");
    Ok(Some(Remark { file: path.display().to_string(), message }))
}
