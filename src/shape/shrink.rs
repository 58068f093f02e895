//! What makes one input smaller than another, and the edits that may make it so.

use std::collections::BTreeMap;
use std::ops::Range;

use super::choices::Choices;
use super::resize::Resize;
use super::{Expression, Kind, Run, Shape, UNSET, Values};

/// Of each kind in one pass. Finer edits come within reach as the input shrinks.
const MOST_EDITS: usize = 2048;
/// Up to this many values, inputs that are otherwise as small are put in order too.
const FEW_VALUES: usize = 256;

pub struct Edit(Change);

enum Change {
    Cut(Resize),
    /// Gives a run of a table's values one value.
    Set {
        table: usize,
        places: Range<usize>,
        value: i64,
    },
    /// Changes every `from` in some tables, except a size.
    Replace {
        tables: Range<usize>,
        from: i64,
        to: i64,
    },
    /// Takes one item out of a list or word within a line.
    Drop {
        table: usize,
        at: usize,
    },
    /// Exchanges two cells or records, which are `width` values long.
    Swap {
        table: usize,
        places: [usize; 2],
        width: usize,
    },
}

/// What a shrinker may try to remove from `0..length`: halves, quarters and so on to single items.
pub fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length.div_ceil(2) as u64).flat_map(move |width| {
        let width = width as usize;
        (0..length).step_by(width).rev().map(move |at| at..length.min(at + width))
    })
}

fn halvings(first: u64) -> impl Iterator<Item = u64> {
    std::iter::successors((first > 0).then_some(first), |&last| {
        (last > 1).then(|| last.div_ceil(2))
    })
}

impl Run<'_> {
    fn distance(&self, value: i64) -> u64 {
        self.choices.rank(value).abs_diff(self.choices.rank(self.plainest))
    }

    /// Makes all the cells plain, or a run of them.
    fn fills(&self, cells: &[i64]) -> impl Iterator<Item = Change> {
        let (table, value) = (self.table, self.plainest);
        let wide =
            [self.places.clone()].into_iter().chain(runs(cells.len())).filter(|run| run.len() > 1);
        wide.filter(move |run| cells[run.clone()].iter().any(|&cell| cell != value))
            .map(move |places| Change::Set { table, places, value })
    }

    /// Values between this one and the plainest, boldest first.
    fn plainer(&self, value: i64) -> impl Iterator<Item = i64> + use<'_> {
        let (rank, falls, choices) =
            (self.choices.rank(value), value > self.plainest, self.choices);
        let steps = halvings(self.distance(value));
        steps.map(move |step| choices.nth(if falls { rank - step } else { rank + step }))
    }
}

impl Shape {
    /// Compared from the left: how many values there are, how far they are from the plainest,
    /// and for a small input each one's own distance.
    pub fn size(&self, values: &Values) -> Vec<u64> {
        let mut size = vec![values.count() as u64, 0];
        let is_small = values.count() <= FEW_VALUES;
        self.visit(values, |run| {
            for &value in &values.0[run.table].values[run.places.clone()] {
                let distance = run.distance(value);
                size[1] = size[1].saturating_add(distance);
                size.extend(
                    is_small.then(|| distance.saturating_mul(2) | u64::from(value < run.plainest)),
                );
            }
        });
        size
    }

    /// Proposals for the shrinker, boldest first. Some give an input that is no smaller.
    pub fn edits(&self, values: &Values) -> Vec<Edit> {
        let [mut cuts, mut crossed, mut fills, mut lowerings] = [const { Vec::new() }; 4];
        // For each value: the table of each place that holds it, and plainer values.
        let mut found: BTreeMap<i64, (Vec<usize>, Vec<i64>)> = BTreeMap::new();
        self.visit(values, |run| {
            let (table, all) = (run.table, &values.0[run.table].values);
            if self.section(table).kind == Kind::Line && cuts.len() < 4 * MOST_EDITS {
                self.cuts(values, (table, run.places.start), run.choices, &mut cuts, &mut crossed);
            }
            let at = run.places.start;
            if run.field.length_slot().is_some() && all[at] != UNSET && fills.len() < MOST_EDITS {
                fills.push(Change::Drop { table, at });
            }
            if run.places.len() > 1 && fills.len() < MOST_EDITS {
                fills.extend(run.fills(all).take(MOST_EDITS));
            }
            for at in run.places.clone().filter(|&at| !run.field.is_size && all[at] != run.plainest)
            {
                if lowerings.len() >= 2 * MOST_EDITS {
                    break;
                }
                let set = |value| Change::Set { table, places: at..at + 1, value };
                lowerings.extend(run.plainer(all[at]).map(set));
                let first = || (Vec::new(), run.plainer(all[at]).collect());
                found.entry(all[at]).or_insert_with(first).0.push(table);
            }
        });
        let replacements = found.iter().rev().flat_map(|(&from, (holders, plainer))| {
            let groups = holders.chunk_by(usize::eq);
            let everywhere = (groups.clone().count() > 1).then_some(0..values.0.len());
            let each = groups.filter(|group| group.len() > 1).map(|group| group[0]..group[0] + 1);
            everywhere.into_iter().chain(each).flat_map(move |tables| {
                plainer.iter().map(move |&to| Change::Replace { tables: tables.clone(), from, to })
            })
        });
        let bold =
            cuts.into_iter().chain(crossed).chain(fills).chain(replacements.take(MOST_EDITS));
        bold.chain(lowerings).chain(self.swaps(values)).map(Edit).collect()
    }

