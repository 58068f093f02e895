//! Fills the cells of a row or grid, and repairs them rule by rule.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Filler;
use super::filler::Walk;
use crate::random::Scale;
use crate::shape::choices::Choices;
use crate::shape::section::{Among, Block, CellRules};
use crate::shape::taken::Taken;
use crate::shape::{Section, Table, UNSET};

impl Section {
    pub(super) fn fit_cells(
        &self,
        table: &mut Table,
        known: &[i64],
        is_new: bool,
        filler: &mut Filler,
    ) -> Option<()> {
        let (rules, choices) = (&self.cells, self.fields[0].domain.now(known));
        if choices.is_empty() || table.values.is_empty() {
            return table.values.is_empty().then_some(());
        }
        let plainest = self.plainest(choices, known);
        if is_new || !choices.contains_all(&table.values) {
            for at in 0..table.values.len() {
                table.values[at] = match table.values[at] {
                    UNSET => filler.cell(choices, plainest, &table.values[..at], table.columns),
                    value => choices.nearest(value),
                };
            }
        }
        let mut cells = Cells { rules, table, known, choices, plainest, is_new, filler };
        cells.fix();
        rules.block.iter().try_for_each(|block| cells.place_block(block))?;
        rules.once.iter().try_for_each(|once| cells.place_once(once.now(known)))?;
        cells.meet_counts();
        rules.sum.iter().for_each(|sum| cells.meet_sum(sum.now(known)));
        rules.distinct.iter().try_for_each(|&among| cells.make_distinct(among))?;
        if rules.is_sorted {
            table.values.sort_unstable();
        }
        if rules.is_symmetric {
            for at in 0..table.values.len() {
                table.values[at] = table.values[table.mirrored(at).min(at)];
            }
        }
        Some(())
    }
}

struct Cells<'a, 'f> {
    rules: &'a CellRules,
    table: &'a mut Table,
    known: &'a [i64],
    choices: Choices<'a>,
    plainest: i64,
    /// The values were all drawn just now, so none is worth keeping.
    is_new: bool,
    filler: &'a mut Filler<'f>,
}

impl Cells<'_, '_> {
    fn fix(&mut self) {
        for (region, value) in &self.rules.fixed {
            for at in 0..self.table.values.len() {
                if region.holds(self.table, at, self.known) {
                    self.table.values[at] = *value;
                }
            }
        }
    }

    /// The cells that a repair may change, in the order to try them. A plain repair works from
    /// the end, since a smaller input has its plain values first.
    fn free(&mut self) -> Vec<usize> {
        let is_free = |&at: &usize| {
            self.rules.fixing(self.table, at, self.known).is_none()
                && !self.rules.is_placed(self.table.values[at], self.known)
        };
        let mut free: Vec<_> = (0..self.table.values.len()).rev().filter(is_free).collect();
        if !self.filler.is_plain() {
            free.shuffle(self.filler.rng);
        }
        free
    }

    fn place_block(&mut self, block: &Block) -> Option<()> {
        let Table { rows, columns, values } = &mut *self.table;
        let old = values.iter().position(|&value| value == block.of).filter(|_| !self.is_new);
        let mut corner = [0; 2];
        for (axis, side) in [*rows, *columns].into_iter().enumerate() {
            let mut limits = block.corner[axis].now(self.known);
            limits.low = limits.low.max(1);
            limits.high = limits.high.min((side + 1).checked_sub(block.size[axis])? as i64);
            corner[axis] = match old.map(|at| [at / *columns, at % *columns][axis]) {
                _ if limits.is_empty() => return None,
                Some(at) => limits.nearest(at as i64 + 1),
                None => limits.any(self.filler.rng),
            } as usize
                - 1;
        }
        values
            .iter_mut()
            .filter(|value| **value == block.of)
            .for_each(|value| *value = self.plainest);
        block
            .cells(corner[0] * *columns + corner[1], *columns)
            .for_each(|at| values[at] = block.of);
        Some(())
    }

    fn place_once(&mut self, once: Choices) -> Option<()> {
        let mut taken = Taken::default();
        let (fixed, loose): (Vec<_>, Vec<_>) = (0..self.table.values.len())
            .filter(|&at| once.contains(self.table.values[at]))
            .partition(|&at| self.rules.fixing(self.table, at, self.known).is_some());
        fixed.into_iter().for_each(|at| _ = taken.take(self.table.values[at]));
        let mut cleared = Vec::new();
        for at in loose {
            if self.is_new || !taken.take(self.table.values[at]) {
                self.table.values[at] = UNSET;
                cleared.push(at);
            }
        }
        let mut missing = once.all().filter(|&value| taken.take(value)).peekable();
        if missing.peek().is_some() {
            let mut free = self.free().into_iter();
            for value in missing {
                self.table.values[free.next()?] = value;
            }
        }
        cleared.retain(|&at| self.table.values[at] == UNSET);
        cleared.into_iter().for_each(|at| self.table.values[at] = self.plainest);
        Some(())
    }

