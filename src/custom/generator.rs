//! A problem's own generator: command lines, which must give each seed a test of its own.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::helper::Helper;
use crate::model::inputs::Generator;
use crate::once::Once;
use crate::runner::{Argument, Call};
use crate::{shell, text};

/// Stands for the seed in a command line. Without it, the seed comes last.
const SEED: &str = "{seed}";

/// Far apart, and of all remainders.
const TRIAL_SEEDS: std::ops::Range<u32> = 2..25;
const SEED_STEP: u32 = 86_028_121;
const REPEATS: usize = 3;

pub struct CommandLine {
    pub helper: Arc<Helper>,
    pub arguments: Vec<String>,
}

impl CommandLine {
    fn words(&self, seed: u32) -> Vec<String> {
        let has_place = self.arguments.iter().any(|word| word.contains(SEED));
        let words = self.arguments.iter().map(String::as_str).chain((!has_place).then_some(SEED));
        words.map(|word| word.replace(SEED, &seed.to_string())).collect()
    }

    fn title(&self, seed: u32) -> String {
        format!("{} {}", self.helper.title(), shell::command(&self.words(seed)))
    }

    fn run(&self, seed: u32, may_be_warm: bool) -> Result<Vec<u8>> {
        let (program, words) = (self.helper.program()?, self.words(seed));
        let call =
            Call { input: "", arguments: words.iter().cloned().map(Argument::Word).collect() };
        let outcome = match may_be_warm {
            true => program.call_some(&[call])?.remove(0),
            false => program.call_fresh(&call)?,
        };
        if outcome.was_warm && !outcome.exited_cleanly() {
            program.doubt_warm_runs();
            return self.run(seed, false);
        }
        self.helper.output(outcome, || {
            format!("the seed {seed}, with the arguments {}", shell::command(&words))
        })
    }

    fn varies_from(&self, first: &[u8]) -> Result<bool> {
        let differs = |step| self.run(step * SEED_STEP, false).map(|test| test != first);
        TRIAL_SEEDS.map(differs).find(|differs| !matches!(differs, Ok(false))).unwrap_or(Ok(false))
    }

    fn complaint(&self, what: &str) -> String {
        format!(
            "{} ignores its seed: it prints {what}. Seed its random numbers with the seed among its arguments",
            self.helper.title()
        )
    }
}

pub struct GeneratorProgram {
    lines: Vec<CommandLine>,
    /// The lines' places, from the one with the shortest test.
    order: Once<Vec<usize>>,
}

impl GeneratorProgram {
    pub fn new(lines: Vec<CommandLine>) -> Self {
        Self { lines, order: Once::default() }
    }

    fn line(&self, number: usize) -> Result<&CommandLine> {
        Ok(&self.lines[self.order.get(|| self.try_out())?[number]])
    }

    fn try_out(&self) -> Result<Vec<usize>> {
        let firsts = self.lines.iter().map(|line| Ok((line, line.run(SEED_STEP, false)?)));
        let firsts = firsts.collect::<Result<Vec<_>>>()?;
        let mut order = Vec::from_iter(0..firsts.len());
        order.sort_by_key(|&place| firsts[place].1.len());
        // One line may well print a fixed test, such as the largest.
        let mut varies = false;
        for (line, first) in order.iter().map(|&place| &firsts[place]) {
            varies = varies || line.varies_from(first)?;
        }
        ensure!(varies, self.lines[0].complaint("the same test for every seed"));
        // Last, so that a generator that goes by the clock is caught here if not above.
        for (line, first) in &firsts {
            for _ in 0..REPEATS.div_ceil(firsts.len()) {
                ensure!(
                    line.run(SEED_STEP, false)? == *first,
                    line.complaint("different tests for the same seed")
                );
            }
            // Twice, since state that leaks shows only in a host that has run before.
            if line.run(SEED_STEP, true)? != *first || line.run(SEED_STEP, true)? != *first {
                line.helper.program()?.stop_warm_runs();
            }
        }
        Ok(order)
    }
}

impl Generator for GeneratorProgram {
    fn lines(&self) -> usize {
        self.lines.len()
    }

    fn generate(&self, line: usize, seed: u32) -> Result<String> {
        Ok(text::decode(&self.line(line)?.run(seed, true)?).into())
    }

    fn title(&self, line: usize, seed: u32) -> String {
        self.line(line).unwrap_or(&self.lines[0]).title(seed)
    }
}
