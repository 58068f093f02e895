//! Grades test data that someone already has.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::goals::{Goal, Goals};
use super::mutants::{Mutant, Mutants, Score};
use super::pool::{self, Candidate};
use crate::campaign::Share;
use crate::model::{self, Problem, Test};
use crate::samples::{self, Found, Sample, Stored};
use crate::shape::Layout;
use crate::text;
use crate::workers::Workers;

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
    /// Those that one of the remedies kills.
    pub surviving_mutants: Vec<Mutant>,
    pub mutants: Option<Score>,
    pub situations: Option<Share>,
    /// Tests for the limits, the mistakes and the mutants.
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
            || !self.surviving_mutants.is_empty()
    }
}

pub fn run(problem: &Problem, place: &Path, seed: u64, workers: &Workers) -> Result<Audit> {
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
    let search = || pool::build(problem, seed, 0, Vec::new(), workers);
    let mut pool = if problem.own.is_some() { search()? } else { Vec::new() };
    let mutants = Mutants::hunt(problem, &mut pool, seed, workers)?;
    let mut passing: Vec<_> = mutants.iter().flat_map(Mutants::killable).collect();
    let mut audit = Audit { tests: samples.len(), unused, ..Audit::default() };
    let mut first_with: HashMap<String, String> = HashMap::new();
    // In batches, so that a large folder is never all in memory.
    for samples in samples.chunks(32) {
        let (open, mut legal) = (goals.open_mistakes(), Vec::new());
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
            legal.push(candidate.test);
        }
        if let Some(mutants) = &mutants {
            passing = mutants.passing(&passing, &legal, workers)?;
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
    if pool.is_empty() && !goals.unmet().is_empty() {
        pool = search()?;
    }
    goals.add_mutants(passing.iter().copied());
    let remedies = goals.choose(problem, &pool, (usize::MAX, false), workers)?;
    audit.remedies = remedies.into_iter().map(|(candidate, _)| candidate.test.clone()).collect();
    audit.mutants = Score::of_none(problem);
    if let Some(mutants) = mutants {
        let unproven = goals.open_mutants();
        passing.retain(|mutant| !unproven.contains(mutant));
        audit.mutants = Some(mutants.score(passing.len()));
        audit.surviving_mutants =
            passing.into_iter().map(|mutant| mutants.describe(mutant)).collect();
        audit.surviving_mutants.sort_by_key(|mutant| mutant.line);
    }
    Ok(audit)
}

fn check_answer(problem: &Problem, test: &Test, file: &Stored) -> Result<Option<Remark>> {
    let right = problem.confirmed(test)?;
    let stored = file.read(problem.most_input_bytes().max(4 * right.len() as u64))?;
    let words = |bytes| text::decode(bytes).split_whitespace().collect::<Vec<_>>().join(" ");
    let Some(objection) = problem.objection(test, right, &stored)? else { return Ok(None) };
    // As text too, since an editor may have added a byte-order mark or saved it as UTF-16.
    if problem.objection(test, right, text::decode(&stored).as_bytes())?.is_none() {
        return Ok(None);
    }
    let [stored, right] =
        [&stored[..], right].map(|bytes| text::clip(&words(bytes), 40).into_owned());
    let message = match objection.trim() {
        "" => format!("it says `{stored}`, and the answer is `{right}`"),
        words => {
            format!("it says `{stored}`, which the checker refuses: {}", text::clip(words, 200))
        }
    };
    Ok(Some(Remark { file: file.name(), message }))
}
