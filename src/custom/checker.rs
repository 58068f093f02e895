//! A problem's own checker, called as testlib's are.

use anyhow::Result;

use super::helper::{Helper, last_words, succeeded, this_input};
use crate::judge::{Case, Checker};
use crate::runner::{Argument, Call, Ending, Uncaught};
use crate::text;

pub struct CheckerProgram(pub Helper);

fn call<'a>(&Case { input, expected, actual }: &Case<'a>) -> Call<'a> {
    Call { input: "", arguments: [input.as_bytes(), actual, expected].map(Argument::File).into() }
}

impl Checker for CheckerProgram {
    fn accepts_each(&self, cases: &[Case]) -> Result<Vec<bool>> {
        let (calls, mut rulings): (Vec<_>, _) = (cases.iter().map(call).collect(), Vec::new());
        while rulings.len() < cases.len() {
            let outcomes = self.0.program()?.call_some(&calls[rulings.len()..])?;
            rulings.extend(outcomes.iter().map(succeeded));
        }
        Ok(rulings)
    }

    fn objection(&self, case: Case) -> Result<Option<String>> {
        let outcome = self.0.program()?.call_fresh(&call(&case))?;
        let words = last_words(&outcome);
        match (outcome.ending, outcome.uncaught) {
            (Ending::Exited(0), None) => Ok(None),
            // An interpreter exits with 1 after a crash too, and that must accuse nobody.
            (Ending::Exited(1 | 2), None | Some(Uncaught::Deliberate)) => {
                Ok(Some(if words.is_empty() { "no reason given".into() } else { words }))
            }
            _ => {
                let [actual, expected] = [case.actual, case.expected].map(text::in_brief);
                let said = if words.is_empty() { words } else { format!(", saying `{words}`,") };
                let on = format!(
                    "the output `{actual}` and the answer `{expected}`{said} for {}",
                    this_input(case.input)
                );
                Err(self.0.failure(&outcome, &on))
            }
        }
    }
}
