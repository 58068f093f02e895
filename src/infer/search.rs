//! Looks for the least surprising layouts that read every sample, cheapest first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::formula::Formula::{self, Fixed};
use super::layout::{Block, Cases, Cursor, Layout, Width};
use super::lines::Line;
use super::surprise;

/// A layout that is at most this many bits more surprising than the best is a rival to it.
const RIVAL_BITS: f64 = 1.6;
const MOST_STEPS: usize = 4000;
const MOST_ATTEMPTS: usize = 50_000;
const MOST_BLOCKS: usize = 14;
/// So many layouts that reach the same lines are taken further.
const MOST_VISITS: usize = 16;
/// Sizes are sought among the last so many numbers.
const MOST_SLOTS: usize = 12;
/// SWEA often has this many cases, and no line that says so.
const USUAL_CASES: i64 = 10;

/// The start of a layout. It has read the head of each sample, and a part of its first case.
#[derive(Clone)]
struct Attempt<'a> {
    layout: Layout,
    cursors: Vec<Cursor<'a>>,
    bits: f64,
}

/// The best layout and then its rivals. If none reads every sample to its end, a good start.
pub fn layouts<'a>(samples: &'a [Vec<Line<'a>>]) -> Vec<Layout> {
    let start = Attempt { layout: Layout::default(), cursors: Cursor::starts(samples), bits: 0. };
    let (mut best_start, mut attempts) = (start.clone(), vec![Some(start)]);
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let (mut visits, mut steps) = (HashMap::new(), 0);
    let (mut whole, mut least) = (Vec::new(), f64::INFINITY);
    while let Some(attempt) = queue.pop().and_then(|Reverse((_, index))| attempts[index].take()) {
        let places: Vec<_> = attempt.cursors.iter().map(|cursor| cursor.ahead.len()).collect();
        let kind = attempt.layout.cases.map(|(head, it)| (head, std::mem::discriminant(&it)));
        let visits = visits.entry((places, kind)).or_insert(0);
        *visits += 1;
        if *visits > MOST_VISITS {
            continue;
        }
        steps += 1;
        if steps > MOST_STEPS || attempts.len() > MOST_ATTEMPTS || attempt.bits > least + RIVAL_BITS
        {
            break;
        }
        if let Some(bits) = attempt.as_whole(samples) {
            least = least.min(bits);
            whole.push((bits, attempt.layout.clone()));
        }
        for next in attempt.longer().into_iter().filter(|next| next.bits <= least + RIVAL_BITS) {
            // The bits of numbers that are not negative are in the same order as they are.
            queue.push(Reverse((next.bits.to_bits(), attempts.len())));
            attempts.push(Some(next));
        }
        if attempt.layout.cases.is_none() && attempt.promise() > best_start.promise() {
            best_start = attempt;
        }
    }
    whole.retain(|(bits, _)| *bits <= least + RIVAL_BITS);
    whole.sort_by(|a, b| a.0.total_cmp(&b.0));
    match whole.is_empty() {
        true => vec![best_start.layout],
        false => whole.into_iter().map(|(_, layout)| layout).collect(),
    }
}

impl<'a> Attempt<'a> {
    fn promise(&self) -> f64 {
        let left: usize = self.cursors.iter().map(|cursor| cursor.ahead.len()).sum();
        -6. * left as f64 / self.cursors.len() as f64 - self.bits
    }

