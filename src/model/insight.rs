//! What comes of knowing the rules. A problem without any has no mistakes or trace, and its
//! features are those of its reference.

use anyhow::Result;

use super::features::Features;
use super::game::Game;
use super::mistake::{Form, Mistake, Slips};
use super::trace::Trace;
use super::{Problem, Test, stored};
use crate::panics;
use crate::shape::Input;

/// Reading a byte costs a solution about as much as this many of its own steps.
const STEPS_FOR_A_BYTE: u64 = 4;

impl Problem {
    fn played<'a>(&'a self, test: &'a Test) -> Option<(&'static Game, Input<'a>)> {
        let (shape, values) = self.inputs.shaped(test)?;
        Some((self.inputs.game?, shape.view(values)))
    }

    pub fn has_rules(&self) -> bool {
        self.inputs.game.is_some()
    }

    /// The short name and the Korean title.
    pub fn other_names(&self) -> [&'static str; 2] {
        self.inputs.game.map_or([""; 2], |game| [game.short_name, game.korean_title])
    }

    /// No answer lies outside these. Empty where that is not known.
    pub fn answer_spans(&self) -> &[std::ops::RangeInclusive<i64>] {
        self.inputs.game.map_or(&[], |game| game.answers)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let Some(game) = self.inputs.game else { return Vec::new() };
        game.mistakes
            .iter()
            .copied()
            .filter(|mistake| !game.harmless.contains(&mistake.slips))
            .collect()
    }

    /// The one that gets a limit of the rules wrong by any number.
    pub fn limit_mistake(&self) -> Option<Mistake> {
        self.mistakes().into_iter().find(|mistake| matches!(mistake.form, Form::Limit { .. }))
    }

    /// Those that a test can be said to catch.
    pub fn exact_mistakes(&self) -> Vec<Mistake> {
        self.mistakes().into_iter().filter(|mistake| mistake.form == Form::Exact).collect()
    }

    pub fn naive(&self, test: &Test) -> Option<String> {
        self.played(test).map(|(game, input)| game.naive_answer(input))
    }

    /// What a program with these slips prints, unless it would crash or hang.
    pub fn mistaken(&self, test: &Test, slips: Slips) -> Option<String> {
        self.played(test).and_then(|(game, input)| game.mistaken(input, test.text(), slips))
    }

    /// Whether a program with the mistake prints a wrong answer.
    pub fn catches(&self, test: &Test, mistake: &Mistake) -> bool {
        let outputs = self.mistaken(test, mistake.slips).zip(self.answer(test).ok());
        outputs.is_some_and(|(printed, answer)| !crate::judge::accepts(answer, printed.as_bytes()))
    }

    pub fn trace(&self, test: &Test, slips: Slips) -> Option<Trace> {
        self.played(test).and_then(|(game, input)| game.trace(input, slips))
    }

    /// Runs a reference with probes in it, on many tests at once, so that they have features.
    pub fn probe(&self, tests: &[Test]) -> Result<()> {
        self.oracle.probe(&Vec::from_iter(tests.iter().filter(|test| test.counts().is_none())))
    }

    /// What the rules saw or, without any, the ways that the reference went.
    pub fn features(&self, test: &Test) -> Features {
        let (features, effort) = match self.played(test) {
            Some((game, input)) => game.survey(input, self.is_dull(test)),
            None => {
                // A reference that fails is reported when it is asked for the answer.
                let _ = self.probe(std::slice::from_ref(test));
                (Features::of_counts(test.counts().unwrap_or_default()), 0)
            }
        };
        let _ = test.effort_slot().set(effort);
        features
    }

    /// Roughly how many steps a plain solution takes, reading included.
    pub fn cost(&self, test: &Test) -> u64 {
        if test.effort_slot().get().is_none() {
            self.features(test);
        }
        test.effort_slot().get().unwrap_or(&0) + STEPS_FOR_A_BYTE * test.text().len() as u64
    }

    /// Whether many wrong programs would pass the test by luck. A core that panics is for `diff`
    /// to report, and must not stop generation.
    pub fn is_dull(&self, test: &Test) -> bool {
        let Some(game) = self.inputs.game else { return false };
        let is_dull = || {
            let answer = test.answer_slot().get_or_init(|| (game.fast)(test.text()).into());
            str::from_utf8(answer).is_ok_and(game.is_dull)
        };
        panics::catch(is_dull).unwrap_or(false)
    }

    pub fn situations_known(&self) -> usize {
        stored::situations_known(self.opening_file())
    }
}
