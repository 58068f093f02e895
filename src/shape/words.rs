//! A shape's rules in words, for listings, statements and messages.

use std::fmt;

use super::choices::Domain;
use super::section::{Among, Block, Graph, Key, Region, first_grid};
use super::{Expression, Field, Form, Kind, Section, Shape};

impl Shape {
    /// Every rule, such as "N: 4 to 12".
    pub fn limits_in_words(&self) -> Vec<String> {
        let mut rules = Vec::new();
        for (index, section) in self.sections.iter().enumerate() {
            if index == self.head {
                let (count, end) =
                    (self.size_in_words(index, &self.cases), end_in_words(&self.end));
                rules.push(format!("{count} cases{end}, each with:"));
            }
            let label = self.label(index);
            let [rows, columns] =
                section.sides.each_ref().map(|side| self.size_in_words(index, side));
            let values = section.fields[0].values_in_words();
            match section.kind {
                Kind::Line => {}
                Kind::Records => rules.push(format!(
                    "{label}: {rows} of {}{}",
                    section.names(&Vec::from_iter(0..section.fields.len())),
                    end_in_words(&section.end)
                )),
                Kind::Row => rules.push(format!("{label}: {columns} values, each {values}")),
                Kind::Grid => {
                    rules.push(format!("{label}: {rows} by {columns} cells, each {values}"))
                }
            }
            match section.has_cells() {
                true => {
                    rules.extend(section.cell_rules().iter().map(|rule| format!("{label}: {rule}")))
                }
                false => rules.extend(self.record_rules(index)),
            }
        }
        rules
    }

    /// A size of the section at this index, or of the cases that start there.
    fn size_in_words(&self, index: usize, size: &Expression) -> String {
        match self.sections[..index].last() {
            Some(before) if before.is_unwritten() && size.slots() == [before.fields[0].slot] => {
                "that many".into()
            }
            _ => size.to_string(),
        }
    }

    /// A section's name, or else words that tell it from the others.
    pub(super) fn label(&self, index: usize) -> String {
        let section = &self.sections[index];
        if section.is_unwritten() {
            return if index + 1 == self.head { "the input".into() } else { self.label(index + 1) };
        }
        let alike = |sections: &[Section]| {
            sections
                .iter()
                .filter(|other| other.kind == section.kind && !other.is_unwritten())
                .count()
        };
        let noun = match section.kind {
            Kind::Line => "line",
            Kind::Records => "list",
            Kind::Row => "row",
            Kind::Grid => "grid",
        };
        section.name.clone().unwrap_or_else(|| match alike(&self.sections) {
            1 => format!("the {noun}"),
            _ => format!("{noun} {}", alike(&self.sections[..=index])),
        })
    }

    fn record_rules(&self, index: usize) -> Vec<String> {
        let (section, part) = (&self.sections[index], self.sections_of(self.part_of(index)));
        let (fields, rules) = (&section.fields, &section.records);
        let limits = |field: &Field| {
            let (name, values) = (&field.name, field.values_in_words());
            Some(match field.form {
                Form::Plain => format!("{name}: {values}"),
                Form::Unwritten(_) => format!("{name}: {values}, not written"),
                Form::Item { index: 1.., .. } => return None,
                Form::Item { is_letter: true, .. } => {
                    format!("{name}: a word, each character {values}")
                }
                Form::Item { length_slot, .. } => {
                    format!(
                        "{name}: {} values, each {values}",
                        fields[length_slot - fields[0].slot].name
                    )
                }
            })
        };
        let mut words: Vec<_> = fields.iter().filter_map(limits).collect();
        words.extend(rules.conditions.iter().map(|condition| condition.written.clone()));
        words.extend(
            rules.increasing.map(|column| format!("{}: rises strictly", fields[column].name)),
        );
        for key in &rules.keys {
            let rule = match (key.group, rules.covers) {
                (Key::POSITIONS, [1, 1]) => "no two positions are the same".into(),
                (Key::POSITIONS, [rows, columns]) => {
                    format!("covers {rows} by {columns} cells, and no two overlap")
                }
                _ if key.is_unordered => "no two are the same, either way round".into(),
                _ => "no two are the same".into(),
            };
            words.push(format!("{}: {rule}", section.names(&key.columns)));
        }
        words.extend(rules.connected.iter().map(|Graph { ends, nodes }| {
            format!("{}: edges that connect all of {}", section.names(ends), nodes.in_words())
        }));
        if let Some((on, grid)) = rules.on.zip(first_grid(part)) {
            let on = part[grid].fields[0].show(on);
            words.extend(
                rules
                    .positions
                    .iter()
                    .map(|at| format!("{}: on a cell of {on}", section.names(at))),
            );
        }
        words
    }
}

