//! A problem's own validator, with testlib's or Kattis's exit codes.

use anyhow::Result;

use super::helper::{Helper, last_words, this_input};
use crate::model::inputs::Validator;
use crate::runner::{Ending, Uncaught};

const SIGABRT: i32 = 6;

pub struct ValidatorProgram(pub Helper);

impl Validator for ValidatorProgram {
    fn objection(&self, input: &str, may_be_hasty: bool) -> Result<Option<String>> {
        let program = self.0.program()?;
        let outcome = match may_be_hasty {
            true => program.run_some(&[input])?.remove(0),
            false => program.run_fresh(input, &[])?,
        };
        match (outcome.ending, outcome.uncaught) {
            (Ending::Exited(0 | 42), None) => Ok(None),
            // A failed assertion, or an exception that it raises itself, is a common way to refuse.
            (Ending::Exited(_), None)
            | (Ending::Exited(_) | Ending::Signalled(SIGABRT), Some(Uncaught::Deliberate)) => {
                Ok(Some(format!("the validator refuses it. {}", last_words(&outcome))))
            }
            _ if outcome.was_warm => {
                program.doubt_warm_runs();
                self.objection(input, false)
            }
            _ => Err(self.0.failure(&outcome, &this_input(input))),
        }
    }
}
