//! Runs a mutant on a test, and says what became of it.

use std::cell::Cell;
use std::sync::OnceLock;

use anyhow::Result;

use crate::judge::Case;

use crate::model::{OwnPrograms, Problem, Test};
use crate::rewrite::{self, Counts, Edit, Kind, Pair, Tuning};
use crate::runner::source::Source;
use crate::runner::{Ending, language};
use crate::workers::Workers;

/// The likeliest mistakes come first, and most of the rest put one variable for another.
const MOST_MUTANTS: usize = 600;

/// The rewritten reference must answer so many small tests as the reference does.
const SAMPLES: usize = 8;

pub struct Arena<'a> {
    problem: &'a Problem,
    own: &'a OwnPrograms,
    language: language::Kind,
    samples: Vec<Test>,
    programs: rewrite::Mutants,
    sanitized: OnceLock<Option<rewrite::Mutants>>,
}

/// A test, with what the reference does on it.
pub struct Bout {
    test: Test,
    pub answer: Vec<u8>,
    counts: Counts,
    /// Of one run, in estimated microseconds.
    pub price: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Survives,
    /// It gives a wrong answer, or throws an exception.
    Dies,
    /// It reaches a limit, or crashes in a language where that is luck.
    Breaks,
}

pub fn language_of(own: &OwnPrograms) -> Result<language::Kind> {
    Ok(Source::read(&own.references[0], own.settings.language)?.language.kind)
}

/// Roughly how many microseconds a run takes, with so many steps and bytes.
pub fn price(language: language::Kind, steps: u64) -> u64 {
    let (start, nanoseconds) = match language {
        language::Kind::Native => (30, 30),
        language::Kind::Python => (500, 500),
        _ => (5000, 100),
    };
    start + nanoseconds * steps / 1000
}

fn build(own: &OwnPrograms, samples: &[Test], tuning: Tuning) -> Result<Option<rewrite::Mutants>> {
    let kept = Cell::new(0);
    let keep = |edit: &Edit| {
        let is_harmless = matches!(edit.kind, Kind::Order | Kind::WiderType | Kind::LargerArray);
        edit.is_switched() && !is_harmless && kept.replace(kept.get() + 1) < MOST_MUTANTS
    };
    let samples: Vec<_> = samples.iter().map(Test::text).collect();
    let OwnPrograms { references, allowance, settings, .. } = own;
    rewrite::Mutants::build(&references[0], allowance, settings, &samples, tuning, keep)
}

impl<'a> Arena<'a> {
    pub fn build<'t>(
        problem: &'a Problem,
        own: &'a OwnPrograms,
        tests: impl Iterator<Item = &'t Test>,
    ) -> Result<Option<Self>> {
        let mut samples: Vec<_> = tests.cloned().collect();
        samples.sort_by_key(|test| problem.cost(test));
        samples.truncate(SAMPLES);
        let Some(programs) = build(own, &samples, Tuning::QuickRuns)? else { return Ok(None) };
        let language = language_of(own)?;
        let arena = Self { problem, own, language, samples, programs, sanitized: OnceLock::new() };
        Ok((!arena.edits().is_empty()).then_some(arena))
    }

    pub fn file(&self) -> String {
        self.own.references[0].display().to_string()
    }

    pub fn edits(&self) -> &[Edit] {
        self.programs.edits()
    }

    pub fn bouts(&self, tests: &[Test], workers: &Workers) -> Result<Vec<Option<Bout>>> {
        let shares: Vec<_> = tests.chunks(tests.len().div_ceil(workers.count()).max(1)).collect();
        let bouts = workers.map(&shares, |tests| self.survey(tests));
        Ok(bouts.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// `None` for a test on which the rewritten reference fails.
    pub fn survey(&self, tests: &[Test]) -> Result<Vec<Option<Bout>>> {
        let inputs: Vec<_> = tests.iter().map(Test::text).collect();
        let mut bouts = Vec::new();
        for (test, (outcome, counts)) in tests.iter().zip(self.programs.survey(&inputs)?) {
            let price = price(self.language, counts.steps() + test.text().len() as u64);
            let is_sound = outcome.exited_cleanly() && !counts.all().is_empty();
            let bout = Bout { test: test.clone(), answer: outcome.stdout, counts, price };
            bouts.push(is_sound.then_some(bout));
        }
        Ok(bouts)
    }

    /// Whether the edit could change the run at all.
    pub fn reaches(&self, bout: &Bout, mutant: usize) -> bool {
        let edit = &self.edits()[mutant];
        edit.is_switched() && edit.may_matter(&bout.counts)
    }

    pub fn fates(&self, mutant: usize, bouts: &[Bout]) -> Result<Vec<Fate>> {
        let reached: Vec<_> = bouts.iter().filter(|bout| self.reaches(bout, mutant)).collect();
        let mut fates = self.run(&self.programs, mutant, &reached)?.into_iter();
        let fate = |bout| self.reaches(bout, mutant).then(|| fates.next()).flatten();
        Ok(bouts.iter().map(fate).map(|fate| fate.unwrap_or(Fate::Survives)).collect())
    }

    /// Whether a mutant dies under the sanitizers too, and so not by undefined behaviour.
    pub fn confirms(&self, mutant: usize, bout: &Bout) -> Result<bool> {
        // Where they are missing, a first run has to be believed.
        let sanitize = || build(self.own, &self.samples, Tuning::Sanitized).ok().flatten();
        let is_native = self.language == language::Kind::Native;
        let sanitized = is_native.then(|| self.sanitized.get_or_init(sanitize).as_ref()).flatten();
        match sanitized.filter(|programs| programs.edits()[mutant].is_switched()) {
            Some(programs) => Ok(self.run(programs, mutant, &[bout])? == [Fate::Dies]),
            None => Ok(true),
        }
    }

    fn run(&self, programs: &rewrite::Mutants, edit: usize, bouts: &[&Bout]) -> Result<Vec<Fate>> {
        let pairs = bouts.iter().map(|bout| Pair {
            edit,
            input: bout.test.text(),
            fuel: bout.counts.fuel(),
        });
        let outcomes = programs.run(&pairs.collect::<Vec<_>>())?;
        let ended = bouts.iter().zip(&outcomes).filter(|(_, outcome)| outcome.exited_cleanly());
        let cases: Vec<_> = ended
            .map(|(bout, outcome)| Case {
                input: bout.test.text(),
                expected: &bout.answer,
                actual: &outcome.stdout,
            })
            .collect();
        let mut rulings = self.problem.judge.accepts_each(&cases)?.into_iter();
        let fate = |ending| match ending {
            Ending::Exited(0) if rulings.next() == Some(true) => Fate::Survives,
            Ending::Exited(0) => Fate::Dies,
            Ending::Exited(_) if self.language != language::Kind::Native => Fate::Dies,
            _ => Fate::Breaks,
        };
        Ok(outcomes.iter().map(|outcome| outcome.ending).map(fate).collect())
    }
}
