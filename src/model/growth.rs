//! Large tests for a problem whose validator refuses nearly all large random ones. They are grown
//! from accepted tests a step at a time, and the stepping stones are kept to be varied.

use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail, ensure};
use rand::RngExt;

use super::Test;
use super::family::{Family, LARGEST, Method};
use super::inputs::Inputs;
use crate::interrupt;
use crate::random::{self, Rng, Scale};
use crate::shape::{Extent, Style};

/// Refusals in a row after which a test is taken not to grow any further.
const PATIENCE: u32 = 96;
/// Bytes that one growth may put before the validator.
const MOST_BYTES: usize = 256 << 20;
const MOST_FIRST_ATTEMPTS: usize = 2000;
const FROM_THE_GENERATOR: usize = 32;

const STYLES: [Style; 6] =
    [Style::Sparse, Style::Varied, Style::Skewed, Style::Patches, Style::Narrow, Style::Plain];

impl Inputs {
    /// Legal tests of all the sizes that could be reached, from the smallest.
    fn stones(&self) -> Result<&[Test]> {
        let stones = self.stones.get(|| {
            let stored = self.game.map(|game| self.stored(game.files.opening)).unwrap_or_default();
            let mut stones = if stored.is_empty() { self.find_stones()? } else { stored };
            stones.sort_by_key(|test| test.text().len());
            Ok(stones)
        });
        Ok(stones?)
    }

    fn find_stones(&self) -> Result<Vec<Test>> {
        let (mut stones, rng) = (Vec::new(), &mut random::stream(0, 0));
        for attempt in 0..MOST_FIRST_ATTEMPTS {
            let (style, scale) =
                (STYLES[attempt % STYLES.len()], attempt / STYLES.len() % Scale::STEPS);
            stones.extend(self.try_draw(Method::Styled(style), Scale::step(scale), rng)?);
            if attempt >= STYLES.len() * Scale::STEPS && !stones.is_empty() {
                break;
            }
        }
        stones.extend(self.try_draw(Method::Styled(Style::Largest), Scale::FULL, rng)?);
        let lines = self.generator_lines();
        for line in (0..lines).cycle().take(lines.max(FROM_THE_GENERATOR)) {
            match self.is_narrowed {
                true => stones.extend(self.try_generate(line, rng)?.ok()),
                false => stones.push(self.generate(line, rng)?),
            }
        }
        stones.extend(self.samples()?.iter().map(|sample| sample.test.clone()));
        ensure!(
            !stones.is_empty(),
            "no legal input turned up in {MOST_FIRST_ATTEMPTS} tries. Say more of the rules in the \
             [[input]] tables, or add a `generator`"
        );
        stones.sort_by_key(|test| test.text().len());
        // All sides together, from large tests and small, and then each alone, since one may be
        // able to reach its limit only while the others stay short.
        let starts = [stones.len() - 1, stones.len() / 2, 0].map(|index| stones[index].clone());
        let sides = (0..self.sizes().count()).map(|side| (&starts[2], Some(side)));
        for (start, side) in starts.iter().map(|start| (start, None)).chain(sides) {
            if self.reach(&stones).all(|(extent, reached, _)| reached >= extent.greatest) {
                break;
            }
            self.grow(start.clone(), side, &mut stones, rng)?;
        }
        Ok(stones)
    }

    fn grow(
        &self,
        mut test: Test,
        side: Option<usize>,
        stones: &mut Vec<Test>,
        rng: &mut Rng,
    ) -> Result<()> {
        let (mut step, mut refusals, mut bytes, mut last_kept) = (1, 0, 0, test.text().len());
        while refusals < PATIENCE && bytes < MOST_BYTES {
            interrupt::check()?;
            bytes += test.text().len();
            let side = side.unwrap_or_else(|| rng.random_range(..720));
            let grown =
                self.shaped(&test).and_then(|(shape, values)| shape.grow(values, side, step, rng));
            match self.admit(grown, rng)?.filter(|grown| grown.text().len() > test.text().len()) {
                Some(grown) => (test, step, refusals) = (grown, (4 * step).min(1 << 20), 0),
                None => (step, refusals) = (step.div_ceil(2), refusals + 1),
            }
            if 4 * test.text().len() > 5 * last_kept {
                last_kept = test.text().len();
                stones.push(test.clone());
            }
        }
        stones.push(test);
        Ok(())
    }

