//! Grows an input toward its limits, in ways that a stricter validator may still accept.

use rand::RngExt;

use super::choices::Choices;
use super::resize::{Resize, SHARES};
use super::taken::Taken;
use super::{Filler, Shape, Style, Table, UNSET, Values};
use crate::random::{self, Rng, Scale};

/// What new rows, columns and records are filled with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filling {
    Neighbours,
    Plainest,
    Commonest,
    Unused,
    Random,
}

impl Shape {
    /// Lengthens one of the sizes by up to `by`, at a random place, and keeps the rest. `side`
    /// counts round the numbers that size a table. `None` if that one cannot grow.
    pub fn grow(&self, values: &Values, side: usize, by: usize, rng: &mut Rng) -> Option<Values> {
        let sizes = self.sections.iter().enumerate().flat_map(|(index, section)| {
            let columns = 0..section.fields.len();
            columns
                .filter(|&column| section.fields[column].is_size)
                .map(move |column| (index, column))
        });
        let (section, column) = sizes.clone().nth(side.checked_rem(sizes.count())?)?;
        let lines: Vec<_> =
            (0..values.0.len()).filter(|&index| self.section_index(index) == section).collect();
        let index = *lines.get(rng.random_range(..lines.len().max(1)))?;
        let choices =
            self.sections[section].fields[column].domain.now(&self.known_at(&values.0, index));
        let old = values.0[index].values[column];
        let ranks = choices.rank(old.saturating_add_unsigned(by as u64)) - choices.rank(old);
        let value = Some(choices.moved(old, ranks.max(1) as i64)).filter(|&value| value > old)?;

        use Filling::*;
        let filling = *random::pick(rng, &[Neighbours, Plainest, Commonest, Unused, Random]);
        // The end is where a sorted row or a tree can most often take more.
        let start = [if rng.random_ratio(1, 4) { SHARES } else { rng.random_range(0..SHARES) }; 2];
        let resize = Resize {
            number: (index, column),
            value,
            start,
            of: SHARES,
            copies: filling == Neighbours,
        };
        let mut tables = self.resize(values, &resize)?;
        for index in 0..tables.len() {
            if tables[index].values.contains(&UNSET) {
                let (section, known) = (self.section(index), self.known_at(&tables, index));
                for (column, field) in section.fields.iter().enumerate() {
                    let choices = field.domain.now(&known);
                    if field.needs.is_empty() && !choices.is_empty() {
                        let places = (column, section.fields.len());
                        fill(
                            &mut tables[index],
                            places,
                            filling,
                            choices,
                            section.plainest(choices, &known),
                        );
                    }
                }
            }
        }
        let style = if filling == Random { Style::Uniform } else { Style::Plain };
        self.fit(tables, &mut Filler::new(style, Scale::FULL, rng))
    }
}

/// Fills the unset places of one field, or leaves them to the fit.
fn fill(
    table: &mut Table,
    (column, stride): (usize, usize),
    filling: Filling,
    choices: Choices,
    plainest: i64,
) {
    let places = table.values.iter_mut().skip(column).step_by(stride);
    let (unset, set): (Vec<_>, Vec<_>) = places.partition(|value| **value == UNSET);
    let mut used: Vec<_> = set.into_iter().map(|value| *value).collect();
    used.sort_unstable();
    match filling {
        Filling::Commonest => {
            let commonest = used.chunk_by(i64::eq).max_by_key(|run| run.len());
            unset.into_iter().for_each(|value| *value = commonest.map_or(plainest, |run| run[0]));
        }
        Filling::Unused => {
            let mut taken = Taken::default();
            used.iter().for_each(|&value| _ = taken.take(value));
            let above = used.last().map_or(0, |&greatest| choices.rank(greatest));
            let ranks = (above..=choices.last()).chain(0..above);
            let unused = ranks.map(|rank| choices.nth(rank)).filter(|&value| taken.take(value));
            unset.into_iter().zip(unused).for_each(|(value, new)| *value = new);
        }
        Filling::Neighbours | Filling::Plainest | Filling::Random => {}
    }
}
