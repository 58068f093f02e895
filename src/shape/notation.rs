//! From the `[[input]]` tables of a `problem.toml` to a [`Shape`].

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::expression::{Expression, is_name_char};
use super::{Bounds, Field, Kind, MOST_VALUES, Position, Section, Shape};

/// A message, and the bytes of the file that it is about.
#[derive(Debug)]
pub struct Flaw(pub Range<usize>, pub String);

impl Flaw {
    pub fn locate(&self, file: &str) -> anyhow::Error {
        let before = file.get(..self.0.start).unwrap_or_default();
        let line = before.matches('\n').count();
        anyhow::anyhow!(
            "line {}: {}\n  {}",
            line + 1,
            self.1,
            file.lines().nth(line).unwrap_or_default().trim()
        )
    }
}

impl From<toml::de::Error> for Flaw {
    fn from(error: toml::de::Error) -> Self {
        Self(error.span().unwrap_or_default(), error.message().into())
    }
}

/// A value that may be written with or without quotes.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected an integer, or text in quotes")]
enum Word {
    Number(i64),
    Text(String),
}

type Key = Option<Spanned<Word>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    line: Key,
    repeat: Key,
    row: Key,
    grid: Key,
    values: Key,
    spaces: Option<bool>,
    border: Key,
    #[serde(default)]
    count: BTreeMap<String, Spanned<Word>>,
    position: Key,
    origin: Option<i64>,
    distinct: Option<bool>,
    on: Key,
    increasing: Key,
}

/// Parses a key's text, and blames the key for any error.
fn with<T>(key: &Spanned<Word>, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Flaw> {
    let text = match key.get_ref() {
        Word::Number(number) => &number.to_string(),
        Word::Text(text) => text,
    };
    parse(text).map_err(|message| Flaw(key.span(), message))
}

impl Shape {
    /// Reads a file that holds nothing but `[[input]]` tables.
    pub fn parse(file: &str) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct File {
            input: Vec<Spanned<Entry>>,
        }
        Self::new(&toml::from_str::<File>(file)?.input)
    }

    pub fn new(entries: &[Spanned<Entry>]) -> Result<Self, Flaw> {
        let mut builder =
            Builder { names: Vec::new(), visible: Vec::new(), largest: Vec::new(), total: 0 };
        let sections =
            entries.iter().map(|entry| builder.section(entry)).collect::<Result<_, _>>()?;
        let mut shape = Self { sections, names: builder.names, most_values: builder.total };
        // A position may come before the grid that it lies on.
        for (index, entry) in entries.iter().enumerate() {
            let Some(key) = &entry.get_ref().on else { continue };
            let grid = shape.first_grid().map(|grid| &shape.sections[grid].fields[0]);
            let on = with(key, |text| value_of(grid.ok_or("`on` needs a grid")?, text))?;
            shape.sections[index].position.iter_mut().for_each(|position| position.on = Some(on));
        }
        Ok(shape)
    }
}

struct Builder {
    names: Vec<String>,
    /// The names that an expression may use now.
    visible: Vec<usize>,
    /// For each name, its upper bound when all before it are at theirs.
    largest: Vec<i64>,
    total: usize,
}

