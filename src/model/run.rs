//! What a game's rules talk to as they play. The one function is thereby the reference, the
//! mistakes, the situations and the trace, according to what the [`Run`] was set up for.

use std::fmt::{Display, Write};
use std::sync::Arc;

use super::features::{Facets, Features, Measure, Situation};
use super::mistake::Slips;
use super::trace::Frame;

/// Mistakes can make a game endless. Past this much work, a mistaken game is given up.
const MOST_MISTAKEN_WORK: u64 = 200_000_000;

/// A trace stops at this many tiles and tokens, which is some hundreds of megabytes.
const MOST_TRACED: usize = 8_000_000;

#[derive(Default)]
pub struct Run {
    slips: Slips,
    pub(super) output: String,
    pub(super) effort: u64,
    pub(super) survey: Option<Survey>,
    pub(super) film: Option<Film>,
}

pub(super) struct Survey {
    pub features: Features,
    /// Drops most repeats, for much less than a set would cost.
    recent: [Situation; 64],
    is_dull: bool,
}

#[derive(Default)]
pub(super) struct Film {
    pub frames: Vec<Frame>,
    pub left_out: usize,
    weight: usize,
}

impl Run {
    pub(super) fn with(slips: Slips) -> Self {
        Self { slips, ..Self::default() }
    }

    pub(super) fn surveyed(is_dull: bool) -> Self {
        let features = Features { situations: Vec::with_capacity(128), measures: Vec::new() };
        Self {
            survey: Some(Survey { features, recent: [Situation(0); 64], is_dull }),
            ..Self::default()
        }
    }

    pub(super) fn filmed(slips: Slips) -> Self {
        Self { slips, film: Some(Film::default()), ..Self::default() }
    }

    /// Whether the rules are to make this mistake.
    #[inline(always)]
    pub fn slips(&self, switch: impl Into<Slips>) -> bool {
        self.slips.has(switch)
    }

    pub fn all_slips(&self) -> Slips {
        self.slips
    }

    /// A limit of the rules: the `right` one, or the number of the mistake that gets it wrong.
    pub fn limit(&self, switch: impl Into<Slips>, right: i64) -> i64 {
        if self.slips(switch) { self.slips.number } else { right }
    }

    /// Prints a line of the answer.
    pub fn print(&mut self, line: impl Display) {
        let _ = writeln!(self.output, "{line}");
    }

    /// Counts the steps that a plain solution would take here, such as the cells that it visits.
    #[inline(always)]
    pub fn work(&mut self, steps: usize) {
        self.effort += steps as u64;
        if self.effort > MOST_MISTAKEN_WORK && self.slips != Slips::NONE {
            std::panic::resume_unwind(Box::new("the mistaken game does not end"));
        }
    }

    /// Whether anyone listens to `saw` and `measured`, for when their arguments are costly.
    #[inline(always)]
    pub fn is_surveyed(&self) -> bool {
        self.survey.is_some()
    }

    /// Reports an event. Each combination of its facets is a situation, which searches look for.
    #[inline(always)]
    pub fn saw(&mut self, name: &'static str, facets: impl Facets) {
        let Some(Survey { features, recent, .. }) = &mut self.survey else { return };
        let situation = Situation::new(name, facets);
        let slot = &mut recent[(situation.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize];
        if std::mem::replace(slot, situation) != situation {
            features.situations.push(situation);
        }
    }

    /// Reports a quantity. Searches look for its least and greatest values.
    pub fn measured(&mut self, name: &'static str, value: i64) {
        let Some(Survey { features, .. }) = &mut self.survey else { return };
        match features.measures.iter_mut().find(|measure| measure.name == name) {
            Some(Measure { least, greatest, .. }) => {
                (*least, *greatest) = (value.min(*least), value.max(*greatest))
            }
            None => {
                features.measures.push(Measure { name, place: 0, least: value, greatest: value })
            }
        }
    }

    /// Whether this is the survey of a test with a dull answer, which would hide most wrong
    /// moves. Nothing need be printed then.
    pub fn is_dull(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| survey.is_dull)
    }

    #[inline(always)]
    pub fn is_filmed(&self) -> bool {
        self.film.is_some()
    }

    /// Shows the state: at the start, and after each move. Unless the frame gives its turn, the
    /// frames are counted.
    #[inline(always)]
    pub fn frame(&mut self, draw: impl FnOnce() -> Frame) {
        match &mut self.film {
            None => {}
            Some(film) if film.weight > MOST_TRACED => film.left_out += 1,
            Some(film) => film.add(draw()),
        }
    }
}

impl Film {
    fn add(&mut self, mut frame: Frame) {
        if frame.turn == 0 {
            frame.turn = self.frames.len();
        }
        match self.frames.last().filter(|last| last.tiles == frame.tiles) {
            Some(last) => frame.tiles = Arc::clone(&last.tiles),
            None => self.weight += frame.tiles.len(),
        }
        self.weight += 16 + frame.tokens.len() + frame.marked.len() + frame.tiles.len() / 16;
        self.frames.push(frame);
    }
}
