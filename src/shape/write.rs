//! An input as the judge stores it.

use std::fmt::Write;

use super::{Expression, Field, MOST_VALUES, Shape, Values};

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

impl Shape {
    pub fn write(&self, values: &Values) -> String {
        let mut text = String::with_capacity(values.count() * 2 + 16);
        for (index, table) in values.0.iter().enumerate() {
            let section = self.section(index);
            for row in 0..table.rows {
                for (column, &value) in table.row(row).iter().enumerate() {
                    if column > 0 && !section.joined {
                        text.push(' ');
                    }
                    section.field(column).write(value, &mut text);
                }
                text.push(if section.ends_line(row, table.rows) { '\n' } else { ' ' });
            }
        }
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
        let bytes = self.sections.iter().enumerate().map(|(index, section)| {
            let times = if index < self.head { 1 } else { most(&self.cases) };
            let rows = (times * most(&section.sides[0])).min(MOST_VALUES as u64);
            let each =
                section.fields.iter().map(|field| length(field) + u64::from(!section.joined));
            let repeats = if section.has_cells() { most(&section.sides[1]) } else { 1 };
            (rows * repeats).min(MOST_VALUES as u64) * each.sum::<u64>() + rows
        });
        bytes.sum()
    }
}
