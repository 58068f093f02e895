//! Guesses the `[[input]]` tables of a problem from some of its inputs.
//!
//! `search` finds the least surprising layout: which lines belong together, and which earlier
//! number counts them. `describe` then gives each block of lines its limits and proposes rules,
//! and a rule stays only if the shape still reads the samples and makes tests.

mod cells;
mod column;
mod describe;
mod formula;
mod layout;
mod lines;
mod maps;
mod pairs;
mod records;
mod relations;
mod search;
mod study;
mod surprise;
mod table;
#[cfg(test)]
mod tests;

use crate::random::{self, Scale};
use crate::shape::{Filler, Layout, Shape, Style};
use layout::Cases;
use lines::Line;
use table::Table;

/// With more samples than this, none is suspected of being mistyped.
const MOST_SUSPECTS: usize = 12;

pub struct Guess {
    tables: Vec<Table>,
    /// If there is any, the tables are only the start of a description.
    pub trouble: Option<Trouble>,
}

/// Where the samples could not be described.
#[derive(Debug)]
pub struct Trouble {
    /// From 0.
    pub sample: usize,
    /// From 1.
    pub line: usize,
    pub why: String,
}

/// Tables whose limits stay within what the samples show. There is at least one sample.
pub fn guess(samples: &[&str]) -> Guess {
    let lines: Vec<_> = samples.iter().map(|sample| lines::of(sample)).collect();
    let layouts = search::layouts(&lines);
    let guess = Guess::of(&layouts, &lines, samples);
    // A sample that was cut short makes the others seem to run to the end of the input.
    let is_odd =
        guess.trouble.is_some() || matches!(layouts[0].cases, Some((1.., Cases::ToTheEnd)));
    if !is_odd || !(3..=MOST_SUSPECTS).contains(&samples.len()) {
        return guess;
    }
    let others = (0..samples.len()).filter_map(|odd| without(samples, odd));
    others.min_by_key(|guess| guess.tables.len()).unwrap_or(guess)
}

/// The guess for the other samples, if they agree and this one was pasted with a fault.
fn without(samples: &[&str], odd: usize) -> Option<Guess> {
    let others = [&samples[..odd], &samples[odd + 1..]].concat();
    let lines: Vec<_> = others.iter().map(|sample| lines::of(sample)).collect();
    let layouts = search::layouts(&lines);
    // Only a size that was given shows that something is missing.
    let is_counted = layouts[0].blocks.iter().all(|it| it.is_one_line() || !it.rows.is_fixed());
    let line = layouts[0].misfit(&lines::of(samples[odd])).filter(|_| is_counted)?;
    let mut guess = Guess::of(&layouts, &lines, &others);
    let why = "it is laid out unlike the other samples: is something missing or spare?".into();
    guess.trouble.replace(Trouble { sample: odd, line, why }).is_none().then_some(guess)
}

/// A shape with the layout of these legal inputs, low limits of 1 or less and no rules, through
/// which the first can be shrunk while a validator judges.
pub fn loose(inputs: &[&str]) -> Option<Shape> {
    let lines: Vec<_> = inputs.iter().map(|input| lines::of(input)).collect();
    let layouts = search::layouts(&lines);
    // The largest sizes of all the inputs together may be more than a shape can hold.
    [inputs.len(), 1].into_iter().find_map(|count| {
        let (tables, trouble) = describe::tables(&layouts[..1], lines.get(..count)?, true);
        shape_for(&tables, &inputs[..count]).ok().filter(|_| trouble.is_none())
    })
}

impl Guess {
    fn of(layouts: &[layout::Layout], lines: &[Vec<Line>], samples: &[&str]) -> Self {
        let (mut tables, trouble) = describe::tables(layouts, lines, false);
        let proposed: Vec<_> = tables.iter_mut().map(|it| std::mem::take(&mut it.rules)).collect();
        let trouble = trouble.or_else(|| shape_for(&tables, samples).err());
        for (index, rules) in proposed.into_iter().enumerate().filter(|_| trouble.is_none()) {
            for rule in rules {
                tables[index].rules.push(rule);
                if !shape_for(&tables, samples).is_ok_and(|shape| makes_tests(&shape)) {
                    tables[index].rules.pop();
                }
            }
        }
        Self { tables, trouble }
    }

    /// With comments on what to check.
    pub fn toml(&self) -> String {
        toml(&self.tables, true)
    }

    /// A line for each table.
    pub fn outline(&self) -> impl Iterator<Item = String> {
        let entries = |table: &Table| table.entries().into_iter().map(|(entry, _)| entry);
        self.tables.iter().map(move |table| entries(table).collect::<Vec<_>>().join(", "))
    }

    /// Sentences on where the samples leave the layout open.
    pub fn doubts(&self) -> impl Iterator<Item = &String> {
        self.tables.iter().flat_map(|table| &table.doubts)
    }
}

fn toml(tables: &[Table], is_guess: bool) -> String {
    tables.iter().map(|table| table.toml(is_guess)).collect::<Vec<_>>().join("\n")
}

fn shape_for(tables: &[Table], samples: &[&str]) -> Result<Shape, Trouble> {
    let why = |flaw: crate::shape::Flaw| format!("tables cannot describe such input: {}", flaw.1);
    let shape = Shape::parse(&toml(tables, false));
    let shape = shape.map_err(|flaw| Trouble { sample: 0, line: 1, why: why(flaw) })?;
    for (sample, text) in samples.iter().enumerate() {
        let read = shape.read(text, Layout::Relaxed);
        read.map_err(|error| Trouble { sample, line: error.line, why: error.message })?;
    }
    Ok(shape)
}

/// Whether most attempts at a test succeed.
fn makes_tests(shape: &Shape) -> bool {
    let styles = [Style::Uniform, Style::Varied, Style::Extremes].into_iter().cycle();
    let attempts = styles.zip(0..if shape.most_values > 100_000 { 3 } else { 18 });
    let (made, failed): (Vec<_>, Vec<_>) = attempts.partition(|&(style, seed)| {
        let rng = &mut random::stream(0, seed);
        shape.blank().fit(&mut Filler::new(style, Scale::FULL, rng)).is_some()
    });
    made.len() >= failed.len()
}
