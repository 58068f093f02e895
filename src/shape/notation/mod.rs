//! From the `[[input]]` tables of a `problem.toml` to a [`Shape`].

mod cell_rules;
mod entry;
mod fields;
mod formula;
mod limits;
mod record_rules;
mod syntax;

use std::sync::OnceLock;

pub use entry::{Entry, Flaw};
use entry::{if_given, with};
use fields::Names;
use limits::Limits;
use serde::Deserialize;
use toml::Spanned;

use super::expression::Expression::{self, Number};
use super::field::{Counted, Field, Form};
use super::section::{Kind, Section, first_grid};
use super::{MOST_VALUES, Shape};

impl Shape {
    /// Reads a file's `[[input]]` tables, and ignores its other keys.
    pub fn parse(file: &str) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct File {
            input: Vec<Spanned<Entry>>,
        }
        Self::new(&toml::from_str::<File>(file)?.input)
    }

    pub fn new(entries: &[Spanned<Entry>]) -> Result<Self, Flaw> {
        Self::within(entries, Limits::default())
    }

    fn within(entries: &[Spanned<Entry>], limits: Limits) -> Result<Self, Flaw> {
        let mut names = Names { limits, ..Names::default() };
        let (mut sections, mut cases, mut ons) = (Vec::new(), None, Vec::new());
        let (mut most_values, mut times) = (0usize, 1);
        for (index, spanned) in entries.iter().enumerate() {
            let (entry, flaw) = (spanned.get_ref(), |message| Flaw(spanned.span(), message));
            let (kind, is_last) = (kind_of(entry).map_err(flaw)?, index + 1 == entries.len());
            entry.check_keys(kind)?;
            let end = end(entry)?;
            let size = size(entry, &end, &mut names, &mut sections)?;
            let Some(kind) = kind else {
                if cases.is_some() || is_last {
                    return Err(flaw("`cases` comes once, before the tables of a case".into()));
                }
                times = size.value(&names.largest) as usize;
                cases = Some((sections.len(), size, end));
                continue;
            };
            if end.as_deref() == Some("") && (cases.is_some() || !is_last) {
                return Err(flaw("more input follows these records, so they need an `end`".into()));
            }
            let section = Section { end, ..section(spanned, kind, size, &mut names, &sections)? };
            if let Some(length) =
                sections.last_mut().filter(|_| section.joined && entry.free_size().is_some())
            {
                let each = section.fields[0].letters.len().max(1);
                length.fields[0].form = Form::Unwritten(Counted::Letters(each));
            }
            ons.push((sections.len(), &entry.on));
            let sides = section.measure(&names.largest, &mut { MOST_VALUES });
            let values =
                sides.map_or(usize::MAX, |[rows, columns]| times.saturating_mul(rows * columns));
            most_values = most_values.saturating_add(values);
            if most_values > MOST_VALUES {
                let message =
                    format!("at its largest, an input must hold from 0 to {MOST_VALUES} values");
                return Err(flaw(message));
            }
            sections.push(section);
        }
        let (head, cases, end) = cases.unwrap_or((sections.len(), Number(0), None));
        let (widest, survey) = (names.widest, OnceLock::new());
        let has_guesses = entries.iter().any(|entry| entry.get_ref().guessed);
        let mut shape =
            Self { sections, head, cases, end, widest, survey, has_guesses, most_values };
        shape.find_sizes();
        // A position may come before the grid that it lies on.
        for (index, on) in ons {
            let part = shape.sections_of(shape.part_of(index));
            let grid = first_grid(part).map(|grid| &part[grid].fields[0]);
            shape.sections[index].records.on =
                if_given(on, |text| cell_rules::value_of(grid.ok_or("`on` needs a grid")?, text))?;
        }
        Ok(shape)
    }

    fn find_sizes(&mut self) {
        let sides = self.sections.iter().flat_map(|section| &section.sides).chain([&self.cases]);
        let sizes: Vec<_> = sides.flat_map(|side| side.slots()).collect();
        for section in &mut self.sections {
            let lengths: Vec<_> = section.fields.iter().filter_map(Field::length_slot).collect();
            for field in &mut section.fields {
                // Beside a position, a number is likelier a heading than an amount.
                let is_amount = section.kind == Kind::Line
                    && section.records.positions.is_empty()
                    && field.is_integer()
                    && field.form == Form::Plain
                    && *self.widest[field.slot].start() >= 0;
                field.counts_cases = self.cases == field.as_expression();
                field.is_size = sizes.contains(&field.slot);
                field.is_scaled = field.is_size || is_amount || lengths.contains(&field.slot);
            }
        }
    }
}

