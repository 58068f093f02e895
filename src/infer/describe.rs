//! From a layout to its tables.

use super::formula::Formula::{self, Fixed};
use super::layout::{Cases, Layout, Width};
use super::lines::Line;
use super::study::Study;
use super::table::Table;
use super::{Trouble, cells, records, surprise};

/// A wider line is a row of a grid, unless its values are of several kinds.
const MOST_FIELDS: usize = 8;

/// The tables, as far as the notation can say what the best of the layouts does.
pub fn tables(
    layouts: &[Layout],
    samples: &[Vec<Line>],
    is_loose: bool,
) -> (Vec<Table>, Option<Trouble>) {
    let layout = &layouts[0];
    let (sightings, ends) = layout.read(samples).expect("the search has read them");
    let mut study = Study::new(layout, &sightings, is_loose);
    let (mut tables, mut places, mut trouble) = (Vec::new(), Vec::new(), None);
    for (index, seen) in sightings.iter().enumerate() {
        if let Some((_, cases)) = layout.cases.filter(|&(head, _)| head == index) {
            tables.push(of_cases(&study, cases, samples));
        }
        match of_block(&mut study, index) {
            Ok(mut table) => {
                table.doubts.extend(layouts[1..].iter().find_map(|it| rival(&study, it, index)));
                places.extend((0..layout.blocks[index].names()).map(|at| (tables.len(), at)));
                tables.push(table);
            }
            Err(what) => {
                let lines =
                    || seen.iter().flat_map(|it| it.lines.iter().map(|line| (it.sample, line)));
                let first = lines().next();
                let is_odd =
                    |it: &(_, &Line)| first.is_some_and(|first| it.1.words != first.1.words);
                let is_free = layout.blocks[index].width == Width::Free;
                let at = lines().find(is_odd).filter(|_| is_free).or(first);
                let (sample, line) = at.map_or((0, 1), |(sample, line)| (sample, line.number));
                trouble = Some(Trouble {
                    sample,
                    line,
                    why: format!("{what}, and tables cannot say that"),
                });
                tables.truncate(tables.len() - usize::from(index == layout.head()));
                break;
            }
        }
    }
    for (slot, end, limit) in study.needs {
        let (table, at) = places[slot];
        tables[table].fields[at].1.narrow(end, limit);
    }
    let left = ends.iter().find_map(|end| Some((end.sample, end.ahead.first()?.number)));
    let why = "no earlier number says how many lines follow, and the samples differ".to_owned();
    (tables, trouble.or(left.map(|(sample, line)| Trouble { sample, line, why })))
}

fn of_cases(study: &Study, cases: Cases, samples: &[Vec<Line>]) -> Table {
    let mut table = Table::default();
    let count = match cases {
        Cases::Counted(count) => study.written(count, 0),
        _ => {
            let seen = &study.sightings[study.layout.head()];
            let counts = || {
                (0..samples.len())
                    .map(|it| seen.iter().filter(|case| case.sample == it).count() as i64)
            };
            let (low, high) = study.span(counts().min().unwrap_or(1), counts().max().unwrap_or(1));
            format!("{low}..{high}")
        }
    };
    table.keys.push(("cases", count.into()));
    let last = samples[0].last().filter(|_| cases == Cases::Terminated);
    table.keys.extend(last.map(|line| ("end", line.values(false).join(" ").into())));
    table
}

fn of_block(study: &mut Study, index: usize) -> Result<Table, String> {
    let block = study.layout.blocks[index];
    match block.width {
        Width::Of(Fixed(width)) if !block.joined => {
            match record_width(study, index, width as usize) {
                Some(width) => records::describe(study, index, width),
                None => {
                    // The values of a row have no names, so no later limit may use them.
                    let first = study.layout.first_slot(index);
                    study.slots[first..first + block.names()]
                        .iter_mut()
                        .for_each(|it| it.seen = None);
                    cells::describe(study, index)
                }
            }
        }
        Width::Of(_) => cells::describe(study, index),
        Width::Free if block.is_one_line() => cells::describe(study, index),
        Width::Counted(1) => records::counted(study, index),
        _ => Err(format!("this looks like {}", study.in_words(&block))),
    }
}

/// How many values make a record, unless the lines of this fixed width are rather a row or a grid.
fn record_width(study: &Study, index: usize, width: usize) -> Option<usize> {
    let (block, first) = (study.layout.blocks[index], study.layout.first_slot(index));
    if (first..first + block.names()).any(|slot| study.layout.is_size(slot)) {
        return Some(width);
    }
    let all = study.column(index, 0, 1);
    let Some(numbers) = all.numbers() else {
        let has_numbers = (0..width).any(|at| study.column(index, at, width).numbers().is_some());
        let is_grid =
            all.has_characters() && !has_numbers && block.rows.is_fixed() && block.names() == 0;
        return (!is_grid && (width <= MOST_FIELDS || has_numbers)).then_some(width);
    };
    if block.is_one_line() {
        return (width <= 5 && cells::sum(study, index, &numbers).is_none()).then_some(width);
    }
    if !block.rows.is_fixed() {
        return (width <= MOST_FIELDS).then_some(width);
    }
    let values: Vec<_> = numbers.groups.into_iter().flat_map(|(_, values)| values).collect();
    let widths = (2..=width.min(MOST_FIELDS)).filter(|it| width.is_multiple_of(*it));
    let saved = widths.map(|it| (it, surprise::saved_by_columns(&values, it) - 3. * it as f64));
    let best = saved.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, saved)| *saved > 0.);
    best.map(|(width, _)| width).or((width <= 2).then_some(width))
}

/// What another layout has in place of a block, if that is where the two first differ.
fn rival(study: &Study, other: &Layout, index: usize) -> Option<String> {
    let (ours, theirs) = (&study.layout.blocks, other.blocks.get(index)?);
    let is_simple = |it: Formula| it.plain().is_some() || matches!(it, Fixed(..=4));
    let is_notable = theirs.columns().is_some()
        && (theirs.formulas().all(is_simple) || !ours[index].formulas().all(is_simple));
    let starts_cases = |layout: &Layout| layout.cases.filter(|(head, _)| *head <= index);
    let is_first =
        ours[..index] == other.blocks[..index] && starts_cases(study.layout) == starts_cases(other);
    let [ours, theirs] = (is_first && is_notable && ours[index] != *theirs)
        .then_some([&ours[index], theirs])?
        .map(|it| study.in_words(it));
    Some(format!("This is taken to be {ours}, but {theirs} would fit the samples too."))
}
