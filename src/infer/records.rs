//! Describes a line of named values, which may be repeated.

use std::collections::HashSet;

use super::column::{Column, Numbers};
use super::formula::Formula::Fixed;
use super::pairs::{self, Pair};
use super::relations;
use super::study::Study;
use super::table::{Rule, Table, Values};

/// A line of the block holds one record of so many values, or several.
pub fn describe(study: &mut Study, index: usize, width: usize) -> Result<Table, String> {
    let (layout, block) = (study.layout, study.layout.blocks[index]);
    let (first, is_plain) = (layout.first_slot(index), block.names() > 0);
    let columns: Vec<_> = (0..width).map(|at| study.column(index, at, width)).collect();
    let numbers: Vec<_> = columns.iter().map(|column| column.numbers()).collect();
    let free =
        |at: usize| numbers[at].as_ref().filter(|_| !(is_plain && layout.is_size(first + at)));
    let pairs = pairs::find(study, index, &(0..width).map(free).collect::<Vec<_>>());
    if let Some(pair) = pairs.iter().find(|pair| pair.grid.is_some() && !pair.is_unsure) {
        study.origin = Some(pair.origin);
    }
    let names = names(study, index, width, &pairs);

    let mut table = Table::default();
    if let (false, Some(Fixed(whole))) = (is_plain, block.columns()) {
        let per_line = whole / width as i64;
        let rows = study.written(block.rows, 0);
        let count = rows.parse().map_or(rows, |rows: i64| (rows * per_line).to_string());
        if block.rows.is_fixed() && study.sightings[index].len() == 1 {
            table.doubts.push(format!("No number counts these lines. If they go on to the end of the input, write `repeat = \"1..{count}\"`."));
        }
        table.keys.push(("repeat", count.into()));
        table.keys.extend((per_line > 1).then(|| ("per_line", per_line.into())));
    }
    for (at, name) in names.iter().enumerate() {
        let pair = pairs.iter().find(|pair| pair.has(at));
        let values = match (&numbers[at], pair) {
            (None, _) => columns[at].other_values(study)?,
            (Some(numbers), Some(pair)) => pair.values(study, at - pair.at, numbers),
            (Some(numbers), _) if is_plain => of_slot(study, first + at, first, numbers),
            (Some(numbers), _) => {
                let mut bounds = study.bounds(first);
                // An edge's weight has nothing to do with how many edges there are.
                bounds.retain(|&bound| pairs.is_empty() || bound != block.rows);
                numbers.set(study).unwrap_or_else(|| numbers.wary_range(study, &bounds, 4.))
            }
        };
        if is_plain && pair.is_some() {
            (study.slots[first + at].name, study.slots[first + at].seen) = (name.clone(), None);
        }
        table.fields.push((name.clone(), values));
    }
    positions(&mut table, &pairs, study.is_loose);
    if !study.is_loose {
        table.rules.extend(relations::rules(study, index, &names, &numbers, &pairs));
    }
    Ok(table)
}

/// Lines that each hold a count, and then so many values.
pub fn counted(study: &Study, index: usize) -> Result<Table, String> {
    let (block, bounds) =
        (study.layout.blocks[index], study.bounds(study.layout.first_slot(index)));
    let items = study.sightings[index].iter().map(|sighting| {
        (&sighting.known[..], sighting.lines.iter().flat_map(|it| it.split().skip(1)).collect())
    });
    let values = |column: Column| match column.numbers() {
        Some(numbers) => Ok(numbers.wary_range(study, &bounds, 0.)),
        None => column.other_values(study),
    };
    let count = study.column(index, 0, usize::MAX);
    let items = values(Column { groups: items.collect(), weight: count.weight })?;
    let (low, high) = count.numbers().map_or((0, 0), |it| (study.span(it.low, 0).0, it.high));
    let mut table = Table::default();
    table
        .keys
        .extend((!block.is_one_line()).then(|| ("repeat", study.written(block.rows, 0).into())));
    table.fields.push((format!("k{index}"), Values::range(low, high)));
    table.fields.push(("a".into(), Values::Written(format!("{items} times k{index}"))));
    Ok(table)
}

