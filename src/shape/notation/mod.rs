//! From the `[[input]]` tables of a `problem.toml` to a [`Shape`].

mod entry;
mod fields;
mod formula;
mod limits;
mod rules;
mod syntax;

use std::sync::OnceLock;

pub use entry::{Entry, Flaw};
use entry::{if_given, with};
use fields::Names;
use limits::Limits;
use serde::Deserialize;
use toml::Spanned;

use super::expression::Expression::Number;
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
        let (mut sections, mut cases) = (Vec::new(), None);
        let (mut most_values, mut times) = (0usize, 1);
        for (index, spanned) in entries.iter().enumerate() {
            let (entry, flaw) = (spanned.get_ref(), |message| Flaw(spanned.span(), message));
            let kind = kind_of(entry).map_err(flaw)?;
            entry.check_keys(kind)?;
            let Some(kind) = kind else {
                if cases.is_some() || index + 1 == entries.len() {
                    return Err(flaw("`cases` comes once, before the tables of a case".into()));
                }
                let count = if_given(&entry.cases, |text| names.expression(text))?;
                cases = count.map(|count| (sections.len(), count));
                times = cases.as_ref().map_or(1, |(_, count)| count.value(&names.largest) as usize);
                continue;
            };
            let section = section(spanned, kind, &mut names, &sections)?;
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
        let (head, cases) = cases.unwrap_or((sections.len(), Number(0)));
        let (widest, survey) = (names.widest, OnceLock::new());
        let has_guesses = entries.iter().any(|entry| entry.get_ref().guessed);
        let mut shape = Self { sections, head, cases, widest, survey, has_guesses, most_values };
        shape.find_sizes();
        // A position may come before the grid that it lies on.
        let tables = entries.iter().map(Spanned::get_ref).filter(|entry| entry.cases.is_none());
        for (index, entry) in tables.enumerate() {
            let part = shape.sections_of(shape.part_of(index));
            let grid = first_grid(part).map(|grid| &part[grid].fields[0]);
            shape.sections[index].records.on = if_given(&entry.on, |text| {
                rules::value_of(grid.ok_or("`on` needs a grid")?, text)
            })?;
        }
        Ok(shape)
    }

    fn find_sizes(&mut self) {
        let sides = self.sections.iter().flat_map(|section| &section.sides).chain([&self.cases]);
        let sizes: Vec<_> = sides.flat_map(|side| side.slots()).collect();
        for section in self.sections.iter_mut().filter(|section| section.kind == Kind::Line) {
            for field in &mut section.fields {
                // Beside a position, a number is likelier a heading than an amount.
                let is_amount = section.records.positions.is_empty()
                    && field.is_integer()
                    && *self.widest[field.slot].start() >= 0;
                field.is_size = sizes.contains(&field.slot);
                field.is_scaled = field.is_size || is_amount;
            }
        }
    }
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
    let rows = if_given(&entry.repeat, |text| names.expression(text))?.unwrap_or(Number(1));
    let length = if_given(&entry.row, |text| names.expression(text))?;
    let grid = if_given(&entry.grid, |text| syntax::sides(text, &|name| names.find(name)))?;
    let visible = names.visible.len();
    let (fields, order) = match (&entry.line, &entry.values) {
        (Some(line), _) => with(line, |text| names.line(text))?,
        (_, values) => {
            let name = if kind == Kind::Row { "a value of the row" } else { "a cell" };
            (Vec::from_iter(if_given(values, |text| names.cells(name, text))?), vec![0])
        }
    };
    let mut section = Section {
        name,
        kind,
        sides: grid.unwrap_or([rows, length.unwrap_or(Number(fields.len() as i64))]),
        fields,
        order,
        joined: false,
        per_line: 1,
        cells: Default::default(),
        records: Default::default(),
    };
    match section.has_cells() {
        true => rules::of_cells(entry, &mut section, names)?,
        false => rules::of_records(entry, &mut section, names)?,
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
