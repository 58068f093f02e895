//! Comparing outputs, and the properties that `diff`, the tests and the fuzz targets share.

use crate::model::reader::Layout;
use crate::model::{Problem, Test, bytes};
use crate::random;
use crate::{panics, runner};

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Whether a judge would accept the output.
pub fn same_tokens(expected: &str, actual: &[u8]) -> bool {
    expected.as_bytes() == actual || tokens(expected.as_bytes()).eq(tokens(actual))
}

/// Whether the output holds the answer, in order, among other things.
pub fn surrounds(expected: &str, actual: &[u8]) -> bool {
    let mut printed = tokens(actual);
    !same_tokens(expected, actual)
        && tokens(expected.as_bytes()).all(|token| printed.any(|other| other == token))
}

/// The naive core's answer and another function's, or the message with which either panicked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Disagreement {
    pub expected: Result<String, String>,
    pub actual: Result<String, String>,
}

impl Disagreement {
    pub fn is_like(&self, other: &Self) -> bool {
        (self.expected.is_ok(), self.actual.is_ok())
            == (other.expected.is_ok(), other.actual.is_ok())
    }
}

pub fn against_naive(test: &Test, candidate: impl Fn(&Test) -> String) -> Option<Disagreement> {
    let game = test.game()?;
    match (panics::catch(|| game.naive()), panics::catch(|| candidate(test))) {
        (Ok(expected), Ok(actual)) if same_tokens(&expected, actual.as_bytes()) => None,
        (expected, actual) => Some(Disagreement { expected, actual }),
    }
}

/// A property that does not hold.
#[derive(Debug, thiserror::Error)]
#[error("{what}, on this input:\n{input}")]
pub struct Violation {
    pub what: String,
    pub input: String,
}

type Checked = Result<(), Violation>;

pub fn require(holds: bool, what: &str, input: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Violation { what: what.into(), input: input() }) }
}

/// The test passes the strict validator, and reads back as itself.
pub fn is_legal(problem: &Problem, test: &Test) -> Checked {
    let input = test.text();
    match problem.parse(input.as_bytes(), Layout::Strict) {
        Ok(again) => {
            require(again.text() == input, "writing and reading again changed it", || input.clone())
        }
        Err(error) => Err(Violation { what: format!("illegal: {error}"), input }),
    }
}

/// Whatever the reader accepts is legal and says what the file said.
pub fn reader(problem: &Problem, file: &[u8]) -> Checked {
    let shown = || String::from_utf8_lossy(file).into_owned();
    let strict = problem.parse(file, Layout::Strict);
    let Ok(test) = problem.parse(file, Layout::Relaxed) else {
        return require(strict.is_err(), "only the strict reader accepts it", shown);
    };
    is_legal(problem, &test)?;
    let numbers = |text: &str| -> Vec<u64> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    let written = test.text();
    require(
        numbers(&Layout::Relaxed.decode(file)) == numbers(&written),
        "its numbers were misread",
        shown,
    )?;
    require(
        strict.is_ok() == (written.as_bytes() == file),
        "strict is not the same as exactly as written",
        shown,
    )
}

fn decode(problem: &Problem, data: &[u8]) -> Result<Test, Violation> {
    bytes::decode(problem, data)
        .map_err(|error| Violation { what: error.to_string(), input: format!("{data:?}") })
}

/// The cores agree after every move of the game that these bytes stand for.
pub fn cores(problem: &Problem, data: &[u8]) -> Checked {
    let test = decode(problem, data)?;
    let Some(game) = test.game() else { return Ok(()) };
    game.lockstep().map_err(|what| Violation { what, input: test.text() })?;
    let answer = game.naive();
    require(
        game.fast() == answer && game.answer() == answer,
        "the fast core's answer differs",
        || test.text(),
    )?;
    require(
        game.mistaken(Default::default()) == answer,
        "the simulator with no mistakes differs",
        || test.text(),
    )
}

/// Mutants and shrink candidates are legal, and shrinking ends.
pub fn edits(problem: &Problem, data: &[u8]) -> Checked {
    edits_of(problem, decode(problem, data)?, data.iter().map(|&byte| u64::from(byte)).sum())
}

pub fn edits_of(problem: &Problem, mut test: Test, seed: u64) -> Checked {
    const MOST_STEPS: usize = 10_000;
    let rng = &mut random::stream(seed, 0);
    for _ in 0..8 {
        test = test.mutate(rng).unwrap_or(test);
        is_legal(problem, &test)?;
    }
    for _ in 0..MOST_STEPS {
        let (size, candidates) = (test.size(), test.simpler());
        // Starting anywhere in the list stands for any way that a solution might fail.
        let start = rand::RngExt::random_range(rng, 0..=candidates.count);
        let mut smaller = None;
        for candidate in
            (start..candidates.count).chain(0..start).filter_map(|index| candidates.get(index))
        {
            is_legal(problem, &candidate)?;
            if candidate.size() < size {
                smaller = Some(candidate);
                break;
            }
        }
        drop(candidates);
        let Some(smaller) = smaller else { return Ok(()) };
        test = smaller;
    }
    require(false, "shrinking does not end", || test.text())
}

/// Comparison ignores the amount and kind of white space, and nothing else. The data is an
/// answer, a zero byte, and an output.
pub fn comparison(data: &[u8]) -> Checked {
    let mut parts = data.splitn(2, |&byte| byte == 0);
    let expected = &*String::from_utf8_lossy(parts.next().unwrap_or_default());
    let actual = parts.next().unwrap_or_default();
    let words = |bytes: &[u8]| {
        let text: String = bytes.iter().map(|&byte| char::from(byte)).collect();
        text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    };
    let is_same = words(expected.as_bytes()) == words(actual);
    let shown = || format!("{expected:?} and {actual:?}");
    require(same_tokens(expected, actual) == is_same, "the comparison is wrong", shown)?;
    require(
        !(is_same && surrounds(expected, actual)),
        "a right answer is said to have extra output",
        shown,
    )
}

/// The replies read from a warm host are exactly a leading part of what it wrote.
pub fn replies(written: &[u8]) -> Checked {
    let mut again = Vec::new();
    for (status, output) in runner::replies::parse(written) {
        again
            .extend([&status.to_le_bytes(), &(output.len() as u32).to_le_bytes(), output].concat());
    }
    require(written.starts_with(&again), "a reply was misread", || format!("{written:?}"))
}
