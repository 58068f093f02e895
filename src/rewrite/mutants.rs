//! All the edits of a program, built into one with a switch.

use std::path::Path;

use anyhow::{Context, Result};

use super::edits::Edit;
use super::outline::Outline;
use super::protocol::{self, ENDLESS_FUEL};
use super::weave::{self, Strand};
use super::woven::{Counts, Woven, run_all};
use crate::runner::source::Source;
use crate::runner::{Allowance, Outcome, Override, Program, Settings};

/// How C and C++ are built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tuning {
    QuickBuild,
    /// As quick to build. An index out of bounds or an overflow is a crash.
    Trapping,
    /// Optimised. An index out of bounds is a crash, unless the program has one without any edit.
    QuickRuns,
    /// Under the sanitizers, which takes the longest to build and to run.
    Sanitized,
}

impl Tuning {
    /// Tried in order.
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::QuickBuild => &["-O0 -fwrapv -fgnu89-inline"],
            Self::Trapping => &[
                "-O0 -fgnu89-inline -fsanitize=bounds,signed-integer-overflow -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS",
            ],
            Self::Sanitized => &["-O0 -fgnu89-inline"],
            Self::QuickRuns => &[
                "-O1 -fwrapv -fsanitize=bounds -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS",
                "-O1 -fwrapv",
            ],
        }
    }
}

/// One run of an edited program.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub edit: usize,
    pub input: &'a str,
    /// After so many [steps](Counts::steps), the run ends as if out of time.
    pub fuel: u64,
}

pub struct Mutants {
    outline: Outline,
    /// Java takes only so much code in a method, so there may be several.
    parts: Vec<Woven>,
    allowance: Allowance,
}

impl Mutants {
    /// `None` where the source cannot be rewritten, or then does otherwise on the samples.
    pub fn build(
        path: &Path,
        allowance: &Allowance,
        settings: &Settings,
        samples: &[&str],
        tuning: Tuning,
        keep: impl Fn(&Edit) -> bool,
    ) -> Result<Option<Self>> {
        let plain = Program::build(path, allowance, settings)?;
        let Some(mut outline) = Outline::new(plain.source().clone(), true) else { return Ok(None) };
        outline.edits.retain(keep);
        let mut mutants = Self { outline, parts: Vec::new(), allowance: allowance.clone() };
        let edits: Vec<_> = (0..mutants.edits().len())
            .filter(|&edit| mutants.edits()[edit].is_switched())
            .collect();
        for flags in mutants.flags(tuning) {
            // Fuel is the limit. The clock is for what hangs inside a library.
            let time_limit =
                Some(plain.limits().time * if tuning == Tuning::QuickRuns { 4 } else { 2 });
            let mut settings = Settings { time_limit, ..settings.clone() };
            settings.flags.push(Override { language: None, value: flags.to_string() });
            mutants.parts = mutants.build_parts(&edits, &settings, 2)?;
            if tuning == Tuning::Sanitized {
                mutants.sanitize()?;
            }
            let Some(first) = mutants.parts.first() else { break };
            if first.agrees(&plain, samples)? {
                mutants.forget_what_was_left_out();
                return Ok(Some(mutants));
            }
        }
        Ok(None)
    }

