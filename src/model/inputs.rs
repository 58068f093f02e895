//! The one place where tests are made. Each obeys the shape, and then passes the problem's
//! predicate or validator.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};
use rand::RngExt;

use super::family::{Family, Method, Sketch};
use super::game::Game;
use super::inferred::Inferred;
use super::oracle::Oracle;
use super::sample::{Sample, SampleText};
use super::{Candidates, Size, Test, stored};
use crate::once::Once;
use crate::random::{self, Rng, Scale};
use crate::shape::{Filler, Layout, Shape, Style, Values};
use crate::{interrupt, text};

/// Draws in the style asked for, and then in others, before a known test is varied instead.
const ATTEMPTS: (u32, u32) = (6, 12);
const MOST_SEEDS: u32 = 200;
const OTHER_STYLES: [Style; 5] =
    [Style::Varied, Style::Sparse, Style::Skewed, Style::Patches, Style::Narrow];

pub trait Validator: Send + Sync {
    /// Why the input is illegal, if it is. `may_be_hasty` where a false refusal costs little.
    fn objection(&self, input: &str, may_be_hasty: bool) -> Result<Option<String>>;
}

pub trait Generator: Send + Sync {
    /// How many command lines it has. They are numbered from the one with the shortest tests.
    fn lines(&self) -> usize;

    fn generate(&self, line: usize, seed: u32) -> Result<String>;

    /// Such as "the generator gen.cpp 10 42".
    fn title(&self, line: usize, seed: u32) -> String;
}

/// Why a text is not a legal input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(pub String);

#[derive(Default)]
pub struct Inputs {
    pub shape: Option<Shape>,
    pub game: Option<&'static Game>,
    pub validator: Option<Arc<dyn Validator>>,
    pub generator: Option<Arc<dyn Generator>>,
    /// Where it may decline a test, it is asked about each.
    pub oracle: Option<Arc<dyn Oracle>>,
    /// The shape is a subtask's, so the generator's tests need not fit it.
    pub is_narrowed: bool,
    /// As the problem's files have them.
    pub sample_texts: Arc<[SampleText]>,
    pub(super) samples: Once<Vec<Sample>>,
    pub(super) inferred: Once<Inferred>,
    pub(super) stones: Once<Vec<Test>>,
    pub(super) is_largest_easy: OnceLock<bool>,
    /// How many inputs the validator has seen, and how many of them it has refused.
    pub(super) verdicts: [AtomicU64; 2],
}

impl Inputs {
    pub fn new(shape: Option<Shape>) -> Self {
        Self { shape, ..Self::default() }
    }

    pub(super) fn families(&self) -> Vec<Family> {
        let own = self.game.map_or(&[][..], |game| game.families);
        let shaped = self.shape.iter().flat_map(|_| Family::of_shape_and(own));
        shaped
            .chain((self.generator.is_some() && !self.is_narrowed).then_some(Family::GENERATOR))
            .collect()
    }

    /// Fails with [`Illegal`] if the fault is the text's.
    pub fn read(&self, text: &str, layout: Layout) -> Result<Test> {
        let test = self.read_unchecked(text, layout)?;
        match self.objection(&test, false)? {
            None => Ok(test),
            Some(objection) => Err(Illegal(objection).into()),
        }
    }

    /// For the text of a test that is known to be legal.
    pub fn recall(&self, text: &str) -> Test {
        self.read_unchecked(text, Layout::Relaxed).expect("a test reads back as itself")
    }

    fn read_unchecked(&self, text: &str, layout: Layout) -> Result<Test, Illegal> {
        Ok(match (&self.shape, layout) {
            (Some(shape), _) => {
                let values =
                    shape.read(text, layout).map_err(|error| Illegal(error.to_string()))?;
                Test::new(shape.write(&values), Some(values))
            }
            (None, Layout::Strict) => Test::new(text.into(), None),
            (None, Layout::Relaxed) => {
                Test::new(text.lines().flat_map(|line| [line, "\n"]).collect(), None)
            }
        })
    }

    fn objection(&self, test: &Test, may_be_hasty: bool) -> Result<Option<String>> {
        if let Some(validator) = &self.validator {
            let objection = validator.objection(test.text(), may_be_hasty)?;
            self.verdicts[0].fetch_add(1, Relaxed);
            self.verdicts[1].fetch_add(objection.is_some().into(), Relaxed);
            return Ok(objection);
        }
        let legal = self.game.and_then(|game| game.legal);
        Ok(legal
            .zip(self.shaped(test))
            .and_then(|(legal, (shape, values))| legal(shape.view(values)).err()))
    }

    pub(super) fn is_fit_to_test(&self, test: &Test) -> Result<bool> {
        let is_unclear =
            |(game, (shape, values)): (&Game, (&Shape, _))| (game.is_unclear)(shape.view(values));
        Ok(self.objection(test, true)?.is_none()
            && !self.game.zip(self.shaped(test)).is_some_and(is_unclear)
            && self.is_vouched_for(test)?)
    }

    fn is_vouched_for(&self, test: &Test) -> Result<bool> {
        self.oracle.as_ref().map_or(Ok(true), |oracle| oracle.vouches_for(test))
    }

    pub fn has_guesses(&self) -> bool {
        self.shape.as_ref().is_some_and(Shape::has_guesses)
    }

