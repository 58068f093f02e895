//! Makes a draft obey the shape, keeping as much of it as can be kept. Generating is fitting an
//! empty draft, and mutating and shrinking are an edit and then a fit.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Draft, Kind, Section, Shape, Table, Values};
use crate::random::{Rng, Scale};

/// How new values are chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Uniform,
    Varied,
    Skewed,
    Sparse,
    Extremes,
    Largest,
    /// No randomness in the values: for shrinking.
    Plain,
}

pub struct Filler<'a> {
    style: Style,
    scale: Scale,
    rng: &'a mut Rng,
    /// Drawn once for each test: the share of cells, in 16ths, that take a favourite value,
    favour: u32,
    /// which that is,
    favourite: u64,
    /// and how many bits of a wide range are used.
    bits: u32,
}

impl<'a> Filler<'a> {
    pub fn new(style: Style, scale: Scale, rng: &'a mut Rng) -> Self {
        let (favour, favourite) = match style {
            Style::Skewed => (rng.random_range(4..=16), rng.random()),
            Style::Sparse => (rng.random_range(9..=15), 0),
            _ => (0, 0),
        };
        let is_narrow = matches!(style, Style::Skewed | Style::Sparse) && rng.random();
        let bits = if is_narrow { rng.random_range(4..=8) } else { 64 };
        Self { style, scale, rng, favour, favourite, bits }
    }

    fn value(&mut self, section: &Section, column: usize, limits: RangeInclusive<i64>) -> i64 {
        let (low, high) = (*limits.start(), *limits.end());
        let span = high.abs_diff(low);
        let is_position =
            section.position.as_ref().is_some_and(|position| position.columns.contains(&column));
        let is_size = section.kind == Kind::Line && !is_position && low >= 0;
        let is_cell = matches!(section.kind, Kind::Grid | Kind::Row);
        let offset = match self.style {
            Style::Plain => return section.plainest(&limits),
            Style::Largest if is_size => span,
            Style::Uniform | Style::Largest => self.rng.random_range(0..=span),
            _ if is_size => {
                self.scale.size(self.rng, 0..=span.try_into().unwrap_or(usize::MAX)) as u64
            }
            Style::Extremes if self.rng.random_ratio(3, 4) => {
                span * u64::from(self.rng.random::<bool>())
            }
            _ if is_cell && self.rng.random_ratio(self.favour, 16) => {
                self.favourite % span.saturating_add(1)
            }
            _ => self.rng.random_range(0..=span.min(u64::MAX >> (64 - self.bits))),
        };
        low.wrapping_add_unsigned(offset)
    }
}

/// The limits of a position's row and column, for each record.
type Reaches = Vec<[RangeInclusive<i64>; 2]>;

impl Shape {
    /// `None` if the rules could not all be met this time.
    pub fn fit(&self, mut draft: Draft, filler: &mut Filler) -> Option<Values> {
        draft.resize_with(self.sections.len(), Table::default);
        let (mut known, mut reaches) = (vec![0; self.names.len()], Vec::new());
        for (section, table) in self.sections.iter().zip(&mut draft) {
            let is_new = table.values.is_empty();
            reaches.push(fit_values(section, table, &mut known, filler)?);
            fit_cells(section, table, &known, is_new, filler);
            fit_order(section, table);
        }
        self.fit_positions(&mut draft, &reaches, filler.rng);
        self.check(draft).ok()
    }

    fn fit_positions(&self, draft: &mut Draft, reaches: &[Reaches], rng: &mut Rng) {
        let (mut taken, grid) = (HashSet::new(), self.first_grid());
        for (index, section) in self.sections.iter().enumerate() {
            let Some(position) = &section.position else { continue };
            for (row, reach) in reaches[index].iter().enumerate() {
                for attempt in 0..1000 {
                    let place = draft[index].place(row, position);
                    let is_free = !position.distinct || !taken.contains(&place);
                    let is_on = position.on.zip(grid).is_none_or(|(on, grid)| {
                        // After a few tries, the cell is changed to suit the position.
                        let may_paint = is_free && attempt >= 8;
                        settle(&self.sections[grid], &mut draft[grid], place, on, may_paint)
                    });
                    if is_free && is_on {
                        taken.extend(position.distinct.then_some(place));
                        break;
                    }
                    let table = &mut draft[index];
                    for (column, limits) in position.columns.into_iter().zip(reach) {
                        table.values[row * table.columns + column] =
                            rng.random_range(limits.clone());
                    }
                }
            }
        }
    }
}

