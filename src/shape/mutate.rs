//! Small random changes to an input, for search.

use rand::RngExt;

use super::resize::{Resize, SHARES};
use super::section::{Among, Count};
use super::{Filler, Section, Shape, Style, Table, UNSET, Values};
use crate::random::{self, Rng, Scale};

impl Shape {
    /// A small random change, or `None` if the one drawn is illegal or changes nothing.
    pub fn mutate(&self, values: &Values, rng: &mut Rng) -> Option<Values> {
        // Larger tables are likelier, but a grid must not crowd out the line that sizes it.
        let weights = values.0.iter().map(|table| table.values.len().min(24) as u32);
        let index = (values.count() > 0).then(|| random::weighted(rng, weights))?;
        let (section, table) = (self.section(index), &values.0[index]);
        let mut known = self.known_at(&values.0, index);
        let places = std::iter::repeat_with(|| rng.random_range(..table.values.len()));
        let at = places.take(16).find(|&at| {
            table.values[at] != UNSET && section.cells.fixing(table, at, &known).is_none()
        })?;
        let (old, column) = (table.values[at], at % table.columns);
        section.learn(table.row(at / table.columns), &mut known);
        let choices = section.field(column).domain.now(&known);

        let peers = section.peers(table, at);
        let other = peers.clone().nth(rng.random_range(..peers.len()))?;
        let (way, moved) =
            (rng.random_range(0..9), choices.moved(old, *random::pick(rng, &[-1, 1])));
        let new = match way {
            0 | 1 if table.values[other] != old => table.values[other],
            2 | 3 if moved != old => moved,
            // Far steps and near ones, where the limits are wide.
            8 => choices.moved(old, *random::pick(rng, &[-1, 1]) << rng.random_range(1..12)),
            _ => std::iter::repeat_with(|| choices.any(rng)).take(4).find(|&new| new != old)?,
        };
        let tables = if section.field(column).is_size {
            let (number, start) = ((index, column), [rng.random_range(0..=SHARES); 2]);
            self.resize(values, &Resize { number, value: new, start, of: SHARES, copies: false })?
        } else {
            let mut tables = values.0.clone();
            // A repair would take back the copy of a value that may not repeat, so it moves.
            let holder = match section.is_unique(column, new, &known) {
                true => peers.clone().find(|&peer| table.values[peer] == new),
                false => Some(other).filter(|&other| way == 0 && table.values[other] == new),
            };
            // Now and then all equal values change together, which keeps regions and ties.
            if holder.is_none() && rng.random_ratio(1, 16) {
                let values = &mut tables[index].values;
                peers.filter(|&peer| table.values[peer] == old).for_each(|peer| values[peer] = new);
            }
            tables[index].values[at] = new;
            holder.into_iter().for_each(|holder| tables[index].values[holder] = old);
            tables
        };
        let mutant = self.fit(tables, &mut Filler::new(Style::Sparse, Scale::FULL, rng));
        mutant.filter(|mutant| mutant != values)
    }
}

impl Section {
    /// The places whose values can be exchanged with the one at `at`.
    fn peers(&self, table: &Table, at: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let (stride, start) = (self.fields.len(), at - at % table.columns);
        match self.cells.distinct {
            Some(Among::EachRow) => (start..start + table.columns).step_by(1),
            _ => (at % stride..table.values.len()).step_by(stride),
        }
    }

    fn is_unique(&self, column: usize, value: i64, known: &[i64]) -> bool {
        let is_once =
            |count: &Count| count.times.now(known).high == 1 && count.of.now(known).contains(value);
        self.cells.distinct.is_some()
            || self.cells.is_placed(value, known)
            || self.cells.counts.iter().any(is_once)
            || self.records.keys.iter().any(|key| key.columns == [column])
    }
}
