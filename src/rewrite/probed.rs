//! A program that tells which ways it went.

use std::path::Path;

use anyhow::Result;

use super::outline::Outline;
use super::protocol::ENDLESS_FUEL;
use super::weave::Strand;
use super::woven::{Counts, Woven};
use crate::runner::{Allowance, Outcome, Program, Settings};

pub struct Probed(Woven);

impl Probed {
    /// `None` where the source cannot be rewritten, or then does otherwise on the samples.
    pub fn build(
        path: &Path,
        allowance: &Allowance,
        settings: &Settings,
        samples: &[&str],
    ) -> Result<Option<Self>> {
        let plain = Program::build(path, allowance, settings)?;
        let Some(outline) = Outline::new(plain.source().clone(), false) else { return Ok(None) };
        let strands = (0..outline.probes.0.len()).map(Strand::Probe).collect();
        let settings = Settings { time_limit: Some(3 * plain.limits().time), ..settings.clone() };
        Ok(match Woven::build(&outline, strands, allowance, &settings)? {
            Some(woven) if woven.agrees(&plain, samples)? => Some(Self(woven)),
            _ => None,
        })
    }

    /// Runs at least the first of the inputs.
    pub fn run_some(&self, inputs: &[&str]) -> Result<Vec<(Outcome, Counts)>> {
        self.0.count_some(inputs, ENDLESS_FUEL)
    }
}
