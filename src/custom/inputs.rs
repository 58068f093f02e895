//! Where a described problem's tests come from: its shape, its generator, or both.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use rand::RngExt;

use super::programs::Helper;
use crate::model::fields::{Fields, ReadError};
use crate::model::reader::{Layout, Reader};
use crate::model::{Candidates, Family, Game, Input, Size, Test};
use crate::random::{Rng, Scale};
use crate::shape::fit::{Filler, Style};
use crate::shape::{Shape, Values};
use crate::{checks, interrupt, text};

const MOST_ATTEMPTS: u64 = 2000;

pub struct Inputs {
    pub shape: Option<Shape>,
    pub validator: Option<Helper>,
    pub generator: Option<Helper>,
}

impl Inputs {
    pub fn families(self: &Arc<Self>) -> Vec<Family> {
        let styled = |name, weight, style, about| {
            let inputs = self.clone();
            Family {
                name,
                about,
                weight,
                draw: Box::new(move |scale, rng| inputs.draw(style, scale, rng)),
            }
        };
        let mut families = Vec::new();
        if self.shape.is_some() {
            families.extend([
                styled("uniform", 2, Style::Uniform, "every size and value equally likely"),
                styled(
                    "varied",
                    12,
                    Style::Varied,
                    "any values, in sizes that favour their limits",
                ),
                styled("skewed", 8, Style::Skewed, "one value takes most of the cells"),
                styled("sparse", 12, Style::Sparse, "most cells hold the first value"),
                styled("extremes", 3, Style::Extremes, "values at the ends of their ranges"),
                styled("largest", 1, Style::Largest, "every size at its limit"),
            ]);
        }
        if self.generator.is_some() {
            let inputs = self.clone();
            let draw = Box::new(move |_, rng: &mut Rng| inputs.generate(rng));
            families.push(Family {
                name: "generator",
                about: "the problem's own generator",
                weight: 4,
                draw,
            });
        }
        families
    }

    pub fn read(self: &Arc<Self>, fields: &mut dyn Fields) -> Result<Test, ReadError> {
        let content = match &self.shape {
            Some(shape) => Content::Shaped(shape.read(fields)?),
            None => Content::Opaque(fields.rest()),
        };
        if fields.is_trusted() {
            return Ok(Test::new(Described { inputs: self.clone(), content }));
        }
        match self.admit(content, false) {
            Ok(Ok(test)) => Ok(test),
            Ok(Err(objection)) => Err(fields.error_on(0, objection)),
            Err(error) => {
                Err(ReadError { is_ours: true, ..fields.error_on(0, format!("{error:#}")) })
            }
        }
    }

    /// The one way to make a test: with the validator's leave, or else its objection.
    fn admit(
        self: &Arc<Self>,
        content: Content,
        may_be_hasty: bool,
    ) -> Result<Result<Test, String>> {
        let input = Described { inputs: self.clone(), content };
        let objection = self
            .validator
            .as_ref()
            .map(|validator| validator.objection(input.text(), may_be_hasty))
            .transpose()?;
        Ok(objection.flatten().map_or_else(|| Ok(Test::new(input)), Err))
    }

    fn admit_edit(self: &Arc<Self>, values: Option<Values>) -> Option<Test> {
        self.admit(Content::Shaped(values?), true).ok()?.ok()
    }

    fn draw(self: &Arc<Self>, style: Style, scale: Scale, rng: &mut Rng) -> Result<Test> {
        let mut objection = "they could not all be met".to_owned();
        for attempt in 0..MOST_ATTEMPTS {
            interrupt::check()?;
            // The rules may not be met in this style or at this size, but be met in others.
            let (style, scale) = match attempt {
                0..20 => (style, scale),
                _ => (
                    if rng.random() { Style::Varied } else { Style::Sparse },
                    Scale::step(rng.random_range(0..=8)),
                ),
            };
            let fitted = self
                .shape
                .as_ref()
                .and_then(|shape| shape.fit(Vec::new(), &mut Filler::new(style, scale, rng)));
            match fitted.map(|values| self.admit(Content::Shaped(values), true)).transpose()? {
                Some(Ok(test)) => return Ok(test),
                Some(Err(words)) => objection = words,
                None => {}
            }
        }
        bail!(
            "no input that obeys the [[input]] rules turned up in {MOST_ATTEMPTS} tries: {objection}"
        )
    }

    fn generate(self: &Arc<Self>, rng: &mut Rng) -> Result<Test> {
        let generator =
            self.generator.as_ref().ok_or_else(|| anyhow!("the problem has no generator"))?;
        let mut complaint = String::new();
        // A validator is a filter. Output of the wrong shape is a fault.
        for _ in 0..if self.validator.is_some() { MOST_ATTEMPTS / 10 } else { 1 } {
            // Small enough for any program's `int`.
            let seed = rng.random_range(1..1 << 31);
            let output = generator.generate(seed)?;
            let mut reader = Reader::new(&output, Layout::Relaxed);
            match self.read(&mut reader).and_then(|test| reader.finish().map(|()| test)) {
                Ok(test) => return Ok(test),
                Err(error) if error.is_ours => bail!(error.message),
                Err(error) => {
                    complaint =
                        format!("for the seed {seed}, {error}\n{}", text::clip(&output, 2000))
                }
            }
        }
        bail!("the generator {} prints illegal input: {complaint}", generator.path.display())
    }
}

enum Content {
    Shaped(Values),
    /// With no shape, nothing is known about the text, and no other is invented from it.
    Opaque(String),
}

struct Described {
    inputs: Arc<Inputs>,
    content: Content,
}

impl Described {
    fn shaped(&self) -> Option<(&Shape, &Values)> {
        match &self.content {
            Content::Shaped(values) => Some((self.inputs.shape.as_ref()?, values)),
            Content::Opaque(_) => None,
        }
    }
}

impl Input for Described {
    fn text(&self) -> String {
        match &self.content {
            Content::Opaque(text) => text.clone(),
            Content::Shaped(_) => {
                self.shaped().map(|(shape, values)| shape.write(values)).unwrap_or_default()
            }
        }
    }

    fn size(&self) -> Size {
        match &self.content {
            Content::Opaque(text) => {
                vec![checks::tokens(text.as_bytes()).count() as u64, text.len() as u64]
            }
            Content::Shaped(_) => {
                self.shaped().map(|(shape, values)| shape.size(values)).unwrap_or_default()
            }
        }
    }

    fn simpler(&self) -> Candidates<'_> {
        let Some((shape, values)) = self.shaped() else { return Candidates::of(Vec::new()) };
        Candidates::new(shape.edits(values), move |edit| {
            self.inputs.admit_edit(shape.apply(values, edit))
        })
    }

    fn mutate(&self, rng: &mut Rng) -> Option<Test> {
        let (shape, values) = self.shaped()?;
        self.inputs.admit_edit(shape.mutate(values, rng))
    }

    fn game(&self) -> Option<&dyn Game> {
        None
    }
}
