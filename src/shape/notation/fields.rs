//! The named values of a line, and which names may be used where.

use std::ops::RangeInclusive;

use super::formula::{self, Parsed, Scope};
use super::limits::Limits;
use super::syntax;
use crate::shape::choices::Domain;
use crate::shape::expression::Expression;
use crate::shape::field::{Counted, Field, Form};

/// Every record has room for its longest list or word.
const MOST_ITEMS: i64 = 200;
/// In place of limits that depend on a later value of their line.
const UNKNOWN: RangeInclusive<i64> = i64::MIN..=i64::MAX;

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

    /// A field in the next slot. Its limits may use the `later` names, which have the slots after it.
    pub fn field(&mut self, name: &str, values: &str, later: &[&str]) -> Parsed<Field> {
        let slot = self.largest.len();
        let later =
            |name: &str| Some((slot + 1 + later.iter().position(|later| *later == name)?, 0));
        let scope = |name: &str| self.find(name).or(later(name));
        let mut field = field(name, slot, values, &scope)?;
        self.limits.narrow(name, &mut field, &scope)?;
        self.largest.push(0);
        self.widest.push(UNKNOWN);
        if field.domain.slots().iter().all(|&used| used < slot && self.widest[used] != UNKNOWN) {
            self.note_limits(&field)?;
        }
        Ok(field)
    }

    /// A size that the input does not write.
    pub fn size(
        &mut self,
        name: &str,
        values: &str,
        counted: Counted,
        least: i64,
    ) -> Parsed<Field> {
        let field = self.field(name, values, &[])?;
        if !field.is_integer() || *self.widest[field.slot].start() < least {
            return Err(format!("{name} must be an integer of at least {least}"));
        }
        Ok(Field { form: Form::Unwritten(counted), ..field })
    }

    /// One field for each item that a list or word may hold.
    fn items(&mut self, name: &str, values: &str, length: &Field) -> Parsed<Vec<Field>> {
        let (least, most) = self.widest[length.slot].clone().into_inner();
        if least < 0 || most > MOST_ITEMS {
            return Err(format!(
                "`{name}` may have a length from 0 to {MOST_ITEMS}; a `row` may be longer"
            ));
        }
        let (length_slot, is_letter) = (length.slot, length.form != Form::Plain);
        let item = |index| {
            let field = self.field(name, values, &[])?;
            if is_letter && field.letters.len() != 1 {
                return Err(
                    "expected one set of characters and a length, such as `[a-z]{1,20}`".into()
                );
            }
            Ok(Field { form: Form::Item { index, length_slot, is_letter }, ..field })
        };
        (0..most.max(1) as usize).map(item).collect()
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
        let (written, mut fields) = (split_fields(text)?, Vec::<Field>::new());
        let is_single = |values: &str| !values.ends_with('}') && !values.contains(" times ");
        for (at, (name, values)) in written.iter().enumerate() {
            if let Some((set, length)) = syntax::split_length(values) {
                fields.push(self.size(
                    &syntax::length_of(name),
                    &length,
                    Counted::Letters(1),
                    1,
                )?);
                fields.extend(self.items(name, set, &fields[fields.len() - 1])?);
            } else if let Some((values, length)) = values.rsplit_once(" times ") {
                let is_it = |field: &&Field| {
                    field.name == length.trim() && field.is_integer() && field.form == Form::Plain
                };
                let length = fields
                    .iter()
                    .rfind(is_it)
                    .ok_or("`times` takes the name of an integer earlier in its line")?;
                fields.extend(self.items(name, values, length)?);
            } else {
                let later = written[at + 1..].iter().take_while(|(_, values)| is_single(values));
                let later: Vec<_> =
                    later.map(|(name, values)| if is_word(values) { "" } else { name }).collect();
                let field = self.field(name, values, &later)?;
                let Field { slot, domain: Domain { decimals, .. }, .. } = field;
                if decimals > 0 && fields.iter().any(|other| other.domain.slots().contains(&slot)) {
                    return Err(format!(
                        "`{name}` is a real number, so only later limits may use it"
                    ));
                }
                self.visible.extend(
                    field.letters.is_empty().then(|| (field.name.clone(), (slot, decimals))),
                );
                fields.push(field);
            }
        }
        self.order(&mut fields).map(|order| (fields, order))
    }

    /// Each column after those that it needs.
    fn order(&mut self, fields: &mut [Field]) -> Parsed<Vec<usize>> {
        let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(0..fields.len()));
        while let Some(&first) = waiting.first() {
            let needs = |column: usize| {
                let field = &fields[column];
                columns_behind(
                    fields,
                    &[field.domain.slots(), Vec::from_iter(field.length_slot())].concat(),
                )
            };
            let is_ready = |&column: &usize| needs(column).iter().all(|need| order.contains(need));
            let Some(column) = waiting.iter().position(is_ready).map(|at| waiting.remove(at))
            else {
                return Err(format!("the limits of `{}` go round in a circle", fields[first].name));
            };
            fields[column].needs = needs(column);
            self.note_limits(&fields[column])?;
            order.push(column);
        }
        Ok(order)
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
    Ok(Field {
        name,
        slot,
        domain,
        letters,
        needs,
        is_size: false,
        is_scaled: false,
        counts_cases: false,
        form: Form::Plain,
    })
}

impl Field {
    pub(super) fn as_expression(&self) -> Expression {
        Expression::Name(self.name.clone(), self.slot)
    }
}
