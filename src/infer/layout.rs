//! Where an input's lines belong, with nothing yet said of their values.

use std::collections::HashMap;

use super::formula::Formula::{self, Fixed};
use super::lines::{self, Line};

/// A longer line is a row, and its values have no names.
const MOST_NAMES: i64 = 8;
const MOST_KINDS: usize = 10;

#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    pub blocks: Vec<Block>,
    /// The first block of a case, and how many cases there are.
    pub cases: Option<(usize, Cases)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cases {
    Counted(Formula),
    /// Until a last line such as `0 0`.
    Terminated,
    ToTheEnd,
}

/// Lines that are alike.
#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    pub rows: Formula,
    pub width: Width,
    /// Whether the values are single characters with no spaces between.
    pub joined: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Of(Formula),
    Free,
    /// The first value says how many groups of this size follow.
    Counted(usize),
    /// Each line has one value more than the last.
    Rising,
    /// The first value is a kind of command, and each kind has its own width.
    ByKind,
}

/// A place in a sample.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub sample: usize,
    pub ahead: &'a [Line<'a>],
    pub known: Vec<Option<i64>>,
}

/// A block as one sample, or one of its cases, has it.
pub struct Sighting<'a> {
    pub sample: usize,
    pub lines: &'a [Line<'a>],
    /// With the block's own values, if it is a plain line.
    pub known: Vec<Option<i64>>,
}

impl Block {
    pub fn is_one_line(&self) -> bool {
        self.rows == Fixed(1)
    }

    pub fn columns(&self) -> Option<Formula> {
        if let Width::Of(columns) = self.width { Some(columns) } else { None }
    }

    /// How many slots it fills: none unless it is a plain line.
    pub fn names(&self) -> usize {
        match self.width {
            Width::Of(Fixed(width @ ..=MOST_NAMES)) if self.is_one_line() && !self.joined => {
                width as usize
            }
            _ => 0,
        }
    }

    pub fn formulas(&self) -> impl Iterator<Item = Formula> + use<> {
        [self.rows].into_iter().chain(self.columns())
    }

    /// The lines that it takes here, if it fits.
    pub fn lines_at<'a>(&self, cursor: &Cursor<'a>) -> Option<&'a [Line<'a>]> {
        let size = |formula: Formula| usize::try_from(formula.value(&cursor.known)?).ok();
        let rows = size(self.rows)?;
        if rows == 0 || (self.is_one_line() && self.columns().and_then(size) == Some(0)) {
            return Some(&[]);
        }
        let lines = cursor.ahead.get(..rows)?;
        let width = |line: &Line| line.width(self.joined);
        let fits = match self.width {
            Width::Of(columns) => {
                size(columns).is_some_and(|columns| columns > 0 && columns == width(&lines[0]))
                    && lines[0].alike[usize::from(self.joined)] >= rows
            }
            Width::Free => lines.iter().all(|line| width(line) > 0),
            Width::Counted(group) => lines.iter().all(|line| {
                let count = line.split().next().and_then(|word| word.parse::<usize>().ok());
                count.and_then(|count| count.checked_mul(group)) == Some(line.words - 1)
            }),
            Width::Rising => lines.iter().zip(1..).all(|(line, number)| line.words == number),
            Width::ByKind => kinds(lines).is_some(),
        };
        fits.then_some(lines)
    }
}

/// How many different first words the lines have, if each decides the length of its line.
pub fn kinds<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> Option<usize> {
    let mut widths = HashMap::new();
    let agree = lines.into_iter().all(|line| {
        *widths.entry(line.split().next()).or_insert(line.words) == line.words
            && widths.len() <= MOST_KINDS
    });
    agree.then_some(widths.len())
}

impl<'a> Cursor<'a> {
    pub fn starts(samples: &'a [Vec<Line<'a>>]) -> Vec<Self> {
        let start = |(sample, ahead): (_, &'a Vec<_>)| Self { sample, ahead, known: Vec::new() };
        samples.iter().enumerate().map(start).collect()
    }

    pub fn pass(&mut self, block: &Block) -> Option<Sighting<'a>> {
        let lines = block.lines_at(self)?;
        self.ahead = &self.ahead[lines.len()..];
        if block.names() > 0 {
            self.known.extend(lines[0].split().map(lines::integer));
        }
        Some(Sighting { sample: self.sample, lines, known: self.known.clone() })
    }
}

impl Layout {
    /// How many blocks come before the cases.
    pub fn head(&self) -> usize {
        self.cases.map_or(self.blocks.len(), |(head, _)| head)
    }

    pub fn first_slot(&self, block: usize) -> usize {
        self.blocks[..block].iter().map(Block::names).sum()
    }

    /// The formulas that give sizes.
    pub fn formulas(&self) -> impl Iterator<Item = Formula> {
        let cases = self.cases.and_then(|(_, cases)| match cases {
            Cases::Counted(count) => Some(count),
            _ => None,
        });
        self.blocks.iter().flat_map(Block::formulas).chain(cases)
    }

    pub fn is_size(&self, slot: usize) -> bool {
        self.formulas().any(|formula| formula.slots().contains(&slot))
    }

    /// The number of the line at which a sample stops fitting, if it does before any cases.
    pub fn misfit(&self, lines: &[Line]) -> Option<usize> {
        let mut cursor = Cursor { sample: 0, ahead: lines, known: Vec::new() };
        for block in &self.blocks[..self.head()] {
            if cursor.pass(block).is_none() {
                let wanted = block.columns().and_then(|columns| columns.value(&cursor.known));
                let is_odd = |line: &&Line| Some(line.width(block.joined) as i64) != wanted;
                return Some(
                    cursor.ahead.iter().find(is_odd).or(lines.last()).map_or(1, |it| it.number),
                );
            }
        }
        cursor.ahead.first().filter(|_| self.cases.is_none()).map(|line| line.number)
    }

    /// Each block's sightings, and where each sample's reading ends.
    pub fn read<'a>(
        &self,
        samples: &'a [Vec<Line<'a>>],
    ) -> Option<(Vec<Vec<Sighting<'a>>>, Vec<Cursor<'a>>)> {
        let mut sightings: Vec<_> = self.blocks.iter().map(|_| Vec::new()).collect();
        let mut pass = |cursor: &mut Cursor<'a>, mut blocks: std::ops::Range<usize>| {
            blocks.try_for_each(|at| cursor.pass(&self.blocks[at]).map(|it| sightings[at].push(it)))
        };
        let mut cursors = Cursor::starts(samples);
        for cursor in &mut cursors {
            pass(cursor, 0..self.head())?;
            let Some((head, cases)) = self.cases else { continue };
            let (slots, mut done) = (cursor.known.len(), 0);
            while match cases {
                Cases::Counted(count) => done < count.value(&cursor.known)?,
                Cases::Terminated => cursor.ahead.len() > 1,
                Cases::ToTheEnd => !cursor.ahead.is_empty(),
            } {
                let before = cursor.ahead.len();
                cursor.known.truncate(slots);
                pass(cursor, head..self.blocks.len()).filter(|()| cursor.ahead.len() < before)?;
                done += 1;
            }
            if cases == Cases::Terminated {
                cursor.ahead = cursor.ahead.get(1..)?;
            }
        }
        Some((sightings, cursors))
    }
}
