//! An input's values by name: read from a legal input, or written to a draft.

use super::expression::Expression;
use super::{Field, Filler, Kind, Section, Shape, Table, UNSET, Values};

/// A legal input, or one of its cases. A name that the shape lacks is a bug, and panics.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    shape: &'a Shape,
    tables: &'a [Table],
    /// The case that names refer to, from 1.
    part: usize,
}

/// An input that may be partial or illegal.
#[derive(Clone)]
pub struct Draft<'s> {
    shape: &'s Shape,
    tables: Vec<Table>,
    /// The case that names refer to, from 1.
    part: usize,
}

impl Shape {
    pub fn view<'a>(&'a self, values: &'a Values) -> Input<'a> {
        Input { shape: self, tables: &values.0, part: 1 }
    }

    pub fn blank(&self) -> Draft<'_> {
        Draft { shape: self, tables: vec![Table::default(); self.head], part: 1 }
    }

    /// The section and column of a value on a plain line.
    fn find_number(&self, is_it: impl Fn(&Field) -> bool) -> Option<(usize, usize)> {
        let mut lines =
            self.sections.iter().enumerate().filter(|(_, line)| line.kind == Kind::Line);
        lines.find_map(|(index, line)| Some((index, line.fields.iter().position(&is_it)?)))
    }

    fn number_named(&self, name: &str) -> (usize, usize) {
        let found = self.find_number(|field| field.name == name);
        found.unwrap_or_else(|| panic!("the shape has no number `{name}`"))
    }

    fn section_named(&self, name: &str) -> usize {
        let is_it = |section: &Section| section.name.as_deref() == Some(name);
        let found = self.sections.iter().position(is_it);
        found.unwrap_or_else(|| panic!("the shape has no table `{name}`"))
    }

    fn table_index(&self, section: usize, part: usize) -> usize {
        if section < self.head { section } else { section + (part - 1) * self.case_length() }
    }

    /// The slot of the one number that a side depends on, and a value that gives it this length.
    fn solve(&self, side: &Expression, length: usize) -> Option<(usize, i64)> {
        let (length, slots) = match side {
            Expression::Number(_) => return None,
            Expression::Name(_, slot) => return Some((*slot, length as i64)),
            Expression::Apply(..) => (length as i64, side.slots()),
        };
        let [slot] = slots[..] else { return None };
        let mut known = self.nothing_known();
        let (mut low, mut high) = self.widest[slot].clone().into_inner();
        while low < high {
            known[slot] = low.saturating_add_unsigned(high.abs_diff(low) / 2);
            if side.value(&known) < length { low = known[slot] + 1 } else { high = known[slot] }
        }
        Some((slot, low))
    }
}

impl<'a> Input<'a> {
    pub fn shape(self) -> &'a Shape {
        self.shape
    }

    pub fn number(self, name: &str) -> i64 {
        let (section, column) = self.shape.number_named(name);
        self.tables[self.shape.table_index(section, self.part)].values[column]
    }

    pub fn table(self, name: &str) -> &'a Table {
        &self.tables[self.shape.table_index(self.shape.section_named(name), self.part)]
    }

    /// One for each repetition of the tables after `cases`. Each also sees the tables before.
    pub fn cases(self) -> Vec<Self> {
        let count = self.tables.len().checked_sub(1).map_or(0, |last| self.shape.part_of(last));
        (1..=count).map(|part| Self { part, ..self }).collect()
    }

    /// The whole input. Its names refer to the same case as here.
    pub fn draft(self) -> Draft<'a> {
        Draft { shape: self.shape, tables: self.tables.into(), part: self.part }
    }
}

impl Draft<'_> {
    pub fn set(&mut self, name: &str, value: i64) -> &mut Self {
        let (section, column) = self.shape.number_named(name);
        *self.number_mut(section, column) = value;
        self
    }

    /// Also sets the numbers that are its sides.
    pub fn set_table(&mut self, name: &str, table: Table) -> &mut Self {
        let section = self.shape.section_named(name);
        let lengths = [table.rows, table.columns];
        *self.section_mut(section) = table;
        for (side, length) in self.shape.sections[section].sides.iter().zip(lengths) {
            self.set_side(side, length, true);
        }
        self
    }

    pub fn table_mut(&mut self, name: &str) -> &mut Table {
        self.section_mut(self.shape.section_named(name))
    }

    /// From now on, names refer to this case, counted from 0.
    pub fn case(&mut self, index: usize) -> &mut Self {
        self.part = index + 1;
        self
    }

    /// The input as it stands, if that is legal.
    pub fn check(mut self) -> Option<Values> {
        self.set_missing_sides();
        self.shape.check(self.tables, &mut self.shape.nothing_known()).ok()
    }

    /// Keeps what can be kept, fills what is missing and repairs the rest. `None` if the rules
    /// could not all be met this time.
    pub fn fit(mut self, filler: &mut Filler) -> Option<Values> {
        self.set_missing_sides();
        self.shape.fit(self.tables, filler)
    }

    fn section_mut(&mut self, section: usize) -> &mut Table {
        let index = self.shape.table_index(section, self.part);
        if index >= self.tables.len() {
            self.tables.resize_with(self.shape.part(self.part).end, Table::default);
        }
        &mut self.tables[index]
    }

    fn number_mut(&mut self, section: usize, column: usize) -> &mut i64 {
        let columns = self.shape.sections[section].fields.len();
        let line = self.section_mut(section);
        (line.rows, line.columns) = (1, columns);
        line.values.resize(columns, UNSET);
        &mut line.values[column]
    }

    fn set_side(&mut self, side: &Expression, length: usize, replaces: bool) {
        let Some((slot, value)) = self.shape.solve(side, length) else { return };
        let Some((section, column)) = self.shape.find_number(|field| field.slot == slot) else {
            return;
        };
        let number = self.number_mut(section, column);
        if replaces || *number == UNSET {
            *number = value;
        }
    }

    fn set_missing_sides(&mut self) {
        let shape = self.shape;
        let is_whole = |(index, table): (usize, &Table)| {
            shape.section(index).kind != Kind::Line
                || !(table.values.is_empty() || table.values.contains(&UNSET))
        };
        if self.tables.iter().enumerate().all(is_whole) {
            return;
        }
        for index in 0..self.tables.len() {
            let table = &self.tables[index];
            if !table.values.is_empty() {
                let lengths = [table.rows, table.columns];
                self.part = shape.part_of(index).max(1);
                for (side, length) in shape.section(index).sides.iter().zip(lengths) {
                    self.set_side(side, length, false);
                }
            }
        }
        if self.tables.len() > shape.head {
            self.set_side(&shape.cases, shape.part_of(self.tables.len() - 1), false);
        }
    }
}