/// Whether the cell at `place` holds `on`, after painting it if that is allowed and harmless.
fn settle(section: &Section, grid: &mut Table, place: [i64; 2], on: i64, may_paint: bool) -> bool {
    let Some(index) = grid.index_of(place) else { return false };
    let is_fixed = section.is_counted(on)
        || section.is_counted(grid.values[index])
        || (section.border.is_some() && grid.is_on_border(index));
    if may_paint && !is_fixed {
        grid.values[index] = on;
    }
    grid.values[index] == on
}

/// Gives the table its size, and brings each value within its limits.
fn fit_values(
    section: &Section,
    table: &mut Table,
    known: &mut [i64],
    filler: &mut Filler,
) -> Option<Reaches> {
    let (rows, columns) = section.sides(known)?;
    let (mut values, mut reaches) = (Vec::with_capacity(rows * columns), Vec::new());
    for row in 0..rows {
        for column in 0..columns {
            let field = section.field(column);
            let limits = Some(field.bounds.now(known)).filter(|limits| !limits.is_empty())?;
            known[field.name] = match row < table.rows && column < table.columns {
                true => {
                    table.values[row * table.columns + column].clamp(*limits.start(), *limits.end())
                }
                false => filler.value(section, column, limits),
            };
            values.push(known[field.name]);
        }
        reaches.extend(
            section
                .position
                .as_ref()
                .map(|position| position.columns.map(|at| section.fields[at].bounds.now(known))),
        );
    }
    *table = Table { rows, columns, values };
    Some(reaches)
}

fn fit_cells(
    section: &Section,
    table: &mut Table,
    known: &[i64],
    is_new: bool,
    filler: &mut Filler,
) {
    if section.border.is_none() && section.counts.is_empty() {
        return;
    }
    let (edge, mut inside): (Vec<_>, Vec<_>) = (0..table.values.len())
        .partition(|&index| section.border.is_some() && table.is_on_border(index));
    edge.into_iter().for_each(|index| table.values[index] = section.border.unwrap_or_default());
    let plainest = section.plainest(&section.fields[0].bounds.now(known));
    let mut changes = Vec::new();
    for (counted, bounds) in &section.counts {
        let count = table.values.iter().filter(|&value| value == counted).count() as i64;
        let (low, high) = bounds.now(known).into_inner();
        // Chance gives far more than a small limit, which would always leave exactly the limit.
        let most = if is_new && count > high && low < high {
            filler.rng.random_range(low..=high)
        } else {
            high
        };
        changes.push((*counted, count.min(most).max(low).saturating_sub(count)));
    }
    // Removals come first, to make room.
    changes.sort_by_key(|&(_, change)| change);
    for (counted, change) in changes.into_iter().filter(|&(_, change)| change != 0) {
        inside.shuffle(filler.rng);
        let can_change =
            |value: i64| if change < 0 { value == counted } else { !section.is_counted(value) };
        let chosen: Vec<_> = inside
            .iter()
            .filter(|&&at| can_change(table.values[at]))
            .take(change.unsigned_abs() as usize)
            .collect();
        chosen
            .into_iter()
            .for_each(|&at| table.values[at] = if change < 0 { plainest } else { counted });
    }
}

fn fit_order(section: &Section, table: &mut Table) {
    let Some(column) = section.increasing else { return };
    let mut sorted: Vec<_> =
        table.values.iter().copied().skip(column).step_by(table.columns).collect();
    sorted.sort_unstable();
    let mut least = i64::MIN;
    for (slot, value) in table.values.iter_mut().skip(column).step_by(table.columns).zip(sorted) {
        *slot = value.max(least);
        least = slot.saturating_add(1);
    }
}