    fn sizes(&self) -> impl Iterator<Item = (usize, &Extent)> {
        let extents = self.shape.iter().flat_map(|shape| shape.extents());
        extents.enumerate().filter(|(_, extent)| extent.is_size)
    }

    /// For each declared size, the greatest that the tests reach and the test that does.
    fn reach<'a>(&'a self, tests: &'a [Test]) -> impl Iterator<Item = (&'a Extent, i64, &'a Test)> {
        let spans = |test| self.shaped(test).map(|(shape, values)| shape.spans(values));
        let spans: Vec<_> = tests.iter().filter_map(|test| Some((spans(test)?, test))).collect();
        self.sizes().filter_map(move |(index, extent)| {
            let greatest = |(spans, test): &(Vec<Option<(i64, i64)>>, &'a Test)| {
                (spans[index].map_or(0, |(_, greatest)| greatest), *test)
            };
            let (reached, test) = spans.iter().map(greatest).max_by_key(|&(reached, _)| reached)?;
            Some((extent, reached, test))
        })
    }

    /// The tests that go furthest in each size, where random ones may fall short. A game's opening
    /// set is tested for that.
    pub(super) fn furthest(&self) -> Result<Vec<Test>> {
        let is_easy = || {
            let largest = || {
                self.try_draw(
                    Method::Styled(Style::Largest),
                    Scale::FULL,
                    &mut random::stream(0, 0),
                )
            };
            self.validator.is_none()
                && *self.is_largest_easy.get_or_init(|| matches!(largest(), Ok(Some(_))))
        };
        if self.game.is_some() || self.shape.is_none() || is_easy() {
            return Ok(Vec::new());
        }
        Ok(self.reach(self.stones()?).map(|(.., test)| test.clone()).collect())
    }

    pub(super) fn vary_a_stone(
        &self,
        family: &Family,
        scale: Scale,
        rng: &mut Rng,
    ) -> Result<Test> {
        let stones = self.stones()?;
        let last = stones.len() - 1;
        let index = if family.name == LARGEST {
            last
        } else {
            rng.random_range(0..=last * scale.index() / 8)
        };
        let mut test = stones[index].clone();
        for _ in 0..8 {
            let keeps_size = |mutant: &Test| 8 * mutant.text().len() > 7 * test.text().len();
            test = self.mutate(&test, rng)?.filter(keeps_size).unwrap_or(test);
        }
        Ok(test)
    }

    /// Fails if legal tests stay far from a size that is declared, so that passing them says little.
    pub fn check_reach(&self) -> Result<()> {
        let furthest = self.furthest()?;
        let mut reach = self.reach(&furthest);
        let is_far = |extent: &Extent, reached: i64| {
            2 * (reached - extent.least) < extent.greatest - extent.least
        };
        let Some((Extent { name, greatest, .. }, reached, _)) =
            reach.find(|&(extent, reached, _)| is_far(extent, reached))
        else {
            return Ok(());
        };
        let [seen, refused] = [0, 1].map(|index| self.verdicts[index].load(Relaxed));
        let dropped = self.oracle.as_ref().map(|oracle| oracle.dropped()).unwrap_or_default();
        let cause = match (100 * refused).checked_div(seen) {
            _ if dropped.reference_failed + dropped.references_differ > refused => {
                "On most large inputs a reference fails, or the references differ. Say more of the rules in the [[input]] tables".into()
            }
            Some(share) => format!(
                "The validator refused {share}% of the inputs tried. Say more of its rules in the [[input]] tables"
            ),
            None => "Few large inputs meet the tables' conditions by chance. Write those as limits"
                .into(),
        };
        bail!(
            "the tests stay far from a declared limit: {name} reaches only {reached} of {greatest}. \
             {cause}, add a `generator` that prints large tests, or lower the limit"
        )
    }
}
