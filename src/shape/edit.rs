//! Changes to an input: random ones for search, and simplifying ones for shrinking.

use std::ops::Range;

use rand::RngExt;

use super::expression::Expression;
use super::fit::{Filler, Style};
use super::{Draft, Kind, Shape, Table, Values};
use crate::model::{Size, runs};
use crate::random::{self, Rng, Scale};

/// Of each kind for each section in one pass. Finer edits come within reach as the input shrinks.
const MOST_EDITS: usize = 1024;

pub enum Edit {
    /// Takes these rows or columns out of every section with a side of this length.
    Cut(Expression, Range<usize>),
    /// Gives a run of a section's values one value.
    Set(usize, Range<usize>, i64),
}

impl Shape {
    pub fn mutate(&self, values: &Values, rng: &mut Rng) -> Option<Values> {
        let mut draft = values.0.clone();
        // Larger sections are likelier, but a grid must not crowd out the line that sizes it.
        let weights = draft
            .iter()
            .enumerate()
            .flat_map(|(index, table)| std::iter::repeat_n(index, table.values.len().min(24)));
        let weights: Vec<_> = weights.collect();
        let index = *weights.get(rng.random_range(..weights.len().max(1)))?;
        let limits = self.limits(values, index);
        let table = &mut draft[index];
        let at = rng.random_range(..table.values.len());
        let (old, limits) =
            (table.values[at], limits[(at % table.columns).min(limits.len() - 1)].clone());
        match rng.random_range(0..8) {
            0 => table
                .values
                .swap(at, rng.random_range(..table.rows) * table.columns + at % table.columns),
            1 | 2 => table.values[at] = old.saturating_add(*random::pick(rng, &[-1, 1])),
            _ if limits.is_empty() => return None,
            _ => {
                table.values[at] = std::iter::repeat_with(|| rng.random_range(limits.clone()))
                    .take(4)
                    .find(|&new| new != old)?
            }
        }
        self.fit(draft, &mut Filler::new(Style::Sparse, Scale::FULL, rng))
    }

    /// The limits of a section's fields, as they stand in its first row.
    fn limits(&self, values: &Values, section: usize) -> Vec<std::ops::RangeInclusive<i64>> {
        let mut known = vec![0; self.names.len()];
        for (section, table) in self.sections.iter().zip(&values.0) {
            section
                .fields
                .iter()
                .zip(&table.values)
                .for_each(|(field, &value)| known[field.name] = value);
        }
        self.sections[section].fields.iter().map(|field| field.bounds.now(&known)).collect()
    }

    /// The plainest value for each of a section's fields.
    fn plainest(&self, values: &Values, section: usize) -> Vec<i64> {
        self.limits(values, section)
            .iter()
            .map(|limits| self.sections[section].plainest(limits))
            .collect()
    }

    pub fn size(&self, values: &Values) -> Size {
        let (mut count, mut distance) = (0, 0u64);
        for (index, table) in values.0.iter().enumerate() {
            count += table.values.len() as u64;
            let plainest = self.plainest(values, index);
            for (value, plain) in table.values.iter().zip(plainest.iter().cycle()) {
                distance = distance.saturating_add(value.abs_diff(*plain));
            }
        }
        vec![count, distance]
    }

    pub fn edits(&self, values: &Values) -> Vec<Edit> {
        let (mut edits, mut sides) = (Vec::new(), Vec::new());
        for (section, table) in self.sections.iter().zip(&values.0) {
            for (side, length) in [(&section.rows, table.rows), (&section.columns, table.columns)] {
                if side.first_name().is_some() && !sides.contains(&side) {
                    sides.push(side);
                    edits.extend(
                        runs(length).take(MOST_EDITS).map(|run| Edit::Cut(side.clone(), run)),
                    );
                }
            }
        }
        for (index, table) in values.0.iter().enumerate() {
            let plainest = self.plainest(values, index);
            if let [plain] = plainest[..] {
                let changes = |run: &Range<usize>| {
                    run.len() > 1 && table.values[run.clone()].iter().any(|&value| value != plain)
                };
                edits.extend(
                    runs(table.values.len())
                        .filter(changes)
                        .take(MOST_EDITS)
                        .map(|run| Edit::Set(index, run, plain)),
                );
            }
            let lowerings = table.values.iter().zip(plainest.iter().cycle()).enumerate().flat_map(
                |(at, (&value, &plain))| {
                    let steps = std::iter::successors(Some(value.saturating_sub(plain)), |step| {
                        Some(step / 2)
                    });
                    steps
                        .take_while(|&step| step != 0)
                        .map(move |step| Edit::Set(index, at..at + 1, value - step))
                },
            );
            edits.extend(lowerings.take(MOST_EDITS));
        }
        edits
    }

    pub fn apply(&self, values: &Values, edit: &Edit) -> Option<Values> {
        let mut draft = values.0.clone();
        match edit {
            Edit::Set(section, run, value) => draft[*section].values[run.clone()].fill(*value),
            Edit::Cut(side, run) => self.cut(&mut draft, side, run),
        }
        self.fit(draft, &mut Filler::new(Style::Plain, Scale::FULL, &mut random::stream(0, 0)))
    }

    fn cut(&self, draft: &mut Draft, side: &Expression, run: &Range<usize>) {
        let grid = self.first_grid().map(|grid| &self.sections[grid]);
        for (section, table) in self.sections.iter().zip(draft) {
            let gone = |length: &Expression| if length == side { run.clone() } else { 0..0 };
            *table = table.without(gone(&section.rows), gone(&section.columns));
            let sizing =
                section.fields.iter().position(|field| Some(field.name) == side.first_name());
            if let (Some(column), Kind::Line) = (sizing, section.kind) {
                table.values[column] = table.values[column].saturating_sub(run.len() as i64);
            }
            // Positions move with the cells that they name.
            let Some((position, grid)) = section.position.as_ref().zip(grid) else { continue };
            for (column, _) in position
                .columns
                .into_iter()
                .zip([&grid.rows, &grid.columns])
                .filter(|&(_, length)| length == side)
            {
                for value in table.values.iter_mut().skip(column).step_by(table.columns) {
                    let past_start =
                        value.saturating_sub(position.origin).saturating_sub(run.start as i64);
                    *value = value.saturating_sub(past_start.clamp(0, run.len() as i64));
                }
            }
        }
    }
}

impl Table {
    fn without(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for row in (0..self.rows).filter(|row| !rows.contains(row)) {
            let line = &self.values[row * self.columns..][..self.columns];
            values.extend(line[..columns.start].iter().chain(&line[columns.end..]));
        }
        Self { rows: self.rows - rows.len(), columns: self.columns - columns.len(), values }
    }
}
