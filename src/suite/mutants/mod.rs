//! Small edits of a reference, which stand for wrong solutions where a problem knows no mistakes.
//! All effort is budgeted in counted steps, so what is killed depends on the seed alone.

mod arena;
mod limits;

use std::collections::VecDeque;

use anyhow::Result;
use serde::Serialize;

use super::goals::Goals;
use super::pool::Candidate;
use crate::model::{Problem, Test};
use crate::workers::Workers;
use arena::{Arena, Bout, Fate};
pub use arena::{language_of, price};

/// In estimated microseconds, for trying the mutants on the pool.
const BUDGET: u64 = 15_000_000;

/// The tests that a suite would have anyway are tried first, since they kill most mutants.
const FAVOURITES: usize = 64;

/// A mutant that this many tests kill needs no more of them, however rare they are.
const MOST_KILLS: usize = 24;

pub struct Mutants<'a> {
    problem: &'a Problem,
    arena: Arena<'a>,
    records: Vec<Record>,
}

#[derive(Default, Clone, Copy)]
struct Record {
    tries: usize,
    kills: usize,
    /// It has crashed, hung or misbehaved. What it does then may be luck, so it is left alone.
    is_broken: bool,
}

#[derive(Serialize)]
pub struct Mutant {
    pub file: String,
    pub line: usize,
    /// The whole line.
    pub before: String,
    pub after: String,
}

#[derive(Clone, Serialize)]
pub struct Score {
    pub file: String,
    /// None, if the reference cannot be rewritten.
    pub tried: usize,
    /// By any test that was found.
    pub killable: usize,
    pub killed: usize,
}

impl Score {
    /// For a problem that has a reference and no mutants.
    pub fn of_none(problem: &Problem) -> Option<Self> {
        let file = problem.own.as_ref()?.references[0].display().to_string();
        Some(Self { file, tried: 0, killable: 0, killed: 0 })
    }
}

impl Record {
    /// One that a test in eight kills is soon let go.
    fn is_open(self) -> bool {
        !self.is_broken && self.kills < MOST_KILLS.min(3 + self.tries / 8)
    }
}

impl<'a> Mutants<'a> {
    /// Notes in the pool which mutants each test kills, and adds tests for those that survive it.
    /// `None` for a built-in problem, or a reference that cannot be rewritten.
    pub fn hunt(
        problem: &'a Problem,
        pool: &mut Vec<Candidate>,
        seed: u64,
        workers: &Workers,
    ) -> Result<Option<Self>> {
        let Some(own) = &problem.own else { return Ok(None) };
        super::marks::assign(problem, pool);
        let mut order = Goals::new(problem, 1).order(pool, FAVOURITES);
        let Some(arena) = Arena::build(problem, own, order.iter().map(|&at| &pool[at].test))?
        else {
            return Ok(None);
        };
        let records = vec![Record::default(); arena.edits().len()];
        let mut mutants = Self { problem, arena, records };
        // The search's later tests are the rarer ones.
        let others: Vec<_> = (0..pool.len()).rev().filter(|at| !order.contains(at)).collect();
        order.extend(others);
        mutants.try_on(pool, &order, workers)?;
        limits::chase(&mut mutants, pool, seed, workers)?;
        Ok(Some(mutants))
    }

    /// Tries the open mutants on these tests of the pool, as far as the budget goes.
    fn try_on(&mut self, pool: &mut [Candidate], order: &[usize], workers: &Workers) -> Result<()> {
        let (mut left, mut size) = (BUDGET, 1);
        let mut queue: VecDeque<_> = order.iter().map(|&at| (at, true)).collect();
        while !queue.is_empty() && left > 0 {
            let open: Vec<_> = self.those(Record::is_open).collect();
            if open.is_empty() {
                break;
            }
            let batch: Vec<_> = queue.drain(..size.min(queue.len())).collect();
            let tests: Vec<_> = batch.iter().map(|&(at, _)| pool[at].test.clone()).collect();
            let (mut places, mut bouts) = (Vec::new(), Vec::new());
            for ((at, may_wait), bout) in batch.into_iter().zip(self.arena.bouts(&tests, workers)?)
            {
                let Some(bout) = bout else { continue };
                let reached = open.iter().filter(|&&mutant| self.arena.reaches(&bout, mutant));
                let price = bout.price * reached.count() as u64;
                left = left.saturating_sub(bout.price);
                // A heavy test waits until few mutants are left.
                if price > left / 16 {
                    queue.extend(may_wait.then_some((at, false)));
                    continue;
                }
                left -= price;
                places.push(at);
                bouts.push(bout);
            }
            let fight = |&mutant: &usize| self.fight(mutant, &bouts);
            for (&mutant, result) in open.iter().zip(workers.map(&open, fight)) {
                let (record, killers) = result?;
                self.records[mutant] = record;
                killers.into_iter().for_each(|bout| pool[places[bout]].catches.push(mutant));
            }
            size = (size + size.div_ceil(2)).min(64);
        }
        Ok(())
    }

    /// The mutant's record after these tests, and those of them that kill it.
    fn fight(&self, mutant: usize, bouts: &[Bout]) -> Result<(Record, Vec<usize>)> {
        let (mut record, mut killers) = (self.records[mutant], Vec::new());
        record.tries += bouts.len();
        for (index, fate) in self.arena.fates(mutant, bouts)?.into_iter().enumerate() {
            match fate {
                Fate::Survives => {}
                Fate::Dies if record.kills > 0 || self.arena.confirms(mutant, &bouts[index])? => {
                    record.kills += 1;
                    killers.push(index);
                }
                Fate::Dies | Fate::Breaks => {
                    record.is_broken = true;
                    break;
                }
            }
        }
        Ok((record, killers))
    }

    fn those(&self, are: impl Fn(Record) -> bool) -> impl Iterator<Item = usize> {
        (0..self.records.len()).filter(move |&mutant| are(self.records[mutant]))
    }

    pub fn killable(&self) -> impl Iterator<Item = usize> {
        self.those(|record| record.kills > 0)
    }

    /// Those of the mutants that surely pass all the tests. There is no budget here.
    pub fn passing(
        &self,
        among: &[usize],
        tests: &[Test],
        workers: &Workers,
    ) -> Result<Vec<usize>> {
        let (mut passing, mut tests) = (among.to_vec(), tests.to_vec());
        tests.sort_by_key(|test| test.text().len());
        for tests in tests.chunks(4) {
            if passing.is_empty() {
                break;
            }
            let bouts = self.arena.bouts(tests, workers)?.into_iter().collect::<Option<Vec<_>>>();
            let Some(bouts) = bouts else { return Ok(Vec::new()) };
            let fates = workers.map(&passing, |&mutant| self.arena.fates(mutant, &bouts));
            let mut fates = fates.into_iter().collect::<Result<Vec<_>>>()?.into_iter();
            passing.retain(|_| fates.next().into_iter().flatten().all(|it| it == Fate::Survives));
        }
        Ok(passing)
    }

    pub fn score(&self, missed: usize) -> Score {
        let (file, killable) = (self.arena.file(), self.killable().count());
        Score { file, tried: self.records.len(), killable, killed: killable - missed }
    }

    pub fn describe(&self, mutant: usize) -> Mutant {
        let edit = self.arena.edits()[mutant].clone();
        Mutant { file: self.arena.file(), line: edit.line, before: edit.before, after: edit.after }
    }
}
