//! Rectangular boards and the four directions.

use std::fmt;
use std::ops::{Index, IndexMut, Range, RangeInclusive};

use rand::RngExt;

use crate::model::fields::{Fields, ReadError};
use crate::model::runs;
use crate::random::{self, Rng};

/// Counted from 0, and shown counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const NORTH_WEST: Self = Self { row: 0, column: 0 };

    pub fn transposed(self) -> Self {
        Self { row: self.column, column: self.row }
    }

    /// Where the cell is once the cut is made. One that is cut away moves to the cell before.
    pub fn after(self, cut: &Cut) -> Self {
        let shift = |at: usize, gone: &Range<usize>| match gone.contains(&at) {
            true => gone.start.saturating_sub(1),
            false if at >= gone.end => at - gone.len(),
            false => at,
        };
        Self { row: shift(self.row, &cut.rows), column: shift(self.column, &cut.columns) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.column + 1)
    }
}

/// In the order of the judge's codes, 1 to 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    East,
    West,
    North,
    South,
}

use Direction::{East, North, South, West};

impl Direction {
    pub const ALL: [Self; 4] = [East, West, North, South];

    pub fn read(fields: &mut dyn Fields, name: &str) -> Result<Self, ReadError> {
        Ok(Self::ALL[fields.number(name, 1..=4)? - 1])
    }

    pub fn random(rng: &mut Rng) -> Self {
        *random::pick(rng, &Self::ALL)
    }

    pub fn code(self) -> u8 {
        self as u8 + 1
    }

    pub fn reversed(self) -> Self {
        [West, East, South, North][self as usize]
    }

    pub fn clockwise(self) -> Self {
        [South, North, East, West][self as usize]
    }

    pub fn anticlockwise(self) -> Self {
        self.clockwise().reversed()
    }

    pub fn transposed(self) -> Self {
        [South, North, West, East][self as usize]
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, North | South)
    }

    /// The reverse of this direction where `condition` holds.
    pub fn reversed_if(self, condition: bool) -> Self {
        if condition { self.reversed() } else { self }
    }

    pub fn arrow(self) -> char {
        ['→', '←', '↑', '↓'][self as usize]
    }

    pub fn compass(self) -> &'static str {
        ["east", "west", "north", "south"][self as usize]
    }
}

/// Rows and columns to take out of a board.
pub struct Cut {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(rows: usize, columns: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            values.extend((0..columns).map(|column| value(Cell { row, column })));
        }
        Self { rows, columns, values }
    }

    pub fn read(
        fields: &mut dyn Fields,
        (rows, columns): (usize, usize),
        value: impl Fn(&mut dyn Fields, Cell) -> Result<T, ReadError>,
    ) -> Result<Self, ReadError> {
        let mut values = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            for column in 0..columns {
                values.push(value(fields, Cell { row, column })?);
            }
            fields.end_line()?;
        }
        Ok(Self { rows, columns, values })
    }

    pub fn write(&self, text: &mut String, digit: impl Fn(T) -> u8) {
        for row in self.values.chunks(self.columns) {
            write_digits(text, row.iter().map(|&value| digit(value)));
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn sides_within(&self, limits: RangeInclusive<usize>) -> bool {
        limits.contains(&self.rows) && limits.contains(&self.columns)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    pub fn offset(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    pub fn random_cell(&self, rng: &mut Rng) -> Cell {
        Cell { row: rng.random_range(..self.rows), column: rng.random_range(..self.columns) }
    }

    /// The next cell in a direction, unless that is off the board.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = [(0, 1), (0, -1), (-1, 0), (1, 0)][direction as usize];
        let row = cell.row.wrapping_add_signed(down);
        let column = cell.column.wrapping_add_signed(right);
        Some(Cell { row, column }).filter(|&next| self.contains(next))
    }

    pub fn map<U: Copy>(&self, value: impl Fn(Cell, T) -> U) -> Grid<U> {
        Grid::from_fn(self.rows, self.columns, |cell| value(cell, self[cell]))
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |cell| self[cell.transposed()])
    }

    pub fn without(&self, cut: &Cut) -> Self {
        let before =
            |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
        Self::from_fn(self.rows - cut.rows.len(), self.columns - cut.columns.len(), |cell| {
            self[Cell {
                row: before(cell.row, &cut.rows),
                column: before(cell.column, &cut.columns),
            }]
        })
    }

    /// Ways to take out a run of rows or a run of columns.
    pub fn cuts(&self) -> impl Iterator<Item = Cut> + use<T> {
        let rows = runs(self.rows).map(|rows| Cut { rows, columns: 0..0 });
        rows.chain(runs(self.columns).map(|columns| Cut { rows: 0..0, columns }))
    }

    /// Copies with a run of cells set to `value`, longest runs first.
    pub fn flattenings(&self, value: T) -> impl Iterator<Item = Self>
    where
        T: PartialEq,
    {
        let changes =
            move |run: &Range<usize>| self.values[run.clone()].iter().any(|&v| v != value);
        runs(self.values.len()).filter(changes).map(move |run| {
            let mut flattened = self.clone();
            flattened.values[run].fill(value);
            flattened
        })
    }
}

/// Writes one line of single digits.
pub fn write_digits(text: &mut String, digits: impl Iterator<Item = u8>) {
    for digit in digits {
        text.push(char::from(b'0' + digit));
        text.push(' ');
    }
    text.pop();
    text.push('\n');
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row * self.columns + cell.column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row * self.columns + cell.column]
    }
}
