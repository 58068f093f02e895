//! Reading and writing an input of a given shape.

use std::fmt::Write;

use super::{Field, Shape, Table, Values};
use crate::model::fields::{Fields, ReadError};

impl Field {
    pub(super) fn show(&self, value: i64) -> String {
        usize::try_from(value)
            .ok()
            .and_then(|index| self.symbols.get(index))
            .map_or_else(|| value.to_string(), char::to_string)
    }
}

impl Shape {
    pub fn read(&self, source: &mut dyn Fields) -> Result<Values, ReadError> {
        let (mut known, mut draft) = (vec![0; self.names.len()], Vec::new());
        for section in &self.sections {
            let too_large =
                || source.error_on(0, "the sizes given are negative, or too large".into());
            let (rows, columns) = section.sides(&known).ok_or_else(too_large)?;
            let mut values = Vec::new();
            for _ in 0..rows {
                for column in 0..columns {
                    let field = section.field(column);
                    let name = &self.names[field.name];
                    known[field.name] = match field.symbols.is_empty() {
                        true => source.integer(name, field.bounds.now(&known))?,
                        false => source.symbol(name, &field.symbols, section.joined)? as i64,
                    };
                    values.push(known[field.name]);
                }
                source.end_line()?;
            }
            draft.push(Table { rows, columns, values });
        }
        self.check(draft).map_err(|breach| source.error_on(breach.line, breach.message))
    }

    pub fn write(&self, values: &Values) -> String {
        let mut text = String::new();
        for (section, table) in self.sections.iter().zip(&values.0) {
            for row in 0..table.rows {
                for (column, &value) in
                    table.values[row * table.columns..][..table.columns].iter().enumerate()
                {
                    if column > 0 && !section.joined {
                        text.push(' ');
                    }
                    match (&section.field(column).symbols[..], value) {
                        // Most of a grid, and several times quicker than formatting.
                        ([], 0..=9) => text.push(char::from(b'0' + value as u8)),
                        ([], _) => _ = write!(text, "{value}"),
                        (symbols, _) => text.push(symbols[value as usize]),
                    }
                }
                text.push('\n');
            }
        }
        text
    }
}
