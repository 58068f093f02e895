//! The keys that put rules on a line or its records.

use super::entry::{Entry, Flaw, Texts, each, if_given};
use super::fields::{Names, columns_behind, split_fields};
use super::formula::{self, Parsed};
use super::syntax::rectangle;
use crate::shape::expression::Operator;
use crate::shape::field::{Field, Form};
use crate::shape::section::{Condition, Graph, Key, Section};

pub fn add(entry: &Entry, section: &mut Section, names: &Names) -> Result<(), Flaw> {
    let (fields, rules) = (&section.fields, &mut section.records);
    let column = |name: &str| {
        let found = fields.iter().position(|field| field.name == name.trim());
        found.ok_or_else(|| format!("`{}` is not a value of this line", name.trim()))
    };
    let column_that = |is_fit: fn(&Field) -> bool, what: &str, name: &str| {
        let found = column(name)
            .ok()
            .filter(|&column| is_fit(&fields[column]) && fields[column].form == Form::Plain);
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
        if fields.iter().any(|field| field.length_slot().is_some() && !field.is_letter()) {
            return Err(Flaw(key.span(), "a record with `times` needs a line of its own".into()));
        }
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
    let pair = |text: &str, what: &str| {
        let (a, b) = text.split_once(',').ok_or(format!("expected the names of {what}"))?;
        Ok([integer(a)?, integer(b)?])
    };
    rules.positions =
        each(&entry.position, |text| pair(text, "a row and a column, such as `r, c`"))?;
    let ends = |text: &str| pair(text, "an edge's two ends, such as `u, v`");
    rules.connected = if_given(&entry.connected, |text| graph(entry, fields, ends(text)?, names))?;
    rules.origin = entry.origin.as_ref().map_or(1, |key| *key.get_ref());
    rules.covers = if_given(&entry.covers, rectangle)?.unwrap_or([1, 1]);
    rules.keys = match entry.distinct.as_ref().map(|key| (key.get_ref(), key.span())) {
        Some((Texts::Flag(false), _)) => Vec::new(),
        Some((Texts::Flag(true), span)) if rules.positions.is_empty() => {
            let message = "`distinct = true` needs a `position`; or name the values, as in `distinct = \"a, b\"`";
            return Err(Flaw(span, message.into()));
        }
        Some((Texts::Flag(true), _)) => {
            let key = |position: &[usize; 2]| Key {
                columns: position.into(),
                group: Key::POSITIONS,
                is_unordered: false,
            };
            rules.positions.iter().map(key).collect()
        }
        _ => (each(&entry.distinct, columns)?.into_iter().zip(1..))
            .map(|(columns, number)| own_key(fields, &columns, number))
            .collect(),
    };
    if let Some(ends) = if_given(&entry.simple, ends)? {
        rules.keys.push(Key { is_unordered: true, ..own_key(fields, &ends, rules.keys.len() + 1) });
        rules.conditions.push(difference(fields, ends));
    }
    Ok(())
}

/// A list or word stands for its length and all its items.
fn own_key(fields: &[Field], named: &[usize], number: usize) -> Key {
    let whole = |&column: &usize| {
        let length = fields[column].length_slot().map(|slot| slot - fields[0].slot);
        let items = (column + 1..fields.len()).take_while(|&at| fields[at].is_later_item());
        length.filter(|length| !named.contains(length)).into_iter().chain([column]).chain(items)
    };
    // Groups must differ from those of other tables, and slots do.
    let group = (fields[0].slot << 16) + number;
    Key { columns: named.iter().flat_map(whole).collect(), group, is_unordered: false }
}

/// The nodes are what the ends may be as the line is written, before a subtask narrows them.
fn graph(entry: &Entry, fields: &[Field], ends: [usize; 2], names: &Names) -> Parsed<Graph> {
    let nodes = |text: &str| {
        let written = split_fields(text)?;
        let values = |column: usize| written.iter().find(|(name, _)| *name == fields[column].name);
        let values = ends.iter().filter_map(|&column| values(column));
        values.map(|(_, values)| names.among(values, 0)).collect::<Parsed<Vec<_>>>()
    };
    let nodes = if_given(&entry.line, nodes).map_err(|Flaw(_, message)| message)?;
    match <[_; 2]>::try_from(nodes.unwrap_or_default()) {
        Ok([a, b])
            if (&a.low, &a.high) == (&b.low, &b.high)
                && !a.has_gaps()
                && !b.has_gaps()
                && ends[0] != ends[1]
                && columns_behind(fields, &a.slots()).is_empty() =>
        {
            Ok(Graph { ends, nodes: a })
        }
        _ => {
            Err("both ends need the same plain range, such as `1..N`; order them with `require`"
                .into())
        }
    }
}

/// That no two of the columns are equal.
fn differences(fields: &[Field], columns: &[usize]) -> Parsed<Vec<Condition>> {
    let kind = |column: usize| (&fields[column].letters, fields[column].domain.decimals);
    if columns.len() < 2
        || columns.iter().any(|&at| kind(at) != kind(columns[0]) || fields[at].form != Form::Plain)
    {
        return Err("expected the names of two or more values of one kind".into());
    }
    let pairs = (1..columns.len()).flat_map(|b| (0..b).map(move |a| [columns[a], columns[b]]));
    Ok(pairs.map(|pair| difference(fields, pair)).collect())
}

fn difference(fields: &[Field], [a, b]: [usize; 2]) -> Condition {
    let test = Operator::Unequal.of(fields[a].as_expression(), fields[b].as_expression());
    Condition { written: test.to_string(), columns: columns_behind(fields, &test.slots()), test }
}
