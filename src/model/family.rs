//! Named ways to draw tests: the shape's, a game's own, and a problem's generator.

use std::ops::RangeInclusive;

use crate::random::{Rng, Scale};
use crate::shape::{Draft, Shape, Style, Table};

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its share of the default mix. The shape's families have 100 between them.
    pub weight: u32,
    pub(super) method: Method,
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    Styled(Style),
    Sketched(fn(&mut Sketch)),
    Generator,
}

/// Its name, its weight, a function that decides some of an input, and a line for `list`.
pub type OwnFamily = (&'static str, u32, fn(&mut Sketch), &'static str);

pub const LARGEST: &str = "largest";

const STYLED: [(&str, u32, Style, &str); 9] = [
    ("uniform", 6, Style::Uniform, "every size and value equally likely"),
    ("varied", 24, Style::Varied, "any values, in sizes that favour their limits"),
    ("skewed", 16, Style::Skewed, "one value takes most of the cells"),
    ("sparse", 24, Style::Sparse, "most cells hold the first value"),
    ("patches", 10, Style::Patches, "neighbours that are equal or near"),
    ("narrow", 11, Style::Narrow, "two or three different values, so that ties are common"),
    ("extremes", 6, Style::Extremes, "values at the ends of their ranges"),
    ("smallest", 1, Style::Smallest, "every size at its least"),
    (LARGEST, 2, Style::Largest, "every size at its limit"),
];

impl Family {
    pub(super) const GENERATOR: Self = Self {
        name: "generator",
        about: "the problem's own generator",
        weight: 10,
        method: Method::Generator,
    };

    pub(super) fn of_shape_and(own: &[OwnFamily]) -> Vec<Self> {
        let family = |name, weight, method, about| Self { name, about, weight, method };
        let styled = STYLED.into_iter().filter(|(name, ..)| own.iter().all(|own| own.0 != *name));
        let styled = styled
            .map(|(name, weight, style, about)| family(name, weight, Method::Styled(style), about));
        let own = own.iter().map(|&(name, weight, sketch, about)| {
            family(name, weight, Method::Sketched(sketch), about)
        });
        styled.chain(own).collect()
    }

    /// Those that ignore the scale are left out of the mix at any but the full one.
    pub fn weight_at(&self, scale: Scale) -> u32 {
        let ignores_scale = matches!(self.method, Method::Styled(Style::Uniform | Style::Largest));
        if ignores_scale && scale != Scale::FULL { 0 } else { self.weight }
    }
}

/// An input that a game's family is making. What it leaves out is filled in, in the `style`, and
/// what breaks the shape is repaired.
pub struct Sketch<'a> {
    pub shape: &'a Shape,
    pub draft: Draft<'a>,
    pub style: Style,
    pub scale: Scale,
    pub rng: &'a mut Rng,
}

impl Sketch<'_> {
    /// The widest limits of a number, a record's field or a table's cells.
    pub fn limits(&self, name: &str) -> RangeInclusive<i64> {
        self.shape.limits(name)
    }

    /// Draws a number within its limits and the scale, and sets it.
    pub fn size(&mut self, name: &str) -> usize {
        let (low, high) = self.limits(name).into_inner();
        let size = self.scale.size(self.rng, low as usize..=high as usize);
        self.set(name, size as i64);
        size
    }

    pub fn set(&mut self, name: &str, value: i64) {
        self.draft.set(name, value);
    }

    /// Sets a grid, a row or some records, and the numbers that are its sides.
    pub fn table(&mut self, name: &str, table: impl Into<Table>) {
        self.draft.set_table(name, table.into());
    }
}
