//! The shape of an input: the only statement of what is legal. One description gives the reader,
//! the generators, the mutations, the shrinker and the validator of a judge package.

mod bytes;
mod check;
mod choices;
mod corners;
mod decimal;
mod expression;
mod extent;
mod field;
mod fit;
mod graph;
mod grow;
mod input;
mod mutate;
mod notation;
mod python;
mod read;
mod reader;
mod resize;
mod section;
mod shrink;
mod taken;
#[cfg(test)]
mod tests;
mod words;
mod write;

use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

use choices::Choices;
use expression::Expression;
pub use extent::Extent;
use field::{Counted, Field, Form};
pub use fit::{Filler, Style};
pub use input::{Draft, Input};
pub use notation::{Entry, Flaw};
pub use reader::Layout;
use section::{Kind, Section};

/// A 1000 by 1000 grid, twice over.
pub const MOST_VALUES: usize = 2_100_000;

/// In a draft, a value that is yet to be chosen. In any input, an item beyond its list's length.
const UNSET: i64 = i64::MIN;

/// An input is made of parts: the head, and then each of its cases if it has any. A part has one
/// table for each of its sections.
pub struct Shape {
    sections: Vec<Section>,
    /// How many sections the head has. The others make up a case.
    head: usize,
    /// How many cases there are.
    cases: Expression,
    /// If that is not written, the line after the last case. Empty if the input ends.
    end: Option<String>,
    /// For each field's slot, limits that hold whatever the other values are. They may be loose.
    widest: Vec<RangeInclusive<i64>>,
    survey: OnceLock<extent::Survey>,
    has_guesses: bool,
    /// How many values an input holds when every size is at its limit.
    pub most_values: usize,
}

/// The values of one `[[input]]` table, row by row. A character or a word is its index in its set.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    pub rows: usize,
    pub columns: usize,
    pub values: Vec<i64>,
}

/// A legal input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Values(Vec<Table>);

impl Table {
    fn row(&self, row: usize) -> &[i64] {
        &self.values[row * self.columns..][..self.columns]
    }

    fn row_mut(&mut self, row: usize) -> &mut [i64] {
        &mut self.values[row * self.columns..][..self.columns]
    }

    /// In a square table, the place across the diagonal.
    fn mirrored(&self, at: usize) -> usize {
        at % self.columns * self.columns + at / self.columns
    }

    fn index_of(&self, [row, column]: [i64; 2]) -> Option<usize> {
        let within = |at: i64, side: usize| usize::try_from(at).ok().filter(|&at| at < side);
        Some(within(row, self.rows)? * self.columns + within(column, self.columns)?)
    }
}

impl Values {
    fn count(&self) -> usize {
        self.0.iter().map(|table| table.values.len()).sum()
    }
}

impl Shape {
    /// Whether some table's limits or rules were guessed from samples.
    pub fn has_guesses(&self) -> bool {
        self.has_guesses
    }

    fn case_length(&self) -> usize {
        self.sections.len() - self.head
    }

    fn case_count(&self, known: &[i64]) -> Option<usize> {
        usize::try_from(self.cases.value(known)).ok().filter(|&count| count <= MOST_VALUES)
    }

    /// The tables of the head, which is part 0, or of a case.
    fn part(&self, number: usize) -> Range<usize> {
        let end = self.head + number * self.case_length();
        if number == 0 { 0..end } else { end - self.case_length()..end }
    }

    fn part_of(&self, table: usize) -> usize {
        table.checked_sub(self.head).map_or(0, |past| past / self.case_length() + 1)
    }

    fn sections_of(&self, part: usize) -> &[Section] {
        &self.sections[self.part(part.min(1))]
    }

    fn section_index(&self, table: usize) -> usize {
        table.checked_sub(self.head).map_or(table, |past| self.head + past % self.case_length())
    }

    fn section(&self, table: usize) -> &Section {
        &self.sections[self.section_index(table)]
    }

    /// Room for the value of each field's slot, which is what expressions are evaluated on.
    fn nothing_known(&self) -> Vec<i64> {
        vec![0; self.widest.len()]
    }

    /// The numbers on the plain lines that a table can refer to.
    fn known_at(&self, tables: &[Table], table: usize) -> Vec<i64> {
        let mut known = self.nothing_known();
        let case = Some(self.part_of(table)).filter(|&part| part > 0);
        for index in self.part(0).chain(case.map_or(0..0, |part| self.part(part))) {
            self.section(index).learn_line(&tables[index], &mut known);
        }
        known
    }

    /// Shows every run of values that share their limits, in the order in which they are chosen.
    fn visit<'s>(&'s self, values: &Values, mut see: impl FnMut(Run<'s>)) {
        let mut known = self.nothing_known();
        for (index, table) in values.0.iter().enumerate() {
            let section = self.section(index);
            let mut show = |field: &'s Field, places, known: &[i64]| {
                let choices = field.choices(known);
                let plainest = section.plainest(choices, known);
                see(Run { table: index, places, field, choices, plainest });
            };
            if section.has_cells() {
                show(&section.fields[0], 0..table.values.len(), &known);
                continue;
            }
            for row in 0..table.rows {
                section.learn(table.row(row), &mut known);
                for &column in &section.order {
                    let at = row * table.columns + column;
                    show(&section.fields[column], at..at + 1, &known);
                }
            }
        }
    }
}

struct Run<'s> {
    table: usize,
    places: Range<usize>,
    field: &'s Field,
    choices: Choices<'s>,
    plainest: i64,
}