/// The line after records or cases whose number is not written.
fn end(entry: &Entry) -> Result<Option<String>, Flaw> {
    let end = if_given(&entry.end, |text| match text.trim() {
        text if text.is_empty() || text.contains(char::is_control) => {
            Err("expected one line, such as \"0 0\"".into())
        }
        text => Ok(Vec::from_iter(text.split_whitespace()).join(" ")),
    })?;
    Ok(entry.free_size().filter(|_| entry.row.is_none()).map(|_| end.unwrap_or_default()))
}

/// The formula of a `repeat`, `row` or `cases`. A range gets a section, for a size that is not written.
fn size(
    entry: &Entry,
    end: &Option<String>,
    names: &mut Names,
    sections: &mut Vec<Section>,
) -> Result<Expression, Flaw> {
    let Some(key) = entry.free_size() else {
        return entry.size().map_or(Ok(Number(1)), |key| with(key, |text| names.expression(text)));
    };
    let table = if_given(&entry.name, |name| Ok(name.to_owned()))?;
    let length_of = |otherwise| syntax::length_of(table.as_deref().unwrap_or(otherwise));
    let (unnamed, counted, least) = match end {
        None => (length_of("the row"), Counted::Words, 1),
        Some(_) if entry.cases.is_some() => ("the number of cases".into(), Counted::Cases, 0),
        Some(end) => (length_of("the list"), Counted::LinesBefore(end.clone()), 0),
    };
    let field = with(key, |text| {
        let named = text.split_once(':').filter(|(name, _)| formula::is_name(name.trim()));
        let (name, values) = named.unwrap_or((&unnamed, text));
        names.size(name.trim(), values, counted, least)
    })?;
    // A reader knows how many cases there are only after the last.
    names.visible.extend(entry.cases.is_none().then(|| (field.name.clone(), (field.slot, 0))));
    let size = field.as_expression();
    sections.push(Section::new(Kind::Line, [Number(1), Number(1)], vec![field], vec![0]));
    Ok(size)
}

/// `None` for the entry that begins the cases.
fn kind_of(entry: &Entry) -> Result<Option<Kind>, String> {
    let Entry { line, repeat, row, grid, values, cases, .. } = entry;
    match (line, repeat, row, grid, values, cases) {
        (Some(_), None, None, None, None, None) => Ok(Some(Kind::Line)),
        (Some(_), Some(_), None, None, None, None) => Ok(Some(Kind::Records)),
        (None, None, Some(_), None, Some(_), None) => Ok(Some(Kind::Row)),
        (None, None, None, Some(_), Some(_), None) => Ok(Some(Kind::Grid)),
        (None, None, None, None, None, Some(_)) => Ok(None),
        _ => Err("each [[input]] needs `line` (with `repeat` or not), `row` and `values`, \
                  `grid` and `values`, or `cases` alone"
            .into()),
    }
}

fn section(
    spanned: &Spanned<Entry>,
    kind: Kind,
    size: Expression,
    names: &mut Names,
    earlier: &[Section],
) -> Result<Section, Flaw> {
    let entry = spanned.get_ref();
    let name = if_given(&entry.name, |name| match name.trim() {
        "" => Err("a table's name cannot be empty".into()),
        _ if earlier.iter().any(|section| section.name.as_deref() == Some(name)) => {
            Err(format!("another table is named `{name}`"))
        }
        _ => Ok(name.to_owned()),
    })?;
    let grid = if_given(&entry.grid, |text| syntax::sides(text, &|name| names.find(name)))?;
    let visible = names.visible.len();
    let (fields, order) = match (&entry.line, &entry.values) {
        (Some(line), _) => with(line, |text| names.line(text))?,
        (_, values) => {
            let name = if kind == Kind::Row { "a value of the row" } else { "a cell" };
            (Vec::from_iter(if_given(values, |text| names.field(name, text, &[]))?), vec![0])
        }
    };
    let sides =
        if kind == Kind::Row { [Number(1), size] } else { [size, Number(fields.len() as i64)] };
    let mut section = Section { name, ..Section::new(kind, grid.unwrap_or(sides), fields, order) };
    match section.has_cells() {
        true => cell_rules::add(entry, &mut section, names)?,
        false => record_rules::add(entry, &mut section, names)?,
    }
    // After the rules, which may speak of values that the limits leave out.
    if let Some(name) = section.name.as_ref().filter(|_| entry.values.is_some()) {
        let (field, flaw) = (&mut section.fields[0], |message| Flaw(spanned.span(), message));
        names.limits.narrow(name, field, &|name| names.find(name)).map_err(flaw)?;
        names.note_limits(field).map_err(flaw)?;
    }
    if kind != Kind::Line {
        names.visible.truncate(visible);
    }
    Ok(section)
}
