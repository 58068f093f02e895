//! A woven source, built and run.

use anyhow::Result;

use super::outline::Outline;
use super::protocol::{self, ENDLESS_FUEL};
use super::weave::{self, Strand};
use crate::runner::{Allowance, CompileError, Outcome, Program, Settings};

/// A compiler reports some kinds of error only once there are none of other kinds.
const MOST_BUILDS: usize = 4;

/// What a run has counted.
#[derive(Debug, Clone, Default)]
pub struct Counts {
    all: Vec<u32>,
    steps: u64,
}

impl Counts {
    /// One for each branch, loop and function, and six for each comparison: for a left side less
    /// by over one, less, equal, greater, greater by over one, and no number. None after a crash.
    pub fn all(&self) -> &[u32] {
        &self.all
    }

    /// Calls, and turns of loops.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Enough steps for an edited program that does the same kind of work.
    pub fn fuel(&self) -> u64 {
        4 * self.steps + 20_000
    }
}

pub struct Woven {
    pub program: Program,
    /// Those that the compiler took, in order.
    pub strands: Vec<Strand>,
    counters: usize,
    step_counters: Vec<usize>,
}

impl Woven {
    /// Leaves out what the compiler objects to. `None` if that does not help.
    pub fn build(
        outline: &Outline,
        mut strands: Vec<Strand>,
        allowance: &Allowance,
        settings: &Settings,
    ) -> Result<Option<Self>> {
        for attempt in 0..MOST_BUILDS {
            crate::interrupt::check()?;
            let source = outline.source.edited(&weave::weave(outline, &strands));
            let errors = match Program::from_source(source.clone(), allowance, settings) {
                Err(error) => error.downcast::<CompileError>()?.0,
                Ok(program) => {
                    let steps = outline.probes.0.iter().filter(|probe| probe.is_step);
                    let step_counters = steps.map(|probe| probe.counter).collect();
                    return Ok(Some(Self {
                        program,
                        strands,
                        counters: outline.probes.counters(),
                        step_counters,
                    }));
                }
            };
            let blamed = weave::blamed(&source.text, &source.name, &errors);
            if blamed.is_empty() {
                break;
            }
            // An error may have been laid to the edit beside the one at fault.
            let line = |strand: &Strand| match *strand {
                Strand::Edit(index) if attempt > 0 => Some(outline.edits[index].line),
                _ => None,
            };
            let lines: Vec<_> = blamed.iter().filter_map(line).collect();
            strands.retain(|strand| {
                !blamed.contains(strand) && line(strand).is_none_or(|line| !lines.contains(&line))
            });
        }
        Ok(None)
    }

    /// With no edit. Runs at least the first of the inputs.
    pub fn count_some(&self, inputs: &[&str], fuel: u64) -> Result<Vec<(Outcome, Counts)>> {
        let requests: Vec<_> =
            inputs.iter().map(|input| protocol::request(0, fuel, input)).collect();
        self.run_some(&requests)
    }

    pub fn run_some(&self, requests: &[String]) -> Result<Vec<(Outcome, Counts)>> {
        let requests: Vec<_> = requests.iter().map(String::as_str).collect();
        let read = |outcome| {
            let (outcome, all) = protocol::reply(outcome, self.counters);
            let counts = all.map(|all| {
                let steps = self.step_counters.iter().map(|&counter| u64::from(all[counter]));
                Counts { steps: steps.sum(), all }
            });
            (outcome, counts.unwrap_or_default())
        };
        Ok(self.program.run_some(&requests)?.into_iter().map(read).collect())
    }

    /// Whether it does as the plain program does, and counts, wherever that one ends well.
    pub fn agrees(&self, plain: &Program, samples: &[&str]) -> Result<bool> {
        let theirs = run_all(samples, |inputs| plain.run_some(inputs))?;
        let sound = samples.iter().zip(theirs).filter(|(_, outcome)| outcome.exited_cleanly());
        let (samples, theirs): (Vec<&str>, Vec<_>) = sound.unzip();
        let ours = run_all(&samples, |inputs| self.count_some(inputs, ENDLESS_FUEL))?;
        Ok(ours.iter().zip(theirs).all(|((ours, counts), theirs)| {
            ours.exited_cleanly()
                && ours.stdout == theirs.stdout
                && counts.all.len() == self.counters
        }))
    }
}

/// Goes on with something that runs at least the first of its items, until it has run them all.
pub fn run_all<T, U>(items: &[T], run_some: impl Fn(&[T]) -> Result<Vec<U>>) -> Result<Vec<U>> {
    // A crash ends a batch, and the rest of it is sent again.
    const MOST_IN_A_BATCH: usize = 64;
    let mut results = Vec::new();
    while results.len() < items.len() {
        crate::interrupt::check()?;
        let rest = &items[results.len()..];
        results.extend(run_some(&rest[..rest.len().min(MOST_IN_A_BATCH)])?);
    }
    Ok(results)
}
