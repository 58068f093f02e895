//! A problem's own generator, which must give each seed a test of its own.

use anyhow::{Result, ensure};

use super::helper::{Helper, Once};
use crate::model::inputs::Generator;
use crate::text;

/// Far apart, and of all remainders.
const TRIAL_SEEDS: std::ops::Range<u32> = 1..25;
const SEED_STEP: u32 = 86_028_121;
const REPEATS: usize = 3;

pub struct GeneratorProgram {
    helper: Helper,
    follows_seed: Once<()>,
}

impl GeneratorProgram {
    pub fn new(helper: Helper) -> Self {
        Self { helper, follows_seed: Once::new() }
    }

    fn run(&self, seed: u32) -> Result<Vec<u8>> {
        let outcome = self.helper.program()?.run_fresh("", &[seed.to_string()])?;
        self.helper.output(outcome, || format!("the seed {seed}"))
    }

    fn check_seeding(&self) -> Result<()> {
        let complaint = |what| {
            format!(
                "{} ignores its seed: it prints {what}. Seed its random numbers with its first argument",
                self.helper.title()
            )
        };
        let (first, mut varies) = (self.run(SEED_STEP)?, false);
        for step in TRIAL_SEEDS.skip(1) {
            varies = self.run(step * SEED_STEP)? != first;
            if varies {
                break;
            }
        }
        ensure!(varies, complaint("the same test for every seed"));
        // Last, so that a generator that goes by the clock is caught here if not above.
        for _ in 0..REPEATS {
            ensure!(self.run(SEED_STEP)? == first, complaint("different tests for the same seed"));
        }
        Ok(())
    }
}

impl Generator for GeneratorProgram {
    fn name(&self) -> String {
        self.helper.path.display().to_string()
    }

    fn generate(&self, seed: u32) -> Result<String> {
        self.follows_seed.get(|| self.check_seeding())?;
        Ok(text::decode(&self.run(seed)?).into())
    }
}
