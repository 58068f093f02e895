//! How the values that a draft lacks are chosen.

use rand::RngExt;

use crate::random::{self, Rng, Scale};
use crate::shape::bytes::Tape;
use crate::shape::choices::Choices;
use crate::shape::{Field, MOST_VALUES};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Every choice is as likely as any other, whatever the scale.
    Uniform,
    /// Sizes follow the scale, and other values are uniform.
    Varied,
    /// Many cells hold one value.
    Skewed,
    /// Most cells hold the plainest value.
    Sparse,
    /// Most values are at one of their limits.
    Extremes,
    /// Neighbouring cells and successive values tend to be equal or near.
    Patches,
    /// Two or three values, so that ties are common.
    Narrow,
    Smallest,
    Largest,
    /// No randomness in the values: for shrinking.
    Plain,
}

pub struct Filler<'a> {
    pub(super) style: Style,
    scale: Scale,
    /// The case being filled, from 1, or 0 for the head.
    pub(super) part: usize,
    pub(in crate::shape) rng: &'a mut Rng,
    /// Drawn once for each test: the share of values, in 16ths, that the style decides,
    favour: u32,
    /// the values that it prefers,
    favourites: [u64; 3],
    /// and the greatest rank that is used of a wide range.
    reach: u64,
    /// For [`Style::Largest`], the value that each slot aims at.
    pub(super) peak: Vec<i64>,
    /// A fuzzer's bytes, which decide the values while they last.
    pub(in crate::shape) tape: Option<Tape<'a>>,
    /// How many values the input may hold.
    pub(in crate::shape) room: usize,
}

impl<'a> Filler<'a> {
    pub fn new(style: Style, scale: Scale, rng: &'a mut Rng) -> Self {
        let (favour, favourites) = match style {
            Style::Skewed => (rng.random_range(4..=16), [rng.random(); 3]),
            Style::Sparse | Style::Patches => (rng.random_range(9..=15), [0; 3]),
            Style::Narrow => (16, palette(rng)),
            _ => (0, [0; 3]),
        };
        let is_low = matches!(style, Style::Skewed | Style::Sparse) && rng.random();
        let reach = if is_low { (1 << rng.random_range(4..=8)) - 1 } else { u64::MAX };
        let (peak, room) = (Vec::new(), MOST_VALUES);
        Self { style, scale, part: 0, rng, favour, favourites, reach, peak, tape: None, room }
    }

    pub(in crate::shape) fn is_plain(&self) -> bool {
        self.style == Style::Plain
    }

    /// A value of a line or record. `near` is the same value of the record before.
    pub(super) fn number(&mut self, field: &Field, choices: Choices, near: Option<i64>) -> i64 {
        if let Some(value) = self.tape.as_mut().and_then(|tape| tape.next(choices, field.is_size)) {
            return value;
        }
        match self.style {
            Style::Plain => choices.nearest(0),
            Style::Uniform => choices.any(self.rng),
            _ if !field.is_scaled => self.value(choices, near),
            Style::Smallest => choices.low,
            Style::Largest => choices.nearest(self.peak[field.slot]),
            // State that a solution keeps between cases shows only with two or more.
            _ if field.counts_cases && self.scale != Scale::FULL && self.rng.random_ratio(3, 4) => {
                choices.nearest(self.rng.random_range(2..=3))
            }
            _ => {
                let last = choices.last().try_into().unwrap_or(usize::MAX);
                choices.nth(self.scale_here().size(self.rng, 0..=last) as u64)
            }
        }
    }

    /// The first cases of a small test may be larger, to leave something behind for the next.
    fn scale_here(&self) -> Scale {
        match (self.scale.index(), self.part) {
            (step @ 0..3, part @ 1..3) => Scale::step(step + 3 - part),
            _ => self.scale,
        }
    }

    /// A cell, given those before it in a table of so many columns.
    #[inline]
    pub(super) fn cell(
        &mut self,
        choices: Choices,
        plainest: i64,
        before: &[i64],
        columns: usize,
    ) -> i64 {
        let style = self.style;
        match style {
            Style::Plain => {
                self.tape.as_mut().and_then(|tape| tape.next(choices, false)).unwrap_or(plainest)
            }
            Style::Sparse if self.is_favoured() => plainest,
            Style::Skewed if self.is_favoured() => choices.wrapped(self.favourites[0]),
            Style::Patches => {
                let has_left = !before.len().is_multiple_of(columns);
                let back = if has_left && (before.len() < columns || self.rng.random()) {
                    1
                } else {
                    columns
                };
                self.value(choices, before.len().checked_sub(back).map(|at| before[at]))
            }
            _ => self.value(choices, None),
        }
    }

    #[inline]
    fn value(&mut self, choices: Choices, near: Option<i64>) -> i64 {
        match (self.style, near) {
            (Style::Extremes, _) if self.rng.random_ratio(3, 4) => {
                if self.rng.random() {
                    choices.low
                } else {
                    choices.high
                }
            }
            (Style::Narrow, _) => choices.wrapped(self.favourites[self.rng.random_range(..3usize)]),
            (Style::Patches, Some(near)) if self.is_favoured() => choices.nearest(near),
            (Style::Patches, Some(near)) if self.rng.random_ratio(3, 4) => {
                choices.moved(near, if self.rng.random() { 1 } else { -1 })
            }
            _ => choices.nth(self.rng.random_range(0..=choices.last().min(self.reach))),
        }
    }

    fn is_favoured(&mut self) -> bool {
        self.rng.random::<u32>() >> 28 < self.favour
    }
}

/// Two or three ranks, adjacent or not.
fn palette(rng: &mut Rng) -> [u64; 3] {
    let first = if rng.random_ratio(1, 4) { 0 } else { rng.random::<u64>() >> 1 };
    let ranks = if rng.random() {
        [first, first + 1, first + 2]
    } else {
        [first, rng.random(), rng.random()]
    };
    if rng.random() { ranks } else { [ranks[0], ranks[1], ranks[0]] }
}

/// Visits every combination of some choices in turn. It never goes back, so finding all the free
/// ones of a nearly full set takes linear time.
pub struct Walk {
    count: u64,
    stride: u64,
}

impl Walk {
    pub fn new(filler: &mut Filler) -> Self {
        // A prime above any table's size reaches every remainder, in a scattered order.
        const PRIMES: [u64; 4] = [2_654_435_761, 2_246_822_519, 3_266_489_917, 668_265_263];
        match filler.style {
            Style::Plain => Self { count: 0, stride: 1 },
            _ => Self {
                count: filler.rng.random_range(0..1 << 30),
                stride: *random::pick(filler.rng, &PRIMES),
            },
        }
    }

    /// A number whose digits, in any mixed radix, are the next combination.
    pub fn step(&mut self) -> u64 {
        self.count += 1;
        (self.count - 1).wrapping_mul(self.stride)
    }
}
