//! The text within a key's quotes: sets of numbers or characters, and sides.

use super::formula::{self, Item, Parsed, Scope, expression};
use crate::shape::choices::Domain;
use crate::shape::decimal::MOST_DECIMALS;
use crate::shape::expression::Expression::{self, Number};

/// A set is searched from its start for every value.
pub const MOST_RUNS: usize = 1000;

/// A field's values: `LOW..HIGH` with a `step` or not, one value, or a set such as
/// `0, 2..1024 doubling`. They have the `decimals` stated, or else the most that are written.
pub fn values(text: &str, scope: Scope) -> Parsed<Domain> {
    let (listed, stated) = split_decimals(text)?;
    let items = items(listed, scope)?;
    if items.iter().flat_map(|item| &item.ends).any(Option::is_none) {
        return Err(format!("expected both limits, such as `1..20`, found `{}`", text.trim()));
    }
    let terms = items.iter().flat_map(|item| item.ends.iter().chain([&item.step]).flatten());
    let decimals = stated.or(terms.map(|term| term.decimals).max()).unwrap_or(0);
    domain(items, decimals, listed)
}

/// Some numbers that have so many decimals. A range may be open, as `..10` and `5..` are.
pub fn among(text: &str, scope: Scope, decimals: u32) -> Parsed<Domain> {
    match split_decimals(text)? {
        (_, Some(stated)) if stated != decimals => Err(format!("expected {decimals} decimals")),
        (listed, _) => domain(items(listed, scope)?, decimals, listed),
    }
}

fn split_decimals(text: &str) -> Parsed<(&str, Option<u32>)> {
    let stated = |(listed, count): (_, &str)| Some((listed, count.trim().parse().ok()?));
    match text.rsplit_once(" decimals ").and_then(stated) {
        Some((_, count)) if count > MOST_DECIMALS => Err(formula::too_long()),
        Some((listed, count)) => Ok((listed, Some(count))),
        None => Ok((text, None)),
    }
}

fn items(text: &str, scope: Scope) -> Parsed<Vec<Item>> {
    split_commas(text).map(|item| formula::item(item, scope)).collect()
}

fn domain(items: Vec<Item>, decimals: u32, text: &str) -> Parsed<Domain> {
    let (mut ranges, mut runs) = (Vec::new(), Vec::new());
    for item in items {
        ranges.extend(ranges_of(item, decimals)?);
    }
    for range in &ranges {
        match *range {
            (Number(low), Number(high), _) if low > high => {
                return Err(format!("no value lies in {}", text.trim()));
            }
            (Number(i64::MIN), ..) => return Err(format!("{} is too low a limit", i64::MIN)),
            _ if ranges.len() == 1 => {}
            (Number(low), Number(high), 1) => runs.push((low, high)),
            (Number(low), Number(high), step) => runs
                .extend((low..=high).step_by(step as usize).take(MOST_RUNS + 1).map(|at| (at, at))),
            _ => return Err("the values of a set with commas must be fixed numbers".into()),
        }
    }
    match <[_; 1]>::try_from(ranges) {
        Ok([(low, high, step)]) => {
            Ok(Domain { low, high, step, runs, decimals, written: text.trim().into() })
        }
        Err(_) => Ok(Domain { decimals, ..set(runs, text)? }),
    }
}

/// Each with its step.
fn ranges_of(item: Item, decimals: u32) -> Parsed<Vec<(Expression, Expression, i64)>> {
    let units = |term: Option<formula::Term>, otherwise| {
        term.map_or(Ok(Number(otherwise)), |term| term.with_decimals(decimals))
    };
    let [low, high] = item.ends;
    if low.is_none() && item.step.is_some() {
        return Err("a step needs a lower limit to count from".into());
    }
    match (units(low, -i64::MAX)?, units(high, i64::MAX)?, units(item.step, 1)?) {
        (Number(low @ 1..), Number(high), _) if item.is_doubling && low <= high => {
            let values = std::iter::successors(Some(low), |value| value.checked_mul(2));
            Ok(values.take_while(|&at| at <= high).map(|at| (Number(at), Number(at), 1)).collect())
        }
        _ if item.is_doubling => {
            Err("`doubling` needs fixed limits above 0, such as `2..1024 doubling`".into())
        }
        (low, high, Number(step @ 1..)) => Ok(vec![(low, high, step)]),
        _ => Err("a step must be a fixed number above 0".into()),
    }
}

