//! How surprising a layout would be for a contest problem, in bits. This is what decides between
//! layouts that all read the samples, as many do where there is one sample, or N equals M.

use std::collections::HashSet;

use super::formula::Formula::{self, Fixed};
use super::layout::{self, Block, Cases, Layout, Sighting, Width};
use super::lines::{self, Line};

/// Values are judged by the first so many lines of a block.
const MOST_LINES: usize = 100;
/// What it takes to say how long a line is, when nothing else does.
const FREE_LENGTH: f64 = 2.5;

pub fn of_whole(layout: &Layout, sightings: &[Vec<Sighting>]) -> f64 {
    let (mut before, mut bits) = (Layout::default(), 0.);
    for (index, (block, seen)) in layout.blocks.iter().zip(sightings).enumerate() {
        if let Some((_, cases)) = layout.cases.filter(|&(head, _)| head == index) {
            bits += of_cases(&before, cases);
            before.cases = layout.cases;
            // With one case in each sample, nothing shows that it can be repeated.
            let is_once = seen.windows(2).all(|pair| pair[0].sample != pair[1].sample);
            bits += if is_once && !matches!(cases, Cases::Counted(_)) { 6. } else { 0. };
        }
        bits += of_block(&before, block, seen) + of_values(block, seen);
        // A size that is always 1 is likelier a count of cases.
        let is_one = |size: Formula| {
            !size.is_fixed() && seen.iter().all(|it| size.value(&it.known) == Some(1))
        };
        bits += if block.formulas().any(is_one) { 3. } else { 0. };
        before.blocks.push(*block);
        let first = layout.first_slot(index);
        let is_idle = |&slot: &usize| {
            seen[0].known[slot].is_some()
                && !layout.is_size(slot)
                && !numbers_nodes(slot, layout, sightings)
        };
        let idle = (first..first + block.names()).filter(is_idle).map(|slot| match slot - first {
            _ if index + 1 == layout.blocks.len() => 0.3,
            // A number that stands alone before other lines nearly always counts something.
            _ if block.names() == 1 => 3.,
            0 | 1 => 1.4,
            _ => 0.7,
        });
        bits += idle.sum::<f64>();
    }
    bits
}

pub fn of_cases(before: &Layout, cases: Cases) -> f64 {
    match cases {
        Cases::Counted(Fixed(_)) => 5.,
        // The number of cases is nearly always the whole first line.
        Cases::Counted(count) if before.first_slot(before.blocks.len()) == 1 => {
            1.5 + of_size(before, count, None)
        }
        Cases::Counted(count) => 5. + of_size(before, count, None),
        Cases::Terminated => 4.,
        Cases::ToTheEnd => 11.,
    }
}

pub fn of_block(before: &Layout, block: &Block, seen: &[Sighting]) -> f64 {
    let lines = || seen.iter().flat_map(|sighting| sighting.lines);
    let rows = if block.is_one_line() { 1. } else { 1. + of_size(before, block.rows, None) };
    let width = match block.width {
        Width::Of(columns) if columns == block.rows && !block.is_one_line() => {
            if columns.is_fixed() { 2. } else { 1.5 + 0.6 * columns.bits() }
        }
        Width::Of(Fixed(width)) if block.joined => (3. + (width as f64).log2()).max(5.),
        Width::Of(Fixed(1 | 2)) => 1.2,
        Width::Of(Fixed(width @ 3..=5)) => width as f64 - 1.,
        Width::Of(Fixed(width)) => 3. + (width as f64).log2(),
        // A row is often N-1 or 2N long, but a grid is seldom so wide.
        Width::Of(columns) if !block.is_one_line() => {
            1. + 0.6 * columns.bits() + of_size(before, columns, Some(block.rows))
        }
        Width::Of(columns) => 1. + of_size(before, columns, None),
        Width::Free if block.joined => FREE_LENGTH * lines().count() as f64,
        Width::Free => 7. + FREE_LENGTH * lines().count() as f64,
        Width::Counted(group) => 3.5 + 2. * group as f64,
        Width::Rising => 4.,
        Width::ByKind => layout::kinds(lines()).map_or(f64::INFINITY, |it| 2. + 3. * it as f64),
    };
    2. + rows + width
}

/// Numbers tend to be used once each, and in the order in which they are given.
fn of_size(before: &Layout, size: Formula, rows: Option<Formula>) -> f64 {
    let is_used = |slot| before.is_size(slot) || rows.is_some_and(|it| it.slots().contains(&slot));
    let of_slot = |slot: usize| {
        let skipped = (0..slot).filter(|&earlier| !is_used(earlier)).count();
        let counts_cases = before.cases.is_some_and(|it| it.1 == Cases::Counted(Formula::of(slot)));
        match is_used(slot) {
            true if counts_cases => 8.,
            true => 2.,
            false => 0.5 + 0.1 * skipped as f64,
        }
    };
    let mut slots = size.slots();
    slots.dedup();
    size.bits() + slots.into_iter().map(of_slot).sum::<f64>()
}