    fn flags(&self, tuning: Tuning) -> &'static [&'static str] {
        match self.outline.dialect {
            dialect if dialect.is_native() => tuning.flags(),
            dialect if dialect.is_java() => &["-Xmaxerrs 1000"],
            _ => &[""],
        }
    }

    /// Where the compiler's words do not tell what to leave out, each half is built apart.
    fn build_parts(
        &self,
        edits: &[usize],
        settings: &Settings,
        halvings: u32,
    ) -> Result<Vec<Woven>> {
        let probes = (0..self.outline.probes.0.len()).map(Strand::Probe);
        let strands = probes.chain(edits.iter().copied().map(Strand::Edit)).collect();
        let mut parts =
            Vec::from_iter(Woven::build(&self.outline, strands, &self.allowance, settings)?);
        if parts.is_empty() && halvings > 0 && !self.outline.dialect.is_python() {
            for half in edits.chunks(edits.len().div_ceil(2).max(1)) {
                parts.extend(self.build_parts(half, settings, halvings - 1)?);
            }
        }
        Ok(parts)
    }

    fn sanitize(&mut self) -> Result<()> {
        for part in &mut self.parts {
            if let Some(sanitized) = part.program.sanitized() {
                part.program = sanitized?;
            }
        }
        Ok(())
    }

    /// An edit that could not be switched may still build alone. A probe that is not there counts
    /// nothing, and so proves nothing.
    fn forget_what_was_left_out(&mut self) {
        let Outline { probes, edits, .. } = &mut self.outline;
        let is_missing = |&(index, _): &(usize, _)| {
            self.parts[0].strands.binary_search(&Strand::Probe(index)).is_err()
        };
        let silent: Vec<_> = probes
            .0
            .iter()
            .enumerate()
            .filter(is_missing)
            .flat_map(|(_, probe)| probe.counters())
            .collect();
        for (index, edit) in edits.iter_mut().enumerate() {
            if part_with(&self.parts, index).is_none() {
                edit.sites.clear();
            }
            if edit.witnesses.iter().any(|counter| silent.contains(counter)) {
                edit.witnesses.clear();
            }
        }
    }

    /// Those that undo the likeliest mistakes come first.
    pub fn edits(&self) -> &[Edit] {
        &self.outline.edits
    }

    /// Runs every input with no edit.
    pub fn survey(&self, inputs: &[&str]) -> Result<Vec<(Outcome, Counts)>> {
        self.survey_within(inputs, ENDLESS_FUEL)
    }

    pub fn survey_within(&self, inputs: &[&str], fuel: u64) -> Result<Vec<(Outcome, Counts)>> {
        run_all(inputs, |inputs| self.parts[0].count_some(inputs, fuel))
    }

    /// Runs every pair, whose edit must be a switched one. It is quickest if one edit's are together.
    pub fn run(&self, pairs: &[Pair]) -> Result<Vec<Outcome>> {
        run_all(pairs, |pairs| {
            let part = |pair: &Pair| part_with(&self.parts, pair.edit);
            let first = part(&pairs[0]).context("that edit has to be built alone")?;
            let requests: Vec<_> = pairs
                .iter()
                .take_while(|pair| part(pair) == Some(first))
                .map(|pair| self.request(pair))
                .collect();
            Ok(self.parts[first]
                .run_some(&requests)?
                .into_iter()
                .map(|(outcome, _)| outcome)
                .collect())
        })
    }

    fn request(&self, &Pair { edit, input, fuel }: &Pair) -> String {
        if !self.outline.dialect.is_python() {
            return protocol::request(edit + 1, fuel, input);
        }
        let text = weave::fuelled(&self.outline, &self.edits()[edit]);
        protocol::request(text.len(), fuel, &(text + input))
    }

    /// Whether a line mentions the array that an edit enlarges, or the constant that sizes it.
    pub fn is_array_named_on(&self, edit: &Edit, line: usize) -> bool {
        let text = &self.outline.source.text;
        let name = text[edit.range.clone()].split_once('[').map(|(name, _)| format!("{name}["));
        name.is_none_or(|name| {
            name.starts_with("new ")
                || text.lines().nth(line.saturating_sub(1)).is_some_and(|line| line.contains(&name))
        })
    }

    /// The user's file with one edit made.
    pub fn source(&self, edit: usize) -> Source {
        self.outline.edited(&self.edits()[edit])
    }
}

fn part_with(parts: &[Woven], edit: usize) -> Option<usize> {
    parts.iter().position(|part| part.strands.binary_search(&Strand::Edit(edit)).is_ok())
}
