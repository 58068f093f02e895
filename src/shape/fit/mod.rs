//! Makes a draft obey the shape, keeping as much of it as can be kept. Generating is fitting an
//! empty draft, and mutating and shrinking are an edit and then a fit.

mod cells;
mod filler;
mod keys;
mod records;

pub use filler::{Filler, Style};

use super::{Section, Shape, Table, UNSET, Values};
use crate::random;

impl Shape {
    pub(super) fn fit(&self, mut tables: Vec<Table>, filler: &mut Filler) -> Option<Values> {
        if filler.style == Style::Largest {
            filler.peak.clone_from(random::pick(filler.rng, &self.survey().peaks));
        }
        let (mut known, mut room, mut part, mut cases) = (self.nothing_known(), filler.room, 0, 0);
        while part <= cases {
            let (range, sections) = (self.part(part), self.sections_of(part));
            filler.part = part;
            tables.resize_with(tables.len().max(range.end), Table::default);
            for (section, table) in sections.iter().zip(&mut tables[range.clone()]) {
                section.fit(table, &mut known, &mut room, filler)?;
            }
            keys::fit(sections, &mut tables[range], &mut known, filler)?;
            cases = self.case_count(&known)?;
            part += 1;
        }
        tables.truncate(self.part(cases).end);
        self.check(tables, &mut known).ok()
    }

    /// Fits with no randomness, so that an edit always gives the same input.
    pub(super) fn fit_plainly(&self, tables: Vec<Table>) -> Option<Values> {
        self.fit(
            tables,
            &mut Filler::new(Style::Plain, random::Scale::FULL, &mut random::stream(0, 0)),
        )
    }
}

impl Section {
    fn fit(
        &self,
        table: &mut Table,
        known: &mut [i64],
        room: &mut usize,
        filler: &mut Filler,
    ) -> Option<()> {
        let is_new = table.values.is_empty() && !filler.is_plain();
        table.reshape(self.measure(known, room)?);
        match self.has_cells() {
            true => self.fit_cells(table, known, is_new, filler),
            false => self.fit_records(table, known, is_new, filler),
        }
    }
}

impl Table {
    /// Keeps the top left corner. New places are unset.
    fn reshape(&mut self, [rows, columns]: [usize; 2]) {
        if self.columns != columns && !self.values.is_empty() {
            let kept = self.values.chunks(self.columns.max(1)).take(rows);
            let padded = |row: &[i64]| {
                (0..columns).map(|at| *row.get(at).unwrap_or(&UNSET)).collect::<Vec<_>>()
            };
            self.values = kept.flat_map(padded).collect();
        }
        self.values.resize(rows * columns, UNSET);
        (self.rows, self.columns) = (rows, columns);
    }
}
