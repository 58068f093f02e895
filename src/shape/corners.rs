//! The largest inputs with flat values, where an answer is likely at its greatest or least.

use super::{Field, Filler, Section, Shape, Style, Values};
use crate::random::{self, Scale};

const MOST_CORNERS: usize = 16;

impl Shape {
    /// Every size is at its limit, and each other value at one end of its own: all high, all low,
    /// and each one against the rest. What breaks a rule is repaired.
    pub fn corners(&self) -> impl Iterator<Item = Values> {
        let rng = &mut random::stream(0, 0);
        let draw = |_| self.fit(Vec::new(), &mut Filler::new(Style::Largest, Scale::FULL, rng));
        let largest = (0..4).filter_map(draw).max_by_key(Values::count);
        let free = self.sections.iter().enumerate().flat_map(|(index, section)| {
            let columns = (0..section.fields.len()).filter(|&column| section.is_free(column));
            columns.map(move |column| (index, section.columns_from(column)))
        });
        let free: Vec<_> = free.collect();
        let mut corners = Vec::new();
        for odd in [None].into_iter().chain((0..free.len()).map(Some)).take(MOST_CORNERS / 2) {
            for is_high in [true, false] {
                let highs = Vec::from_iter((0..free.len()).map(|at| is_high != (odd == Some(at))));
                corners.extend((!corners.contains(&highs)).then_some(highs));
            }
        }
        corners.into_iter().filter_map(move |highs| {
            let mut tables = largest.clone()?.0;
            for ((section, columns), is_high) in free.iter().zip(highs) {
                let tables = tables.iter_mut().enumerate();
                for (_, table) in tables.filter(|&(index, _)| self.section_index(index) == *section)
                {
                    for record in table.values.chunks_mut(self.sections[*section].fields.len()) {
                        record[columns.clone()].fill(if is_high { i64::MAX } else { -i64::MAX });
                    }
                }
            }
            self.fit_plainly(tables)
        })
    }
}

impl Section {
    /// Whether a column starts values that are neither a size nor the form of a graph.
    fn is_free(&self, column: usize) -> bool {
        let field = &self.fields[column];
        let is_length = |item: &Field| item.length_slot() == Some(field.slot);
        !(field.is_size
            || field.is_later_item()
            || self.fields.iter().any(is_length)
            || self.records.connected.iter().any(|graph| graph.ends.contains(&column)))
    }
}