/// Whether the slot is the N of a graph: later records begin with two numbers up to it.
fn numbers_nodes(slot: usize, layout: &Layout, sightings: &[Vec<Sighting>]) -> bool {
    layout.blocks.iter().zip(sightings).any(|(block, seen)| {
        let is_edge = |sighting: &Sighting, line: &Line| {
            let nodes = 0..=sighting.known[slot].unwrap_or(0);
            line.split().take(2).all(|it| lines::integer(it).is_some_and(|it| nodes.contains(&it)))
        };
        block.rows.plain().is_some_and(|count| count > slot)
            && matches!(block.width, Width::Of(Fixed(2..=3)))
            && seen.iter().all(|it| it.lines.iter().take(MOST_LINES).all(|line| is_edge(it, line)))
    })
}

/// What the values themselves say against a block.
fn of_values(block: &Block, seen: &[Sighting]) -> f64 {
    let mut texts = HashSet::new();
    let lines = seen.iter().flat_map(|it| it.lines).take(MOST_LINES);
    let lines: Vec<_> = lines.filter(|line| texts.insert(line.text)).collect();
    let rows: Vec<Vec<_>> = lines.iter().map(|it| it.split().take(MOST_LINES).collect()).collect();
    let is_numeric = |word: &&str| lines::decimals(word).is_some();
    let mixes = |words: &[&str]| {
        let has_long_word = words.iter().any(|word| word.chars().count() > 1);
        if has_long_word && words.iter().any(is_numeric) && !words.iter().all(is_numeric) {
            8.
        } else {
            0.
        }
    };
    match block.width {
        _ if lines.iter().all(|line| line.words == 1) => of_single_words(block, &lines),
        Width::Of(Fixed(width)) => {
            let column =
                |at| rows.iter().filter_map(|row| row.get(at).copied()).collect::<Vec<_>>();
            (0..MOST_LINES.min(width as usize)).map(|at| mixes(&column(at))).sum()
        }
        Width::Of(_) => {
            let numbers = rows.iter().map(|row| row.iter().map(|it| lines::integer(it)).collect());
            let numbers: Vec<Vec<_>> = numbers.collect::<Option<_>>().unwrap_or_default();
            let width = numbers.first().map_or(0, Vec::len);
            let is_even = width <= 4 && numbers.iter().all(|row| row.len() == width);
            let saved = if is_even { saved_by_columns(&numbers.concat(), width) } else { 0. };
            // Three edges among three nodes also look like a small grid.
            let is_edge = |row: &Vec<i64>| {
                row[0] != row[1] && row[..2].iter().all(|end| (1..=3).contains(end))
            };
            let are_edges =
                is_even && width == 3 && numbers.len() == 3 && numbers.iter().all(is_edge);
            mixes(&rows.concat()) + saved.clamp(0., 1.5) + if are_edges { 2. } else { 0. }
        }
        _ => 0.,
    }
}

/// Whether lines of one word each are numbers, words or rows of characters.
fn of_single_words(block: &Block, lines: &[&Line]) -> f64 {
    let numeric = lines.iter().filter(|line| lines::decimals(line.text).is_some()).count();
    let longest = lines.iter().map(|line| line.letters).max().unwrap_or(0);
    let is_binary =
        |line: &&Line| line.letters > 3 && line.text.bytes().all(|it| b"01".contains(&it));
    let are_numbers = numeric == lines.len() && !(lines.len() > 2 && lines.iter().all(is_binary));
    let are_equally_long = lines.iter().all(|line| line.letters == longest);
    match (block.joined, are_numbers) {
        (true, true) if block.width == Width::Free => 20.,
        (true, true) => (7. - longest as f64 - 0.5 * lines.len() as f64).max(0.),
        (true, false) => {
            if longest == 1 {
                3.
            } else {
                0.
            }
        }
        // Long numbers are rarely all of one length.
        (false, true) if are_equally_long && longest > 2 => {
            (0.5 * (lines.len() - 1) as f64).min(2.)
        }
        (false, true) => 0.,
        (false, false) if longest == 1 => 0.,
        (false, false) if block.is_one_line() => 3. + FREE_LENGTH * lines.len() as f64,
        (false, false) => {
            let mixed = if numeric > 0 && numeric < lines.len() { 4. } else { 0. };
            mixed + lines.len() as f64 * if are_equally_long { 1.5 } else { 1. }
        }
    }
}

/// The bits that are saved by giving each of so many columns limits of its own.
pub fn saved_by_columns(values: &[i64], columns: usize) -> f64 {
    let bits = |start: usize, step: usize| {
        let column = || values.iter().skip(start).step_by(step);
        let (low, high) = (column().min().unwrap_or(&0), column().max().unwrap_or(&0));
        // Few values are close together by chance, so limits are taken to start from 1 or below.
        let choices = *high as f64 - *low.min(&1) as f64 + 1.;
        2. + choices.log2() * (column().count() as f64 + 0.5)
    };
    bits(0, 1) - (0..columns).map(|column| bits(column, columns)).sum::<f64>()
}
