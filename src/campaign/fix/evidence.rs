//! Tests that the solution fails and passes, and what they say of each edit.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{LIGHT, near};
use crate::judge::Case;
use crate::model::{Problem, Test};
use crate::rewrite::{Counts, Edit, Mutants, Pair};
use crate::runner::{Ending, Outcome};
use crate::workers::{Deadline, Workers, lock};

const NEAR_TESTS: u64 = 96;
/// For running the tests with no edit, beyond the first few.
const SURVEY_TIME: (Duration, u64) = (Duration::from_millis(150), 12);
/// An edit that has passed every test for so long is worth a hunt.
const SIEVE_TIME: Duration = Duration::from_millis(400);

/// Steps that a solution may take for each of a plain one's, until it has shown how many it takes.
const MOST_PACE: u64 = 200;
const SPARE_FUEL: u64 = 20_000;

struct Exhibit {
    test: Test,
    /// Of the solution as it is. Empty if it crashed, or has not been run.
    counts: Counts,
    standing: Standing,
}

/// In the order in which they are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Fails,
    /// An edit that had passed all the others failed it.
    Refutes,
    Passes,
    Unknown,
}

pub struct Evidence<'a> {
    problem: &'a Problem,
    mutants: &'a Mutants,
    exhibits: Vec<Exhibit>,
    /// Those that a fresh process has failed, however costly.
    known: Vec<Test>,
    /// The most steps that the solution takes for each of a plain one's.
    pace: f64,
    has_crashes: bool,
}

impl<'a> Evidence<'a> {
    /// The first of the `known` failing tests is the counterexample.
    pub fn gather(
        problem: &'a Problem,
        mutants: &'a Mutants,
        known: Vec<Test>,
        seed: u64,
        workers: &Workers,
    ) -> Result<Self> {
        let most_cost = LIGHT.max(problem.cost(&known[0]));
        let by_cost = |mut tests: Vec<Test>| {
            tests.retain(|test| problem.cost(test) <= most_cost);
            tests.sort_by(|a, b| (problem.cost(a), a.text()).cmp(&(problem.cost(b), b.text())));
            tests.dedup_by(|a, b| a.text() == b.text());
            tests
        };
        let mut tests = by_cost(known.clone());
        let mut around = by_cost(near::tests(problem, &tests, seed, 0..NEAR_TESTS)?).into_iter();
        for test in by_cost(problem.opening()?.to_vec()) {
            tests.extend([test].into_iter().chain(around.next()));
        }
        tests.extend(around);
        let exhibits = tests.into_iter().map(|test| Exhibit {
            test,
            counts: Counts::default(),
            standing: Standing::Unknown,
        });
        let mut evidence = Self {
            problem,
            mutants,
            exhibits: exhibits.collect(),
            known,
            pace: 1.0,
            has_crashes: false,
        };
        evidence.survey(workers)?;
        Ok(evidence)
    }

    fn survey(&mut self, workers: &Workers) -> Result<()> {
        let surveyed = Mutex::new(Vec::new());
        let deadline = Deadline { at: Instant::now() + SURVEY_TIME.0, not_before: SURVEY_TIME.1 };
        workers.scan(0..self.exhibits.len() as u64, Some(deadline), |chunk| {
            for index in chunk.map(|index| index as usize) {
                let test = &self.exhibits[index].test;
                let fuel = MOST_PACE * self.problem.cost(test) + 10 * SPARE_FUEL;
                let (outcome, counts) = self.mutants.survey_within(&[test.text()], fuel)?.remove(0);
                let is_right = self.are_right([(test, &outcome)].into_iter())?[0];
                lock(&surveyed).push((index, outcome.ending, counts, is_right));
            }
            Ok(None::<(usize, ())>)
        })?;
        for (index, ending, counts, is_right) in lock(&surveyed).drain(..) {
            let exhibit = &mut self.exhibits[index];
            let is_known = self.known.iter().any(|test| test.text() == exhibit.test.text());
            exhibit.standing = match ending {
                _ if is_right => Standing::Passes,
                Ending::TimeLimit if !is_known => continue,
                _ => Standing::Fails,
            };
            if ending == Ending::Exited(0) {
                self.pace =
                    self.pace.max(counts.steps() as f64 / self.problem.cost(&exhibit.test) as f64);
            }
            self.has_crashes |= ending != Ending::Exited(0);
            exhibit.counts = counts;
        }
        self.exhibits.sort_by_key(|it| (it.standing, self.problem.cost(&it.test)));
        Ok(())
    }

    fn with(&self, standing: Standing) -> impl Iterator<Item = &Exhibit> {
        self.exhibits.iter().filter(move |exhibit| exhibit.standing == standing)
    }

    pub fn has_crashes(&self) -> bool {
        self.has_crashes
    }

