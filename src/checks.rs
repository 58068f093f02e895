//! The properties that the tests and the fuzz targets share.

use rand::RngExt;

use crate::model::file::Description;
use crate::model::inputs::Inputs;
use crate::model::mistake::Slips;
use crate::model::{Problem, Test};
use crate::random::{self, Scale};
use crate::shape::{Filler, Layout, Style};
use crate::{judge, runner};

/// A property that does not hold.
#[derive(Debug, thiserror::Error)]
#[error("{what}, on this input:\n{input}")]
pub struct Violation {
    pub what: String,
    pub input: String,
}

type Checked<T = ()> = Result<T, Violation>;

fn require(holds: bool, what: &str, input: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Violation { what: what.into(), input: input() }) }
}

fn blame<T>(result: anyhow::Result<T>, input: &str) -> Checked<T> {
    result.map_err(|error| Violation { what: format!("{error:#}"), input: input.into() })
}

/// The test passes the strict validator, and reads back as itself.
pub fn is_legal(inputs: &Inputs, test: &Test) -> Checked {
    let again = blame(inputs.read(test.text(), Layout::Strict), test.text())?;
    require(again.text() == test.text(), "writing and reading again changed it", || {
        test.text().into()
    })
}

/// Whatever `read` accepts is legal and says what the file said.
pub fn reader(
    inputs: &Inputs,
    file: &[u8],
    read: impl Fn(&[u8], Layout) -> Option<Test>,
) -> Checked {
    let shown = || String::from_utf8_lossy(file).into_owned();
    let strict = read(file, Layout::Strict);
    let Some(test) = read(file, Layout::Relaxed) else {
        return require(strict.is_none(), "only the strict reader accepts it", shown);
    };
    is_legal(inputs, &test)?;
    // Only a `+` and leading zeros may be spare, and the blanks between characters.
    let significant = |text: &str| -> String {
        let words = text.split(|c: char| !c.is_ascii_graphic());
        words
            .map(|word| word.parse::<i64>().map_or(word.into(), |number| number.to_string()))
            .collect()
    };
    let (given, written) = (Layout::Relaxed.decode(file), test.text());
    // Rows of digits without spaces keep their zeros, wherever they are broken.
    let has_digit_rows = inputs.shape.as_ref().is_some_and(|shape| shape.has_joined_values());
    let digits = |text: &str| significant(text).replace('0', "");
    let says_the_same = significant(&given) == significant(written)
        || (has_digit_rows && digits(&given) == digits(written));
    require(says_the_same, "its values were misread", shown)?;
    let is_exact = test.text().as_bytes() == file;
    require(strict.is_some() == is_exact, "strict is not the same as exactly as written", shown)
}

/// The test that a fuzzer's bytes stand for, if it is legal.
pub fn decode(inputs: &Inputs, data: &[u8]) -> Option<Test> {
    inputs.admit(inputs.shape.as_ref()?.decode(data), &mut random::stream(0, 0)).ok()?
}

/// The cores agree, and so does the trace.
pub fn cores(problem: &Problem, test: &Test) -> Checked {
    let answer = blame(problem.confirmed(test), test.text())?;
    let is_quick = problem.cost(test) < 20_000;
    let traced = || problem.trace(test, Slips::NONE).filter(|trace| !trace.frames.is_empty());
    let is_traced = !is_quick || traced().is_some_and(|trace| trace.answer.as_bytes() == answer);
    require(is_traced, "the trace is missing, or has another answer", || test.text().into())
}

