//! The notation for an input's shape. One description gives the reader, the generators, the
//! mutations, the shrinker and the validator of a judge package.

mod check;
pub mod edit;
mod expression;
pub mod fit;
pub mod notation;
pub mod python;
mod text;

use std::ops::RangeInclusive;

use expression::Expression;

/// A 1000 by 1000 grid, twice over.
pub const MOST_VALUES: usize = 2_100_000;

pub struct Shape {
    sections: Vec<Section>,
    /// The names of all fields. An expression refers to one by its place here.
    names: Vec<String>,
    /// How many values an input holds when every size is at its limit.
    pub most_values: usize,
}

/// Lines that all have the same form.
struct Section {
    kind: Kind,
    rows: Expression,
    columns: Expression,
    /// One for each column of a line or record, and one for all cells of a row or grid.
    fields: Vec<Field>,
    /// No spaces between the values.
    joined: bool,
    border: Option<i64>,
    /// Values that occur a bounded number of times.
    counts: Vec<(i64, Bounds)>,
    position: Option<Position>,
    /// A column whose values rise strictly.
    increasing: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Line,
    Records,
    Row,
    Grid,
}

struct Field {
    /// Its place in [`Shape::names`].
    name: usize,
    bounds: Bounds,
    /// The bounds or the characters, as they were written.
    written: String,
    /// If there are any, a value is an index into them.
    symbols: Vec<char>,
}

#[derive(Clone)]
struct Bounds(Expression, Expression);

/// Two columns that name a cell of the first grid.
struct Position {
    columns: [usize; 2],
    origin: i64,
    /// From every other position that is marked so.
    distinct: bool,
    on: Option<i64>,
}

/// The values of one section, row by row.
#[derive(Clone, Default)]
pub struct Table {
    rows: usize,
    columns: usize,
    values: Vec<i64>,
}

/// A table for each section, which may break the shape's rules.
pub type Draft = Vec<Table>;

/// Tables that [`Shape::check`] has accepted.
pub struct Values(Draft);

impl Bounds {
    fn now(&self, known: &[i64]) -> RangeInclusive<i64> {
        self.0.value(known)..=self.1.value(known)
    }
}

impl Section {
    fn field(&self, column: usize) -> &Field {
        &self.fields[column.min(self.fields.len() - 1)]
    }

    /// Its rows and columns, given the values so far, unless that is impossible or too large.
    fn sides(&self, known: &[i64]) -> Option<(usize, usize)> {
        let side = |length: &Expression| {
            usize::try_from(length.value(known)).ok().filter(|&side| side <= MOST_VALUES)
        };
        side(&self.rows)
            .zip(side(&self.columns))
            .filter(|(rows, columns)| rows.saturating_mul(*columns) <= MOST_VALUES)
    }

    /// The value that shrinking aims for: the nearest to zero, or the first that is not counted.
    fn plainest(&self, limits: &RangeInclusive<i64>) -> i64 {
        let nearest = 0.max(*limits.start()).min(*limits.end());
        (nearest..=*limits.end()).find(|&value| !self.is_counted(value)).unwrap_or(nearest)
    }

    fn is_counted(&self, value: i64) -> bool {
        self.counts.iter().any(|&(counted, _)| counted == value)
    }
}

impl Table {
    fn is_on_border(&self, index: usize) -> bool {
        let (row, column) = (index / self.columns, index % self.columns);
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }

    /// The place that a record's position names, counted from 0.
    fn place(&self, row: usize, position: &Position) -> [i64; 2] {
        position
            .columns
            .map(|column| self.values[row * self.columns + column].saturating_sub(position.origin))
    }

    fn index_of(&self, [row, column]: [i64; 2]) -> Option<usize> {
        let within = |at: i64, side: usize| usize::try_from(at).ok().filter(|&at| at < side);
        Some(within(row, self.rows)? * self.columns + within(column, self.columns)?)
    }
}

impl Shape {
    /// Such as "N: 4 to 12".
    pub fn limits_in_words(&self) -> Vec<String> {
        let describe = |field: &Field| match field.symbols.is_empty() {
            true => format!(
                "{}: {}",
                self.names[field.name],
                field.written.replace("..=", "..").replace("..", " to ")
            ),
            false => format!("{}: one of {}", self.names[field.name], field.written),
        };
        self.sections.iter().flat_map(|section| &section.fields).map(describe).collect()
    }

    fn first_grid(&self) -> Option<usize> {
        self.sections.iter().position(|section| section.kind == Kind::Grid)
    }
}
