//! What every problem offers, whether it is built in or described in a `problem.toml`.

pub mod bytes;
pub mod climb;
pub mod corpus;
pub mod coverage;
pub mod fields;
pub mod mistake;
pub mod reader;
pub mod sequence;
mod test;
pub mod trace;

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::random::{Rng, Scale};
use crate::{files, text};
use corpus::Corpus;
use coverage::Coverage;
use fields::{Field, Fields, ReadError, Recorder};
use mistake::Mistake;
use reader::{Layout, Reader};
pub use test::{Candidates, Game, Input, Size, Test, runs};

type Read = dyn Fn(&mut dyn Fields) -> Result<Test, ReadError> + Send + Sync;
type Draw = dyn Fn(Scale, &mut Rng) -> Result<Test> + Send + Sync;

pub struct Problem {
    /// The judge's number, or the name in a `problem.toml`. Safe as a folder name.
    pub id: String,
    pub short_name: String,
    pub title: String,
    /// Plain paragraphs.
    pub statement: String,
    /// The input's layout and limits in the notation of `problem.toml`, where they are known.
    pub shape: Option<String>,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    pub max_input_bytes: u64,
    pub read: Box<Read>,
    pub families: Vec<Family>,
    pub oracle: Box<dyn Oracle>,
    pub submissions: Vec<Submission>,
    /// Present where the rules themselves are built in.
    pub rules: Option<Rules>,
}

/// Whether an error from [`Problem::load`] means that the file is not a legal input, and not
/// that it could not be checked.
pub fn is_illegal(error: &anyhow::Error) -> bool {
    error.is::<files::TooLarge>()
        || error.downcast_ref::<ReadError>().is_some_and(|error| !error.is_ours)
}

/// A named way to draw tests.
pub struct Family {
    pub name: &'static str,
    pub about: &'static str,
    /// Its share of the default mix.
    pub weight: u32,
    pub draw: Box<Draw>,
}

/// What is known about a problem whose rules are built in.
pub struct Rules {
    pub mistakes: Vec<Mistake>,
    /// Every situation that can occur.
    pub situations: fn() -> Coverage,
    /// No answer lies outside these ranges. Empty where the answer is not one number.
    pub answers: Vec<RangeInclusive<i64>>,
    pub corpus: Corpus,
    pub opening: OnceLock<Vec<Test>>,
}

/// A solution that ships in judge packages.
#[derive(Clone)]
pub struct Submission {
    pub file_name: String,
    pub source: String,
    pub is_right: bool,
}

/// The source of right answers.
pub trait Oracle: Send + Sync {
    /// The answers by the quickest means.
    fn answers(&self, tests: &[Test]) -> Result<Vec<String>>;

    /// The answer for users to keep. Built-in problems can afford the quickest means.
    fn to_keep(&self, test: &Test) -> Result<String> {
        self.confirmed(test)
    }

    /// The answer by the most trusted means, which must agree with the quickest.
    fn confirmed(&self, test: &Test) -> Result<String>;
}

/// The oracle of built-in problems: the fast core, confirmed by the naive one.
pub struct Cores;

impl Oracle for Cores {
    fn answers(&self, tests: &[Test]) -> Result<Vec<String>> {
        tests.iter().map(|test| Ok(test.built_in()?.answer())).collect()
    }

    fn to_keep(&self, test: &Test) -> Result<String> {
        Ok(test.built_in()?.answer())
    }

    fn confirmed(&self, test: &Test) -> Result<String> {
        let game = test.built_in()?;
        let answer = game.naive();
        ensure!(
            answer == game.answer(),
            "boardfuzz's two cores disagree, which is a bug in boardfuzz. The input:\n{}",
            test.text()
        );
        Ok(answer)
    }
}

impl Problem {
    pub fn parse(&self, bytes: &[u8], layout: Layout) -> Result<Test, ReadError> {
        let text = layout.decode(bytes);
        let mut reader = Reader::new(&text, layout);
        let test = (self.read)(&mut reader)?;
        reader.finish()?;
        Ok(test)
    }

    /// Reads a file, or standard input for `-`.
    pub fn load(&self, path: &Path, layout: Layout) -> Result<Test> {
        let bytes = files::read(path, self.max_input_bytes)?;
        self.parse(&bytes, layout).with_context(|| files::name(path))
    }

    /// Shows `visit` each number of a test with the limits that apply to it.
    pub fn visit_fields(&self, test: &Test, visit: impl FnMut(Field)) -> Result<(), ReadError> {
        let text = test.text();
        let fields = Reader::new(&text, Layout::Relaxed);
        (self.read)(&mut Recorder { fields, visit }).map(drop)
    }

    pub fn answer(&self, test: &Test) -> Result<String> {
        Ok(self.oracle.answers(std::slice::from_ref(test))?.remove(0))
    }

    pub fn family(&self, name: &str) -> Result<&Family> {
        self.families.iter().find(|family| family.name == name).ok_or_else(|| {
            let names: Vec<_> = self.families.iter().map(|family| family.name).collect();
            text::unknown("family", name, &names)
        })
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.rules.as_ref().map_or(&[], |rules| &rules.mistakes)
    }

    /// The strongest known tests, easiest first. Every default run starts with them.
    pub fn opening(&self) -> &[Test] {
        let Some(rules) = &self.rules else { return &[] };
        rules.opening.get_or_init(|| corpus::inputs(rules.corpus.opening, &self.read))
    }

    /// Tests that are costly to find.
    pub fn rare_tests(&self) -> Vec<Test> {
        self.rules.iter().flat_map(|rules| corpus::inputs(rules.corpus.rare, &self.read)).collect()
    }

    pub fn possible_situations(&self) -> Coverage {
        self.rules.as_ref().map(|rules| (rules.situations)()).unwrap_or_default()
    }
}
