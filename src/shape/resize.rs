//! Changes a number together with all that it sizes, taking out or putting in rows and columns.

use super::choices::Choices;
use super::expression::Expression;
use super::section::first_grid;
use super::{MOST_VALUES, Section, Shape, Table, UNSET, Values};

/// A length to measure a random place on, whatever the sides are.
pub const SHARES: usize = 1 << 24;

pub struct Resize {
    /// The plain line that holds the number, and its column.
    pub number: (usize, usize),
    pub value: i64,
    /// Where rows and where columns go or come, on a side that is `of` long. Sides of other
    /// lengths change at the same share of theirs.
    pub start: [usize; 2],
    pub of: usize,
    /// What is put in copies its neighbour, instead of being unset.
    pub copies: bool,
}

/// A side's old and new length, and where it changes.
#[derive(Clone, Copy)]
struct Splice {
    old: usize,
    new: usize,
    at: usize,
    copies: bool,
}

impl Splice {
    /// Where a place of the new side was in the old one.
    fn source(self, place: usize) -> Option<usize> {
        if place < self.at {
            Some(place)
        } else if place + self.old >= self.at + self.new {
            Some(place + self.old - self.new)
        } else {
            (self.copies && self.old > 0).then(|| self.at.saturating_sub(1))
        }
    }

    /// Where a number that names a place goes, if the first place is called `origin`.
    fn follow(self, value: i64, origin: i64) -> i64 {
        let past = value.saturating_sub(origin).saturating_sub(self.at as i64);
        match self.new as i64 - self.old as i64 {
            _ if past < 0 => value,
            change => value.saturating_add(change.max(-past)),
        }
    }
}

impl Shape {
    /// The sides that a number can change, each once.
    pub(super) fn sides_using(&self, slot: usize) -> Vec<&Expression> {
        let mut sides = vec![&self.cases];
        for (index, section) in self.sections.iter().enumerate() {
            sides.extend(&section.sides);
            for position in &section.records.positions {
                sides.extend(self.position_sides(index, *position));
            }
        }
        let mut used = Vec::new();
        for side in sides {
            if side.slots().contains(&slot) && !used.contains(&side) {
                used.push(side);
            }
        }
        used
    }

    /// The sides of the grid that a position lies on, or its own limits if there is no grid.
    fn position_sides(&self, table: usize, position: [usize; 2]) -> [&Expression; 2] {
        let part = self.sections_of(self.part_of(table));
        match first_grid(part) {
            Some(grid) => part[grid].sides.each_ref(),
            None => position.map(|column| &self.section(table).fields[column].domain.high),
        }
    }

    /// The tables after the change, which still need fitting.
    pub(super) fn resize(&self, values: &Values, resize: &Resize) -> Option<Vec<Table>> {
        let mut tables = values.0.clone();
        tables[resize.number.0].values[resize.number.1] = resize.value;
        let (mut old, mut new, mut room) = (Vec::new(), Vec::new(), MOST_VALUES);
        for index in 0..tables.len() {
            if index == self.part(self.part_of(index)).start {
                (old, new) = (self.known_at(&values.0, index), self.known_at(&tables, index));
            }
            let (section, table) = (self.section(index), &mut tables[index]);
            let splice =
                |side: &Expression, axis| resize.splice([side.value(&old), side.value(&new)], axis);
            section.measure(&new, &mut room)?;
            for &position in &section.records.positions {
                for (axis, side) in self.position_sides(index, position).into_iter().enumerate() {
                    let splice = splice(side, axis);
                    for value in table.values.iter_mut().skip(position[axis]).step_by(table.columns)
                    {
                        *value = splice.follow(*value, section.records.origin);
                    }
                }
            }
            if let Some(once) = &section.cells.once {
                relabel(table, once.now(&old), splice(&once.high, 0));
            }
            table.splice([0, 1].map(|axis| splice(&section.sides[axis], axis)));
            section.renumber(table, &old, &new);
        }
        let [old, new] = [&values.0, &tables].map(|tables| self.known_at(tables, 0));
        let counts = [self.case_count(&old)?, self.case_count(&new)?];
        if counts[0] != counts[1] {
            let splice = resize.splice(counts.map(|count| count as i64), 0);
            let cases = tables.split_off(self.head);
            for source in (0..splice.new).map(|case| splice.source(case)) {
                let length = self.case_length();
                tables.extend((0..length).map(|at| {
                    source.map_or_else(Table::default, |case| cases[case * length + at].clone())
                }));
            }
        }
        Some(tables)
    }
}

impl Resize {
    fn splice(&self, lengths: [i64; 2], axis: usize) -> Splice {
        let [old, new] = lengths.map(|length| length.clamp(0, i32::MAX.into()) as usize);
        let at = (self.start[axis] as u128 * old as u128 / self.of.max(1) as u128) as usize;
        Splice { old, new, at: at.min(old).min(new), copies: self.copies }
    }
}

impl Table {
    fn splice(&mut self, [rows, columns]: [Splice; 2]) {
        if (rows.new, columns.new) == (self.rows, self.columns) {
            return;
        }
        let mut values = Vec::with_capacity(rows.new * columns.new);
        for row in (0..rows.new).map(|row| rows.source(row)) {
            let value = |column| Some(self.row(row?)[columns.source(column)?]);
            values.extend((0..columns.new).map(|column| value(column).unwrap_or(UNSET)));
        }
        *self = Self { rows: rows.new, columns: columns.new, values };
    }
}

/// Cells that name the things of a list follow them, and are cleared if theirs is taken out.
fn relabel(table: &mut Table, labels: Choices, splice: Splice) {
    let gone = splice.at..splice.at + splice.old.saturating_sub(splice.new);
    for value in table.values.iter_mut().filter(|value| labels.contains(**value)) {
        let is_gone = gone.contains(&(labels.rank(*value) as usize));
        *value = if is_gone { UNSET } else { splice.follow(*value, labels.low) };
    }
}

impl Section {
    /// Closes the gaps in distinct values or in nodes whose limit fell, so that a permutation keeps
    /// its order and a tree its form.
    fn renumber(&self, table: &mut Table, old: &[i64], new: &[i64]) {
        let keys =
            self.records.keys.iter().map(|key| &key.columns[..]).filter(|key| key.len() == 1);
        let ends = self.records.connected.iter().map(|graph| &graph.ends[..]);
        let Some(columns) = self.cells.distinct.map(|_| &[0][..]).or(ends.chain(keys).next())
        else {
            return;
        };
        let (domain, stride) = (&self.fields[columns[0]].domain, self.fields.len());
        let choices = domain.now(new);
        if choices.is_empty() || choices.high >= domain.now(old).high {
            return;
        }
        let values = |&column: &usize| table.values.iter().copied().skip(column).step_by(stride);
        let mut kept: Vec<_> = columns.iter().flat_map(values).collect();
        kept.sort_unstable();
        kept.dedup();
        if kept.last().is_some_and(|&greatest| greatest > choices.high) {
            for (value, field) in table.values.iter_mut().zip(self.fields.iter().cycle()) {
                if field.domain.written == domain.written {
                    let rank = kept.partition_point(|other| other < value) as u64;
                    *value = choices.nth(rank.min(choices.last()));
                }
            }
        }
    }
}
