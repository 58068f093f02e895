//! The one search. It draws and mutates numbered tests in rounds, and keeps those that show
//! something new as parents. It learns only between rounds, so the order in which workers finish
//! changes nothing. Hunts, `gen`, `--answer`, opening sets and suites all choose from it.

pub mod climb;
mod corpus;
pub mod highlights;
mod pace;
pub mod plan;
pub mod sweep;

use std::ops::Range;
use std::sync::Mutex;

use anyhow::Result;
use rand::RngExt;

use crate::model::family::{Family, LARGEST};
use crate::model::{Problem, Test};
use crate::panics;
use crate::random::{self, Rng, Scale};
use crate::workers::{Deadline, Scan, Workers, lock};
use corpus::{Corpus, Feature, Find, News};
use pace::Pace;

/// The search starts afresh after this many tests. That frees it from dead ends, and lets shards
/// take whole epochs without knowing of each other.
pub const EPOCH: u64 = 1 << 16;

/// The default mix keeps one dull test in this many, or any after so many in a row.
const DULL_ODDS: u32 = 64;
const MOST_DULL: u32 = 12;

/// Playing the rules costs as much as a quick solution does. So they play an epoch's first tests,
/// where most finds are, and then one in so many.
const SURVEYED: (u64, u64) = (2048, 4);

/// A climb's tests soon all descend from a few, which may lead nowhere. So after this many
/// without getting higher, and more later in an epoch, it starts afresh.
const PATIENCE: u64 = 4096;

/// A round may hold on to every one of its tests.
const MOST_ROUND_BYTES: u64 = 16 << 20;

/// How near a test is to some goal, if it can be climbed from at all.
pub type Height<'a> = &'a (dyn Fn(&Test) -> Result<Option<i64>> + Sync);

pub struct Search<'a> {
    problem: &'a Problem,
    /// `None` for the default mix.
    family: Option<&'a Family>,
    seed: u64,
    height: Option<Height<'a>>,
    /// The numbers of the tests that can be made now.
    round: Range<u64>,
    corpus: Corpus,
    /// The number of the test by which a climb last got further, or started afresh.
    last_rise: u64,
    pace: Pace,
    news: Mutex<(News, Pace)>,
}

pub struct Drawn {
    pub number: u64,
    pub test: Test,
    /// `None` for a mutant.
    scale: Option<Scale>,
}

impl<'a> Search<'a> {
    /// The tests of one family are all drawn at full scale, and none is mutated.
    pub fn new(problem: &'a Problem, family: Option<&str>, seed: u64) -> Result<Self> {
        if family == Some(LARGEST) {
            problem.inputs.check_reach()?;
        }
        let family = family.map(|name| problem.family(name)).transpose()?;
        Ok(Self { family, ..Self::mix(problem, seed) })
    }

    pub fn mix(problem: &'a Problem, seed: u64) -> Self {
        let (corpus, pace, news) = Default::default();
        Self {
            problem,
            family: None,
            seed,
            height: None,
            round: 0..16,
            corpus,
            last_rise: 0,
            pace,
            news,
        }
    }

    pub fn round(&self) -> Range<u64> {
        self.round.clone()
    }

    fn start_epoch(&mut self, epoch: u64) {
        (self.corpus, self.pace) = Default::default();
        self.last_rise = epoch * EPOCH;
        self.round = epoch * EPOCH..epoch * EPOCH + 16;
    }

    fn climbs(&self) -> bool {
        self.height.is_some() || (self.family.is_none() && !self.problem.knows_rare_cases())
    }

    fn make(&self, number: u64) -> Result<Drawn> {
        let rng = &mut random::stream(self.seed, number);
        let takes_any = self.family.is_some() || self.height.is_some();
        let mut dull = 0;
        loop {
            let (test, scale) = match self.mutant(number % EPOCH, rng)? {
                Some(mutant) => (mutant, None),
                None => {
                    let scale = self
                        .family
                        .map_or_else(|| self.pace.scale(number % EPOCH, rng), |_| Scale::FULL);
                    (self.draw(scale, rng)?, Some(scale))
                }
            };
            dull += 1;
            if takes_any
                || !self.problem.is_dull(&test)
                || dull > MOST_DULL
                || rng.random_ratio(1, DULL_ODDS)
            {
                return Ok(Drawn { number, test, scale });
            }
        }
    }

    /// One test from the family, or from one chosen by weight.
    pub fn draw(&self, scale: Scale, rng: &mut Rng) -> Result<Test> {
        let families = &self.problem.families;
        let family = self.family.unwrap_or_else(|| {
            &families[random::weighted(rng, families.iter().map(|family| family.weight_at(scale)))]
        });
        self.problem.inputs.draw(family, scale, rng)
    }