    pub(super) fn shaped<'a>(&'a self, test: &'a Test) -> Option<(&'a Shape, &'a Values)> {
        self.shape.as_ref().zip(test.values())
    }

    /// The values as a test, if they are legal or can be mended.
    pub fn admit(&self, values: Option<Values>, rng: &mut Rng) -> Result<Option<Test>> {
        let Some((shape, values)) = self.shape.as_ref().zip(values) else { return Ok(None) };
        let written = |values: Values| Test::new(shape.write(&values), Some(values));
        let test = written(values);
        if self.is_fit_to_test(&test)? {
            return Ok(Some(test));
        }
        let mended =
            self.game.and_then(|game| game.mend).zip(test.values()).and_then(|(mend, values)| {
                mend(shape.view(values), rng).fit(&mut Filler::new(Style::Plain, Scale::FULL, rng))
            });
        let Some(test) = mended.map(written) else { return Ok(None) };
        Ok(self.is_fit_to_test(&test)?.then_some(test))
    }

    pub fn draw(&self, family: &Family, scale: Scale, rng: &mut Rng) -> Result<Test> {
        for attempt in 0..ATTEMPTS.1 {
            let method = match family.method {
                Method::Generator => {
                    let last = (self.generator_lines() - 1) * scale.index() / Scale::FULL.index();
                    return self.generate(rng.random_range(..=last), rng);
                }
                Method::Styled(Style::Largest) => family.method,
                method if attempt < ATTEMPTS.0 => method,
                _ => Method::Styled(*random::pick(rng, &OTHER_STYLES)),
            };
            if let Some(test) = self.try_draw(method, scale, rng)? {
                return Ok(test);
            }
        }
        self.vary_a_stone(family, scale, rng)
    }

    pub(super) fn try_draw(
        &self,
        method: Method,
        scale: Scale,
        rng: &mut Rng,
    ) -> Result<Option<Test>> {
        interrupt::check()?;
        let Some(shape) = &self.shape else { return Ok(None) };
        let mut sketch = Sketch { shape, draft: shape.blank(), style: Style::Varied, scale, rng };
        match method {
            Method::Styled(style) => sketch.style = style,
            Method::Sketched(decide) => decide(&mut sketch),
            Method::Generator => {}
        }
        let values = sketch.draft.fit(&mut Filler::new(sketch.style, scale, sketch.rng));
        self.admit(values, rng)
    }

    /// The largest inputs whose values are all at their limits, as far as those are legal.
    pub(super) fn corners(&self) -> Result<Vec<Test>> {
        let (corners, rng) =
            (self.shape.iter().flat_map(Shape::corners), &mut random::stream(0, 0));
        corners.filter_map(|values| self.admit(Some(values), rng).transpose()).collect()
    }

    pub(super) fn generator_lines(&self) -> usize {
        self.generator.as_ref().map_or(0, |generator| generator.lines())
    }

    pub(super) fn generate(&self, line: usize, rng: &mut Rng) -> Result<Test> {
        // A validator is a filter. Without one, output of the wrong shape is a fault.
        let is_filtered = self.validator.is_some() || self.oracle.is_some();
        let mut attempts = if is_filtered { MOST_SEEDS } else { 1 };
        loop {
            attempts -= 1;
            match self.try_generate(line, rng)? {
                Ok(test) => return Ok(test),
                Err(complaint) if attempts == 0 => bail!(complaint),
                Err(_) => {}
            }
        }
    }

    /// One seed's test, or what is wrong with it.
    pub(super) fn try_generate(&self, line: usize, rng: &mut Rng) -> Result<Result<Test, String>> {
        let generator = self.generator.as_ref().context("the problem has no generator")?;
        // Small enough for any program's `int`.
        let seed = rng.random_range(1..1 << 31);
        let output = generator.generate(line, seed)?;
        let fault = match self.read_unchecked(&output, Layout::Relaxed) {
            Err(Illegal(objection)) => objection,
            // A hasty refusal is checked, since here it may end the run.
            Ok(test) => match self
                .objection(&test, true)?
                .map(|_| self.objection(&test, false))
                .transpose()?
                .flatten()
            {
                Some(objection) => objection,
                None if self.is_vouched_for(&test)? => return Ok(Ok(test)),
                None => "a reference fails on it, or the references differ".into(),
            },
        };
        let (title, output) = (generator.title(line, seed), text::clip(&output, 2000));
        Ok(Err(format!("{title} prints illegal input: {fault}\n{output}")))
    }

    /// The tests that a game's file holds in full.
    pub(super) fn stored(&self, file: &str) -> Vec<Test> {
        stored::entries(file).filter_map(|entry| Some(self.recall(entry.input()?))).collect()
    }

    /// A small random change, or `None` if the one drawn is illegal.
    pub fn mutate(&self, test: &Test, rng: &mut Rng) -> Result<Option<Test>> {
        match self.shaped(test) {
            Some((shape, values)) => self.admit(shape.mutate(values, rng), rng),
            None => self.mutate_shapeless(test, rng),
        }
    }

    pub fn size(&self, test: &Test) -> Size {
        let Some((shape, values)) = self.shaped(test) else { return self.shapeless_size(test) };
        let first = self.game.map(|game| (game.size)(shape.view(values), test.text()));
        [first.unwrap_or_default(), shape.size(values)].concat()
    }

    /// Proposals for the shrinker, boldest first.
    pub fn simpler<'a>(&'a self, test: &'a Test) -> Candidates<'a> {
        let Some((shape, values)) = self.shaped(test) else { return self.simpler_shapeless(test) };
        let own = self.game.map(|game| (game.simpler)(shape.view(values))).unwrap_or_default();
        let edits = shape.edits(values);
        Candidates::new(own.len() + edits.len(), move |index| {
            let edited = match index.checked_sub(own.len()) {
                None => own[index].clone().check(),
                Some(index) => shape.apply(values, &edits[index]),
            };
            self.admit(edited, &mut random::stream(0, 0))
        })
    }
}