    /// The known ones first.
    pub fn failing_tests(&self) -> Vec<Test> {
        let found = self.with(Standing::Fails).chain(self.with(Standing::Refutes));
        self.known.iter().chain(found.map(|exhibit| &exhibit.test)).cloned().collect()
    }

    pub fn add_refutation(&mut self, test: Test) {
        let place = self.with(Standing::Fails).count().min(1);
        self.exhibits.insert(
            place,
            Exhibit { test, counts: Counts::default(), standing: Standing::Refutes },
        );
    }

    /// The percentage of passing tests that the edit could change. `None` if there is a failing one
    /// that it could not, or if the switched build fails none, and so can tell nothing.
    pub fn innocence(&self, edit: &Edit) -> Option<u32> {
        let matters = |exhibit: &Exhibit| edit.may_matter(&exhibit.counts);
        let is_blind = edit.is_switched() && self.with(Standing::Fails).next().is_none();
        let touched = self.with(Standing::Passes).filter(|it| matters(it)).count();
        let share = 100 * touched / self.with(Standing::Passes).count().max(1);
        (!is_blind && self.with(Standing::Fails).all(matters)).then_some(share as u32)
    }

    /// The place of the first edit that no test refutes. One that is not switched cannot be tried.
    pub fn first_to_pass(&self, edits: &[usize]) -> Result<Option<usize>> {
        let is_switched = |edit: usize| self.mutants.edits()[edit].is_switched();
        let switched = edits.iter().take_while(|&&edit| is_switched(edit));
        let firsts: Vec<_> = switched.map(|&edit| (edit, &self.exhibits[0])).collect();
        for (place, passes) in self.pass(&firsts)?.into_iter().enumerate() {
            if passes && self.passes_the_rest(edits[place])? {
                return Ok(Some(place));
            }
        }
        Ok((firsts.len() < edits.len()).then_some(firsts.len()))
    }

    fn passes_the_rest(&self, edit: usize) -> Result<bool> {
        let matters = |exhibit: &&Exhibit| self.mutants.edits()[edit].may_matter(&exhibit.counts);
        let (failing, other): (Vec<_>, Vec<_>) = self.exhibits[1..]
            .iter()
            .filter(matters)
            .partition(|it| it.standing == Standing::Fails);
        // The failing tests are much alike, so the two kinds take turns.
        let turns = (0..failing.len().max(other.len()))
            .flat_map(|turn| [other.get(turn), failing.get(turn)]);
        let runs: Vec<_> = turns.flatten().map(|&exhibit| (edit, exhibit)).collect();
        let (started, mut done) = (Instant::now(), 0);
        while done < runs.len() && (done < SURVEY_TIME.1 as usize || started.elapsed() < SIEVE_TIME)
        {
            let batch = &runs[done..runs.len().min(done + 1 + done / 2)];
            if self.pass(batch)?.contains(&false) {
                return Ok(false);
            }
            done += batch.len();
        }
        Ok(true)
    }

    fn pass(&self, runs: &[(usize, &Exhibit)]) -> Result<Vec<bool>> {
        let pairs = runs.iter().map(|&(edit, exhibit)| Pair {
            edit,
            input: exhibit.test.text(),
            fuel: self.fuel(exhibit),
        });
        let outcomes = self.mutants.run(&pairs.collect::<Vec<_>>())?;
        let are_right =
            self.are_right(runs.iter().map(|(_, exhibit)| &exhibit.test).zip(&outcomes))?;
        // The fuel for a test that the solution has not run is a guess.
        let is_open = |at: usize| {
            runs[at].1.standing == Standing::Unknown && outcomes[at].ending == Ending::TimeLimit
        };
        Ok((0..runs.len()).map(|at| are_right[at] || is_open(at)).collect())
    }

    /// A wrong run may have stopped early, so its own steps are not enough to go by.
    fn fuel(&self, exhibit: &Exhibit) -> u64 {
        match exhibit.standing {
            Standing::Passes => exhibit.counts.fuel(),
            _ => (4.0 * self.pace * self.problem.cost(&exhibit.test) as f64) as u64 + SPARE_FUEL,
        }
    }

    fn are_right<'t>(
        &self,
        runs: impl Iterator<Item = (&'t Test, &'t Outcome)> + Clone,
    ) -> Result<Vec<bool>> {
        let case = |(test, outcome): (&'t Test, &'t Outcome)| {
            Ok(Case {
                input: test.text(),
                expected: self.problem.answer(test)?,
                actual: &outcome.stdout,
            })
        };
        let cases = runs.clone().filter(|(_, outcome)| outcome.exited_cleanly()).map(case);
        let mut accepted =
            self.problem.judge.accepts_each(&cases.collect::<Result<Vec<_>>>()?)?.into_iter();
        Ok(runs
            .map(|(_, outcome)| outcome.exited_cleanly() && accepted.next() == Some(true))
            .collect())
    }
}
