//! Shapes for a problem that has a generator and a validator but no tables. They are inferred
//! from what the generator prints, and only propose tests: the validator decides.

use anyhow::Result;

use super::inputs::Inputs;
use super::{Candidates, Test};
use crate::infer;
use crate::random::{self, Rng};
use crate::shape::{Layout, Shape, Values};

/// The generator's tests that the shapes are inferred from.
const EXAMPLES: usize = 32;

#[derive(Default)]
pub struct Inferred {
    /// It reaches below the generator's sizes and values, which is where counterexamples end up.
    loose: Option<Shape>,
    /// It stays within them, in case the validator does not check the upper limits.
    tight: Option<Shape>,
}

impl Inputs {
    fn inferred(&self) -> &Inferred {
        // A generator that fails is reported by whatever draws from it next.
        self.inferred.get_or_init(|| self.infer().unwrap_or_default())
    }

    fn infer(&self) -> Result<Inferred> {
        if self.validator.is_none() {
            return Ok(Inferred::default());
        }
        let (lines, rng) = (self.generator_lines(), &mut random::stream(0, 0));
        let tests = (0..lines).cycle().take(lines.max(EXAMPLES)).map(|line| self.generate(line, rng));
        let mut tests = tests.collect::<Result<Vec<_>>>()?;
        tests.sort_by_key(|test| std::cmp::Reverse(test.text().len()));
        let texts: Vec<_> = tests.iter().map(Test::text).collect();
        let guess = infer::guess(&texts);
        let tight = guess.trouble.is_none().then(|| Shape::parse(&guess.toml()).ok()).flatten();
        Ok(Inferred { loose: infer::loose(&texts), tight })
    }

    fn proposed(&self, shape: &Shape, values: Option<Values>) -> Result<Option<Test>> {
        let Some(values) = values else { return Ok(None) };
        let test = Test::new(shape.write(&values), None);
        Ok(self.is_fit_to_test(&test)?.then_some(test))
    }

    pub(super) fn mutate_shapeless(&self, test: &Test, rng: &mut Rng) -> Result<Option<Test>> {
        let Some((shape, values)) = read(&self.inferred().tight, test) else { return Ok(None) };
        self.proposed(shape, shape.mutate(&values, rng))
    }

    pub(super) fn simpler_shapeless<'a>(&'a self, test: &Test) -> Candidates<'a> {
        let Some((shape, values)) = read(&self.inferred().loose, test) else {
            return Candidates::of(Vec::new());
        };
        let edits = shape.edits(&values);
        Candidates::new(edits.len(), move |index| self.proposed(shape, shape.apply(&values, &edits[index])))
    }

    pub(super) fn shapeless_size(&self, test: &Test) -> Vec<u64> {
        let text = test.text().as_bytes();
        let finer = read(&self.inferred().loose, test).map(|(shape, values)| shape.size(&values));
        [vec![crate::judge::tokens(text).count() as u64, text.len() as u64], finer.unwrap_or_default()].concat()
    }
}

fn read<'s>(shape: &'s Option<Shape>, test: &Test) -> Option<(&'s Shape, Values)> {
    let shape = shape.as_ref()?;
    Some((shape, shape.read(test.text(), Layout::Relaxed).ok()?))
}
