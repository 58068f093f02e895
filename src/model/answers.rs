//! A problem's answers. Each is worked out once for a test.

use anyhow::{Result, bail};

use super::oracle::Inconsistent;
use super::sample::Sample;
use super::{Problem, Test};
use crate::judge::Case;
use crate::text;

impl Problem {
    pub fn answers<'t>(&self, tests: &'t [Test]) -> Result<Vec<&'t [u8]>> {
        let unknown: Vec<_> =
            tests.iter().filter(|test| test.answer_slot().get().is_none()).collect();
        for (test, answer) in unknown.iter().zip(self.oracle.answers(&unknown)?) {
            let _ = test.answer_slot().set(answer);
        }
        let best = |test: &'t Test| test.confirmed_slot().get().or(test.answer_slot().get());
        Ok(tests.iter().filter_map(best).map(Vec::as_slice).collect())
    }

    pub fn answer<'t>(&self, test: &'t Test) -> Result<&'t [u8]> {
        match test.answer_slot().get() {
            Some(answer) => Ok(test.confirmed_slot().get().unwrap_or(answer)),
            None => Ok(self.answers(std::slice::from_ref(test))?[0]),
        }
    }

    pub fn answer_to_keep(&self, test: &Test) -> Result<Vec<u8>> {
        let answer = self.oracle.to_keep(test, self.answer(test)?)?;
        self.check_accepted(test, &answer).map(|()| answer)
    }

    pub fn confirmed<'t>(&self, test: &'t Test) -> Result<&'t [u8]> {
        if let Some(answer) = test.confirmed_slot().get() {
            return Ok(answer);
        }
        let answer = self.oracle.confirmed(&self.inputs, test, self.answer(test)?)?;
        self.check_accepted(test, &answer)?;
        Ok(test.confirmed_slot().get_or_init(|| answer))
    }

    fn check_accepted(&self, test: &Test, answer: &[u8]) -> Result<()> {
        let case = Case { input: test.text(), expected: answer, actual: answer };
        let Some((_, words)) = self.judge.first_refused(&[case])? else { return Ok(()) };
        let source = self.oracle.sole_source().unwrap_or_default();
        let why = if words.is_empty() {
            "It is not a number".into()
        } else {
            format!("The checker says: {words}")
        };
        let (answer, input) = (text::in_brief(answer), text::clip(test.text(), 20_000));
        bail!(Inconsistent(format!(
            "{source} prints `{answer}`, which is refused. {why}\nThe input:\n{input}"
        )))
    }

    /// Fails if the judge refuses any of the tests' own answers.
    pub fn check_answers(&self, tests: &[Test]) -> Result<()> {
        let cases = tests.iter().zip(self.answers(tests)?);
        let cases = cases.map(|(test, answer)| Case {
            input: test.text(),
            expected: answer,
            actual: answer,
        });
        match self.judge.first_refused(&Vec::from_iter(cases))? {
            Some((index, _)) => self.confirmed(&tests[index]).map(drop),
            None => Ok(()),
        }
    }

    /// The samples, once it is certain that the reference gives each one's answer.
    pub fn samples(&self) -> Result<&[Sample]> {
        let samples = self.inputs.samples()?;
        for Sample { name, test, answer } in samples {
            let actual = &self.answer_to_keep(test)?;
            let Some(expected) = answer else { continue };
            if let Some(words) =
                self.judge.objection(Case { input: test.text(), expected, actual })?
            {
                let source = self.oracle.sole_source().unwrap_or_default();
                let [actual, expected] = [actual, expected].map(|output| text::in_brief(output));
                bail!(
                    "{source} prints `{actual}` for the sample {name}, whose answer is `{expected}`. {words}"
                );
            }
        }
        Ok(samples)
    }

    /// What is wrong with an output, if anything, given the right answer.
    pub fn objection(&self, test: &Test, expected: &[u8], actual: &[u8]) -> Result<Option<String>> {
        self.judge.objection(Case { input: test.text(), expected, actual })
    }
}
