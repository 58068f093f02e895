//! Moves through an input's text, and says exactly where it goes wrong.

use std::borrow::Cow;

use crate::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// As people paste and save it: any blanks or line breaks between values.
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

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ReadError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

pub struct Reader<'a> {
    text: &'a str,
    pub layout: Layout,
    pub offset: usize,
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Web pages add zero-width spaces, and joined files add byte-order marks.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_blank).filter(|word| !word.is_empty())
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, layout: Layout) -> Self {
        Self { text, layout, offset: 0 }
    }

    pub fn ahead(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn word_at(&self, offset: usize) -> &'a str {
        self.text[offset..].split(is_blank).next().unwrap_or_default()
    }

    pub fn eat(&mut self, sign: char) -> bool {
        let is_there = self.ahead().starts_with(sign);
        self.offset += usize::from(is_there);
        is_there
    }

    pub fn skip_blanks(&mut self) {
        self.offset = self.text.len() - self.ahead().trim_start_matches(is_blank).len();
    }

    /// Skips the blanks of this line, and says whether it ends there.
    pub fn reaches_line_end(&mut self) -> bool {
        let rest = self.ahead().trim_start_matches(|c| is_blank(c) && !is_line_break(c));
        self.offset = self.text.len() - rest.len();
        rest.chars().next().is_none_or(is_line_break)
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.ahead().split(is_line_break).next().unwrap_or_default()
    }

    pub fn words_left(&self) -> impl Iterator<Item = &'a str> {
        words(self.rest_of_line())
    }

    /// The lines that are not blank, up to one that says `end` or to the end of the input.
    pub fn lines_before(&self, end: &str) -> impl Iterator<Item = &'a str> {
        let lines = self.ahead().split(is_line_break).filter(|line| words(line).next().is_some());
        lines.take_while(move |line| !words(line).eq(words(end)))
    }

    pub fn is_one_line(&self) -> bool {
        !self.text.trim_matches(is_blank).contains(is_line_break)
    }

    pub fn expected(&self, offset: usize, what: &str) -> ReadError {
        let found = match self.text[offset..].chars().next() {
            None => "the end of the input".into(),
            Some('\r') if self.layout == Layout::Strict => "a Windows line ending (CR)".into(),
            Some('\n' | '\r') => "the end of the line".into(),
            Some(' ') => "a space".into(),
            Some('\t') => "a tab".into(),
            Some('\u{feff}') => "a byte-order mark".into(),
            Some(c) if is_blank(c) => format!("the blank character U+{:04X}", u32::from(c)),
            Some(_) => format!("`{}`", text::printable(&text::clip(self.word_at(offset), 24))),
        };
        self.error_at(offset, format!("expected {what}, found {found}"))
    }

    pub fn error_at(&self, offset: usize, message: String) -> ReadError {
        let before = self.text[..offset].replace("\r\n", "\n");
        let column = before.chars().rev().take_while(|&c| !is_line_break(c)).count() + 1;
        ReadError { line: before.matches(is_line_break).count() + 1, column, message }
    }
}