fn names(study: &Study, index: usize, width: usize, pairs: &[Pair]) -> Vec<String> {
    let (first, is_plain) =
        (study.layout.first_slot(index), study.layout.blocks[index].names() > 0);
    let mut names: Vec<String> = Vec::new();
    let mut letters = "abdefghijk".chars().cycle();
    for at in 0..width {
        let letter = match pairs.iter().find(|pair| pair.has(at)) {
            Some(pair) if !pair.may_be_edge() => ['r', 'c'][at - pair.at],
            Some(pair) => ['u', 'v'][at - pair.at],
            None if is_plain => {
                names.push(study.slots[first + at].name.clone());
                continue;
            }
            None => letters.next().unwrap_or('a'),
        };
        let is_free =
            |name: &String| !names.contains(name) && study.slots.iter().all(|it| it.name != *name);
        let numbered = (2..).map(|number| format!("{letter}{number}"));
        names.extend([letter.to_string()].into_iter().chain(numbered).find(is_free));
    }
    names
}

/// The limits of a number on a plain line, whose first slot is given.
fn of_slot(study: &Study, slot: usize, first: usize, numbers: &Numbers) -> Values {
    let (low, high) = study.span(numbers.low, numbers.high);
    let values = || numbers.groups.iter().flat_map(|(_, values)| values);
    if study.is_loose {
        // A size may be small, but not so small that another, such as N-1, is negative.
        let high = if study.layout.is_size(slot) { numbers.high } else { high };
        return Values::range(low, high);
    }
    if study.layout.is_size(slot) {
        let is_telling = low > 2 && values().collect::<HashSet<_>>().len() > 2;
        let is_step = |step: &i64| is_telling && values().all(|value| (value - low) % step == 0);
        let step = [4, 2].into_iter().find(is_step).unwrap_or(1);
        return Values::Range { low: low.to_string(), high: high.to_string(), step };
    }
    // Such as the two ends of a range.
    let is_floor = |&before: &usize| {
        let follows = numbers.groups.iter().all(|(known, values)| known[before] <= Some(values[0]));
        let overlaps = study.slots[before].seen.is_some_and(|(_, most)| most > low);
        before >= first && follows && overlaps && !study.slots[before].is_extent
    };
    if let Some(before) = slot.checked_sub(1).filter(is_floor) {
        return Values::range(format!("max({low}, {})", study.slots[before].name), high);
    }
    let mut bounds = study.bounds(slot);
    bounds.retain(|bound| bound.slots().iter().all(|&it| study.slots[it].is_extent));
    bounds.retain(|&bound| {
        !study.slots[slot].is_extent && (bound.plain().is_some() || study.is_a_size(bound))
    });
    numbers.wary_range(study, &bounds, 0.)
}

fn positions(table: &mut Table, pairs: &[Pair], is_loose: bool) {
    let Some(first) = pairs.first().filter(|pair| pair.grid.is_some()) else { return };
    let names =
        pairs.iter().map(|it| format!("{}, {}", table.fields[it.at].0, table.fields[it.at + 1].0));
    let names: Vec<_> = names.collect();
    table
        .keys
        .push(("position", if let [one] = &names[..] { one.clone().into() } else { names.into() }));
    table.keys.extend((first.origin == 0).then(|| ("origin", 0.into())));
    if first.is_unsure {
        let doubt =
            "No sample shows whether positions count from 0 or from 1, so both ends are left out.";
        table.doubts.push(doubt.into());
    }
    let on = first.on.clone().filter(|_| !is_loose && pairs.iter().all(|pair| pair.on == first.on));
    table.rules.extend(on.map(|on| Rule::new("on", on, "is it always on such a cell")));
}
