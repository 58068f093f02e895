//! Shapes for a problem that has a generator and a validator but no tables. They are inferred
//! from what the generator prints, and only propose tests: the validator decides.

use std::sync::Arc;

use anyhow::Result;

use super::inputs::Inputs;
use super::{Candidates, Size, Test};
use crate::random::{self, Rng};
use crate::shape::{Layout, Shape, Values};
use crate::{infer, judge};

/// How many of the generator's tests the shapes are inferred from, and the bytes after which one
/// command line has shown enough.
const EXAMPLES: (usize, usize) = (32, 128 << 10);

pub struct Inferred {
    examples: Vec<Test>,
    /// It reaches below the generator's sizes and values, which is where counterexamples end up.
    loose: Option<Arc<Shape>>,
    /// It stays within them, in case the validator does not check the upper limits.
    tight: Option<Shape>,
}

impl Inputs {
    fn inferred(&self) -> Option<&Inferred> {
        self.validator.as_ref()?;
        // A generator that fails is reported by whatever draws from it next.
        self.inferred.get(|| self.infer()).ok()
    }

    fn infer(&self) -> Result<Inferred> {
        let (lines, rng) = (self.generator_lines(), &mut random::stream(0, 0));
        let mut examples = Vec::new();
        for line in 0..lines {
            let mut bytes = 0;
            for _ in 0..EXAMPLES.0.div_ceil(lines) {
                let test = self.generate(line, rng)?;
                bytes += test.text().len();
                examples.push(test);
                if bytes > EXAMPLES.1 {
                    break;
                }
            }
        }
        examples.sort_by_key(|test| std::cmp::Reverse(test.text().len()));
        let texts: Vec<_> = examples.iter().map(Test::text).collect();
        let guess = infer::guess(&texts);
        let tight = guess.trouble.is_none().then(|| Shape::parse(&guess.toml()).ok()).flatten();
        Ok(Inferred { loose: infer::loose(&texts).map(Arc::new), tight, examples })
    }

    /// A test that is larger than all the examples gets a shape of its own.
    fn loosely(&self, test: &Test) -> Option<(Arc<Shape>, Values)> {
        let Inferred { examples, loose, .. } = self.inferred()?;
        let read = |shape: Arc<Shape>| {
            Some((shape.clone(), shape.read(test.text(), Layout::Relaxed).ok()?))
        };
        read(loose.clone()?).or_else(|| {
            let texts: Vec<_> = [test].into_iter().chain(examples).map(Test::text).collect();
            read(infer::loose(&texts)?.into())
        })
    }

    fn proposed(&self, shape: &Shape, values: Option<Values>) -> Result<Option<Test>> {
        let Some(values) = values else { return Ok(None) };
        let test = Test::new(shape.write(&values), None);
        Ok(self.is_fit_to_test(&test)?.then_some(test))
    }

    pub(super) fn mutate_shapeless(&self, test: &Test, rng: &mut Rng) -> Result<Option<Test>> {
        let Some(shape) = self.inferred().and_then(|inferred| inferred.tight.as_ref()) else {
            return Ok(None);
        };
        let values = shape.read(test.text(), Layout::Relaxed).ok();
        self.proposed(shape, values.and_then(|values| shape.mutate(&values, rng)))
    }

    pub(super) fn simpler_shapeless<'a>(&'a self, test: &Test) -> Candidates<'a> {
        let Some((shape, values)) = self.loosely(test) else { return Candidates::of(Vec::new()) };
        let edits = shape.edits(&values);
        Candidates::new(edits.len(), move |index| {
            self.proposed(&shape, shape.apply(&values, &edits[index]))
        })
    }

    pub(super) fn shapeless_size(&self, test: &Test) -> Size {
        let (text, loose) =
            (test.text(), self.inferred().and_then(|inferred| inferred.loose.as_ref()));
        let finer =
            loose.and_then(|shape| Some(shape.size(&shape.read(text, Layout::Relaxed).ok()?)));
        [
            vec![judge::tokens(text.as_bytes()).count() as u64, text.len() as u64],
            finer.unwrap_or_default(),
        ]
        .concat()
    }
}
