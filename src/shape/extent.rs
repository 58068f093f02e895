//! How far each value and size can go, and how far an input takes them.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::choices::Choices;
use super::decimal;
use super::section::first_grid;
use super::{Expression, Filler, Kind, MOST_VALUES, Section, Shape, Style, Table, UNSET, Values};
use crate::random::{self, Rng, Scale};

/// Limits may depend on each other in any way, so they are found by trying the ends of each in
/// many combinations. With this many, a limit that depends on four others is all but never missed.
const PROBES: usize = 4096;

/// The declared limits of a value or size, as far as they can be reached.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Extent {
    pub name: String,
    pub least: i64,
    pub greatest: i64,
    /// It sizes a table, or is a grid's number of cells.
    pub is_size: bool,
    decimals: u32,
}

impl Extent {
    /// One of its values as an input has it. Those of a real number count its last decimal.
    pub fn show(&self, value: i64) -> String {
        decimal::show(value, self.decimals)
    }
}

type Span = Option<(i64, i64)>;

pub struct Survey {
    extents: Vec<Extent>,
    /// What each extent is about: a section, and one of its fields or else its number of cells.
    subjects: Vec<(usize, Option<usize>)>,
    /// Values for every slot, which between them take each size to its greatest.
    pub peaks: Vec<Vec<i64>>,
    fewest_values: usize,
    /// The section that makes an input large, and how many values it can hold.
    largest: Option<(usize, usize)>,
}

/// One choice of the numbers, and of one record for each list.
struct Probe {
    known: Vec<i64>,
    /// For each slot.
    spans: Vec<Span>,
    /// How many values each section holds.
    counts: Vec<usize>,
    total: usize,
}

fn union(span: Span, other: Span) -> Span {
    span.into_iter().chain(other).reduce(|(a, b), (c, d)| (a.min(c), b.max(d)))
}

impl Shape {
    /// Table by table: each named value, each table's cells, and each grid's number of cells.
    pub fn extents(&self) -> &[Extent] {
        &self.survey().extents
    }

    /// The least and greatest that an input has of each extent, if it has any.
    pub fn spans(&self, values: &Values) -> Vec<Option<(i64, i64)>> {
        let span = |&(section, column): &(usize, Option<usize>)| {
            let spans = self.tables_of(values, section).map(|table| match column {
                None => Some((table.values.len() as i64, table.values.len() as i64)),
                Some(column) => {
                    let section = &self.sections[section];
                    let (records, columns) =
                        (table.values.chunks(section.fields.len()), section.columns_from(column));
                    let values = records.flat_map(|record| &record[columns.clone()]);
                    let values = values.filter(|&&value| value != UNSET);
                    values.fold(None, |span, &value| union(span, Some((value, value))))
                }
            });
            spans.fold(None, union)
        };
        self.survey().subjects.iter().map(span).collect()
    }