impl Builder {
    fn section(&mut self, spanned: &Spanned<Entry>) -> Result<Section, Flaw> {
        let entry = spanned.get_ref();
        let flaw = |message: &str| Flaw(spanned.span(), message.into());
        let (one, visible) = (Expression::Number(1), self.visible.len());
        let (kind, rows, columns, fields) = match (
            &entry.line,
            &entry.repeat,
            &entry.row,
            &entry.grid,
            &entry.values,
        ) {
            (Some(line), repeat, None, None, None) => {
                let rows = repeat
                    .as_ref()
                    .map(|key| with(key, |text| self.expression(text)))
                    .transpose()?;
                let fields = with(line, |text| {
                    split_commas(text)
                        .map(|field| self.named_field(field))
                        .collect::<Result<Vec<_>, _>>()
                })?;
                let kind = if rows.is_some() { Kind::Records } else { Kind::Line };
                (kind, rows.unwrap_or(one), Expression::Number(fields.len() as i64), fields)
            }
            (None, None, Some(row), None, Some(values)) => {
                let length = with(row, |text| self.expression(text))?;
                (
                    Kind::Row,
                    one,
                    length,
                    vec![with(values, |text| self.field("a value of the row", text))?],
                )
            }
            (None, None, None, Some(grid), Some(values)) => {
                let (rows, columns) = with(grid, |text| {
                    let text = text.replace(char::is_whitespace, " ");
                    let (rows, columns) = text
                        .split_once(" by ")
                        .ok_or("expected ROWS by COLUMNS, such as `N by M`")?;
                    Ok((self.expression(rows)?, self.expression(columns)?))
                })?;
                (Kind::Grid, rows, columns, vec![with(values, |text| self.field("a cell", text))?])
            }
            _ => {
                return Err(flaw(
                    "each [[input]] needs `line` (with `repeat` or not), `row` and `values`, or `grid` and `values`",
                ));
            }
        };
        if kind != Kind::Line {
            self.visible.truncate(visible);
        }
        let mut section = Section {
            kind,
            rows,
            columns,
            fields,
            joined: false,
            border: None,
            counts: Vec::new(),
            position: None,
            increasing: None,
        };
        let (has_cell_keys, has_record_keys) = (
            entry.spaces.is_some() || entry.border.is_some() || !entry.count.is_empty(),
            entry.position.is_some() || entry.increasing.is_some(),
        );
        match entry.values.is_some() {
            true if has_record_keys => {
                return Err(flaw("`position` and `increasing` go with `line`"));
            }
            false if has_cell_keys => {
                return Err(flaw("`spaces`, `border` and `count` go with `grid` or `row`"));
            }
            true => self.cell_rules(spanned, &mut section)?,
            false => self.record_rules(entry, &mut section)?,
        }
        if entry.position.is_none()
            && (entry.origin.is_some() || entry.distinct.is_some() || entry.on.is_some())
        {
            return Err(flaw("`origin`, `distinct` and `on` need a `position`"));
        }
        self.total +=
            section.sides(&self.largest).map_or(MOST_VALUES + 1, |(rows, columns)| rows * columns);
        if self.total > MOST_VALUES {
            return Err(flaw(&format!(
                "at its largest, an input must hold from 0 to {MOST_VALUES} values"
            )));
        }
        Ok(section)
    }

    fn cell_rules(&self, spanned: &Spanned<Entry>, section: &mut Section) -> Result<(), Flaw> {
        let (entry, field) = (spanned.get_ref(), &mut section.fields[0]);
        section.joined = !entry.spaces.unwrap_or(field.symbols.is_empty());
        if section.joined && field.symbols.is_empty() {
            // Without spaces, each number is one character.
            let Bounds(Expression::Number(low @ 0..=9), Expression::Number(high @ 0..=9)) =
                field.bounds
            else {
                return Err(Flaw(
                    spanned.span(),
                    "numbers without spaces must have fixed limits from 0 to 9".into(),
                ));
            };
            *field = symbols(
                field.name,
                (low..=high).map(|digit| char::from(b'0' + digit as u8)).collect(),
            );
        }
        section.border =
            entry.border.as_ref().map(|key| with(key, |text| value_of(field, text))).transpose()?;
        for (value, key) in &entry.count {
            section
                .counts
                .push(with(key, |text| Ok((value_of(field, value)?, self.bounds(text)?)))?);
        }
        Ok(())
    }