/// The values of some runs, of which there is at least one.
pub fn set(mut runs: Vec<(i64, i64)>, written: &str) -> Parsed<Domain> {
    runs.sort_unstable();
    if runs.len() > MOST_RUNS {
        return Err(format!("a set may list at most {MOST_RUNS} values or ranges"));
    }
    if let Some(pair) = runs.windows(2).find(|pair| pair[0].1 >= pair[1].0) {
        return Err(format!("`{}` holds a value twice: {}", written.trim(), pair[1].0));
    }
    let (low, high) = (Number(runs[0].0), Number(runs[runs.len() - 1].1));
    if runs.windows(2).all(|pair| pair[0].1 + 1 == pair[1].0) {
        runs.clear();
    }
    Ok(Domain { low, high, step: 1, runs, decimals: 0, written: written.trim().into() })
}

/// The characters allowed at each place of a word such as `[A-D][+-]`.
pub fn letters(text: &str) -> Parsed<Vec<Vec<char>>> {
    let complaint = "expected different characters with no spaces between brackets, such as `[.#]`";
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).ok_or(complaint)?;
    let sets: Vec<_> = match inside.split("][").any(str::is_empty) {
        true => vec![characters(inside)],
        false => inside.split("][").map(characters).collect(),
    };
    let is_set = |set: &Vec<char>| {
        let is_new_and_visible = |(at, c): (usize, &char)| {
            (c.is_ascii_graphic() || c.is_alphanumeric()) && !set[..at].contains(c)
        };
        (1..=256).contains(&set.len()) && set.iter().enumerate().all(is_new_and_visible)
    };
    if sets.iter().all(is_set) { Ok(sets) } else { Err(complaint.into()) }
}

/// The characters of a word such as `[a-z]{1,20}`, and its length as a range.
pub fn split_length(text: &str) -> Option<(&str, String)> {
    let (set, length) = text.strip_suffix('}')?.rsplit_once('{')?;
    Some((set.trim(), Vec::from_iter(split_commas(length).map(str::trim)).join("..")))
}

pub fn length_of(name: &str) -> String {
    format!("the length of {name}")
}

/// A dash is a range only between two digits, or two letters of one case, in rising order.
fn characters(set: &str) -> Vec<char> {
    let kinds = [char::is_ascii_digit, char::is_ascii_lowercase, char::is_ascii_uppercase];
    let (written, mut characters): (Vec<_>, _) = (set.chars().collect(), Vec::new());
    let mut rest = &written[..];
    loop {
        rest = match rest {
            [low, '-', high, rest @ ..]
                if low < high && kinds.iter().any(|is| is(low) && is(high)) =>
            {
                characters.extend(*low..=*high);
                rest
            }
            [character, rest @ ..] => {
                characters.push(*character);
                rest
            }
            [] => return characters,
        };
    }
}

/// Splits at the commas that are outside brackets of any kind.
pub fn split_commas(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut in_set) = (0, false);
    text.split(move |c| {
        match c {
            '[' | ']' => in_set = c == '[',
            '(' | '{' if !in_set => depth += 1,
            ')' | '}' if !in_set => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && !in_set
    })
}

/// The two sides of `ROWS by COLUMNS`.
pub fn sides(text: &str, scope: Scope) -> Parsed<[Expression; 2]> {
    let text = text.replace(char::is_whitespace, " ");
    let (rows, columns) =
        text.split_once(" by ").ok_or("expected ROWS by COLUMNS, such as `N by M`")?;
    if text.contains("..") {
        return Err(
            "a grid's sides are formulas; for words of any length, `repeat` a line such as \
                    `w: [a-z]{1,20}`"
                .into(),
        );
    }
    Ok([expression(rows, scope)?, expression(columns, scope)?])
}

pub fn rectangle(text: &str) -> Parsed<[usize; 2]> {
    match sides(text, &|_| None) {
        Ok([Number(rows @ 1..=100), Number(columns @ 1..=100)]) => {
            Ok([rows as usize, columns as usize])
        }
        _ => Err("expected fixed sides from 1 to 100, such as `2 by 1`".into()),
    }
}
