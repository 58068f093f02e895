//! What a built-in problem adds to its `problem.toml`.

use std::ops::RangeInclusive;

use super::Size;
use super::family::OwnFamily;
use super::features::Features;
use super::mistake::{Form, Mistake, Slips};
use super::run::Run;
use super::trace::Trace;
use crate::panics;
use crate::random::Rng;
use crate::shape::{Draft, Input};

/// The fields after `mistakes` are optional: end with `..game!()`.
pub struct Game {
    /// The judge's number.
    pub id: &'static str,
    pub short_name: &'static str,
    pub korean_title: &'static str,
    /// The statement, rule by rule.
    pub rules: fn(Input, &mut Run),
    /// A whole solution, which shares no rule with `rules`.
    pub fast: fn(&str) -> String,
    /// For traces: what the game counts in, the number of the first row, and what symbols mean.
    pub unit: &'static str,
    pub origin: usize,
    pub legend: &'static str,
    pub mistakes: &'static [Mistake],

    pub files: Files,
    /// Those of `mistakes` that cannot change an answer here, where problems share a catalogue.
    pub harmless: &'static [Slips],
    /// The fast core with another number for the limit that a mistake gets wrong.
    pub fast_with_limit: Option<fn(&str, i64) -> String>,
    /// No answer lies outside these. Empty where that is not known.
    pub answers: &'static [RangeInclusive<i64>],
    /// Whether many wrong programs would give this answer by luck.
    pub is_dull: fn(&str) -> bool,
    /// These join the shape's families, and replace any of the same name.
    pub families: &'static [OwnFamily],
    /// A guarantee of the statement that the shape cannot say. The error says what is expected.
    pub legal: Option<Predicate>,
    /// Legal inputs on which the statement can be read in two ways. They are never generated.
    pub is_unclear: fn(Input) -> bool,
    /// Changes an input that is illegal or unclear into one that is likely to be neither.
    pub mend: Option<for<'a> fn(Input<'a>, &mut Rng) -> Draft<'a>>,
    /// The shape's extents whose ends those two put out of reach.
    pub out_of_reach: &'static [&'static str],
    /// Shrinking: what counts before the shape's size, and edits to try before the shape's.
    pub size: fn(Input, &str) -> Size,
    pub simpler: for<'a> fn(Input<'a>) -> Vec<Draft<'a>>,
    /// Names and texts of solutions for judge packages. Without any, they get the fast core.
    pub examples: &'static [(&'static str, &'static str)],
}

pub type Predicate = fn(Input) -> Result<(), String>;

/// The texts in a game's folder.
#[derive(Clone, Copy)]
pub struct Files {
    pub problem: &'static str,
    pub opening: &'static str,
    /// Tests that are costly to find, in the format of the opening set.
    pub rare: &'static str,
    pub fast: &'static str,
}

impl Game {
    pub const fn with(files: Files) -> Self {
        Self {
            id: "",
            short_name: "",
            korean_title: "",
            rules: |_, _| {},
            fast: |_| String::new(),
            unit: "move",
            origin: 1,
            legend: "",
            mistakes: &[],
            files,
            harmless: &[],
            fast_with_limit: None,
            answers: &[],
            is_dull: |_| false,
            families: &[],
            legal: None,
            is_unclear: |_| false,
            mend: None,
            out_of_reach: &[],
            size: |_, _| Vec::new(),
            simpler: |_| Vec::new(),
            examples: &[],
        }
    }

    fn play(&self, input: Input, mut run: Run) -> Run {
        (self.rules)(input, &mut run);
        run
    }

    pub fn naive_answer(&self, input: Input) -> String {
        self.play(input, Run::default()).output
    }

    /// What a program with these slips prints, unless it would crash or hang.
    pub fn mistaken(&self, input: Input, text: &str, slips: Slips) -> Option<String> {
        let is_just_the_limit = |mistake: &Mistake| {
            matches!(mistake.form, Form::Limit { .. })
                && mistake.with_number(slips.number).slips == slips
        };
        match self.fast_with_limit {
            Some(fast) if slips.number > 0 && self.mistakes.iter().any(is_just_the_limit) => {
                Some(fast(text, slips.number))
            }
            _ => panics::catch(|| self.play(input, Run::with(slips)).output).ok(),
        }
    }

    /// With the effort. Rules that panic must not stop generation: `diff` has to report the test.
    pub fn survey(&self, input: Input, is_dull: bool) -> (Features, u64) {
        let run = panics::catch(|| self.play(input, Run::surveyed(is_dull))).unwrap_or_default();
        (run.survey.map(|survey| survey.features).unwrap_or_default(), run.effort)
    }

    pub fn trace(&self, input: Input, slips: Slips) -> Option<Trace> {
        let run = panics::catch(|| self.play(input, Run::filmed(slips))).ok()?;
        let (&Self { unit, origin, legend, .. }, film) = (self, run.film?);
        let (frames, left_out) = (film.frames, film.left_out);
        Some(Trace { unit, origin, legend, frames, left_out, answer: run.output })
    }
}

/// The defaults of a [`Game`], with the files of the folder in which this is written.
macro_rules! game {
    () => {
        $crate::model::game::Game::with($crate::model::game::Files {
            problem: include_str!("problem.toml"),
            opening: include_str!("opening.txt"),
            rare: "",
            fast: include_str!("fast.rs"),
        })
    };
}
pub(crate) use game;