    fn record_rules(&self, entry: &Entry, section: &mut Section) -> Result<(), Flaw> {
        let column = |name: &str| {
            let is_it =
                |field: &Field| self.names[field.name] == name.trim() && field.symbols.is_empty();
            section
                .fields
                .iter()
                .position(is_it)
                .ok_or_else(|| format!("`{}` is not an integer of this line", name.trim()))
        };
        section.increasing = entry.increasing.as_ref().map(|key| with(key, column)).transpose()?;
        if let Some(key) = &entry.position {
            let columns = with(key, |text| {
                let (row, other) = text
                    .split_once(',')
                    .ok_or("expected the names of a row and a column, such as `r, c`")?;
                Ok([column(row)?, column(other)?])
            })?;
            let (origin, distinct) = (entry.origin.unwrap_or(1), entry.distinct.unwrap_or(false));
            section.position = Some(Position { columns, origin, distinct, on: None });
        }
        Ok(())
    }

    fn expression(&self, text: &str) -> Result<Expression, String> {
        Expression::parse(text, &|name| {
            self.visible.iter().rev().copied().find(|&place| self.names[place] == name)
        })
    }

    /// `LOW..HIGH` with both ends included, or one value.
    fn bounds(&self, text: &str) -> Result<Bounds, String> {
        let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
        let bounds = Bounds(self.expression(low)?, self.expression(high)?);
        let is_fixed = bounds.0.first_name().or(bounds.1.first_name()).is_none();
        if is_fixed && bounds.now(&[]).is_empty() {
            Err(format!("no value lies in {}", text.trim()))
        } else {
            Ok(bounds)
        }
    }

    fn named_field(&mut self, text: &str) -> Result<Field, String> {
        let is_name =
            |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(is_name_char);
        let Some((name, domain)) = text.split_once(':').filter(|(name, _)| is_name(name.trim()))
        else {
            return Err(format!(
                "expected NAME: VALUES, such as `N: 1..20`, found `{}`",
                text.trim()
            ));
        };
        let field = self.field(name.trim(), domain)?;
        self.visible.extend(field.symbols.is_empty().then_some(field.name));
        Ok(field)
    }

    fn field(&mut self, name: &str, domain: &str) -> Result<Field, String> {
        let field =
            match domain.trim().strip_prefix('[').map(|rest| rest.strip_suffix(']')) {
                None => Field {
                    name: self.names.len(),
                    bounds: self.bounds(domain)?,
                    written: domain.trim().into(),
                    symbols: Vec::new(),
                },
                Some(Some(inside)) if is_set(inside) => {
                    symbols(self.names.len(), inside.chars().collect())
                }
                Some(_) => return Err(
                    "expected different characters with no spaces between brackets, such as `[.#]`"
                        .into(),
                ),
            };
        self.largest.push(field.bounds.1.value(&self.largest));
        self.names.push(name.into());
        Ok(field)
    }
}

fn is_set(inside: &str) -> bool {
    let is_new_and_visible = |(at, c): (usize, char)| {
        (c.is_ascii_graphic() || c.is_alphanumeric()) && !inside[..at].contains(c)
    };
    (1..=256).contains(&inside.len()) && inside.char_indices().all(is_new_and_visible)
}

fn symbols(name: usize, symbols: Vec<char>) -> Field {
    let bounds = Bounds(Expression::Number(0), Expression::Number(symbols.len() as i64 - 1));
    Field { name, bounds, written: String::from_iter(&symbols), symbols }
}

fn value_of(field: &Field, text: &str) -> Result<i64, String> {
    let value = match field.symbols.is_empty() {
        true => text.trim().parse().ok(),
        false => field
            .symbols
            .iter()
            .position(|symbol| symbol.to_string() == text)
            .map(|index| index as i64),
    };
    let is_fixed = field.bounds.0.first_name().or(field.bounds.1.first_name()).is_none();
    let is_allowed = |value: &i64| !is_fixed || field.bounds.now(&[]).contains(value);
    value.filter(is_allowed).ok_or_else(|| format!("`{text}` is not one of the cells' values"))
}

/// Splits at the commas that are outside parentheses and brackets.
fn split_commas(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut in_set) = (0, false);
    text.split(move |c| {
        match c {
            '[' | ']' => in_set = c == '[',
            '(' if !in_set => depth += 1,
            ')' if !in_set => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && !in_set
    })
}
