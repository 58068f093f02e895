//! Grades test data that someone already has.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::goals::{Goal, Goals};
use super::pool::{self, Candidate};
use crate::campaign::Share;
use crate::model::{self, Problem, Test};
use crate::samples::{self, Found, Sample, Stored};
use crate::shape::Layout;
use crate::workers::Workers;
use crate::{judge, text};

#[derive(Default, Serialize)]
pub struct Audit {
    pub tests: usize,
    pub illegal: Vec<Remark>,
    pub missing_answers: Vec<Remark>,
    pub wrong_answers: Vec<Remark>,
    pub duplicates: Vec<Remark>,
    /// Files that look like tests. They are no gap.
    pub unused: Vec<Remark>,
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

pub fn run(problem: &Problem, place: &Path, workers: &Workers) -> Result<Audit> {
    let Found { samples, unused } = samples::find(place)?;
    let unused: Vec<_> =
        unused.into_iter().map(|(file, message)| Remark { file, message }).collect();
    ensure!(
        !samples.is_empty(),
        "there is no test in {}: expected files such as `1.in` and `1.out`{}",
        place.display(),
        unused.first().map(|it| format!(" ({}: {})", it.file, it.message)).unwrap_or_default()
    );
    let mut goals = Goals::new(problem, 1);
    let mut audit = Audit { tests: samples.len(), unused, ..Audit::default() };
    let mut first_with: HashMap<String, String> = HashMap::new();
    // In batches, so that a large folder is never all in memory.
    for samples in samples.chunks(32) {
        let open = goals.open_mistakes();
        let read = |sample: &Sample| {
            let bytes = sample.input.read(problem.most_input_bytes())?;
            let test = problem.parse(&bytes, Layout::Relaxed)?;
            let candidate = Candidate::new(problem, &test, "", &open)?;
            problem.confirmed(&test)?;
            anyhow::Ok(candidate)
        };
        for (sample, result) in samples.iter().zip(workers.map(samples, read)) {
            let remark = |message| Remark { file: sample.name(), message };
            let candidate = match result {
                Err(error) if model::is_illegal(&error) => {
                    audit.illegal.push(remark(error.root_cause().to_string()));
                    continue;
                }
                other => other?,
            };
            match &sample.answer {
                None => audit.missing_answers.push(remark("no answer has a name to match".into())),
                Some(stored) => {
                    audit.wrong_answers.extend(check_answer(problem, &candidate.test, stored)?)
                }
            }
            // Packages link to a test from each subtask that it belongs to.
            if !Path::new(&sample.name()).is_symlink() {
                let first = first_with.entry(candidate.digest.clone()).or_insert(sample.name());
                let is_again = *first != sample.name();
                audit
                    .duplicates
                    .extend(is_again.then(|| remark(format!("the same test as {first}"))));
            }
            goals.take(&candidate);
        }
    }
    for goal in goals.unmet() {
        match goal {
            Goal::Catch(_, mistake) => audit.surviving_mistakes.push(mistake.name()),
            Goal::Limit { words, .. } => audit.limits_missed.push(words),
            _ => {}
        }
    }
    audit.situations = Share::of(problem, goals.situations.len());
    let pool = if goals.unmet().is_empty() {
        Vec::new()
    } else {
        pool::build(problem, 0, 0, Vec::new(), workers)?
    };
    audit.remedies = goals
        .choose(&pool, usize::MAX, false)
        .into_iter()
        .map(|(candidate, _)| candidate.test.clone())
        .collect();
    Ok(audit)
}

fn check_answer(problem: &Problem, test: &Test, file: &Stored) -> Result<Option<Remark>> {
    let right = problem.confirmed(test)?;
    let stored = file.read(problem.most_input_bytes().max(4 * right.len() as u64))?;
    let words = |bytes| text::decode(bytes).split_whitespace().collect::<Vec<_>>().join(" ");
    // As text too, since an editor may have added a byte-order mark or saved it as UTF-16.
    if judge::accepts(right, &stored) || judge::accepts(right, text::decode(&stored).as_bytes()) {
        return Ok(None);
    }
    let [stored, right] =
        [&stored[..], right].map(|bytes| text::clip(&words(bytes), 40).into_owned());
    let message = format!("it says `{stored}`, and the answer is `{right}`");
    Ok(Some(Remark { file: file.name(), message }))
}
