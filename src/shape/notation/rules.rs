//! The keys that put rules on a table's cells or records.

use super::entry::{BlockEntry, Entry, Flaw, Texts, each, if_given, with};
use super::fields::{Names, columns_behind};
use super::formula::{self, Parsed};
use super::syntax;
use crate::shape::choices::Domain;
use crate::shape::decimal;
use crate::shape::expression::Expression::Number;
use crate::shape::expression::Operator;
use crate::shape::section::{Among, Block, Condition, Count, Field, Key, Region, Section};

pub fn of_cells(entry: &Entry, section: &mut Section, names: &Names) -> Result<(), Flaw> {
    let (field, rules) = (&section.fields[0], &mut section.cells);
    section.joined = field.letters.len() == 1;
    if let Some(key) = &entry.spaces {
        section.joined = !key.get_ref();
        let (low, high) = names.widest[field.slot].clone().into_inner();
        if section.joined
            && field.letters.is_empty()
            && (low < 0 || high > 9 || !field.is_integer())
        {
            return Err(Flaw(
                key.span(),
                "numbers without spaces must have limits from 0 to 9".into(),
            ));
        }
    }
    rules
        .fixed
        .extend(if_given(&entry.border, |text| Ok((Region::Border, value_of(field, text)?)))?);
    for (place, key) in &entry.fixed {
        rules.fixed.push(with(key, |text| Ok((region(place, names)?, value_of(field, text)?)))?);
    }
    for (values, key) in &entry.count {
        let count = |text: &str| {
            Ok(Count { of: values_of(field, values, names)?, times: range(text, names, 0)? })
        };
        rules.counts.push(with(key, count)?);
    }
    rules.once = if_given(&entry.once, |text| values_of(field, text, names))?;
    rules.block = entry.block.as_ref().map(|entry| block(entry, field, names)).transpose()?;
    // Repairing any of these would undo a sum or distinctness.
    let is_arranged = !(rules.fixed.is_empty() && rules.counts.is_empty())
        || rules.once.is_some()
        || rules.block.is_some();
    if let Some(key) = &entry.distinct {
        let flaw = |message: &str| Err(Flaw(key.span(), message.into()));
        rules.distinct = match key.get_ref() {
            Texts::Flag(false) => None,
            _ if is_arranged => {
                return flaw("`distinct` goes with no other rule on the cells; try `once`");
            }
            Texts::Flag(true) => Some(Among::All),
            Texts::One(text) if text == "in each row" => Some(Among::EachRow),
            _ => return flaw("expected true or \"in each row\""),
        };
    }
    rules.sum = if_given(&entry.sum, |text| {
        if is_arranged || rules.distinct.is_some() {
            return Err("`sum` goes with no other rule on the cells".into());
        }
        if !field.letters.is_empty() || field.domain.has_gaps() {
            return Err("`sum` needs values that are a plain range of numbers".into());
        }
        range(text, names, field.domain.decimals)
    })?;
    Ok(())
}

pub fn of_records(entry: &Entry, section: &mut Section, names: &Names) -> Result<(), Flaw> {
    let (fields, rules) = (&section.fields, &mut section.records);
    let column = |name: &str| {
        let found = fields.iter().position(|field| field.name == name.trim());
        found.ok_or_else(|| format!("`{}` is not a value of this line", name.trim()))
    };
    let column_that = |is_fit: fn(&Field) -> bool, what: &str, name: &str| {
        let found = column(name).ok().filter(|&column| is_fit(&fields[column]));
        found.ok_or_else(|| format!("`{}` is not {what} of this line", name.trim()))
    };
    let integer = |name: &str| column_that(Field::is_integer, "an integer", name);
    let number = |name: &str| column_that(|field| field.letters.is_empty(), "a number", name);
    let columns = |text: &str| {
        let columns = text.split(',').map(column).collect::<Parsed<Vec<_>>>()?;
        match (1..columns.len()).find(|&at| columns[..at].contains(&columns[at])) {
            Some(at) => Err(format!("`{}` is listed twice", fields[columns[at]].name)),
            None => Ok(columns),
        }
    };
    if let Some(key) = &entry.per_line {
        section.per_line = *key.get_ref();
        if !(1..=1000).contains(&section.per_line) {
            return Err(Flaw(key.span(), "expected from 1 to 1000 records on a line".into()));
        }
    }
    rules.conditions = each(&entry.require, |text| {
        let test = formula::condition(text, &|name| names.find(name))?;
        match columns_behind(fields, &test.slots()) {
            columns if columns.is_empty() => {
                Err("a condition must use a value of its own line".into())
            }
            columns => Ok(Condition { test, written: text.trim().into(), columns }),
        }
    })?;
    let different = each(&entry.different, |text| differences(fields, &columns(text)?))?;
    rules.conditions.extend(different.into_iter().flatten());
    rules.increasing = if_given(&entry.increasing, number)?;
    rules.positions = each(&entry.position, |text| {
        let (row, column) = text
            .split_once(',')
            .ok_or("expected the names of a row and a column, such as `r, c`")?;
        Ok([integer(row)?, integer(column)?])
    })?;
    rules.origin = entry.origin.as_ref().map_or(1, |key| *key.get_ref());
    rules.covers = if_given(&entry.covers, rectangle)?.unwrap_or([1, 1]);
    rules.keys = match entry.distinct.as_ref().map(|key| (key.get_ref(), key.span())) {
        Some((Texts::Flag(false), _)) => Vec::new(),
        Some((Texts::Flag(true), span)) if rules.positions.is_empty() => {
            let message = "`distinct = true` needs a `position`; or name the values, as in `distinct = \"a, b\"`";
            return Err(Flaw(span, message.into()));
        }
        Some((Texts::Flag(true), _)) => {
            let key =
                |position: &[usize; 2]| Key { columns: position.into(), group: Key::POSITIONS };
            rules.positions.iter().map(key).collect()
        }
        // Groups must differ from those of other tables, and slots do.
        _ => (each(&entry.distinct, columns)?.into_iter().zip(1..))
            .map(|(columns, number)| Key { columns, group: (fields[0].slot << 16) + number })
            .collect(),
    };
    Ok(())
}