    /// How surprising the layout is, if it reads all of every sample as it stands.
    fn as_whole(&self, samples: &'a [Vec<Line<'a>>]) -> Option<f64> {
        let at_end = |cursors: &[Cursor]| cursors.iter().all(|cursor| cursor.ahead.is_empty());
        let may_be = match self.layout.cases {
            Some((head, _)) => head < self.layout.blocks.len(),
            None => at_end(&self.cursors),
        };
        let (sightings, ends) = may_be.then(|| self.layout.read(samples))??;
        let is_seen = sightings.iter().all(|seen| seen.iter().any(|it| !it.lines.is_empty()));
        (is_seen && at_end(&ends)).then(|| surprise::of_whole(&self.layout, &sightings))
    }

    /// With one more block, or with the cases beginning here.
    fn longer(&self) -> Vec<Self> {
        let Some(leader) = self.cursors.iter().find(|cursor| !cursor.ahead.is_empty()) else {
            return Vec::new();
        };
        let is_integer = |&slot: &usize| self.cursors.iter().all(|it| it.known[slot].is_some());
        let count = leader.known.len();
        let slots: Vec<_> = (count.saturating_sub(MOST_SLOTS)..count).filter(is_integer).collect();
        let blocks = self.blocks(leader, &Formula::all(&slots)).into_iter();
        let cases = self.cases(&slots).into_iter().map(|cases| {
            let mut next = self.clone();
            next.bits += surprise::of_cases(&self.layout, cases);
            next.layout.cases = Some((self.layout.blocks.len(), cases));
            next
        });
        blocks.filter_map(|block| self.with(block)).chain(cases).collect()
    }

    fn with(&self, block: Block) -> Option<Self> {
        let fits = |cursor| block.lines_at(cursor).is_some();
        if self.layout.blocks.len() == MOST_BLOCKS || !self.cursors.iter().all(fits) {
            return None;
        }
        let mut next = self.clone();
        let sightings = next.cursors.iter_mut().map(|cursor| cursor.pass(&block));
        let sightings = sightings.collect::<Option<Vec<_>>>()?;
        next.bits += surprise::of_block(&self.layout, &block, &sightings);
        next.layout.blocks.push(block);
        sightings.iter().any(|sighting| !sighting.lines.is_empty()).then_some(next)
    }

    /// The blocks that may fit here.
    fn blocks(&self, leader: &Cursor, formulas: &[Formula]) -> Vec<Block> {
        let runs = |joined: bool| {
            let lines = self.cursors.iter().filter_map(|cursor| cursor.ahead.first());
            lines.map(move |line| line.alike[usize::from(joined)] as i64).min().unwrap_or(0)
        };
        // A run of lines may end with a line that belongs to the next block.
        let mut fixed = vec![runs(false), runs(false) - 1, runs(true), leader.ahead.len() as i64];
        fixed.retain(|&rows| rows >= 3);
        fixed.sort_unstable();
        fixed.dedup();
        let mut blocks = Vec::new();
        for rows in [1].into_iter().chain(fixed).map(Fixed).chain(formulas.iter().copied()) {
            let wanted = |cursor: &Cursor| usize::try_from(rows.value(&cursor.known)?).ok();
            let taken = self.cursors.iter().map(|it| Some((it, it.ahead.get(..wanted(it)?)?)));
            let taken: Vec<_> = match rows {
                // A row may be empty, and so not be there at all.
                Fixed(1) => {
                    self.cursors.iter().filter_map(|it| Some((it, it.ahead.get(..1)?))).collect()
                }
                _ => taken.collect::<Option<_>>().unwrap_or_default(),
            };
            let Some(&(cursor, [first, ..])) = taken.iter().find(|it| !it.1.is_empty()) else {
                continue;
            };
            for joined in [false, true] {
                let width = first.width(joined) as i64;
                let may_fit =
                    |it: &Formula| it.value(&cursor.known).is_some_and(|it| it == width || it == 0);
                let columns = formulas.iter().copied().filter(may_fit).chain([Fixed(width)]);
                let widths =
                    columns.map(Width::Of).chain((rows == Fixed(1)).then_some(Width::Free));
                blocks.extend(widths.map(|width| Block { rows, width, joined }));
            }
            let is_even = |lines: &[Line]| {
                lines.first().is_none_or(|it| it.words == first.words && it.alike[0] >= lines.len())
            };
            let ragged: &[_] = match rows {
                Fixed(1) => &[Width::Counted(1), Width::Counted(2)],
                _ if taken.iter().all(|(_, lines)| is_even(lines)) => &[],
                _ => &[
                    Width::Counted(1),
                    Width::Counted(2),
                    Width::Rising,
                    Width::ByKind,
                    Width::Free,
                ],
            };
            blocks.extend(ragged.iter().map(|&width| Block { rows, width, joined: false }));
        }
        blocks
    }

    fn cases(&self, slots: &[usize]) -> Vec<Cases> {
        if self.layout.cases.is_some() {
            return Vec::new();
        }
        let last_lines = self.cursors.iter().map(|cursor| Some(cursor.ahead.last()?.text));
        let is_terminated = last_lines.collect::<Option<Vec<_>>>().is_some_and(|lines| {
            lines.iter().all(|line| *line == lines[0]) && is_terminator(lines[0])
        });
        let has_room = |count: &Formula| {
            self.cursors.iter().all(|cursor| {
                count
                    .value(&cursor.known)
                    .is_some_and(|it| (1..=cursor.ahead.len() as i64).contains(&it))
            })
        };
        let usual = self.layout.blocks.is_empty().then_some(Fixed(USUAL_CASES));
        let counts = slots.iter().map(|&slot| Formula::of(slot)).chain(usual).filter(has_room);
        let terminated = is_terminated.then_some(Cases::Terminated);
        counts.map(Cases::Counted).chain(terminated).chain([Cases::ToTheEnd]).collect()
    }
}

fn is_terminator(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let is_mark = |word: &str| ["0", "-1", ".", "#", "*", "end"].contains(&&*word.to_lowercase());
    (1..=4).contains(&words.len()) && words.iter().all(|word| *word == words[0] && is_mark(word))
}
