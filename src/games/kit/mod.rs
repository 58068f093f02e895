//! What games are written with. Rules and families start with `use crate::games::kit::*`. A fast
//! core takes only `scan`, so that it shares no rule with them and can be shipped by itself.

mod compass;
pub mod die;
mod direction;
mod grid;
pub mod orientations;
pub mod scan;

pub use compass::{AROUND, Compass};
pub use direction::Direction::{self, East, North, South, West};
pub use grid::{Cell, Grid};
pub use rand::RngExt;

pub use crate::model::family::{OwnFamily, Sketch};
pub use crate::model::features::bucket;
pub use crate::model::game::Game;
pub(crate) use crate::model::game::game;
pub use crate::model::run::Run;
pub use crate::model::trace::{Frame, Tile, Tone};
pub use crate::random::{Rng, Scale, pick};
pub use crate::shape::{Draft, Input, Table};

/// An input's tables, by the names that its `problem.toml` gives them.
pub trait Tables<'a> {
    fn size(&self, name: &str) -> usize;

    fn row(&self, name: &str) -> &'a [i64];

    fn records<const FIELDS: usize>(&self, name: &str) -> &'a [[i64; FIELDS]];

    fn grid(&self, name: &str) -> Grid<i64>;
}

impl<'a> Tables<'a> for Input<'a> {
    fn size(&self, name: &str) -> usize {
        self.number(name) as usize
    }

    fn row(&self, name: &str) -> &'a [i64] {
        &self.table(name).values
    }

    fn records<const FIELDS: usize>(&self, name: &str) -> &'a [[i64; FIELDS]] {
        self.row(name).as_chunks().0
    }

    fn grid(&self, name: &str) -> Grid<i64> {
        let table = self.table(name);
        Grid::from_values(table.columns, table.values.clone())
    }
}

/// Every way to take so many of a few items, each in the items' order.
pub fn combinations<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    let members =
        |set: u32| (0..items.len()).filter(move |at| set >> at & 1 == 1).map(|at| items[at]);
    let sets = (0..1u32 << items.len()).filter(|set| set.count_ones() as usize == count);
    sets.map(|set| members(set).collect()).collect()
}

/// One line of values, for [`Sketch::table`].
pub fn row(values: impl IntoIterator<Item = i64>) -> Table {
    let values = Vec::from_iter(values);
    Table { rows: 1, columns: values.len(), values }
}

/// Repeated lines, for [`Sketch::table`].
pub fn records<const FIELDS: usize>(records: impl IntoIterator<Item = [i64; FIELDS]>) -> Table {
    let values = Vec::from_iter(records).into_flattened();
    Table { rows: values.len() / FIELDS, columns: FIELDS, values }
}
