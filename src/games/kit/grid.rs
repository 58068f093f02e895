//! Rectangular boards.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Direction, Frame, Rng, RngExt, Table, Tile};

/// Counted from 0, and shown counted from 1. Cells are ordered by row, and then by column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const NORTH_WEST: Self = Self { row: 0, column: 0 };

    pub fn from_zero(row: i64, column: i64) -> Self {
        Self { row: row as usize, column: column as usize }
    }

    pub fn from_one(row: i64, column: i64) -> Self {
        Self::from_zero(row - 1, column - 1)
    }

    pub fn counted_from_one(self) -> [i64; 2] {
        [self.row as i64 + 1, self.column as i64 + 1]
    }

    pub fn transposed(self) -> Self {
        Self { row: self.column, column: self.row }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.column + 1)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// From values row by row.
    pub fn from_values(columns: usize, values: Vec<T>) -> Self {
        Self { rows: values.len() / columns, columns, values }
    }

    pub fn from_fn(rows: usize, columns: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            values.extend((0..columns).map(|column| value(Cell { row, column })));
        }
        Self { rows, columns, values }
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

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell's place among the values, which is also its tile in a frame.
    #[inline]
    pub fn offset(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    pub fn random_cell(&self, rng: &mut Rng) -> Cell {
        Cell { row: rng.random_range(..self.rows), column: rng.random_range(..self.columns) }
    }

    /// The cell so many rows down and columns to the right, unless that is off the board.
    #[inline]
    pub fn shifted(&self, cell: Cell, (down, right): (i64, i64)) -> Option<Cell> {
        let next = Cell::from_zero(cell.row as i64 + down, cell.column as i64 + right);
        self.contains(next).then_some(next)
    }

    /// The same, on a board whose opposite edges are joined.
    pub fn wrapped(&self, cell: Cell, (down, right): (i64, i64)) -> Cell {
        let wrap = |at: usize, by: i64, side: usize| (at as i64 + by).rem_euclid(side as i64);
        Cell::from_zero(wrap(cell.row, down, self.rows), wrap(cell.column, right, self.columns))
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.shifted(cell, direction.step())
    }

    /// The cells that share a side with this one.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        Direction::ALL.map(|direction| self.neighbour(cell, direction)).into_iter().flatten()
    }

    /// The cells from the next one in a direction to the edge.
    pub fn ray(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.neighbour(from, direction), move |&cell| {
            self.neighbour(cell, direction)
        })
    }

    /// The cells that can be reached from `start`, nearest first, where `steps` lists the cells
    /// that one leads to.
    pub fn flood<Next: IntoIterator<Item = Cell>>(
        &self,
        start: Cell,
        mut steps: impl FnMut(Cell) -> Next,
    ) -> Vec<Cell> {
        let (mut is_seen, mut cells, mut done) = (vec![false; self.values.len()], vec![start], 0);
        is_seen[self.offset(start)] = true;
        while let Some(&cell) = cells.get(done) {
            for next in steps(cell) {
                if !std::mem::replace(&mut is_seen[self.offset(next)], true) {
                    cells.push(next);
                }
            }
            done += 1;
        }
        cells
    }

    /// The board as a frame, to which tokens and words are then added.
    pub fn frame(&self, tile: impl Fn(&T) -> Tile) -> Frame {
        Frame::new(self.columns, self.values.iter().map(tile))
    }
}

impl<T: Clone> Grid<T> {
    pub fn map<U>(&self, mut value: impl FnMut(Cell, T) -> U) -> Grid<U> {
        Grid::from_fn(self.rows, self.columns, |cell| value(cell, self[cell].clone()))
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |cell| self[cell.transposed()].clone())
    }
}

impl From<Grid<i64>> for Table {
    fn from(Grid { rows, columns, values }: Grid<i64>) -> Self {
        Self { rows, columns, values }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row * self.columns + cell.column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row * self.columns + cell.column]
    }
}
