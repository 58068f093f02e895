//! Reads an input's values from text, and says exactly where it goes wrong.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::fields::{Fields, ReadError};
use crate::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// As people paste and save it: any blanks between values, any line ending, blank lines.
    Relaxed,
    /// As the judge stores it: single spaces, and one `\n` after every line.
    Strict,
}

impl Layout {
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Relaxed => encoding_rs::UTF_8.decode(bytes).0,
            Self::Strict => String::from_utf8_lossy(bytes),
        }
    }
}

pub struct Reader<'a> {
    text: &'a str,
    layout: Layout,
    offset: usize,
    /// Where each line's first value starts.
    line_starts: Vec<usize>,
    within_line: bool,
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Web pages add zero-width spaces, and joined files add byte-order marks.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, layout: Layout) -> Self {
        Self { text, layout, offset: 0, line_starts: Vec::new(), within_line: false }
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        if self.layout == Layout::Relaxed {
            self.skip(is_blank);
        }
        match self.ahead() {
            "" => Ok(()),
            _ => Err(self.expected("the end of the input")),
        }
    }

    fn ahead(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn word(&self) -> &'a str {
        self.ahead().split(is_blank).next().unwrap_or_default()
    }

    fn skip(&mut self, skipped: impl Fn(char) -> bool) {
        self.offset = self.text.len() - self.ahead().trim_start_matches(skipped).len();
    }

    fn skip_within_line(&mut self) {
        self.skip(|c| is_blank(c) && !is_line_break(c));
    }

    fn go_to_value(&mut self, name: &str, joined: bool) -> Result<(), ReadError> {
        match (self.layout, self.within_line) {
            (Layout::Relaxed, true) => self.skip_within_line(),
            (Layout::Relaxed, false) => self.skip(is_blank),
            (Layout::Strict, true) if !joined => match self.ahead().starts_with(' ') {
                true => self.offset += 1,
                false => return Err(self.expected(&format!("one space and then {name}"))),
            },
            (Layout::Strict, _) => {}
        }
        if !self.within_line {
            self.within_line = true;
            self.line_starts.push(self.offset);
        }
        Ok(())
    }

    fn expected(&self, what: &str) -> ReadError {
        let found = match self.ahead().chars().next() {
            None => "the end of the input".into(),
            Some('\r') if self.layout == Layout::Strict => "a Windows line ending (CR)".into(),
            Some('\n' | '\r') => "the end of the line".into(),
            Some(' ') => "a space".into(),
            Some('\t') => "a tab".into(),
            Some('\u{feff}') => "a byte-order mark".into(),
            Some(c) if is_blank(c) => format!("the blank character U+{:04X}", u32::from(c)),
            Some(_) => format!("`{}`", text::printable(&text::clip(self.word(), 24))),
        };
        self.error_at(self.offset, format!("expected {what}, found {found}"))
    }

    fn error_at(&self, offset: usize, message: String) -> ReadError {
        let before = self.text[..offset].replace("\r\n", "\n");
        let column = before.chars().rev().take_while(|&c| !is_line_break(c)).count() + 1;
        ReadError {
            line: before.matches(is_line_break).count() + 1,
            column,
            message,
            is_ours: false,
        }
    }
}

