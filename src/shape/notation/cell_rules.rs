//! The keys that put rules on the cells of a row or grid.

use super::entry::{BlockEntry, Entry, Flaw, Texts, if_given, with};
use super::fields::Names;
use super::formula::Parsed;
use super::syntax::{self, rectangle};
use crate::shape::choices::Domain;
use crate::shape::decimal;
use crate::shape::expression::Expression::Number;
use crate::shape::field::Field;
use crate::shape::section::{Among, Block, Count, Region, Section};

pub fn add(entry: &Entry, section: &mut Section, names: &Names) -> Result<(), Flaw> {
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
    if let Some(key) = entry.sorted.as_ref().filter(|key| *key.get_ref()) {
        if !rules.fixed.is_empty() || rules.block.is_some() {
            return Err(Flaw(
                key.span(),
                "`sorted` goes with no rule on where a value lies".into(),
            ));
        }
        rules.is_sorted = true;
    }
    if let Some(key) = entry.symmetric.as_ref().filter(|key| *key.get_ref()) {
        let is_placed = rules.once.is_some() || rules.block.is_some();
        if section.sides[0] != section.sides[1]
            || is_placed
            || rules.distinct.is_some()
            || rules.sum.is_some()
        {
            let message =
                "`symmetric` needs a square grid, with no `once`, `block`, `distinct` or `sum`";
            return Err(Flaw(key.span(), message.into()));
        }
        rules.is_symmetric = true;
    }
    Ok(())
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

fn block(entry: &BlockEntry, field: &Field, names: &Names) -> Result<Block, Flaw> {
    let corner = |key| with(key, |text| range(text, names, 0));
    Ok(Block {
        of: with(&entry.of, |text| value_of(field, text))?,
        size: with(&entry.size, rectangle)?,
        corner: [corner(&entry.row)?, corner(&entry.column)?],
    })
}
