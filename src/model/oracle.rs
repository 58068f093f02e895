//! The source of right answers: a game's two cores, or a problem's reference program.

use anyhow::{Result, ensure};

use super::Test;
use super::game::Game;
use super::inputs::Inputs;

pub trait Oracle: Send + Sync {
    /// By the quickest means.
    fn answers(&self, tests: &[&Test]) -> Result<Vec<Vec<u8>>>;

    /// Leaves with each test what a program's probes count on it, where there is such a program.
    fn probe(&self, _: &[&Test]) -> Result<()> {
        Ok(())
    }

    /// Whether it vouches for a test that was made up. If not, the test is dropped.
    fn vouches_for(&self, _: &Test) -> Result<bool> {
        Ok(true)
    }

    fn dropped(&self) -> Dropped {
        Dropped::default()
    }

    /// The answer for users to keep, given the `quick` one.
    fn to_keep(&self, test: &Test, quick: &[u8]) -> Result<Vec<u8>>;

    /// By the most trusted means, before anyone is accused.
    fn confirmed(&self, inputs: &Inputs, test: &Test, quick: &[u8]) -> Result<Vec<u8>>;

    /// About how many answers a search can ask for in some seconds.
    fn affordable_answers(&self) -> u64;

    /// The file that answers come from, where they have no second source.
    fn sole_source(&self) -> Option<String>;
}

/// The oracle gave two answers to one input, so that none of its others can be trusted.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Inconsistent(pub String);

/// A closer look has shown that a test should have been dropped. Nobody is at fault.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Doubtful(pub String);

/// How many tests the oracle would not vouch for.
#[derive(Debug, Default, Clone, Copy, serde::Serialize)]
pub struct Dropped {
    pub reference_failed: u64,
    pub references_differ: u64,
}

/// The fast core, confirmed by the naive one.
pub struct Cores(pub &'static Game);

impl Oracle for Cores {
    fn answers(&self, tests: &[&Test]) -> Result<Vec<Vec<u8>>> {
        Ok(tests.iter().map(|test| (self.0.fast)(test.text()).into()).collect())
    }

    fn to_keep(&self, _: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        Ok(quick.into())
    }

    fn confirmed(&self, inputs: &Inputs, test: &Test, quick: &[u8]) -> Result<Vec<u8>> {
        let naive =
            inputs.shaped(test).map(|(shape, values)| self.0.naive_answer(shape.view(values)));
        let complaint = || {
            let input = crate::text::clip(test.text(), 20_000);
            format!(
                "boardfuzz's two cores disagree, which is a bug in boardfuzz. The input:\n{input}"
            )
        };
        ensure!(
            naive.is_some_and(|naive| crate::judge::accepts(naive.as_bytes(), quick)),
            Inconsistent(complaint())
        );
        Ok(quick.into())
    }

    fn affordable_answers(&self) -> u64 {
        2_000_000
    }

    fn sole_source(&self) -> Option<String> {
        None
    }
}