    /// `Less` for an input as small as any, and `Greater` if its main table is as large as any.
    pub fn bulk(&self, values: &Values) -> Ordering {
        let survey = self.survey();
        let is_full = |(section, most)| {
            self.tables_of(values, section).any(|table| table.values.len() >= most)
        };
        match survey.largest {
            _ if values.count() <= survey.fewest_values => Ordering::Less,
            Some(largest) if is_full(largest) => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }

    /// The widest limits of a named number, a record's field, or a named table's cells.
    pub fn limits(&self, name: &str) -> RangeInclusive<i64> {
        // A survey takes longer than all the rest of one `gen`, and a plain number needs none.
        let lines = self.sections.iter().filter(|section| !section.has_cells());
        let field = lines.flat_map(|section| &section.fields).find(|field| field.name == name);
        if let Some(field) = field.filter(|field| field.domain.slots().is_empty()) {
            return self.widest[field.slot].clone();
        }
        let is_it = |&(section, column): &(usize, Option<usize>)| {
            let section = &self.sections[section];
            column.is_some_and(|column| match section.has_cells() {
                true => section.name.as_deref() == Some(name),
                false => section.fields[column].name == name,
            })
        };
        let found = self.survey().subjects.iter().position(is_it);
        let extent = &self.extents()[found.unwrap_or_else(|| panic!("the shape has no `{name}`"))];
        extent.least..=extent.greatest
    }

    fn tables_of<'v>(&self, values: &'v Values, section: usize) -> impl Iterator<Item = &'v Table> {
        let stride = if section < self.head { usize::MAX } else { self.case_length() };
        values.0.iter().skip(section).step_by(stride)
    }

    pub(super) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let mut rng = random::stream(0, 0);
            let probes: Vec<_> =
                (0..PROBES).filter_map(|number| self.probe(number, &mut rng)).collect();
            let (subjects, extents) = self.extents_of(&probes);
            let most =
                |index: usize| probes.iter().map(|probe| probe.counts[index]).max().unwrap_or(0);
            let varying = |index: usize| {
                let sides = self.sections[index].sides.iter();
                sides.filter(|side| !matches!(side, Expression::Number(_))).count()
            };
            let largest = (0..self.sections.len()).filter(|&index| varying(index) > 0);
            let largest = largest.max_by_key(|&index| (varying(index), most(index)));
            Survey {
                extents,
                subjects,
                peaks: self.peaks(&probes),
                fewest_values: probes.iter().map(|probe| probe.total).min().unwrap_or(0),
                largest: largest.map(|index| (index, most(index))),
            }
        })
    }

    fn extents_of(&self, probes: &[Probe]) -> (Vec<(usize, Option<usize>)>, Vec<Extent>) {
        let (mut subjects, mut extents) = (Vec::new(), Vec::<Extent>::new());
        for (index, section) in self.sections.iter().enumerate() {
            let label = self.label(index);
            let columns = (0..section.fields.len())
                .filter(|&at| !section.fields[at].is_later_item())
                .map(Some);
            for column in columns.chain((section.kind == Kind::Grid).then_some(None)) {
                let field = column.map(|column| &section.fields[column]);
                let spans = probes.iter().map(|probe| match field {
                    Some(field) => probe.spans[field.slot],
                    None => Some((probe.counts[index] as i64, probe.counts[index] as i64)),
                });
                let Some((least, greatest)) = spans.fold(None, union) else { continue };
                let is_shared = |name: &str| {
                    let fields = self.sections.iter().flat_map(|section| &section.fields);
                    fields.filter(|other| other.name == name && !other.is_later_item()).count() > 1
                };
                let mut name = match field {
                    None => format!("the number of cells of {label}"),
                    Some(_) if section.has_cells() => format!("a value of {label}"),
                    Some(field) if is_shared(&field.name) => format!("{} of {label}", field.name),
                    Some(field) => field.name.clone(),
                };
                while extents.iter().any(|extent| extent.name == name) {
                    name.push('\'');
                }
                subjects.push((index, column));
                extents.push(Extent {
                    name,
                    least,
                    greatest,
                    is_size: field.is_none_or(|field| field.is_size),
                    decimals: field.map_or(0, |field| field.domain.decimals),
                });
            }
        }
        (subjects, extents)
    }

    fn peaks(&self, probes: &[Probe]) -> Vec<Vec<i64>> {
        let fields = self.sections.iter().flat_map(|section| &section.fields);
        let scaled: Vec<_> =
            fields.filter(|field| field.is_scaled).map(|field| field.slot).collect();
        let mut peaks = Vec::new();
        for slot in scaled.iter().map(Some).chain([None]) {
            let height = |probe: &&Probe| {
                let sum: i128 = scaled.iter().map(|&slot| i128::from(probe.known[slot])).sum();
                (slot.map(|&slot| probe.known[slot]), probe.total, sum)
            };
            let mut peak = self.nothing_known();
            if let Some(probe) = probes.iter().max_by_key(height) {
                scaled.iter().for_each(|&slot| peak[slot] = probe.known[slot]);
            }
            if !peaks.contains(&peak) {
                peaks.push(peak);
            }
        }
        peaks
    }

    /// The first probe takes every upper limit, and the second every lower one.
    fn probe(&self, number: usize, rng: &mut Rng) -> Option<Probe> {
        let (mut known, mut spans) = (self.nothing_known(), vec![None; self.widest.len()]);
        let (mut sides, mut filler) = (Vec::new(), Filler::new(Style::Uniform, Scale::FULL, rng));
        let choose = |filler: &mut Filler, _, choices: Choices| match if number < 2 {
            number * 3
        } else {
            filler.rng.random_range(0..9)
        } {
            0..3 => choices.high,
            3..6 => choices.low,
            6 => choices.moved(choices.high, -1),
            7 => choices.moved(choices.low, 1),
            _ => choices.any(filler.rng),
        };
        for section in &self.sections {
            let [rows, columns] = section.measure(&known, &mut { MOST_VALUES })?;
            sides.push(Table { rows, columns, values: Vec::new() });
            if rows * columns == 0 {
                continue;
            }
            if section.has_cells() {
                spans[section.fields[0].slot] = Some(section.cell_span(rows * columns, &known)?);
            } else {
                section.fit_record(&mut vec![UNSET; columns], &mut known, &mut filler, choose)?;
                section.fields.iter().filter(|field| !field.is_absent(&known)).for_each(|field| {
                    spans[field.slot] = Some((known[field.slot], known[field.slot]))
                });
            }
        }
        for (index, section) in self.sections.iter().enumerate() {
            if !self.can_lie(index, &sides, &known) {
                section
                    .records
                    .positions
                    .iter()
                    .flatten()
                    .for_each(|&at| spans[section.fields[at].slot] = None);
            }
        }
        let counts: Vec<_> = sides.iter().map(|table| table.rows * table.columns).collect();
        let (head, case) = counts.split_at(self.head);
        let total = case
            .iter()
            .sum::<usize>()
            .saturating_mul(self.case_count(&known)?)
            .saturating_add(head.iter().sum());
        (total <= MOST_VALUES).then_some(Probe { known, spans, counts, total })
    }

    /// Whether a section's positions lie where the grid can have the value that they must be on.
    fn can_lie(&self, index: usize, sides: &[Table], known: &[i64]) -> bool {
        let (section, part) = (&self.sections[index], self.part_of(index));
        let Some((on, grid)) = section.records.on.zip(first_grid(self.sections_of(part))) else {
            return true;
        };
        let grid = self.part(part).start + grid;
        section.records.positions.iter().all(|&position| {
            let place = section.records.place(&known[section.fields[0].slot..], position);
            sides[grid].index_of(place).is_some_and(|at| {
                self.sections[grid]
                    .cells
                    .fixing(&sides[grid], at, known)
                    .is_none_or(|fixed| fixed.1 == on)
            })
        })
    }
}

impl Section {
    /// The least and greatest that one of so many cells can be, unless they cannot be filled.
    fn cell_span(&self, count: usize, known: &[i64]) -> Span {
        let Choices { mut low, mut high, .. } = self.fields[0].domain.now(known);
        if let Some(sum) = self.cells.sum.as_ref().map(|sum| sum.now(known)) {
            let others = |each: i64| each.saturating_mul(count as i64 - 1);
            (low, high) = (
                low.max(sum.low.saturating_sub(others(high))),
                high.min(sum.high.saturating_sub(others(low))),
            );
        }
        (low <= high).then_some((low, high))
    }
}
