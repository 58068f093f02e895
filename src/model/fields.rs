//! The values of an input, one at a time. A problem describes its input once, as calls to
//! [`Fields`], and so can be read from text or from a fuzzer's bytes.

use std::ops::RangeInclusive;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ReadError {
    pub line: usize,
    pub column: usize,
    pub message: String,
    /// The input could not be checked, which is no fault of its own.
    pub is_ours: bool,
}

pub trait Fields {
    fn integer(&mut self, name: &str, limits: RangeInclusive<i64>) -> Result<i64, ReadError>;

    /// One of the `allowed` characters, as its index. If `joined`, no space comes before it.
    fn symbol(&mut self, name: &str, allowed: &[char], joined: bool) -> Result<usize, ReadError>;

    fn end_line(&mut self) -> Result<(), ReadError>;

    /// All that is left, for problems whose layout is unknown.
    fn rest(&mut self) -> String;

    /// An error at the start of the input's `line`th line that is not blank, counted from 0.
    fn error_on(&self, line: usize, message: String) -> ReadError;

    /// Rejects values that are each within limits but illegal together. A source that can
    /// offer others returns `Ok`, and the caller reads them again.
    fn refuse(&mut self, line: usize, message: String) -> Result<(), ReadError> {
        Err(self.error_on(line, message))
    }

    /// Whether the values are those of a test that is already known to be legal.
    fn is_trusted(&self) -> bool {
        false
    }

    fn number(&mut self, name: &str, limits: RangeInclusive<usize>) -> Result<usize, ReadError> {
        Ok(self.integer(name, *limits.start() as i64..=*limits.end() as i64)? as usize)
    }
}

pub struct Field<'a> {
    pub name: &'a str,
    pub value: i64,
    pub limits: RangeInclusive<i64>,
}

/// Shows each integer of a test to `visit` as it is read.
pub struct Recorder<F, V> {
    pub fields: F,
    pub visit: V,
}

impl<F: Fields, V: FnMut(Field)> Fields for Recorder<F, V> {
    fn integer(&mut self, name: &str, limits: RangeInclusive<i64>) -> Result<i64, ReadError> {
        let value = self.fields.integer(name, limits.clone())?;
        (self.visit)(Field { name, value, limits });
        Ok(value)
    }

    fn symbol(&mut self, name: &str, allowed: &[char], joined: bool) -> Result<usize, ReadError> {
        self.fields.symbol(name, allowed, joined)
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        self.fields.end_line()
    }

    fn rest(&mut self) -> String {
        self.fields.rest()
    }

    fn error_on(&self, line: usize, message: String) -> ReadError {
        self.fields.error_on(line, message)
    }

    fn is_trusted(&self) -> bool {
        true
    }
}
