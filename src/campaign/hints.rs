//! Causes that have nothing to do with a problem's rules. A hint is given only if it holds on
//! many tests, since a false one sends people the wrong way.

use anyhow::Result;

use super::examine::Finding;
use super::extra_output;
use super::hunt::Origin;
use super::trial::{Failure, Trial, Verdict};
use crate::judge;
use crate::model::{HEAVY, Problem, Test};
use crate::runner::source::Source;
use crate::runner::{Ending, Outcome, Program, crash};

/// Fewer different answers than this cannot show that an output is constant.
const FEWEST_ANSWERS: usize = 3;

/// Tests come from the easiest, so after this many that did not finish, the rest would not either.
const MOST_UNFINISHED: usize = 3;

pub fn usual_slip(trial: &Trial, failure: &Failure) -> Result<Option<String>> {
    let source = trial.program.source();
    let file_line = source.line_that_opens_a_file();
    let opens_a_file =
        |line| format!("line {line} opens a local file. The judge has none: read standard input.");
    let ran_out_of_input =
        ["EOFError", "NoSuchElementException", "invalid literal", "not enough values"]
            .iter()
            .any(|sign| failure.outcome.stderr.contains(sign));
    if let Some(hint) = second_program(source).filter(|_| ran_out_of_input) {
        return Ok(Some(hint + "."));
    }
    if !matches!(failure.verdict, Verdict::WrongAnswer) && file_line.is_none() {
        return Ok(None);
    }

    let is_constant = |seen: &[(&[u8], Outcome)]| {
        // With nothing read, a program may as well crash or run on as print.
        let is_excused = |outcome: &Outcome| file_line.is_some() && !outcome.exited_cleanly();
        let outcomes = seen.iter().map(|(_, outcome)| outcome).chain([&failure.outcome]);
        let outputs: Vec<_> = outcomes
            .filter(|outcome| !is_excused(outcome))
            .map(|outcome| &outcome.stdout)
            .collect();
        outputs.iter().all(|output| judge::accepts(outputs[0], output))
    };
    let has_extra = |seen: &[(&[u8], Outcome)]| {
        // Debug prints may well flood the output, or take too long, on some tests.
        let finished = seen.iter().filter(|(_, outcome)| !is_unfinished(outcome));
        let pairs = finished.clone().map(|(expected, outcome)| (*expected, &outcome.stdout[..]));
        let first = (&failure.expected[..], &failure.outcome.stdout[..]);
        finished.clone().all(|(_, outcome)| outcome.exited_cleanly())
            && extra_output::explains(&pairs.chain([first]).collect::<Vec<_>>())
    };
    let may_have_extra = failure.verdict == Verdict::WrongAnswer && has_extra(&[]);
    let light = trial.problem.opening()?.iter().filter(|test| trial.problem.cost(test) <= HEAVY);
    let mut tests: Vec<_> = light.cloned().collect();
    if !may_have_extra {
        // A spread is enough to tell whether the output is constant.
        tests = tests.iter().step_by(tests.len() / 16 + 1).cloned().collect();
    }
    let Some(seen) =
        observe(trial, &tests, |seen| is_constant(seen) || (may_have_extra && has_extra(seen)))?
    else {
        return Ok(None);
    };
    let mut answers: Vec<_> = seen.iter().map(|&(expected, _)| expected).collect();
    answers.sort();
    answers.dedup();
    Ok(match file_line {
        _ if answers.len() < FEWEST_ANSWERS && is_constant(&seen) => None,
        Some(line) if is_constant(&seen) => Some(opens_a_file(line)),
        None if is_constant(&seen) && failure.outcome.stdout.trim_ascii().is_empty() => {
            Some("it prints nothing, whatever the input.".into())
        }
        None if is_constant(&seen) => Some("it prints the same, whatever the input. Check that it reads the input, and that it is for this problem.".into()),
        _ if may_have_extra && has_extra(&seen) => Some("it prints the right answer among other output. Remove the debug prints, or send them to standard error.".into()),
        _ => None,
    })
}

type Seen<'t> = Vec<(&'t [u8], Outcome)>;

fn is_unfinished(outcome: &Outcome) -> bool {
    matches!(outcome.ending, Ending::OutputLimit | Ending::TimeLimit | Ending::HostLost)
}

/// Each test's answer and outcome, unless `is_worth_it` says to stop.
fn observe<'t>(
    trial: &Trial,
    tests: &'t [Test],
    is_worth_it: impl Fn(&[(&[u8], Outcome)]) -> bool,
) -> Result<Option<Seen<'t>>> {
    let (answers, mut seen) = (trial.problem.answers(tests)?, Seen::new());
    let inputs: Vec<_> = tests.iter().map(Test::text).collect();
    while seen.len() < tests.len()
        && seen.iter().filter(|(_, outcome)| is_unfinished(outcome)).count() < MOST_UNFINISHED
    {
        let next = seen.len();
        let outcomes = trial.program.run_some(&inputs[next..inputs.len().min(next + 4)])?;
        seen.extend(answers[next..].iter().copied().zip(outcomes));
        if !is_worth_it(&seen) {
            return Ok(None);
        }
    }
    Ok(Some(seen))
}

/// What guessed limits mean for a finding, or for a pass.
pub fn on_guesses(problem: &Problem, finding: &Option<(Origin, Finding)>) -> Option<String> {
    let words = match finding {
        _ if !problem.inputs.has_guesses() => return None,
        Some((_, finding)) if problem.inputs.is_sample(&finding.test) => return None,
        Some(_) => {
            "some limits in problem.toml are guessed, so check this input against the statement"
        }
        None => {
            "some limits in problem.toml are guessed, so larger inputs were not tried: widen them from the statement"
        }
    };
    Some(words.into())
}

pub fn second_program(source: &Source) -> Option<String> {
    let line = source.holds_two_programs()?;
    Some(format!("the file holds two programs, the second from line {line}: keep one"))
}

/// A signal comes with no line, and a wrong answer may be the work of a stray index or an
/// overflow. The sanitizers can name both. Where there is an explanation already, this gives a note.
pub fn ask_sanitizers(program: &Program, finding: &mut Finding) -> Result<Option<String>> {
    let is_signal = finding.detail.as_ref().is_some_and(|detail| detail.starts_with("killed by"));
    let sanitized = (is_signal || finding.verdict == Verdict::WrongAnswer)
        .then(|| program.sanitized())
        .flatten();
    let Some(Ok(sanitized)) = sanitized else { return Ok(None) };
    let outcome = sanitized.run_fresh(finding.test.text(), &[])?;
    let Some(report) = crash::sanitizer_report(&outcome, program.source()) else { return Ok(None) };
    let words = format!("it has undefined behaviour on this input: {report}");
    match &mut finding.detail {
        Some(detail) => *detail += &format!(": {report}"),
        None if finding.diagnosis.is_some() || finding.cause.is_some() => return Ok(Some(words)),
        None => finding.cause = Some(words + "."),
    }
    Ok(None)
}
