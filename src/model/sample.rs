//! The samples of a problem's statement: the only tests that are known to be legal.

use anyhow::{Context, Result};

use super::Test;
use super::inputs::{Illegal, Inputs};
use crate::shape::Layout;

pub struct SampleText {
    /// The input's file.
    pub name: String,
    pub input: String,
    pub answer: Option<Vec<u8>>,
}

pub struct Sample {
    pub name: String,
    pub test: Test,
    /// The statement's own, which may be another right answer than the reference's.
    pub answer: Option<Vec<u8>>,
}

impl Inputs {
    pub fn is_sample(&self, test: &Test) -> bool {
        self.samples()
            .is_ok_and(|samples| samples.iter().any(|sample| sample.test.text() == test.text()))
    }

    /// A subtask has those that fit it. Otherwise, one that is illegal is an error.
    pub fn samples(&self) -> Result<&[Sample]> {
        let read = |SampleText { name, input, answer }: &SampleText| match self
            .read(input, Layout::Relaxed)
        {
            Err(error) if self.is_narrowed && error.is::<Illegal>() => None,
            test => Some(
                test.map(|test| Sample { name: name.clone(), test, answer: answer.clone() })
                    .with_context(|| format!("the problem does not allow its own sample {name}")),
            ),
        };
        Ok(self.samples.get(|| self.sample_texts.iter().filter_map(read).collect())?)
    }
}
