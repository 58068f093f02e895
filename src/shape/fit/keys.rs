//! Moves the records that repeat a key, or whose position lies on the wrong kind of cell.

use super::Filler;
use super::filler::Walk;
use crate::shape::section::{Section, first_grid};
use crate::shape::taken::Taken;
use crate::shape::{Table, UNSET};

/// Random draws find a free place unless most are taken. After these, a walk finds one.
const DRAWS: u64 = 6;
/// Enough to walk round any grid twice.
const MOST_TRIES: u64 = 5_000_000;

/// Fits the tables of one part, whose values are already within their limits.
pub fn fit(
    sections: &[Section],
    tables: &mut [Table],
    known: &mut [i64],
    filler: &mut Filler,
) -> Option<()> {
    let (grid, taken) = (first_grid(sections), Taken::default());
    let mut mover = Mover { sections, grid, known, filler, taken, is_packed: false };
    mover.fit(tables).or_else(|| {
        // Shapes dropped at random jam before the grid is full.
        sections.iter().find(|section| section.records.covers.iter().any(|&side| side > 1))?;
        (mover.taken, mover.is_packed) = (Taken::default(), true);
        mover.fit(tables)
    })
}

struct Mover<'a, 'f> {
    sections: &'a [Section],
    grid: Option<usize>,
    known: &'a mut [i64],
    filler: &'a mut Filler<'f>,
    taken: Taken,
    /// Positions keep to a lattice, on which the shapes that they cover leave no gaps.
    is_packed: bool,
}

impl<'a> Mover<'a, '_> {
    fn fit(&mut self, tables: &mut [Table]) -> Option<()> {
        // All records that can stay are placed first, so that none is pushed out by one that moves.
        let (mut moving, may_paint) = (Vec::new(), self.filler.is_plain());
        for (index, section) in self.sections.iter().enumerate() {
            if !section.records.keys.is_empty() || section.records.on.is_some() {
                for row in 0..tables[index].rows {
                    let blamed = self.place(tables, index, row, may_paint);
                    moving.extend(blamed.map(|columns| (index, row, columns)));
                }
            }
        }
        let mut walks = Vec::new();
        moving
            .into_iter()
            .try_for_each(|(index, row, blamed)| self.shift(tables, index, row, blamed, &mut walks))
    }

    /// Draws the blamed columns again until the record can be placed.
    fn shift(
        &mut self,
        tables: &mut [Table],
        index: usize,
        row: usize,
        mut blamed: &'a [usize],
        walks: &mut Vec<(&'a [usize], Walk)>,
    ) -> Option<()> {
        let (section, mut widest) = (&self.sections[index], 0u64);
        for attempt in 0..MOST_TRIES {
            let (record, filler) = (tables[index].row_mut(row), &mut *self.filler);
            let is_walking = attempt >= DRAWS || filler.is_plain();
            let mut digits = is_walking.then(|| {
                let found = walks.iter().position(|(columns, _)| std::ptr::eq(*columns, blamed));
                let at = found.unwrap_or(walks.len());
                walks.extend(found.is_none().then(|| (blamed, Walk::new(filler))));
                walks[at].1.step()
            });
            let mut combinations = 1u64;
            blamed.iter().for_each(|&column| record[column] = UNSET);
            section.fit_record(record, self.known, filler, |filler, _, choices| {
                let radix = choices.last().saturating_add(1);
                combinations = combinations.saturating_mul(radix);
                match &mut digits {
                    Some(digits) => choices.wrapped(std::mem::replace(digits, *digits / radix)),
                    None => choices.any(filler.rng),
                }
            })?;
            widest = widest.max(combinations);
            match self.place(tables, index, row, is_walking) {
                None => return Some(()),
                // The walk has been all the way round, several times.
                Some(_) if attempt / 8 > widest.saturating_add(8) => break,
                Some(columns) => blamed = columns,
            }
        }
        None
    }

    /// Takes the record's keys if it can stay as it is, and otherwise gives the columns to blame.
    fn place(
        &mut self,
        tables: &mut [Table],
        index: usize,
        row: usize,
        may_paint: bool,
    ) -> Option<&'a [usize]> {
        let rules = &self.sections[index].records;
        for position in &rules.positions {
            let place = rules.place(tables[index].row(row), *position);
            if self.is_packed && (0..2).any(|axis| place[axis] % rules.covers[axis] as i64 != 0) {
                return Some(position);
            }
            let Some((on, grid)) = rules.on.zip(self.grid) else { continue };
            let Some(at) = tables[grid].index_of(place) else { return Some(position) };
            if tables[grid].values[at] != on
                && !(may_paint && self.can_paint(grid, &tables[grid], at, on))
            {
                return Some(position);
            }
        }
        if let Some(key) = self.taken.take_keys(rules, tables[index].row(row)) {
            return Some(&key.columns);
        }
        let (on, grid) = rules.on.zip(self.grid)?;
        for position in &rules.positions {
            if let Some(at) = tables[grid].index_of(rules.place(tables[index].row(row), *position))
            {
                tables[grid].values[at] = on;
            }
        }
        None
    }

    /// Whether a cell can be changed to suit a position without breaking a rule of the grid.
    fn can_paint(&self, grid: usize, table: &Table, at: usize, on: i64) -> bool {
        let (rules, known, old) = (&self.sections[grid].cells, &*self.known, table.values[at]);
        rules.fixing(table, at, known).is_none()
            && rules.distinct.is_none()
            && rules.sum.is_none()
            && !rules.is_symmetric
            && !rules.is_rationed(on, known)
            && !rules.is_placed(old, known)
            && !rules.counts.iter().any(|count| count.of.now(known).contains(old))
            && !self.sections.iter().any(|section| section.records.on == Some(old))
    }
}