    /// Lowers a number and takes out what it sized. `crossed` cuts take other columns than rows.
    fn cuts(
        &self,
        values: &Values,
        number: (usize, usize),
        choices: Choices,
        cuts: &mut Vec<Change>,
        crossed: &mut Vec<Change>,
    ) {
        let slot = self.section(number.0).fields[number.1].slot;
        let mut known = self.known_at(&values.0, number.0);
        let (old, sides) = (known[slot], self.sides_using(slot));
        let uses = |side: &Expression| side.slots().contains(&slot);
        let is_square = self.sections.iter().any(|section| {
            section.sides.iter().all(uses)
                || section.records.positions.iter().any(|position| {
                    position.iter().all(|&column| uses(&section.fields[column].domain.high))
                })
        });
        for side in sides {
            let mut length = |value| {
                known[slot] = value;
                side.value(&known).clamp(0, i32::MAX.into()) as usize
            };
            let (of, limit) = (length(old), cuts.len() + MOST_EDITS);
            for step in halvings(choices.rank(old)) {
                let value = choices.nth(choices.rank(old) - step);
                let left = length(value).min(of);
                // Short sides are cut everywhere, and long ones at whole multiples of the cut.
                let stride = if left == of {
                    of + 1
                } else if of <= 16 {
                    1
                } else {
                    of - left
                };
                let starts = || [left].into_iter().chain((0..left).step_by(stride).rev());
                let cut = |start| Change::Cut(Resize { number, value, start, of, copies: false });
                cuts.extend(starts().map(|at| cut([at, at])).take(limit - cuts.len()));
                if is_square && (step == 1 || left <= 2 * stride) {
                    let pairs = starts().flat_map(|row| starts().map(move |column| [row, column]));
                    let room = MOST_EDITS.saturating_sub(crossed.len());
                    crossed.extend(pairs.filter(|[row, column]| row != column).map(cut).take(room));
                }
            }
        }
    }

    /// Moves a plainer cell or record before its neighbour.
    fn swaps(&self, values: &Values) -> Vec<Change> {
        let mut swaps = Vec::new();
        if values.count() > FEW_VALUES {
            return swaps;
        }
        let mut distances: Vec<_> =
            values.0.iter().map(|table| vec![0; table.values.len()]).collect();
        self.visit(values, |run| {
            for at in run.places.clone() {
                distances[run.table][at] = run.distance(values.0[run.table].values[at]);
            }
        });
        for (table, distances) in distances.iter().enumerate() {
            let (section, columns) = (self.section(table), values.0[table].columns);
            let width = section.fields.len();
            let gaps = [width, columns].into_iter().take(if width == columns { 1 } else { 2 });
            for places in gaps
                .flat_map(|gap| (0..distances.len()).step_by(width).map(move |at| [at, at + gap]))
            {
                if let [Some(first), Some(second)] = places.map(|at| distances.get(at..at + width))
                    && second < first
                {
                    swaps.push(Change::Swap { table, places, width });
                }
            }
        }
        swaps
    }

    /// `None` if the rules cannot be met after the edit.
    pub fn apply(&self, values: &Values, edit: &Edit) -> Option<Values> {
        let mut tables = match &edit.0 {
            Change::Cut(resize) => self.resize(values, resize)?,
            _ => values.0.clone(),
        };
        match edit.0 {
            Change::Cut(_) => {}
            Change::Set { table, ref places, value } => {
                tables[table].values[places.clone()].fill(value)
            }
            Change::Replace { tables: ref range, from, to } => {
                for index in range.clone() {
                    let fields = self.section(index).fields.iter().cycle();
                    for (value, field) in tables[index].values.iter_mut().zip(fields) {
                        if *value == from && !field.is_size {
                            *value = to;
                        }
                    }
                }
            }
            Change::Drop { table, at } => {
                let (section, columns) = (self.section(table), tables[table].columns);
                let (record, column) = (tables[table].row_mut(at / columns), at % columns);
                record[section.columns_from(column)].rotate_left(1);
                record[section.fields[column].length_slot()? - section.fields[0].slot] -= 1;
            }
            Change::Swap { table, places: [first, second], width } => {
                (0..width).for_each(|at| tables[table].values.swap(first + at, second + at));
            }
        }
        self.fit_plainly(tables)
    }
}
