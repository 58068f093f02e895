//! Two neighbouring values that are a cell of the grid, or the ends of an edge or a range.

use super::column::Numbers;
use super::formula::{Formula, Known};
use super::study::Study;
use super::table::Values;

/// What it takes to state two fixed ranges, less what it takes to name a frame.
const FIXED_BITS: f64 = 8.;

#[derive(Clone)]
pub struct Pair {
    /// The first of its two columns.
    pub at: usize,
    pub sides: [Formula; 2],
    pub origin: i64,
    /// The block of the grid that it lies on.
    pub grid: Option<usize>,
    /// The value of every cell that it names.
    pub on: Option<String>,
    /// Whether it could as well be counted from 0.
    pub is_unsure: bool,
}

/// The pairs among a block's columns, from the left. `None` is a column that cannot be in one.
pub fn find(study: &Study, index: usize, columns: &[Option<&Numbers>]) -> Vec<Pair> {
    let (mut pairs, mut at) = (Vec::<Pair>::new(), 0);
    while at + 1 < columns.len() {
        let pair =
            columns[at].zip(columns[at + 1]).and_then(|(a, b)| best(study, index, at, [a, b]));
        let is_alike = |pair: &Pair| {
            pairs.first().is_none_or(|it| it.sides == pair.sides && it.origin == pair.origin)
        };
        let pair = pair.filter(is_alike);
        at += if pair.is_some() { 2 } else { 1 };
        pairs.extend(pair);
    }
    let is_unsure = pairs.iter().all(|pair| pair.is_unsure);
    pairs.iter_mut().for_each(|pair| pair.is_unsure = is_unsure);
    pairs
}

fn best(study: &Study, index: usize, at: usize, both: [&Numbers; 2]) -> Option<Pair> {
    let fixed = |it: &Numbers| it.evidence() * (it.high as f64 - it.low.min(1) as f64 + 1.).log2();
    // A record's pair usually comes first.
    let is_late = at % 2 == 1 && study.layout.blocks[index].names() == 0;
    let fixed_bits = fixed(both[0]) + fixed(both[1]) + FIXED_BITS - if is_late { 3. } else { 0. };
    let mut rated = Vec::new();
    for (sides, grid, frame_bits) in frames(study, index, at) {
        for origin in [1, 0].into_iter().filter(|&it| study.origin.is_none_or(|known| known == it))
        {
            let bits = |side: usize| {
                both[side]
                    .bits_within(origin, |known| sides[side].value(known)?.checked_add(origin - 1))
            };
            let Some((first, second)) = bits(0).zip(bits(1)) else { continue };
            let on = grid.and_then(|grid| underfoot(study, grid, both, origin));
            let bits = first + second + frame_bits - if on.is_some() { 1. } else { 0. };
            rated.push((bits, Pair { at, sides, origin, grid, on, is_unsure: false }));
        }
    }
    let (bits, mut pair) = rated.iter().min_by(|a, b| a.0.total_cmp(&b.0))?.clone();
    let is_rival =
        |it: &&(f64, Pair)| it.0 == bits && it.1.grid.is_some() && it.1.sides == pair.sides;
    pair.is_unsure = rated.iter().filter(is_rival).count() > 1 && !study.is_loose;
    (bits < fixed_bits).then_some(pair)
}

/// The sides that a pair may lie within, with the grid that has them, and their bits.
fn frames(study: &Study, index: usize, at: usize) -> Vec<([Formula; 2], Option<usize>, f64)> {
    let (layout, block) = (study.layout, study.layout.blocks[index]);
    let first = layout.first_slot(index);
    let visible = first + if block.names() > 0 { at } else { 0 };
    let part =
        if index < layout.head() { 0..layout.head() } else { layout.head()..layout.blocks.len() };
    let is_grid = |&it: &usize| {
        !layout.blocks[it].is_one_line()
            && layout.blocks[it].columns().is_some_and(|it| !it.is_fixed())
    };
    if let Some(grid) = part.into_iter().find(is_grid) {
        let sides: Vec<_> = layout.blocks[grid].formulas().collect();
        let is_known = sides.iter().flat_map(|side| side.slots()).all(|slot| slot < visible);
        return Vec::from_iter(is_known.then_some(([sides[0], sides[1]], Some(grid), 0.)));
    }
    let mut slots = study.integers(first);
    slots.retain(|&slot| study.slots[slot].name != "T");
    let mut frames = Vec::new();
    for &a in &slots {
        // A board's size that nothing else explains.
        let bits = if study.slots[a].is_extent && !layout.is_size(a) { -4. } else { 1. };
        // N points are not limited by N, but N edges may be.
        let counts_them = block.rows == Formula::of(a);
        frames.push((
            [Formula::of(a); 2],
            None,
            if counts_them { 7.5 } else { bits + 0.1 * a as f64 },
        ));
        let others = slots.iter().filter(|&&b| a != b && !layout.is_size(a) && !layout.is_size(b));
        frames
            .extend(others.map(|&b| {
                ([a, b].map(Formula::of), None, bits + if b == a + 1 { 1. } else { 3. })
            }));
    }
    frames
}

/// The value of the cells that a pair names, if it is always the same, and looks like floor.
fn underfoot(
    study: &Study,
    grid: usize,
    [rows, columns]: [&Numbers; 2],
    origin: i64,
) -> Option<String> {
    let joined = study.layout.blocks[grid].joined;
    let mut cells = Vec::new();
    for ((grid, rows), columns) in
        study.sightings[grid].iter().zip(&rows.groups).zip(&columns.groups)
    {
        for (row, column) in rows.1.iter().zip(&columns.1).take(100) {
            let line = grid.lines.get((row - origin) as usize)?;
            cells.push(*line.values(joined).get((column - origin) as usize)?);
        }
    }
    let first = *cells.first()?;
    (["0", "."].contains(&first) && cells.iter().all(|cell| *cell == first)).then(|| first.into())
}

impl Pair {
    pub fn may_be_edge(&self) -> bool {
        self.grid.is_none() && self.sides[0] == self.sides[1]
    }

    pub fn has(&self, column: usize) -> bool {
        (self.at..self.at + 2).contains(&column)
    }

    pub fn values(&self, study: &Study, side: usize, numbers: &Numbers) -> Values {
        let bits = |less| {
            let last =
                |known: &Known| self.sides[side].value(known)?.checked_add(self.origin - less);
            numbers.bits_within(self.origin, last)
        };
        // Such as the gaps between N lines.
        let stops_short = bits(1).zip(bits(2)).is_some_and(|(all, short)| all - short > 4.);
        let less = if self.is_unsure || (stops_short && !study.is_loose && !self.may_be_edge()) {
            2
        } else {
            1
        };
        Values::range(self.origin, study.written(self.sides[side], self.origin - less))
    }
}
