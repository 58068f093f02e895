//! What campaigns, suites and reports ask of a problem, whether it is built in or not.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};

use super::Test;
use super::family::{Family, LARGEST};
use super::features::Features;
use super::game::Game;
use super::inputs::{Illegal, Inputs};
use super::mistake::{Form, Mistake, Slips};
use super::oracle::{Inconsistent, Oracle};
use super::sample::Sample;
use super::stored::{self, Recipe};
use super::trace::Trace;
use crate::judge::{Case, Judge};
use crate::random::Scale;
use crate::runner::{Allowance, Settings};
use crate::shape::{Extent, Input, Layout};
use crate::{files, panics, random, text};

/// For a problem with no shape to bound it: room for a million nine-digit numbers.
const MOST_UNSHAPED_BYTES: u64 = 64 << 20;

/// A test that costs more than this takes an interpreter a noticeable time.
pub const HEAVY: u64 = 400_000;

/// Reading a byte costs a solution about as much as this many of its own steps.
const STEPS_FOR_A_BYTE: u64 = 4;

pub struct Problem {
    /// The judge's number, or the name in a `problem.toml`. Safe as a folder name.
    pub id: String,
    pub title: String,
    /// Plain paragraphs.
    pub statement: String,
    pub allowance: Allowance,
    pub inputs: Inputs,
    pub families: Vec<Family>,
    pub oracle: Arc<dyn Oracle>,
    pub judge: Judge,
    pub subtasks: Vec<Subtask>,
    /// `None` for a built-in problem.
    pub own: Option<OwnPrograms>,
    /// What users should hear about its files.
    pub notes: Vec<String>,
    /// A built-in problem's programs for judge packages.
    pub submissions: Vec<Submission>,
    opening: OnceLock<Vec<Test>>,
}

pub struct Subtask {
    pub name: String,
    pub points: u32,
    /// The same problem, within the subtask's limits.
    pub problem: Problem,
}

/// The files that a `problem.toml` names, and how they are built.
#[derive(Clone)]
pub struct OwnPrograms {
    /// At least one. The first gives the answers.
    pub references: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub allowance: Allowance,
    pub settings: Settings,
}

#[derive(Clone)]
pub struct Submission {
    pub file_name: String,
    pub source: String,
    pub is_right: bool,
}

/// Whether an error from [`Problem::load`] means that the file is not a legal input, and not
/// that it could not be checked.
pub fn is_illegal(error: &anyhow::Error) -> bool {
    error.is::<files::TooLarge>() || error.is::<Illegal>()
}

/// Tests.
impl Problem {
    pub fn new(id: String, allowance: Allowance, inputs: Inputs, oracle: Arc<dyn Oracle>) -> Self {
        Self {
            title: id.clone(),
            id,
            statement: String::new(),
            allowance,
            families: inputs.families(),
            inputs,
            oracle,
            judge: Judge::Tokens,
            subtasks: Vec::new(),
            own: None,
            notes: Vec::new(),
            submissions: Vec::new(),
            opening: OnceLock::new(),
        }
    }

    pub fn parse(&self, bytes: &[u8], layout: Layout) -> Result<Test> {
        self.inputs.read(&layout.decode(bytes), layout)
    }

    /// With room for UTF-16 and for spare blanks.
    pub fn most_input_bytes(&self) -> u64 {
        let shaped = self.inputs.shape.as_ref().map(|shape| (4 * shape.most_bytes()).max(1 << 20));
        shaped.unwrap_or(MOST_UNSHAPED_BYTES)
    }

    /// Reads a file, or standard input for `-`.
    pub fn load(&self, path: &Path, layout: Layout) -> Result<Test> {
        let bytes = files::read(path, self.most_input_bytes())?;
        self.parse(&bytes, layout).with_context(|| files::name(path))
    }

    pub fn family(&self, name: &str) -> Result<&Family> {
        self.families.iter().find(|family| family.name == name).ok_or_else(|| {
            let names: Vec<_> = self.families.iter().map(|family| family.name).collect();
            text::unknown("family", name, &names)
        })
    }

    pub fn follow(&self, recipe: Recipe) -> Result<Test> {
        self.inputs.draw(self.family(recipe.family)?, recipe.scale, &mut recipe.rng())
    }

    /// The tests that every default run starts with, easiest first: those that were chosen for
    /// a game, or else a few of each family and size.
    pub fn opening(&self) -> Result<&[Test]> {
        if let Some(opening) = self.opening.get() {
            return Ok(opening);
        }
        let read = |entry: stored::Entry| match entry.recipe() {
            Some(recipe) => self.follow(recipe),
            None => Ok(self.inputs.recall(entry.input().unwrap_or_default())),
        };
        let mut tests =
            stored::entries(self.opening_file()).map(read).collect::<Result<Vec<_>>>()?;
        if tests.is_empty() {
            tests = self.sampled_opening()?;
        }
        Ok(self.opening.get_or_init(|| tests))
    }

    fn sampled_opening(&self) -> Result<Vec<Test>> {
        let mut recipes = Vec::new();
        for scale in [0, 1, 2, 3, 5].map(Scale::step) {
            let families = self.families.iter().filter(|family| family.weight_at(scale) > 0);
            let names = families.map(|family| family.name).cycle().take(8);
            recipes.extend(names.map(|family| (family, scale)));
        }
        if self.inputs.shape.is_some() {
            recipes.extend(["extremes", "uniform", LARGEST].map(|family| (family, Scale::FULL)));
        }
        let drawn = (0..)
            .zip(recipes)
            .map(|(number, (family, scale))| self.follow(Recipe { family, scale, number }));
        let mut tests = [drawn.collect::<Result<_>>()?, self.inputs.furthest()?].concat();
        tests.extend(self.inputs.corners()?);
        if self.inputs.generator_lines() > 1 && !self.inputs.is_narrowed {
            let rng = &mut random::stream(0, 0);
            for line in 0..self.inputs.generator_lines() {
                tests.push(self.inputs.generate(line, rng)?);
            }
        }
        tests.sort_by(|a, b| (a.text().len(), a.text()).cmp(&(b.text().len(), b.text())));
        tests.dedup_by(|a, b| a.text() == b.text());
        Ok(tests)
    }