fn end_in_words(end: &Option<String>) -> String {
    match end.as_deref() {
        None => String::new(),
        Some("") => ", up to the end of the input".into(),
        Some(end) => format!(", up to a line `{end}`"),
    }
}

impl Section {
    fn cell_rules(&self) -> Vec<String> {
        let (field, rules) = (&self.fields[0], &self.cells);
        let fixed =
            rules.fixed.iter().map(|(region, value)| format!("{} {region}", field.show(*value)));
        let mut words: Vec<_> = fixed.collect();
        words.extend(rules.counts.iter().map(|count| {
            format!(
                "the number of cells holding {} is {}",
                count.of.in_words(),
                count.times.in_words()
            )
        }));
        words.extend(
            rules.once.iter().map(|once| format!("each of {} occurs once", once.in_words())),
        );
        words.extend(
            rules
                .block
                .iter()
                .map(|block| block.in_words(field, block.corner.each_ref().map(Domain::in_words))),
        );
        words.extend(rules.sum.iter().map(|sum| format!("the sum is {}", sum.in_words())));
        words.extend(rules.distinct.map(|among| match among {
            Among::All => "no two values are the same".into(),
            Among::EachRow => "no two values of a row are the same".into(),
        }));
        words.extend(rules.is_sorted.then(|| "no value is less than the one before".into()));
        words.extend(rules.is_symmetric.then(|| "the same on both sides of the diagonal".into()));
        words
    }
}

impl Field {
    /// All that a field of one character may be.
    pub(super) fn characters(&self) -> String {
        self.domain.now(&[]).all().map(|value| self.show(value)).collect()
    }

    fn values_in_words(&self) -> String {
        match &self.letters[..] {
            [] if self.is_integer() => self.domain.in_words(),
            [] => format!("{}, {}", self.domain.in_words(), self.domain.kind_of_number()),
            [_] => format!("one of {}", self.characters()),
            _ => format!("a word of the form {}", self.domain.written),
        }
    }
}

impl Domain {
    pub fn in_words(&self) -> String {
        let written = self.written.replace("..=", "..");
        let closed = match (written.strip_prefix(".."), written.strip_suffix("..")) {
            (Some(high), _) if self.runs.is_empty() => format!("at most {high}"),
            (_, Some(low)) if self.runs.is_empty() => format!("at least {low}"),
            _ => written,
        };
        closed.replace("..", " to ").replace(" step ", " in steps of ")
    }

    pub fn kind_of_number(&self) -> String {
        match self.decimals {
            0 => "an integer".into(),
            1 => "a number with 1 decimal".into(),
            decimals => format!("a number with {decimals} decimals"),
        }
    }
}

impl Block {
    pub fn in_words(&self, field: &Field, [row, column]: [String; 2]) -> String {
        let (of, [rows, columns]) = (field.show(self.of), self.size);
        format!(
            "{of} only in one block of {rows} by {columns} cells, whose top row is {row} and left column is {column}"
        )
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Border => f.write_str("on the border"),
            Self::Diagonal => f.write_str("on the diagonal"),
            Self::Centre => f.write_str("at the centre"),
            Self::Cell([row, column]) => write!(f, "at ({row},{column})"),
        }
    }
}
