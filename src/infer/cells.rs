//! Describes a row or a grid.

use std::collections::HashSet;

use super::column::{Numbers, all_differ, chance_of_distinct, chance_of_order};
use super::formula::Formula::Fixed;
use super::maps::{self, Grid};
use super::study::{Study, UNLIKELY};
use super::table::{End, Rule, Table, Values};

/// Rules are only proposed here, with an eye to chance. The shape decides whether they hold.
pub fn describe(study: &mut Study, index: usize) -> Result<Table, String> {
    let block = study.layout.blocks[index];
    let (column, first_slot) = (study.column(index, 0, 1), study.layout.first_slot(index));
    let numbers = column.numbers();
    let values = match &numbers {
        None => match column.other_values(study)? {
            values if values.to_string().ends_with('}') => {
                return Err("this looks like a line of words that differ in length".into());
            }
            values => values,
        },
        Some(numbers) => {
            let bounds = if block.joined { Vec::new() } else { study.bounds(first_slot) };
            match numbers.set(study) {
                _ if block.joined && study.is_loose => Values::range(numbers.low.min(1), 9),
                values => values.unwrap_or_else(|| numbers.wary_range(study, &bounds, 4.)),
            }
        }
    };
    let columns = block.columns().map(|it| study.written(it, 0)).unwrap_or_else(|| {
        let lengths = || column.groups.iter().map(|(_, cells)| cells.len() as i64);
        let (low, high) = study.span(lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
        format!("{low}..{high}")
    });
    let rows = study.written(block.rows, 0);
    let mut table = Table::default();
    table.keys.push(match block.is_one_line() {
        true => ("row", columns.clone().into()),
        false => ("grid", format!("{rows} by {columns}").into()),
    });
    let are_characters = numbers.is_none() && column.has_characters();
    table.keys.extend((block.joined != are_characters).then(|| ("spaces", (!block.joined).into())));
    table.fields.push((String::new(), values));
    if study.is_loose {
        return Ok(table);
    }

    let sightings = study.sightings[index].iter().zip(&column.groups).zip(study.fresh(index));
    let grids =
        sightings.filter(|(_, is_fresh)| *is_fresh).map(|((sighting, (known, cells)), _)| {
            let rows = sighting.lines.len();
            Grid { known, cells, rows, columns: cells.len() / rows }
        });
    let grids: Vec<_> = grids.collect();
    let rules = &mut table.rules;
    if let Some(numbers) = &numbers {
        rules.extend(sum(study, index, numbers));
        rules.extend(of_amounts(study, index, &grids, numbers, &table.fields[0].1));
    }
    if !block.is_one_line() {
        rules.extend(maps::rules(study, index, &grids, &column));
    }
    Ok(table)
}

/// For a short line of counts, such as how many operators there are of each kind.
pub fn sum(study: &Study, index: usize, numbers: &Numbers) -> Option<Rule> {
    let block = study.layout.blocks[index];
    let sum = |values: &[i64]| values.iter().try_fold(0i64, |sum, it| sum.checked_add(*it));
    let sums: HashSet<_> = numbers.groups.iter().map(|(_, values)| sum(values)).collect();
    let is_short = block.is_one_line() && matches!(block.columns(), Some(Fixed(3..)));
    let mut bounds = study.bounds(study.layout.first_slot(index)).into_iter();
    let total = bounds.find(|bound| {
        is_short
            && sums.len() > 1
            && numbers.groups.iter().all(|it| sum(&it.1) == bound.value(it.0))
    })?;
    Some(Rule::new("sum", study.written(total, 0), "do the values add up to this"))
}

fn of_amounts(
    study: &mut Study,
    index: usize,
    grids: &[Grid],
    numbers: &Numbers,
    values: &Values,
) -> Vec<Rule> {
    let block = study.layout.blocks[index];

    let chance = |count| chance_of_distinct(count, numbers.choices());
    let is_sorted = |grid: &Grid| grid.cells.iter().map(|it| it.parse::<i64>().ok()).is_sorted();
    let mut rules = Vec::new();
    // Samples are often just 1, 2, 3, which is in order and all different for no reason.
    let counts_up = |grid: &&Grid| {
        let values: Vec<i64> = grid.cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    };
    let telling = || grids.iter().filter(|grid| !counts_up(grid));
    let of_all = |chance: &dyn Fn(&Grid) -> f64| telling().map(chance).product::<f64>();
    if block.is_one_line()
        && numbers.low < numbers.high
        && grids.iter().all(is_sorted)
        && of_all(&|grid| chance_of_order(grid.cells.len())) < UNLIKELY / 5.
    {
        rules.push(Rule::new("sorted", true, "are the values in rising order"));
    }
    if grids.iter().all(|grid| all_differ(grid.cells))
        && of_all(&|grid| chance(grid.cells.len())) < 2. * UNLIKELY
    {
        rules.push(Rule::new("distinct", true, "do all values differ"));
        if let (true, Some(length), Values::Range { high, .. }) =
            (block.is_one_line(), block.columns(), values)
        {
            let bounds = study.bounds(study.layout.first_slot(index));
            if let Some(bound) = bounds.into_iter().find(|it| *high == study.written(*it, 0)) {
                study.limit(
                    length,
                    &bound.slots(),
                    End::High,
                    study.written(bound, 1 - numbers.low),
                );
            }
        }
    } else if grids.iter().all(|grid| grid.cells.chunks(grid.columns).all(all_differ))
        && of_all(&|grid| chance(grid.columns).powi(grid.rows as i32)) < UNLIKELY / 10.
    {
        rules.push(Rule::new("distinct", "in each row", "do the values of a row all differ"));
    }
    rules
}
