//! The one way to make [`Values`]: every rule of the shape is checked here.

use std::collections::HashSet;

use super::{Draft, Section, Shape, Table, Values};

pub struct Breach {
    /// Among the lines that are not blank, from 0.
    pub line: usize,
    pub message: String,
}

/// A row of a table, and what is wrong with it.
type Checked = Result<(), (usize, String)>;

impl Shape {
    pub fn check(&self, draft: Draft) -> Result<Values, Breach> {
        let (mut known, mut taken, mut line) = (vec![0; self.names.len()], HashSet::new(), 0);
        for (section, table) in self.sections.iter().zip(&draft) {
            self.check_limits(section, table, &mut known)
                .and_then(|()| check_cells(section, table, &known))
                .and_then(|()| self.check_records(section, table, &draft, &mut taken))
                .map_err(|(row, message)| Breach { line: line + row, message })?;
            line += if table.columns == 0 { 0 } else { table.rows };
        }
        Ok(Values(draft))
    }

    fn check_limits(&self, section: &Section, table: &Table, known: &mut [i64]) -> Checked {
        if section.sides(known) != Some((table.rows, table.columns)) {
            return Err((0, "the size is not the one given".into()));
        }
        let breach = |index: usize, name: usize| {
            Err((index / table.columns, format!("{} is out of its limits", self.names[name])))
        };
        if let [field] = &section.fields[..] {
            let limits = field.bounds.now(known);
            known[field.name] = table.values.first().copied().unwrap_or_default();
            return table
                .values
                .iter()
                .position(|value| !limits.contains(value))
                .map_or(Ok(()), |at| breach(at, field.name));
        }
        for (index, (&value, field)) in
            table.values.iter().zip(section.fields.iter().cycle()).enumerate()
        {
            if !field.bounds.now(known).contains(&value) {
                return breach(index, field.name);
            }
            known[field.name] = value;
        }
        Ok(())
    }

    fn check_records(
        &self,
        section: &Section,
        table: &Table,
        draft: &Draft,
        taken: &mut HashSet<[i64; 2]>,
    ) -> Checked {
        if let Some(column) = section.increasing {
            let value = |row: usize| table.values[row * table.columns + column];
            if let Some(row) = (1..table.rows).find(|&row| value(row) <= value(row - 1)) {
                let name = &self.names[section.fields[column].name];
                return Err((
                    row,
                    format!("expected {name} above {}, found {}", value(row - 1), value(row)),
                ));
            }
        }
        let Some(position) = &section.position else { return Ok(()) };
        for row in 0..table.rows {
            let place = table.place(row, position);
            let shown = || {
                position
                    .columns
                    .map(|column| table.values[row * table.columns + column].to_string())
                    .join(",")
            };
            if position.distinct && !taken.insert(place) {
                return Err((
                    row,
                    format!("expected a position not used before, found ({})", shown()),
                ));
            }
            if let (Some(on), Some(grid)) = (position.on, self.first_grid())
                && draft[grid].index_of(place).is_none_or(|index| draft[grid].values[index] != on)
            {
                let on = self.sections[grid].fields[0].show(on);
                return Err((
                    row,
                    format!("expected a position on a cell of {on}, found ({})", shown()),
                ));
            }
        }
        Ok(())
    }
}

fn check_cells(section: &Section, table: &Table, known: &[i64]) -> Checked {
    let show = |value| section.fields[0].show(value);
    if let Some(border) = section.border
        && let Some(index) =
            (0..table.values.len()).find(|&at| table.values[at] != border && table.is_on_border(at))
    {
        return Err((
            index / table.columns,
            format!("expected {} on the border, found {}", show(border), show(table.values[index])),
        ));
    }
    for (counted, bounds) in &section.counts {
        let (count, limits) =
            (table.values.iter().filter(|&value| value == counted).count(), bounds.now(known));
        if !limits.contains(&(count as i64)) {
            let (low, high) = limits.into_inner();
            let times = if low == high {
                format!("exactly {low}")
            } else {
                format!("from {low} to {high}")
            };
            return Err((0, format!("expected {times} of {}, found {count}", show(*counted))));
        }
    }
    Ok(())
}
