//! The format of the files in `corpus/`: after the opening comments, each entry is a line
//! `= ANSWER` and then the input.

use super::fields::{Fields, ReadError};
use super::reader::{Layout, Reader};

pub struct Corpus {
    pub opening: &'static str,
    pub rare: &'static str,
}

/// Each entry's answer, with its lines joined by spaces, and its input.
pub fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.split("\n=").skip(1).filter_map(|entry| entry.split_once('\n'))
}

pub fn inputs<T>(file: &str, read: impl Fn(&mut dyn Fields) -> Result<T, ReadError>) -> Vec<T> {
    entries(file)
        .map(|(_, input)| read(&mut Reader::new(input, Layout::Relaxed)))
        .collect::<Result<_, _>>()
        .expect("a test checks that the embedded corpus is legal")
}

pub fn entry(answer: &str, input: &str) -> String {
    let heading: Vec<_> = std::iter::once("=").chain(answer.split_whitespace()).collect();
    format!("\n{}\n{input}", heading.join(" "))
}
