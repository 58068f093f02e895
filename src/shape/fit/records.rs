//! Brings each line or record within its limits and its conditions.

use rand::RngExt;

use super::Filler;
use crate::random::{self, Rng};
use crate::shape::choices::Choices;
use crate::shape::{Section, Table, UNSET};

/// A condition that one value in a hundred meets is still met nearly always.
const MOST_NUDGES: u32 = 1000;

impl Section {
    pub(super) fn fit_records(
        &self,
        table: &mut Table,
        known: &mut [i64],
        is_new: bool,
        filler: &mut Filler,
    ) -> Option<()> {
        for row in 0..table.rows {
            let (before, rest) = table.values.split_at_mut(row * table.columns);
            let previous = &before[before.len().saturating_sub(table.columns)..];
            self.fit_record(
                &mut rest[..table.columns],
                known,
                filler,
                |filler, column, choices| {
                    filler.number(&self.fields[column], choices, previous.get(column).copied())
                },
            )?;
        }
        if let Some(column) = self.records.increasing {
            make_rising(table, column, self.fields[column].domain.now(known));
            // Other values may depend on those that moved.
            for row in 0..table.rows {
                self.fit_record(table.row_mut(row), known, filler, |_, _, choices| choices.low)?;
            }
        }
        let graph = self.records.connected.as_ref();
        graph.map_or(Some(()), |graph| self.connect(graph, table, known, is_new, filler))
    }

    /// Fills the unset values with `choose`, and nudges those that break a rule until none does.
    pub(in crate::shape) fn fit_record(
        &self,
        record: &mut [i64],
        known: &mut [i64],
        filler: &mut Filler,
        mut choose: impl FnMut(&mut Filler, usize, Choices) -> i64,
    ) -> Option<()> {
        for attempt in 0..MOST_NUDGES {
            let column = match self
                .settle(record, known, |column, choices| choose(filler, column, choices))
            {
                Ok(()) => return Some(()),
                Err([]) => return None,
                Err(blamed) => *random::pick(filler.rng, blamed),
            };
            // A rising value is the last to give way, since the order depends on it.
            if self.records.increasing == Some(column) && attempt < MOST_NUDGES / 10 {
                continue;
            }
            let choices = self.fields[column].domain.now(known);
            record[column] = nudged(record[column], choices, attempt, filler.rng);
        }
        None
    }

    /// Brings each value within its limits. If a rule is still broken, gives the columns to blame.
    pub(in crate::shape) fn settle(
        &self,
        record: &mut [i64],
        known: &mut [i64],
        mut choose: impl FnMut(usize, Choices) -> i64,
    ) -> Result<(), &[usize]> {
        for &column in &self.order {
            let field = &self.fields[column];
            let choices = field.choices(known);
            record[column] = match record[column] {
                _ if choices.is_empty() => return Err(&field.needs),
                UNSET => choose(column, choices),
                value => choices.nearest(value),
            };
            known[field.slot] = record[column];
        }
        let broken = self.records.conditions.iter().find(|rule| rule.test.value(known) == 0);
        broken.map_or(Ok(()), |rule| Err(&rule.columns))
    }
}

/// Near the value at first, so that a small or a large input stays so, and then ever further.
fn nudged(value: i64, choices: Choices, attempt: u32, rng: &mut Rng) -> i64 {
    let reach = 1i64 << (attempt / 4).min(62);
    if attempt >= 16 && reach as u64 > choices.last() {
        return choices.any(rng);
    }
    let ranks = rng.random_range(1..=reach);
    choices.moved(value, if rng.random() { ranks } else { -ranks })
}

/// Sorts the records by a column, and spreads its equal values upwards, or downwards at the upper limit.
fn make_rising(table: &mut Table, column: usize, choices: Choices) {
    let mut records: Vec<_> = table.values.chunks(table.columns).collect();
    records.sort_by_key(|record| record[column]);
    let mut sorted: Vec<_> = records.iter().map(|record| record[column]).collect();
    table.values = records.concat();
    for at in 1..sorted.len() {
        if sorted[at] <= sorted[at - 1] {
            sorted[at] = choices.moved(sorted[at - 1], 1);
        }
    }
    for at in (1..sorted.len()).rev() {
        if sorted[at - 1] >= sorted[at] {
            sorted[at - 1] = choices.moved(sorted[at], -1);
        }
    }
    sorted.into_iter().enumerate().for_each(|(row, value)| table.row_mut(row)[column] = value);
}