/// That no two of the columns are equal.
fn differences(fields: &[Field], columns: &[usize]) -> Parsed<Vec<Condition>> {
    let kind = |column: usize| (&fields[column].letters, fields[column].domain.decimals);
    if columns.len() < 2 || columns.iter().any(|&column| kind(column) != kind(columns[0])) {
        return Err("expected the names of two or more values of one kind".into());
    }
    let pairs = (1..columns.len()).flat_map(|b| (0..b).map(move |a| [columns[a], columns[b]]));
    let differ = |[a, b]: [usize; 2]| {
        let test = Operator::Unequal.of(fields[a].as_expression(), fields[b].as_expression());
        Condition {
            written: test.to_string(),
            columns: columns_behind(fields, &test.slots()),
            test,
        }
    };
    Ok(pairs.map(differ).collect())
}

/// One of the cells' values.
pub fn value_of(field: &Field, text: &str) -> Parsed<i64> {
    let value = match field.letters.is_empty() {
        true => decimal::parse(text.trim(), field.domain.decimals),
        false => field.word_at(text).filter(|&(_, length)| length == text.len()).map(|word| word.0),
    };
    let is_allowed =
        |&value: &i64| !field.domain.slots().is_empty() || field.domain.now(&[]).contains(value);
    value.filter(is_allowed).ok_or_else(|| format!("`{text}` is not one of the cells' values"))
}

/// Some of the cells' values: one, a set of numbers, or characters in brackets.
fn values_of(field: &Field, text: &str, names: &Names) -> Parsed<Domain> {
    let single = |text: &str| value_of(field, text).map(|value| (value, value));
    let complaint = match single(text) {
        Ok(run) => return syntax::set(vec![run], text),
        Err(complaint) => complaint,
    };
    if field.letters.is_empty() {
        let domain = names.among(text, field.domain.decimals)?;
        for end in [&domain.low, &domain.high] {
            if let Number(end) = *end {
                single(&domain.show(end))?;
            }
        }
        return Ok(domain);
    }
    match syntax::letters(text).as_deref() {
        Ok([set]) => {
            syntax::set(set.iter().map(|c| single(&c.to_string())).collect::<Parsed<_>>()?, text)
        }
        _ => Err(complaint),
    }
}

/// A number, a range, or `LOW..` for no upper limit.
fn range(text: &str, names: &Names, decimals: u32) -> Parsed<Domain> {
    let is_plain = |domain: &Domain| !domain.has_gaps() && !domain.written.starts_with("..");
    let domain = Some(names.among(text, decimals)?).filter(is_plain);
    domain.ok_or_else(|| "expected a number or a plain range, such as `1..N`".into())
}

fn region(text: &str, names: &Names) -> Parsed<Region> {
    match syntax::split_commas(text).map(str::trim).collect::<Vec<_>>()[..] {
        ["border"] => Ok(Region::Border),
        ["diagonal"] => Ok(Region::Diagonal),
        ["centre" | "center"] => Ok(Region::Centre),
        [row, column] => Ok(Region::Cell([names.expression(row)?, names.expression(column)?])),
        _ => Err(format!("expected border, diagonal, centre or \"ROW, COLUMN\", found `{text}`")),
    }
}

fn rectangle(text: &str) -> Parsed<[usize; 2]> {
    match syntax::sides(text, &|_| None) {
        Ok([Number(rows @ 1..=100), Number(columns @ 1..=100)]) => {
            Ok([rows as usize, columns as usize])
        }
        _ => Err("expected fixed sides from 1 to 100, such as `2 by 1`".into()),
    }
}

fn block(entry: &BlockEntry, field: &Field, names: &Names) -> Result<Block, Flaw> {
    let corner = |key| with(key, |text| range(text, names, 0));
    Ok(Block {
        of: with(&entry.of, |text| value_of(field, text))?,
        size: with(&entry.size, rectangle)?,
        corner: [corner(&entry.row)?, corner(&entry.column)?],
    })
}
