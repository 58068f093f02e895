//! An input as the judge stores it.

use std::fmt::Write;

use super::{Expression, Field, Form, MOST_VALUES, Section, Shape, Table, UNSET, Values};

impl Field {
    pub(super) fn show(&self, value: i64) -> String {
        let mut text = String::new();
        self.write(value, &mut text);
        text
    }

    #[inline]
    fn write(&self, value: i64, text: &mut String) {
        match (&self.letters[..], value) {
            ([], _) if !self.is_integer() => *text += &self.domain.show(value),
            // Most of a grid, and several times quicker than formatting.
            ([], 0..=9) => text.push(char::from(b'0' + value as u8)),
            ([], _) => _ = write!(text, "{value}"),
            ([set], _) => text.push(set[value as usize]),
            (sets, _) => {
                let mut weight: i64 = sets.iter().map(|set| set.len() as i64).product();
                for set in sets {
                    weight /= set.len() as i64;
                    text.push(set[(value / weight % set.len() as i64) as usize]);
                }
            }
        }
    }
}

impl Section {
    #[inline]
    pub(super) fn write_row(&self, row: &[i64], text: &mut String) {
        for (column, &value) in row.iter().enumerate().filter(|&(_, &value)| value != UNSET) {
            let field = self.field(column);
            // A word's space is written in place of its length.
            if column > 0 && !self.joined && !field.is_letter() {
                text.push(' ');
            }
            if !matches!(field.form, Form::Unwritten(_)) {
                field.write(value, text);
            }
        }
    }

    pub(super) fn write(&self, table: &Table, text: &mut String) {
        for row in (0..table.rows).filter(|_| !self.is_unwritten()) {
            self.write_row(table.row(row), text);
            text.push(if self.ends_line(row, table.rows) { '\n' } else { ' ' });
        }
        write_end(&self.end, text);
    }
}

fn write_end(end: &Option<String>, text: &mut String) {
    text.extend(end.iter().filter(|end| !end.is_empty()).flat_map(|end| [end, "\n"]));
}

impl Shape {
    pub fn write(&self, values: &Values) -> String {
        let mut text = String::with_capacity(values.count() * 2 + 16);
        for (index, table) in values.0.iter().enumerate() {
            self.section(index).write(table, &mut text);
        }
        write_end(&self.end, &mut text);
        text
    }

    pub fn has_joined_values(&self) -> bool {
        self.sections.iter().any(|section| section.joined)
    }

    /// No input that [`Self::write`] gives is longer.
    pub fn most_bytes(&self) -> u64 {
        let most = |side: &Expression| {
            (*side.widest(&self.widest).end()).clamp(0, MOST_VALUES as i64) as u64
        };
        let length = |field: &Field| {
            let limits = &self.widest[field.slot];
            let letters =
                field.letters.iter().filter_map(|set| set.iter().map(|c| c.len_utf8()).max());
            match field.letters.is_empty() {
                true => {
                    field.show(*limits.start()).len().max(field.show(*limits.end()).len()) as u64
                }
                false => letters.sum::<usize>() as u64,
            }
        };
        let end = |end: &Option<String>| end.as_ref().map_or(0, |end| end.len() as u64 + 1);
        let bytes = self.sections.iter().enumerate().map(|(index, section)| {
            let times = if index < self.head { 1 } else { most(&self.cases) };
            let rows = (times * most(&section.sides[0])).min(MOST_VALUES as u64);
            let each =
                section.fields.iter().map(|field| length(field) + u64::from(!section.joined));
            let repeats = if section.has_cells() { most(&section.sides[1]) } else { 1 };
            (rows * repeats).min(MOST_VALUES as u64) * each.sum::<u64>()
                + rows
                + times * end(&section.end)
        });
        bytes.sum::<u64>() + end(&self.end)
    }
}
