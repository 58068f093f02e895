//! The numbered tests of a run: the opening set, then blocks that are each seeded alone.

use anyhow::Result;
use rand::RngExt;

use super::coverage::Coverage;
use super::{Family, Game, Problem, Test, corpus};
use crate::panics;
use crate::random::{self, Rng, Scale};

pub const BLOCK: u64 = 256;

/// Tests of the default mix that share a scale while it grows from the smallest.
const WARM_UP_STEP: u64 = 32;

/// The default mix keeps one dull test in this many.
const DULL_ODDS: u32 = 64;

#[derive(Clone, Copy)]
pub struct Sequence<'a> {
    pub problem: &'a Problem,
    /// `None` for the default mix.
    pub family: Option<&'a Family>,
    pub seed: u64,
}

impl<'a> Sequence<'a> {
    pub fn new(problem: &'a Problem, family: Option<&str>, seed: u64) -> Result<Self> {
        Ok(Self { problem, family: family.map(|name| problem.family(name)).transpose()?, seed })
    }

    pub fn mix(problem: &'a Problem, seed: u64) -> Self {
        Self { problem, family: None, seed }
    }

    pub fn opening(&self) -> &'a [Test] {
        if self.family.is_some() { &[] } else { self.problem.opening() }
    }

    pub fn cursor(&self) -> Cursor<'a> {
        // Counted without reading them, which a single `gen` has no time for.
        let rules = self.problem.rules.as_ref().filter(|_| self.family.is_none());
        let opening = rules.map_or(0, |rules| corpus::entries(rules.corpus.opening).count());
        Cursor { sequence: *self, opening: opening as u64, block: None }
    }

    /// The tests that follow the opening set.
    pub fn fresh(&self) -> impl Iterator<Item = Result<Test>> + use<'a> {
        let mut cursor = self.cursor();
        (cursor.opening..).map(move |index| Ok(cursor.get(index)?.test))
    }

    /// One test from the family, or from one chosen by weight.
    pub fn draw(&self, scale: Scale, rng: &mut Rng) -> Result<Test> {
        if let Some(family) = self.family {
            return (family.draw)(scale, rng);
        }
        let families = &self.problem.families;
        let mut ticket =
            rng.random_range(..families.iter().map(|family| family.weight).sum::<u32>());
        let mut index = 0;
        while ticket >= families[index].weight {
            ticket -= families[index].weight;
            index += 1;
        }
        (families[index].draw)(scale, rng)
    }
}

pub struct Drawn {
    pub test: Test,
    /// Present where drawing the test had to work them out.
    situations: Option<Coverage>,
}

impl Drawn {
    fn new(test: Test) -> Self {
        Self { test, situations: None }
    }

    /// Adds the test's situations to those `reached`, and gives the test.
    pub fn into_test(self, reached: &mut Coverage) -> Test {
        reached.absorb(&self.situations.unwrap_or_else(|| situations_of(&self.test)));
        self.test
    }
}

/// A core that panics must not stop generation: `diff` has to get the test and report it.
fn ask<T: Default>(test: &Test, question: impl Fn(&dyn Game) -> T) -> T {
    test.game().and_then(|game| panics::catch(|| question(game)).ok()).unwrap_or_default()
}

fn situations_of(test: &Test) -> Coverage {
    ask(test, |game| game.situations())
}

/// Gives any test of a sequence, and is quickest going forward.
pub struct Cursor<'a> {
    sequence: Sequence<'a>,
    /// The length of the opening set.
    pub opening: u64,
    block: Option<Block>,
}

impl Cursor<'_> {
    pub fn get(&mut self, index: u64) -> Result<Drawn> {
        let sequence = &self.sequence;
        let Some(number) = index.checked_sub(self.opening) else {
            return Ok(Drawn::new(sequence.opening()[index as usize].clone()));
        };
        if sequence.family.is_some() || sequence.problem.rules.is_none() {
            let rng = &mut random::stream(sequence.seed, number);
            let scale =
                if sequence.family.is_some() { Scale::FULL } else { mix_scale(number, rng) };
            return Ok(Drawn::new(sequence.draw(scale, rng)?));
        }
        let first = (index - index % BLOCK).saturating_sub(self.opening);
        self.block.take_if(|block| block.next <= first || block.next > number);
        let block = self.block.get_or_insert_with(|| Block {
            next: first,
            rng: random::stream(sequence.seed, first),
            reached: Coverage::default(),
            kept: Vec::new(),
        });
        while block.next < number {
            block.advance(sequence)?;
        }
        block.advance(sequence)
    }
}

/// `number` counts from the end of the opening set.
fn mix_scale(number: u64, rng: &mut Rng) -> Scale {
    Scale::step((number / WARM_UP_STEP).min(rng.random_range(1..14)))
}

/// A directed search: tests that reach a situation new to the block are kept and mutated.
struct Block {
    next: u64,
    rng: Rng,
    reached: Coverage,
    kept: Vec<Test>,
}

impl Block {
    fn advance(&mut self, sequence: &Sequence) -> Result<Drawn> {
        let rng = &mut self.rng;
        let scale = mix_scale(self.next, rng);
        // The latest finds hold the rarest situations.
        let parents = &self.kept[self.kept.len().saturating_sub(8)..];
        let mutates = !parents.is_empty() && rng.random_ratio(1, 4);
        let test = loop {
            let candidate = match mutates {
                true => random::pick(rng, parents).mutate(rng),
                false => Some(sequence.draw(scale, rng)?),
            };
            let Some(candidate) = candidate else { continue };
            if !ask(&candidate, |game| game.is_dull()) || rng.random_ratio(1, DULL_ODDS) {
                break candidate;
            }
        };
        let situations = situations_of(&test);
        if self.reached.absorb(&situations) {
            self.kept.push(test.clone());
        }
        self.next += 1;
        Ok(Drawn { test, situations: Some(situations) })
    }
}