/// Mutants and shrink candidates are legal, and shrinking ends. Gives the test that it ends on.
pub fn edits(inputs: &Inputs, mut test: Test, seed: u64) -> Checked<Test> {
    const MOST_STEPS: usize = 10_000;
    let rng = &mut random::stream(seed, 0);
    for _ in 0..8 {
        test = blame(inputs.mutate(&test, rng), test.text())?.unwrap_or(test);
        is_legal(inputs, &test)?;
    }
    for _ in 0..MOST_STEPS {
        let (size, candidates) = (inputs.size(&test), inputs.simpler(&test));
        // Starting anywhere in the list stands for any way that a solution might fail.
        let start = rng.random_range(0..=candidates.count) >> rng.random_range(0..8);
        let mut smaller = None;
        for index in (start..candidates.count).chain(0..start) {
            let Some(candidate) = blame(candidates.get(index), test.text())? else { continue };
            is_legal(inputs, &candidate)?;
            if inputs.size(&candidate) < size {
                smaller = Some(candidate);
                break;
            }
        }
        drop(candidates);
        let Some(smaller) = smaller else { return Ok(test) };
        test = smaller;
    }
    Err(Violation { what: "shrinking does not end".into(), input: test.text().into() })
}

/// Any text is refused with a place, or gives a shape whose inputs are all legal. Gives how many
/// inputs were made, since a shape may be one that nothing fits.
pub fn problem_file(text: &str) -> Checked<usize> {
    let shape = match Description::parse(text) {
        Ok(description) => description.shape,
        Err(flaw) => {
            let what = format!("no such place: {}", flaw.locate(text));
            return require(text.get(flaw.0).is_some(), &what, || text.into()).map(|()| 0);
        }
    };
    // Inputs are kept small enough to shrink many times a second.
    let (inputs, mut made) = (Inputs::new(shape.filter(|shape| shape.most_values <= 20_000)), 0);
    let rng = &mut random::stream(0, 0);
    for style in [Style::Varied, Style::Sparse, Style::Extremes] {
        let values = inputs
            .shape
            .as_ref()
            .and_then(|shape| shape.blank().fit(&mut Filler::new(style, Scale::step(1), rng)));
        if let Some(test) = blame(inputs.admit(values, rng), text)? {
            is_legal(&inputs, &test)?;
            edits(&inputs, test, 0)?;
            made += 1;
        }
    }
    Ok(made)
}

/// Comparison ignores the amount and kind of white space, and nothing else. The data is an
/// answer, a zero byte, and an output.
pub fn comparison(data: &[u8]) -> Checked {
    let mut parts = data.splitn(2, |&byte| byte == 0);
    let (expected, actual) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let words = |bytes: &[u8]| {
        let text: String = bytes.iter().map(|&byte| char::from(byte)).collect();
        text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    };
    let is_right = judge::accepts(expected, actual) == (words(expected) == words(actual));
    require(is_right, "the comparison is wrong", || format!("{expected:?} and {actual:?}"))
}

/// The replies read from a warm host are exactly the whole ones that it wrote.
pub fn replies(written: &[u8]) -> Checked {
    replies_read_by(written, |bytes| runner::replies::parse(bytes).collect())
}

fn replies_read_by(written: &[u8], parse: impl Fn(&[u8]) -> Vec<(i32, &[u8])>) -> Checked {
    let shown = || format!("{written:?}");
    let encode = |(status, output): (i32, &[u8])| {
        [&status.to_le_bytes(), &(output.len() as u32).to_le_bytes(), output].concat()
    };
    let again: Vec<_> = parse(written).into_iter().flat_map(encode).collect();
    require(written.starts_with(&again), "a reply was misread", shown)?;
    let is_cut_short = match written[again.len()..] {
        [_, _, _, _, a, b, c, d, ref output @ ..] => {
            output.len() < u32::from_le_bytes([a, b, c, d]) as usize
        }
        _ => true,
    };
    require(is_cut_short, "a whole reply was not read", shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parser_that_reads_nothing_fails_the_check_of_replies() {
        let written = b"\0\0\0\0\x01\0\0\0x\0\0";
        replies(written).unwrap();
        assert_eq!(
            replies_read_by(written, |_| Vec::new()).unwrap_err().what,
            "a whole reply was not read"
        );
    }
}
