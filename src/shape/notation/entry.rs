//! An `[[input]]` table as TOML gives it, and errors that point into the file.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::formula::Parsed;
use crate::shape::section::Kind;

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
pub enum Word {
    Number(i64),
    Text(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected true, text in quotes, or a list of such texts")]
pub enum Texts {
    Flag(bool),
    One(String),
    Many(Vec<String>),
}

type Key<T = Word> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub(super) name: Key,
    pub(super) line: Key,
    pub(super) repeat: Key,
    pub(super) row: Key,
    pub(super) grid: Key,
    pub(super) values: Key,
    pub(super) cases: Key,
    pub(super) end: Key,
    pub(super) distinct: Key<Texts>,
    #[serde(default)]
    pub(super) guessed: bool,

    pub(super) spaces: Key<bool>,
    pub(super) border: Key,
    #[serde(default)]
    pub(super) fixed: BTreeMap<String, Spanned<Word>>,
    #[serde(default)]
    pub(super) count: BTreeMap<String, Spanned<Word>>,
    pub(super) once: Key,
    pub(super) block: Option<BlockEntry>,
    pub(super) sum: Key,
    pub(super) sorted: Key<bool>,
    pub(super) symmetric: Key<bool>,

    pub(super) per_line: Key<usize>,
    pub(super) require: Key<Texts>,
    pub(super) different: Key<Texts>,
    pub(super) increasing: Key,
    pub(super) position: Key<Texts>,
    pub(super) origin: Key<i64>,
    pub(super) covers: Key,
    pub(super) on: Key,
    pub(super) connected: Key,
    pub(super) simple: Key,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockEntry {
    pub of: Spanned<Word>,
    pub size: Spanned<Word>,
    pub row: Spanned<Word>,
    pub column: Spanned<Word>,
}

impl Entry {
    pub(super) fn size(&self) -> Option<&Spanned<Word>> {
        self.repeat.as_ref().or(self.row.as_ref()).or(self.cases.as_ref())
    }

    /// Its size, if that is a range and so is not written in the input.
    pub(super) fn free_size(&self) -> Option<&Spanned<Word>> {
        self.size().filter(|key| matches!(key.get_ref(), Word::Text(text) if text.contains("..")))
    }

    /// Refuses a key that means nothing on this kind of table, or beside `cases` if it has none.
    pub(super) fn check_keys(&self, kind: Option<Kind>) -> Result<(), Flaw> {
        fn at<T>(key: &Key<T>) -> Option<Range<usize>> {
            key.as_ref().map(Spanned::span)
        }
        let first = |map: &BTreeMap<_, Spanned<Word>>| map.values().next().map(Spanned::span);
        let is = |kinds: &[Kind]| kind.is_some_and(|kind| kinds.contains(&kind));
        let table = (kind.is_some(), "`line`, `row` or `grid`");
        let cells = (is(&[Kind::Row, Kind::Grid]), "`grid` or `row`");
        let line = (is(&[Kind::Line, Kind::Records]), "`line`");
        let (records, is_free) = ((is(&[Kind::Records]), "`repeat`"), self.free_size().is_some());
        let position = (line.0 && self.position.is_some(), "a `position`");
        let is_marked =
            self.distinct.as_ref().is_some_and(|key| matches!(key.get_ref(), Texts::Flag(true)));
        let keys = [
            ("name", at(&self.name), table),
            ("distinct", at(&self.distinct), table),
            ("spaces", at(&self.spaces), cells),
            ("border", at(&self.border), cells),
            ("fixed", first(&self.fixed), cells),
            ("count", first(&self.count), cells),
            ("once", at(&self.once), cells),
            ("block", self.block.as_ref().map(|block| block.of.span()), cells),
            ("sum", at(&self.sum), cells),
            ("sorted", at(&self.sorted), (is(&[Kind::Row]), "`row`")),
            ("symmetric", at(&self.symmetric), (is(&[Kind::Grid]), "`grid`")),
            (
                "end",
                at(&self.end),
                (is_free && self.row.is_none(), "a `repeat` or `cases` that is a range"),
            ),
            (
                "per_line",
                at(&self.per_line),
                (records.0 && !is_free, "`repeat`, if it is not a range"),
            ),
            ("connected", at(&self.connected), records),
            ("simple", at(&self.simple), records),
            ("require", at(&self.require), line),
            ("different", at(&self.different), line),
            ("increasing", at(&self.increasing), line),
            ("position", at(&self.position), line),
            ("origin", at(&self.origin), position),
            ("on", at(&self.on), position),
            (
                "covers",
                at(&self.covers),
                (position.0 && is_marked, "a `position` and `distinct = true`"),
            ),
        ];
        keys.into_iter().try_for_each(|(key, span, (is_allowed, with))| match span {
            Some(span) if !is_allowed => Err(Flaw(span, format!("`{key}` goes with {with}"))),
            _ => Ok(()),
        })
    }
}

/// Parses a key's text, and blames the key for any error.
pub fn with<T>(key: &Spanned<Word>, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<T, Flaw> {
    let text = match key.get_ref() {
        Word::Number(number) => &number.to_string(),
        Word::Text(text) => text,
    };
    parse(text).map_err(|message| Flaw(key.span(), message))
}

pub fn if_given<T>(key: &Key, parse: impl FnOnce(&str) -> Parsed<T>) -> Result<Option<T>, Flaw> {
    key.as_ref().map(|key| with(key, parse)).transpose()
}

/// Parses each text of a key that takes one or several.
pub fn each<T>(key: &Key<Texts>, mut parse: impl FnMut(&str) -> Parsed<T>) -> Result<Vec<T>, Flaw> {
    let Some(key) = key else { return Ok(Vec::new()) };
    let parsed = match key.get_ref() {
        Texts::One(text) => parse(text).map(|parsed| vec![parsed]),
        Texts::Many(texts) if !texts.is_empty() => texts.iter().map(|text| parse(text)).collect(),
        _ => Err("expected text in quotes, or a list of such texts".into()),
    };
    parsed.map_err(|message| Flaw(key.span(), message))
}
