//! Turns any bytes into a legal input and back, so that a fuzzer wastes no run on bad syntax.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::fields::{Fields, ReadError};
use super::{Problem, Test};
use crate::random::{self, Rng};

pub fn decode(problem: &Problem, bytes: &[u8]) -> Result<Test, ReadError> {
    (problem.read)(&mut ByteFields { bytes, spare: random::stream(0, 0) })
}

pub fn encode(problem: &Problem, test: &Test) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    problem.visit_fields(test, |field| {
        let offset = field.value.abs_diff(*field.limits.start());
        bytes.extend(&offset.to_le_bytes()[..width(&field.limits)]);
    })?;
    Ok(bytes)
}

fn width(limits: &RangeInclusive<i64>) -> usize {
    limits.end().abs_diff(*limits.start()).checked_ilog2().map_or(0, |bits| bits as usize / 8 + 1)
}

struct ByteFields<'a> {
    bytes: &'a [u8],
    /// Takes over when the bytes run out: endless zeros would repeat a refused value for ever.
    spare: Rng,
}

impl Fields for ByteFields<'_> {
    fn integer(&mut self, _: &str, limits: RangeInclusive<i64>) -> Result<i64, ReadError> {
        let mut offset = [0; 16];
        for byte in &mut offset[..width(&limits)] {
            *byte = self.bytes.split_off_first().copied().unwrap_or_else(|| self.spare.random());
        }
        let choices = u128::from(limits.end().abs_diff(*limits.start())) + 1;
        Ok(limits.start().wrapping_add((u128::from_le_bytes(offset) % choices) as i64))
    }

    fn symbol(&mut self, name: &str, allowed: &[char], _: bool) -> Result<usize, ReadError> {
        self.number(name, 0..=allowed.len() - 1)
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        Ok(())
    }

    fn rest(&mut self) -> String {
        String::from_utf8_lossy(std::mem::take(&mut self.bytes)).into()
    }

    fn error_on(&self, line: usize, message: String) -> ReadError {
        ReadError { line: line + 1, column: 1, message, is_ours: false }
    }

    fn refuse(&mut self, _: usize, _: String) -> Result<(), ReadError> {
        Ok(())
    }
}
