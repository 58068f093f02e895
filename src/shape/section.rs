//! What one `[[input]]` table says.

use std::ops::Range;

use super::choices::{Choices, Domain};
use super::expression::Expression;
use super::{Field, Form, MOST_VALUES, Table};

/// Lines that all have the same form.
pub struct Section {
    pub name: Option<String>,
    pub kind: Kind,
    /// How many rows and columns it has.
    pub sides: [Expression; 2],
    /// One for each column of a line or record, and one for all cells of a row or grid.
    pub fields: Vec<Field>,
    /// The columns, each after those that its limits depend on.
    pub order: Vec<usize>,
    /// No spaces between the values.
    pub joined: bool,
    /// How many rows share a line of text.
    pub per_line: usize,
    /// For records whose number is not written, the line after them. Empty if the input ends.
    pub end: Option<String>,
    pub cells: CellRules,
    pub records: RecordRules,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Line,
    Records,
    Row,
    Grid,
}

#[derive(Default)]
pub struct CellRules {
    pub fixed: Vec<(Region, i64)>,
    pub counts: Vec<Count>,
    /// Values that each occur exactly once.
    pub once: Option<Domain>,
    pub block: Option<Block>,
    pub distinct: Option<Among>,
    pub sum: Option<Domain>,
    pub is_sorted: bool,
    pub is_symmetric: bool,
}

pub enum Region {
    Border,
    Diagonal,
    Centre,
    /// Its row and column, from 1.
    Cell([Expression; 2]),
}

/// How many cells hold one of some values.
pub struct Count {
    pub of: Domain,
    pub times: Domain,
}

/// A value that fills one rectangle and occurs nowhere else.
pub struct Block {
    pub of: i64,
    pub size: [usize; 2],
    /// The row and column of its top left cell, from 1.
    pub corner: [Domain; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Among {
    All,
    EachRow,
}

#[derive(Default)]
pub struct RecordRules {
    pub conditions: Vec<Condition>,
    pub keys: Vec<Key>,
    /// Pairs of columns that name a cell of the part's first grid.
    pub positions: Vec<[usize; 2]>,
    pub origin: i64,
    /// The rows and columns that a position takes up.
    pub covers: [usize; 2],
    pub on: Option<i64>,
    /// A column whose values rise strictly.
    pub increasing: Option<usize>,
    pub connected: Option<Graph>,
}

/// Records that are edges.
pub struct Graph {
    pub ends: [usize; 2],
    pub nodes: Domain,
}

pub struct Condition {
    pub test: Expression,
    pub written: String,
    /// The columns that can make it true.
    pub columns: Vec<usize>,
}

/// Columns whose values, taken together, do not repeat.
pub struct Key {
    pub columns: Vec<usize>,
    /// What it is compared with: other keys of the same group.
    pub group: usize,
    /// It is a pair, which is the same either way round.
    pub is_unordered: bool,
}

impl Key {
    /// The group that the distinct positions of all tables share.
    pub const POSITIONS: usize = 0;
}

impl Section {
    /// With no rules yet.
    pub fn new(kind: Kind, sides: [Expression; 2], fields: Vec<Field>, order: Vec<usize>) -> Self {
        let (name, end, cells, records) = Default::default();
        Self { name, kind, sides, fields, order, joined: false, per_line: 1, end, cells, records }
    }

    pub fn is_unwritten(&self) -> bool {
        matches!(self.fields[..], [Field { form: Form::Unwritten(_), .. }])
    }

    /// Those of the columns at which a written value, list or word starts.
    pub fn written(&self, columns: &[usize]) -> impl Iterator<Item = usize> {
        let starts =
            |&at: &usize| matches!(self.fields[at].form, Form::Plain | Form::Item { index: 0, .. });
        columns.iter().copied().filter(starts)
    }

    /// The column, or all those of the list or word that starts there.
    pub fn columns_from(&self, column: usize) -> Range<usize> {
        let more = self.fields[column + 1..].iter().take_while(|field| field.is_later_item());
        column..column + 1 + more.count()
    }

    pub fn has_cells(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Grid)
    }

    pub fn field(&self, column: usize) -> &Field {
        &self.fields[column.min(self.fields.len() - 1)]
    }

    /// Its rows and columns, unless they are negative or need more than the `room` that is left.
    pub fn measure(&self, known: &[i64], room: &mut usize) -> Option<[usize; 2]> {
        let side = |axis: usize| {
            usize::try_from(self.sides[axis].value(known)).ok().filter(|&side| side <= MOST_VALUES)
        };
        let (rows, columns) = (side(0)?, side(1)?);
        *room = room.checked_sub(rows.saturating_mul(columns.max(1)))?;
        Some([rows, columns])
    }

    /// Whether a line of text ends after this one of so many rows.
    pub fn ends_line(&self, row: usize, rows: usize) -> bool {
        self.per_line == 1 || (row + 1).is_multiple_of(self.per_line) || row + 1 == rows
    }

    pub fn learn(&self, record: &[i64], known: &mut [i64]) {
        self.fields.iter().zip(record).for_each(|(field, &value)| known[field.slot] = value);
    }

    pub fn learn_line(&self, table: &Table, known: &mut [i64]) {
        if self.kind == Kind::Line {
            self.learn(&table.values, known);
        }
    }

    /// The value that shrinking aims for: the nearest to zero that may fill any number of cells.
    pub fn plainest(&self, choices: Choices, known: &[i64]) -> i64 {
        let nearest = choices.nearest(0);
        if !self.cells.is_rationed(nearest, known) {
            return nearest;
        }
        let ranks = (choices.rank(nearest)..=choices.last()).take(256).chain([choices.last(), 0]);
        let mut values = ranks.map(|rank| choices.nth(rank));
        values.find(|&value| !self.cells.is_rationed(value, known)).unwrap_or(nearest)
    }
}

pub fn first_grid(sections: &[Section]) -> Option<usize> {
    sections.iter().position(|section| section.kind == Kind::Grid)
}

impl CellRules {
    /// Whether the rules say where the value lies, or how often it occurs at most.
    pub fn is_rationed(&self, value: i64, known: &[i64]) -> bool {
        let caps = |count: &Count| !count.times.is_open() && count.of.now(known).contains(value);
        self.is_placed(value, known) || self.counts.iter().any(caps)
    }

