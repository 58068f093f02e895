//! A subtask's limits, such as `N: ..10, a: 0..100`, which narrow the values that they name.

use toml::Spanned;

use super::fields::split_fields;
use super::formula::{Parsed, Scope};
use super::syntax::{self, MOST_RUNS};
use super::{Entry, Flaw};
use crate::random::{self, Scale};
use crate::shape::choices::Domain;
use crate::shape::expression::Expression::{self, Number};
use crate::shape::expression::Operator::{self, *};
use crate::shape::{Field, Filler, Shape, Style};

/// How many inputs are drawn before limits are taken to leave none.
const ATTEMPTS: usize = 256;

/// Names, and the values that each is held to.
#[derive(Default)]
pub struct Limits(Vec<(String, String)>);

impl Shape {
    /// The shape of the inputs that obey both the tables and the limits.
    pub fn narrowed(entries: &[Spanned<Entry>], limits: &Spanned<String>) -> Result<Self, Flaw> {
        let flaw = |message| Flaw(limits.span(), message);
        let limits = Self::new(entries)?.limits_from(limits.get_ref()).map_err(flaw)?;
        let shape = Self::within(entries, limits).map_err(|Flaw(_, message)| flaw(message))?;
        match shape.has_an_input() {
            true => Ok(shape),
            false => Err(flaw("found no input that obeys both these limits and the tables".into())),
        }
    }

    fn limits_from(&self, text: &str) -> Parsed<Limits> {
        let known = self.sections.iter().flat_map(|section| match section.has_cells() {
            true => Vec::from_iter(section.name.as_deref()),
            false => section
                .fields
                .iter()
                .filter(|field| !field.is_later_item())
                .map(|field| field.name.as_str())
                .collect(),
        });
        let known: Vec<_> = known.collect();
        let mut limits = Vec::new();
        for (name, values) in split_fields(text)? {
            let (values, length) = syntax::split_length(&values)
                .map_or((&*values, None), |(set, length)| (set, Some(length)));
            limits.extend(
                (!values.is_empty() || length.is_none()).then(|| (name.into(), values.into())),
            );
            limits.extend(length.map(|length| (syntax::length_of(name), length)));
        }
        for (name, _) in &limits {
            match known.iter().filter(|known| *known == name).count() {
                1 => {}
                0 => {
                    return Err(format!(
                        "`{name}` is not a line's value, nor the `name` of a row or grid. There are: {}",
                        known.join(", ")
                    ));
                }
                _ => {
                    return Err(format!(
                        "more than one value is named `{name}`; rename one in the tables"
                    ));
                }
            }
        }
        Ok(Limits(limits))
    }

    fn has_an_input(&self) -> bool {
        let styles = [Style::Smallest, Style::Largest].into_iter();
        let styles = styles.chain([Style::Varied, Style::Extremes].into_iter().cycle());
        let rng = &mut random::stream(0, 0);
        styles.take(ATTEMPTS).enumerate().any(|(attempt, style)| {
            let scale = Scale::step(attempt % Scale::STEPS);
            self.fit(Vec::new(), &mut Filler::new(style, scale, rng)).is_some()
        })
    }
}

impl Limits {
    pub fn narrow(&self, name: &str, field: &mut Field, scope: Scope) -> Parsed<()> {
        for (_, text) in self.0.iter().filter(|(limited, _)| limited == name) {
            let limit = match field.letters.is_empty() {
                true => syntax::among(text, scope, field.domain.decimals),
                false => words(field, text),
            };
            let both = limit.and_then(|limit| both(&field.domain, &limit));
            field.domain = both.map_err(|message| format!("for `{name}`, {message}"))?;
            if !field.letters.is_empty() {
                field.domain.written.clone_from(text);
            }
        }
        Ok(())
    }
}

/// Those of a field's words that have this form too.
fn words(field: &Field, text: &str) -> Parsed<Domain> {
    let sets = syntax::letters(text)?;
    let mut values = if sets.len() == field.letters.len() { vec![0] } else { Vec::new() };
    for (all, kept) in field.letters.iter().zip(&sets) {
        let indexes = || (0..all.len()).filter(|&at| kept.contains(&all[at]));
        let longer = |value: i64| indexes().map(move |at| value * all.len() as i64 + at as i64);
        values = values.into_iter().flat_map(longer).take(MOST_RUNS + 1).collect();
    }
    listed(values, text)
}

fn listed(values: Vec<i64>, written: &str) -> Parsed<Domain> {
    if values.is_empty() {
        return Err(format!("no value is left by {written}"));
    }
    syntax::set(values.into_iter().map(|value| (value, value)).collect(), written)
}

/// The values that are among both.
fn both(own: &Domain, limit: &Domain) -> Parsed<Domain> {
    let written = format!("{} and {}", own.written, limit.in_words());
    let pair = [(own, limit), (limit, own)].into_iter().find(|(a, b)| a.is_spaced_within(b));
    let Some((spaced, other)) = pair else {
        return Ok(Domain { decimals: own.decimals, ..common(own, limit, &written)? });
    };
    // Steps count from the lower limit, so it rises by whole steps.
    let gap = Subtract.of(spaced.low.clone(), other.low.clone());
    let raised = match spaced.step {
        _ if other.low == Number(-i64::MAX) => spaced.low.clone(),
        1 => other.low.clone(),
        step => Add.of(other.low.clone(), Remainder.of(gap, Number(step))),
    };
    let low = tighter(Max, &spaced.low, &raised);
    let high = tighter(Min, &own.high, &limit.high);
    let mut both = Domain { low, high, runs: spaced.runs.clone(), written, ..*spaced };
    if both.slots().is_empty() {
        let choices = both.now(&[]);
        if choices.is_empty() {
            return Err(format!("no value lies in both {} and {}", own.written, limit.written));
        }
        if !both.has_gaps() {
            both.written = format!("{}..{}", both.show(choices.low), both.show(choices.high));
        }
    }
    Ok(both)
}

fn tighter(operator: Operator, a: &Expression, b: &Expression) -> Expression {
    let is_open = |end: &Expression| matches!(end, Number(end) if end.saturating_abs() == i64::MAX);
    match () {
        _ if a == b || is_open(b) => a.clone(),
        _ if is_open(a) => b.clone(),
        _ => operator.of(a.clone(), b.clone()),
    }
}

/// For two that have different gaps.
fn common(a: &Domain, b: &Domain, written: &str) -> Parsed<Domain> {
    if a.slots().is_empty() && b.slots().is_empty() {
        let mut pair = [a.now(&[]), b.now(&[])];
        pair.sort_by_key(|choices| choices.last());
        if pair[0].last() < MOST_RUNS as u64 {
            return listed(
                pair[0].all().filter(|&value| pair[1].contains(value)).collect(),
                written,
            );
        }
    }
    Err(format!("{} has other gaps than {}; give a plain range", b.written, a.written))
}

impl Domain {
    /// Whether none of its values falls into a gap of the other.
    fn is_spaced_within(&self, other: &Self) -> bool {
        let is_aligned = match (&self.low, &other.low) {
            (Number(a), Number(b)) => a.abs_diff(*b).is_multiple_of(other.step as u64),
            (a, b) => a == b,
        };
        !other.has_gaps() || (other.runs.is_empty() && self.step % other.step == 0 && is_aligned)
    }
}