    fn meet_counts(&mut self) {
        let mut tallies: Vec<_> = (self.rules.counts.iter())
            .map(|count| {
                let (of, Choices { low, high, .. }) =
                    (count.of.now(self.known), count.times.now(self.known));
                Tally { of, found: of.count_in(&self.table.values), low: low.max(0), high }
            })
            .collect();
        for tally in &mut tallies {
            // Chance gives far more than a small limit, which would always leave exactly the limit.
            if self.is_new && tally.found > tally.high && tally.low < tally.high {
                tally.high = Scale::FULL
                    .size(self.filler.rng, tally.low as usize..=tally.high as usize)
                    as i64;
            }
        }
        if tallies.iter().all(Tally::is_met) {
            return;
        }
        let free = self.free();
        for index in 0..tallies.len() {
            for &at in &free {
                let (tally, old) = (&tallies[index], self.table.values[at]);
                if tally.is_met() || tally.of.is_empty() {
                    break;
                }
                let is_short = tally.found < tally.low;
                if tally.of.contains(old) == is_short {
                    continue;
                }
                let drawn = if self.filler.is_plain() {
                    tally.of.low
                } else {
                    tally.of.any(self.filler.rng)
                };
                let helps = |&new: &i64| {
                    tally.of.contains(new) == is_short
                        && self.choices.contains(new)
                        && !self.rules.is_placed(new, self.known)
                        && tallies.iter().all(|tally| tally.allows(old, new))
                };
                let others = tallies.iter().map(|tally| tally.of.low);
                if let Some(new) = [drawn, self.plainest].into_iter().chain(others).find(helps) {
                    tallies.iter_mut().for_each(|tally| tally.found += tally.change(old, new));
                    self.table.values[at] = new;
                }
            }
        }
    }

    fn meet_sum(&mut self, sum: Choices) {
        let total = |values: &[i64]| values.iter().map(|&value| i128::from(value)).sum::<i128>();
        let found = total(&self.table.values);
        let wanted = found.min(sum.high.into()).max(sum.low.into());
        if found == wanted {
            return;
        }
        let end = i128::from(if found < wanted { self.choices.high } else { self.choices.low });
        let at_end = end * self.table.values.len() as i128;
        if self.is_new && found != at_end {
            // Every value gives its share, so that they stay as varied as they were drawn.
            for value in &mut self.table.values {
                let left =
                    (i128::from(*value) - end).saturating_mul(wanted - at_end) / (found - at_end);
                *value = self.choices.nearest((end + left) as i64);
            }
        }
        let mut lacking = wanted - total(&self.table.values);
        for at in self.free() {
            let old = i128::from(self.table.values[at]);
            let new = (old + lacking).clamp(self.choices.low.into(), self.choices.high.into());
            (self.table.values[at], lacking) = (new as i64, lacking - (new - old));
        }
    }

    fn make_distinct(&mut self, among: Among) -> Option<()> {
        let (choices, filler) = (self.choices, &mut *self.filler);
        let length = if among == Among::All { self.table.values.len() } else { self.table.columns };
        if length as u64 - 1 > choices.last() {
            return None;
        }
        let (mut taken, mut repeats) = (Taken::default(), Vec::new());
        for values in self.table.values.chunks_mut(length) {
            taken.clear();
            repeats.extend((0..length).filter(|&at| !taken.take(values[at])));
            let (mut walk, draws) = (Walk::new(filler), if filler.is_plain() { 0 } else { 4 });
            for at in repeats.drain(..) {
                let numbers =
                    (0..).map(|draw| if draw < draws { filler.rng.random() } else { walk.step() });
                values[at] =
                    numbers.map(|number| choices.wrapped(number)).find(|&new| taken.take(new))?;
            }
        }
        Some(())
    }
}

/// A count as it stands.
struct Tally<'a> {
    of: Choices<'a>,
    found: i64,
    low: i64,
    high: i64,
}

impl Tally<'_> {
    fn is_met(&self) -> bool {
        (self.low..=self.high).contains(&self.found)
    }

    fn change(&self, old: i64, new: i64) -> i64 {
        i64::from(self.of.contains(new)) - i64::from(self.of.contains(old))
    }

    /// Whether changing a cell leaves it no further from its limits.
    fn allows(&self, old: i64, new: i64) -> bool {
        match self.change(old, new) {
            1 => self.found < self.high,
            -1 => self.found > self.low,
            _ => true,
        }
    }
}