    pub fn is_placed(&self, value: i64, known: &[i64]) -> bool {
        self.block.as_ref().is_some_and(|block| block.of == value)
            || self.once.as_ref().is_some_and(|once| once.now(known).contains(value))
    }

    /// The rule that fixes a cell of the table, if one does.
    pub fn fixing(&self, table: &Table, at: usize, known: &[i64]) -> Option<&(Region, i64)> {
        self.fixed.iter().find(|(region, _)| region.holds(table, at, known))
    }
}

impl Region {
    pub fn holds(&self, table: &Table, at: usize, known: &[i64]) -> bool {
        let (row, column) = (at / table.columns, at % table.columns);
        match self {
            Self::Border => {
                row == 0 || column == 0 || row + 1 == table.rows || column + 1 == table.columns
            }
            Self::Diagonal => row == column,
            Self::Centre => (row, column) == (table.rows / 2, table.columns / 2),
            Self::Cell(place) => {
                place[0].value(known) == row as i64 + 1
                    && place[1].value(known) == column as i64 + 1
            }
        }
    }
}

impl Block {
    /// Its cells, if its top left one is at `corner` in a table of so many columns.
    pub fn cells(&self, corner: usize, columns: usize) -> impl Iterator<Item = usize> {
        let [height, width] = self.size;
        (0..height * width).map(move |at| corner + at / width * columns + at % width)
    }
}

impl RecordRules {
    /// The cell that a record's position names, counted from 0.
    pub fn place(&self, record: &[i64], position: [usize; 2]) -> [i64; 2] {
        position.map(|column| record[column].saturating_sub(self.origin))
    }
}
