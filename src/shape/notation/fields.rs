//! The named values of a line, and which names may be used where.

use std::ops::RangeInclusive;

use super::formula::{self, Parsed, Scope};
use super::limits::Limits;
use super::syntax;
use crate::shape::choices::Domain;
use crate::shape::expression::Expression;
use crate::shape::section::Field;

#[derive(Default)]
pub struct Names {
    /// The numbers that an expression may use now, with their slots and decimals.
    pub visible: Vec<(String, (usize, u32))>,
    /// For each slot, its upper limit when all that it depends on are at theirs.
    pub largest: Vec<i64>,
    pub widest: Vec<RangeInclusive<i64>>,
    pub limits: Limits,
}

impl Names {
    pub fn find(&self, name: &str) -> Option<(usize, u32)> {
        self.visible.iter().rev().find(|(visible, _)| visible == name).map(|&(_, found)| found)
    }

    pub fn expression(&self, text: &str) -> Parsed {
        formula::expression(text, &|name| self.find(name))
    }

    pub fn among(&self, text: &str, decimals: u32) -> Parsed<Domain> {
        syntax::among(text, &|name| self.find(name), decimals)
    }

    pub fn cells(&mut self, name: &str, text: &str) -> Parsed<Field> {
        let field = field(name, self.largest.len(), text, &|name| self.find(name))?;
        self.largest.push(0);
        self.widest.push(0..=0);
        self.note_limits(&field)?;
        Ok(field)
    }

    pub fn note_limits(&mut self, field: &Field) -> Parsed<()> {
        let widest = field.domain.widest(&self.widest);
        if field.domain.decimals > 0 && (*widest.start() == i64::MIN || *widest.end() == i64::MAX) {
            return Err(formula::too_long());
        }
        self.largest[field.slot] = field.domain.now(&self.largest).high;
        self.widest[field.slot] = widest;
        Ok(())
    }

    /// A line's fields, and the order in which their limits can be worked out.
    pub fn line(&mut self, text: &str) -> Parsed<(Vec<Field>, Vec<usize>)> {
        let (written, first, mut fields) = (split_fields(text)?, self.largest.len(), Vec::new());
        for (column, (name, values)) in written.iter().enumerate() {
            let later = |name: &str| {
                let is_it = |&at: &usize| written[at].0 == name && !is_word(&written[at].1);
                (column + 1..written.len()).find(is_it).map(|at| (first + at, 0))
            };
            let scope = |name: &str| self.find(name).or(later(name));
            let mut field = field(name, first + column, values, &scope)?;
            self.limits.narrow(name, &mut field, &scope)?;
            let Field { slot, domain: Domain { decimals, .. }, .. } = field;
            if decimals > 0
                && fields.iter().any(|other: &Field| other.domain.slots().contains(&slot))
            {
                return Err(format!("`{name}` is a real number, so only later limits may use it"));
            }
            self.visible
                .extend(field.letters.is_empty().then(|| (field.name.clone(), (slot, decimals))));
            fields.push(field);
        }
        self.largest.resize(first + fields.len(), 0);
        self.widest.resize(first + fields.len(), 0..=0);
        let mut order = Vec::new();
        while let Some(waiting) = (0..fields.len()).find(|column| !order.contains(column)) {
            let needs = |column: usize| columns_behind(&fields, &fields[column].domain.slots());
            let is_ready = |column: &usize| {
                !order.contains(column) && needs(*column).iter().all(|need| order.contains(need))
            };
            let Some(column) = (waiting..fields.len()).find(is_ready) else {
                return Err(format!(
                    "the limits of `{}` go round in a circle",
                    fields[waiting].name
                ));
            };
            fields[column].needs = needs(column);
            self.note_limits(&fields[column])?;
            order.push(column);
        }
        Ok((fields, order))
    }
}

/// The columns of a line that have these slots, and those that their limits depend on.
pub fn columns_behind(fields: &[Field], slots: &[usize]) -> Vec<usize> {
    let direct = slots.iter().filter_map(|slot| slot.checked_sub(fields[0].slot));
    let mut columns: Vec<_> =
        direct.flat_map(|column| fields[column].needs.iter().copied().chain([column])).collect();
    columns.sort_unstable();
    columns.dedup();
    columns
}

/// Names and their values. What follows a comma with no name belongs to the set before it.
pub fn split_fields(text: &str) -> Parsed<Vec<(&str, String)>> {
    let mut fields: Vec<(&str, String)> = Vec::new();
    for piece in syntax::split_commas(text).map(str::trim) {
        let named = piece.split_once(':').filter(|(name, _)| formula::is_name(name.trim()));
        let is_number = piece.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        match (named, fields.last_mut()) {
            (Some((name, values)), _) => fields.push((name.trim(), values.trim().into())),
            (None, Some((_, values))) if is_number => *values += &format!(", {piece}"),
            _ => return Err(format!("expected NAME: VALUES, such as `N: 1..20`, found `{piece}`")),
        }
    }
    Ok(fields)
}

fn is_word(values: &str) -> bool {
    values.trim().starts_with('[')
}

fn field(name: &str, slot: usize, values: &str, scope: Scope) -> Parsed<Field> {
    let letters = if is_word(values) { syntax::letters(values.trim())? } else { Vec::new() };
    let domain =
        match letters.iter().try_fold(1i64, |words, set| words.checked_mul(set.len() as i64)) {
            _ if letters.is_empty() => syntax::values(values, scope)?,
            Some(words) => syntax::set(vec![(0, words - 1)], values)?,
            None => return Err("there are too many such words; use a `row` of characters".into()),
        };
    let (name, needs) = (name.into(), Vec::new());
    Ok(Field { name, slot, domain, letters, needs, is_size: false, is_scaled: false })
}

impl Field {
    pub(super) fn as_expression(&self) -> Expression {
        Expression::Name(self.name.clone(), self.slot)
    }
}