    fn mutant(&self, age: u64, rng: &mut Rng) -> Result<Option<Test>> {
        let (after, eighths) = match (self.height, self.family) {
            (Some(_), _) => (64, 7),
            (None, Some(_)) => return Ok(None),
            (None, None) if self.climbs() => (512, 7),
            (None, None) => (0, 2),
        };
        if age < after || !rng.random_ratio(eighths, 8) {
            return Ok(None);
        }
        let parent = match (self.height, self.climbs()) {
            (Some(_), _) => self.corpus.rung(rng),
            (None, true) => self.corpus.any(rng),
            (None, false) => self.corpus.novel(rng),
        };
        // Where the rare cases are not stored, they are often the long ones.
        let discount = if self.climbs() { 16 } else { 1 };
        let is_affordable = |parent: &&Test| {
            self.height.is_some() || pace::affords(self.problem.cost(parent) / discount, rng)
        };
        let Some(parent) = parent.filter(is_affordable) else { return Ok(None) };
        (0..4).find_map(|_| self.problem.inputs.mutate(parent, rng).transpose()).transpose()
    }

    /// Notes what is new in some of this round's tests.
    fn observe(&self, drawn: &[Drawn]) -> Result<()> {
        let (problem, mut finds, mut pace) = (self.problem, Vec::new(), Pace::default());
        let tests: Vec<_> = drawn.iter().map(|drawn| drawn.test.clone()).collect();
        // A core that panics must not stop the search: `diff` has to get the test and report it.
        let answers = match self.height {
            None => {
                problem.probe(&tests)?;
                panics::catch(|| problem.answers(&tests)).unwrap_or(Ok(Vec::new()))?
            }
            Some(_) => Vec::new(),
        };
        for (index, &Drawn { number, ref test, scale }) in drawn.iter().enumerate() {
            let mut note = |feature, score| {
                if self.corpus.seen.is_new(feature, score) {
                    finds.push(Find { feature, score, number, test: test.clone() });
                }
            };
            let answer = answers.get(index).copied().unwrap_or_default();
            let (rung, cost) = match self.height {
                Some(height) => (height(test)?, Some(test.text().len() as u64)),
                None => {
                    corpus::answer_features(answer, &mut note);
                    let is_surveyed = !problem.has_rules()
                        || number % EPOCH < SURVEYED.0
                        || number.is_multiple_of(SURVEYED.1);
                    if is_surveyed {
                        corpus::play_features(problem, test, &mut note);
                    }
                    (
                        self.climbs().then(|| corpus::value(answer)),
                        is_surveyed.then(|| problem.cost(test)),
                    )
                }
            };
            rung.into_iter().for_each(|height| note(Feature::Rung(height), 0));
            pace.add(scale.zip(cost), test.text().len());
        }
        let (news, all) = &mut *lock(&self.news);
        finds.into_iter().for_each(|find| news.add(find));
        all.absorb(&pace);
        Ok(())
    }

    /// Ends the round, and gives what it found.
    fn learn(&mut self) -> Vec<Find> {
        let (news, pace) = std::mem::take(&mut *lock(&self.news));
        let (finds, start) = (news.in_order(), self.round.end);
        if self.corpus.learn(&finds) {
            self.last_rise = start;
        } else if self.climbs() && start - self.last_rise > PATIENCE + start % EPOCH / 8 {
            (self.corpus, self.last_rise) = (Corpus::default(), start);
        }
        self.pace.absorb(&pace);
        // Long rounds keep the workers busy, and short ones climb faster.
        let most = match self.height {
            Some(_) => 32,
            None => {
                (MOST_ROUND_BYTES / pace.mean_bytes()).min(if self.climbs() { 512 } else { 8192 })
            }
        };
        let length = (start % EPOCH / 4).min(most).max(16);
        self.round = start..(start + length).min((start + 1).next_multiple_of(EPOCH));
        if start.is_multiple_of(EPOCH) {
            self.start_epoch(start / EPOCH);
        }
        finds
    }

    /// Makes this round's tests up to number `end`, and shows them to `visit` in chunks.
    fn scan<T: Send>(
        &self,
        workers: &Workers,
        (end, deadline): (u64, Option<Deadline>),
        visit: impl Fn(&[Drawn]) -> Result<Option<(usize, T)>> + Sync,
    ) -> Result<Scan<T>> {
        workers.scan(self.round.start..self.round.end.min(end), deadline, |numbers| {
            let drawn = numbers.map(|number| self.make(number)).collect::<Result<Vec<_>>>()?;
            self.observe(&drawn)?;
            visit(&drawn)
        })
    }

    /// Shows `visit` the first `count` tests, in no particular order.
    pub fn for_each(
        mut self,
        workers: &Workers,
        count: u64,
        visit: impl Fn(&Drawn) -> Result<()> + Sync,
    ) -> Result<()> {
        while self.round.start < count {
            self.scan(workers, (count, None), |drawn| {
                drawn.iter().try_for_each(&visit).map(|()| None::<(_, ())>)
            })?;
            self.learn();
        }
        Ok(())
    }

    /// All the tests, in order. The first is made without running anything else.
    pub fn tests(mut self) -> impl Iterator<Item = Result<Test>> + use<'a> {
        let mut unobserved = Vec::new();
        (0..).map(move |number| {
            let ends_round = number == self.round.end;
            if ends_round || unobserved.len() == 16 {
                let drawn = std::mem::take(&mut unobserved);
                // One family's tests do not depend on each other.
                if self.family.is_none() {
                    self.observe(&drawn)?;
                }
            }
            if ends_round {
                self.learn();
            }
            let drawn = self.make(number)?;
            let test = drawn.test.clone();
            unobserved.push(drawn);
            Ok(test)
        })
    }
}