    fn opening_file(&self) -> &'static str {
        self.inputs.game.map_or("", |game| game.files.opening)
    }

    /// Whether the opening set already holds the rare cases, which a hunt must otherwise climb to.
    pub fn knows_rare_cases(&self) -> bool {
        !self.opening_file().is_empty()
    }

    /// Tests that are costly to find.
    pub fn rare_tests(&self) -> Vec<Test> {
        self.inputs.stored(self.inputs.game.map_or("", |game| game.files.rare))
    }

    /// The declared limits that tests should meet, each with its place among a test's spans.
    pub fn extents(&self) -> impl Iterator<Item = (usize, &Extent)> {
        let excused = self.inputs.game.map_or(&[][..], |game| game.out_of_reach);
        let extents = self.inputs.shape.iter().flat_map(|shape| shape.extents()).enumerate();
        extents.filter(move |(_, extent)| !excused.contains(&&*extent.name))
    }

    pub fn spans(&self, test: &Test) -> Vec<Option<(i64, i64)>> {
        self.inputs.shaped(test).map(|(shape, values)| shape.spans(values)).unwrap_or_default()
    }

    /// Whether the test's sizes are at their least, at their greatest, or in between.
    pub fn bulk(&self, test: &Test) -> std::cmp::Ordering {
        self.inputs
            .shaped(test)
            .map_or(std::cmp::Ordering::Equal, |(shape, values)| shape.bulk(values))
    }
}

/// Answers. Each is worked out once for a test.
impl Problem {
    pub fn answers<'t>(&self, tests: &'t [Test]) -> Result<Vec<&'t [u8]>> {
        let unknown: Vec<_> =
            tests.iter().filter(|test| test.answer_slot().get().is_none()).collect();
        for (test, answer) in unknown.iter().zip(self.oracle.answers(&unknown)?) {
            let _ = test.answer_slot().set(answer);
        }
        let best = |test: &'t Test| test.confirmed_slot().get().or(test.answer_slot().get());
        Ok(tests.iter().filter_map(best).map(Vec::as_slice).collect())
    }

    pub fn answer<'t>(&self, test: &'t Test) -> Result<&'t [u8]> {
        match test.answer_slot().get() {
            Some(answer) => Ok(test.confirmed_slot().get().unwrap_or(answer)),
            None => Ok(self.answers(std::slice::from_ref(test))?[0]),
        }
    }

    pub fn answer_to_keep(&self, test: &Test) -> Result<Vec<u8>> {
        let answer = self.oracle.to_keep(test, self.answer(test)?)?;
        self.check_accepted(test, &answer).map(|()| answer)
    }

    pub fn confirmed<'t>(&self, test: &'t Test) -> Result<&'t [u8]> {
        if let Some(answer) = test.confirmed_slot().get() {
            return Ok(answer);
        }
        let answer = self.oracle.confirmed(&self.inputs, test, self.answer(test)?)?;
        self.check_accepted(test, &answer)?;
        Ok(test.confirmed_slot().get_or_init(|| answer))
    }

    fn check_accepted(&self, test: &Test, answer: &[u8]) -> Result<()> {
        let case = Case { input: test.text(), expected: answer, actual: answer };
        let Some((_, words)) = self.judge.first_refused(&[case])? else { return Ok(()) };
        let source = self.oracle.sole_source().unwrap_or_default();
        let why = if words.is_empty() {
            "It is not a number".into()
        } else {
            format!("The checker says: {words}")
        };
        let (answer, input) = (text::in_brief(answer), text::clip(test.text(), 20_000));
        bail!(Inconsistent(format!(
            "{source} prints `{answer}`, which is refused. {why}\nThe input:\n{input}"
        )))
    }

    /// Fails if the judge refuses any of the tests' own answers.
    pub fn check_answers(&self, tests: &[Test]) -> Result<()> {
        let cases = tests.iter().zip(self.answers(tests)?);
        let cases = cases.map(|(test, answer)| Case {
            input: test.text(),
            expected: answer,
            actual: answer,
        });
        match self.judge.first_refused(&Vec::from_iter(cases))? {
            Some((index, _)) => self.confirmed(&tests[index]).map(drop),
            None => Ok(()),
        }
    }

    /// The samples, once it is certain that the reference gives each one's answer.
    pub fn samples(&self) -> Result<&[Sample]> {
        let samples = self.inputs.samples()?;
        for Sample { name, test, answer } in samples {
            let actual = &self.answer_to_keep(test)?;
            let Some(expected) = answer else { continue };
            if let Some(words) =
                self.judge.objection(Case { input: test.text(), expected, actual })?
            {
                let source = self.oracle.sole_source().unwrap_or_default();
                let [actual, expected] = [actual, expected].map(|output| text::in_brief(output));
                bail!(
                    "{source} prints `{actual}` for the sample {name}, whose answer is `{expected}`. {words}"
                );
            }
        }
        Ok(samples)
    }

    /// What is wrong with an output, if anything, given the right answer.
    pub fn objection(&self, test: &Test, expected: &[u8], actual: &[u8]) -> Result<Option<String>> {
        self.judge.objection(Case { input: test.text(), expected, actual })
    }
}

/// What comes of knowing the rules. A problem without any has no mistakes or trace.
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