impl Fields for Reader<'_> {
    fn integer(&mut self, name: &str, limits: RangeInclusive<i64>) -> Result<i64, ReadError> {
        self.go_to_value(name, false)?;
        let word = self.word();
        let Some(value) = word.parse().ok().filter(|value| limits.contains(value)) else {
            return Err(self.expected(&match limits.into_inner() {
                (low, high) if low == high => format!("{name} (which must be {low})"),
                (low, high) => format!("{name} (an integer from {low} to {high})"),
            }));
        };
        let is_padded = word != "0" && word.trim_start_matches('-').starts_with(['0', '+']);
        if self.layout == Layout::Strict && is_padded {
            return Err(self.expected(&format!("{name} written as `{value}`")));
        }
        self.offset += word.len();
        Ok(value)
    }

    fn symbol(&mut self, name: &str, allowed: &[char], joined: bool) -> Result<usize, ReadError> {
        self.go_to_value(name, joined)?;
        let Some(index) = allowed.iter().position(|&c| self.ahead().starts_with(c)) else {
            return Err(self.expected(&format!("{name} (one of `{}`)", String::from_iter(allowed))));
        };
        self.offset += allowed[index].len_utf8();
        Ok(index)
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        let is_end = match self.layout {
            Layout::Relaxed => {
                self.skip_within_line();
                self.ahead().chars().next().is_none_or(is_line_break)
            }
            Layout::Strict => self.ahead().starts_with('\n'),
        };
        if !is_end {
            return Err(self.expected("the end of the line"));
        }
        self.offset += usize::from(self.layout == Layout::Strict);
        self.within_line = false;
        Ok(())
    }

    fn rest(&mut self) -> String {
        let rest = self.ahead();
        self.offset = self.text.len();
        match self.layout {
            Layout::Relaxed => rest.lines().flat_map(|line| [line, "\n"]).collect(),
            Layout::Strict => rest.into(),
        }
    }

    fn error_on(&self, line: usize, message: String) -> ReadError {
        self.error_at(self.line_starts.get(line).copied().unwrap_or(0), message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, layout: Layout) -> Result<[i64; 3], String> {
        let mut reader = Reader::new(text, layout);
        let mut values = || {
            let (a, b) = (reader.integer("A", 0..=9)?, reader.integer("B", -5..=5)?);
            reader.end_line()?;
            let c = reader.integer("C", 1..=20)?;
            reader.end_line()?;
            reader.finish().map(|()| [a, b, c])
        };
        values().map_err(|error| error.to_string())
    }

    #[test]
    fn pasted_forms_are_read_but_are_not_strict() {
        assert_eq!(read("1 -2\n13\n", Layout::Strict), Ok([1, -2, 13]));
        for (text, complaint) in [
            ("1 -2\r\n13\r\n", "line 1, column 5: expected the end of the line, found a Windows"),
            ("1 -2\r13", "Windows line ending"),
            ("\u{feff}1 -2\n13\n", "found a byte-order mark"),
            ("1\t-2\n13\n", "line 1, column 2: expected one space and then B, found a tab"),
            ("1\u{a0}-2\n13\n", "U+00A0"),
            ("1  -2\n13\n", "found a space"),
            ("1 -2 \n13\n", "found a space"),
            ("1 -2\n\n13\n", "line 2, column 1"),
            ("1 -2\n13", "found the end of the input"),
            ("1 -2\n13\n\n", "line 3, column 1: expected the end of the input"),
            ("01 -2\n13\n", "A written as `1`"),
            ("1 -2\n+13\n", "C written as `13`"),
        ] {
            assert_eq!(read(text, Layout::Relaxed), Ok([1, -2, 13]), "{text:?}");
            let error = read(text, Layout::Strict).unwrap_err();
            assert!(error.contains(complaint), "{text:?}: {error}");
        }
    }

    #[test]
    fn errors_give_the_place_and_the_limit() {
        for (text, expected) in [
            (
                "",
                "line 1, column 1: expected A (an integer from 0 to 9), found the end of the input",
            ),
            (
                "1\n2 3",
                "line 1, column 2: expected B (an integer from -5 to 5), found the end of the line",
            ),
            ("1 2 3", "line 1, column 5: expected the end of the line, found `3`"),
            (
                "1 2\r\n\r\n 21",
                "line 3, column 2: expected C (an integer from 1 to 20), found `21`",
            ),
            (
                "1 2\n3\n\x1b[2J",
                "line 3, column 1: expected the end of the input, found `\\u{1b}[2J`",
            ),
        ] {
            assert_eq!(read(text, Layout::Relaxed).unwrap_err(), expected);
        }
    }
}
