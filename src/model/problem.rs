//! A problem, whether it is built in or not, and its tests.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};

use super::Test;
use super::family::{Family, LARGEST};
use super::inputs::{Illegal, Inputs};
use super::oracle::Oracle;
use super::stored::{self, Recipe};
use crate::judge::Judge;
use crate::random::Scale;
use crate::runner::{Allowance, Settings};
use crate::shape::{Extent, Layout};
use crate::{files, random, text};

/// For a problem with no shape to bound it: room for a million nine-digit numbers.
const MOST_UNSHAPED_BYTES: u64 = 64 << 20;

/// A test that costs more than this takes an interpreter a noticeable time.
pub const HEAVY: u64 = 400_000;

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

    pub(super) fn opening_file(&self) -> &'static str {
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
