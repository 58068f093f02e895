//! What is known of all blocks while each is being described.

use std::collections::HashSet;

use super::column::Column;
use super::formula::Formula::{self, Fixed};
use super::layout::{Block, Cases, Layout, Sighting, Width};
use super::table::End;

/// A rule is proposed if chance would make it true less often than this.
pub const UNLIKELY: f64 = 0.1;

pub struct Study<'a> {
    pub layout: &'a Layout,
    pub sightings: &'a [Vec<Sighting<'a>>],
    /// Whether limits are to be wide, and not within what the samples show.
    pub is_loose: bool,
    weights: Vec<f64>,
    pub slots: Vec<Slot>,
    /// What the grid's rows and columns are counted from, once a table has shown it.
    pub origin: Option<i64>,
    /// Limits that a later table needs the number in a slot to have.
    pub needs: Vec<(usize, End, String)>,
}

pub struct Slot {
    pub name: String,
    /// Whether it is a size, or stands where the size of a board or a graph would.
    pub is_extent: bool,
    /// The least and greatest that the samples have, if it is an integer that may be a limit.
    pub seen: Option<(i64, i64)>,
}

impl<'a> Study<'a> {
    pub fn new(layout: &'a Layout, sightings: &'a [Vec<Sighting<'a>>], is_loose: bool) -> Self {
        let weight = |seen: &Vec<Sighting>| {
            let lines = || seen.iter().flat_map(|it| it.lines).map(|line| line.text);
            lines().collect::<HashSet<_>>().len() as f64 / lines().count().max(1) as f64
        };
        let (weights, slots, needs) =
            (sightings.iter().map(weight).collect(), Vec::new(), Vec::new());
        let mut study = Self { layout, sightings, is_loose, weights, slots, needs, origin: None };
        let (mut sizes, mut others) = ("NMKLQHW".chars(), "ABCDEFGPRSUVXYZ".chars());
        for (index, block) in layout.blocks.iter().enumerate() {
            for column in 0..block.names() {
                let slot = study.slots.len();
                let counts_cases = Some((index + 1, Cases::Counted(Formula::of(slot))));
                let end = slot - column + block.names();
                let leads = block.names() == 1 && index == 0 && layout.blocks.len() > 1;
                let is_extent = leads
                    || (slot..end)
                        .any(|later| layout.is_size(later) && (later == slot || column < 2));
                let letter = match is_extent {
                    true if slot == 0 && layout.cases == counts_cases => Some('T'),
                    true => sizes.next(),
                    false => others.next(),
                };
                let name = letter.map_or(format!("X{slot}"), String::from);
                let seen = study.column(index, column, usize::MAX).numbers();
                study.slots.push(Slot { name, is_extent, seen: seen.map(|it| (it.low, it.high)) });
            }
        }
        study
    }

    /// Every so many values of each line of a block, from this one.
    pub fn column(&self, block: usize, start: usize, step: usize) -> Column<'a> {
        let joined = self.layout.blocks[block].joined;
        let of = |sighting: &'a Sighting<'a>| {
            let lines = sighting.lines.iter().map(|line| line.values(joined).into_iter());
            (&sighting.known[..], lines.flat_map(|it| it.skip(start).step_by(step)).collect())
        };
        Column {
            groups: self.sightings[block].iter().map(of).collect(),
            weight: self.weights[block],
        }
    }

    /// For each sighting, whether it has lines that no earlier one had. A copy is no evidence.
    pub fn fresh(&self, block: usize) -> Vec<bool> {
        let mut seen = HashSet::new();
        let texts = |it: &Sighting<'a>| it.lines.iter().map(|line| line.text).collect::<Vec<_>>();
        self.sightings[block]
            .iter()
            .map(|it| !it.lines.is_empty() && seen.insert(texts(it)))
            .collect()
    }

    /// The limits to write for values that were seen from `low` to `high`.
    pub fn span(&self, low: i64, high: i64) -> (i64, i64) {
        if self.is_loose { (low.min(1), high.max(high.saturating_mul(2))) } else { (low, high) }
    }

    /// The integers before a slot.
    pub fn integers(&self, before: usize) -> Vec<usize> {
        (0..before).filter(|&slot| self.slots[slot].seen.is_some()).collect()
    }

    /// What a value may be limited by: the integers before a slot, and the sizes made of them.
    pub fn bounds(&self, before: usize) -> Vec<Formula> {
        let mut slots = self.integers(before);
        slots.retain(|&slot| self.slots[slot].name != "T");
        let linear = |slot| [0, -1].map(|plus| Formula::Linear { slot, times: 1, plus });
        let sizes = self.layout.formulas().filter(|size| {
            !size.is_fixed() && size.slots().iter().all(|slot| slots.contains(slot))
        });
        slots.iter().copied().flat_map(linear).chain(sizes).collect()
    }

    pub fn is_a_size(&self, formula: Formula) -> bool {
        self.layout.formulas().any(|size| size == formula)
    }

    /// A formula's least and greatest value, for numbers within what the samples show.
    pub fn extremes(&self, formula: Formula) -> (i64, i64) {
        let (least, most): (Vec<_>, Vec<_>) = self.slots.iter().map(|it| it.seen.unzip()).unzip();
        (formula.value(&least).unwrap_or(i64::MIN), formula.value(&most).unwrap_or(i64::MAX))
    }

    pub fn written(&self, formula: Formula, added: i64) -> String {
        formula.written(added, |slot| self.slots[slot].name.clone())
    }

    /// Keeps a size within a limit that is made of these slots, so that a rule can be met.
    pub fn limit(&mut self, size: Formula, slots: &[usize], end: End, limit: String) {
        let earlier = |size: &usize| slots.iter().all(|slot| slot < size);
        self.needs.extend(size.plain().filter(earlier).map(|size| (size, end, limit)));
    }

    /// Such as "N lines of 3 values".
    pub fn in_words(&self, block: &Block) -> String {
        let lines = match block.rows {
            Fixed(1) => "a line".into(),
            rows => format!("{} lines", self.written(rows, 0)),
        };
        let values = if block.joined { "character" } else { "value" };
        match block.width {
            Width::Of(Fixed(1)) => format!("{lines} of one {values}"),
            Width::Of(columns) => format!("{lines} of {} {values}s", self.written(columns, 0)),
            Width::Free => format!("{lines} of any number of {values}s"),
            Width::Counted(_) => format!("{lines} in which the first number says how many follow"),
            Width::Rising => format!("{lines} of 1 value, 2 values and so on"),
            Width::ByKind => format!("{lines} in which the first value decides how many follow"),
        }
    }
}
