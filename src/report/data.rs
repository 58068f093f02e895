//! What `suite` and `audit` print.

use std::collections::HashMap;
use std::fmt::Write;

use super::{BAD, BOLD, GOOD, indent, share_words, table};
use crate::model::Problem;
use crate::suite::Suite;
use crate::suite::audit::{Audit, Remark};
use crate::suite::goals::Goal;
use crate::suite::mutants::{Mutant, Score};
use crate::text::{self, count, printable_line};

/// An audit shows mutants of this many lines.
const MOST_LINES: usize = 10;

/// What a suite achieves, and what not. `wrong` names the programs that a test was found for.
pub fn facts(problem: &Problem, suite: &Suite, wrong: &[String]) -> String {
    let mut facts = Vec::new();
    let is_lost = |test: fn(&Goal) -> bool| {
        suite.lost.iter().chain(&suite.out_of_reach).filter(|goal| test(goal)).count()
    };
    if let known @ 1.. = problem.exact_mistakes().len() {
        let caught = known - is_lost(|goal| matches!(goal, Goal::Catch(..)));
        facts.push(format!(
            "{caught} of {} are each caught by two tests or more.",
            count(known, "known mistake")
        ));
    }
    facts.extend(suite.mutants.as_ref().map(kills));
    if !wrong.is_empty() && is_lost(|goal| matches!(goal, Goal::Defeat(..))) == 0 {
        facts.push(format!("It catches {}.", printable_line(&text::list(wrong))));
    }
    facts.extend(suite.situations.map(|share| format!("It reaches {}.", share_words(share))));
    if problem.extents().next().is_some() && is_lost(|goal| matches!(goal, Goal::Limit { .. })) == 0
    {
        facts.push("Every limit is met at both ends.".into());
    }
    let mut answers: HashMap<_, usize> = HashMap::new();
    suite.tests.iter().for_each(|test| *answers.entry(&test.answer).or_default() += 1);
    facts.push(format!(
        "Printing a constant passes at most {}.",
        count(answers.into_values().max().unwrap_or(0), "test")
    ));
    let mut out = indent(&facts.join("\n"));
    for (title, why, goals) in [
        ("Lost at this size", "a larger --count would add these", &suite.lost),
        (
            "Out of reach",
            "no legal test that this format takes was found for these",
            &suite.out_of_reach,
        ),
    ] {
        let lines: Vec<_> =
            goals.iter().map(|goal| printable_line(&format!("a test that {goal}"))).collect();
        if !lines.is_empty() {
            let _ = write!(out, "{BAD}{title}{BAD:#} ({why})\n{}", indent(&lines.join("\n")));
        }
    }
    out
}

pub fn audit(problem: &Problem, audit: &Audit) -> String {
    let verdict = if audit.has_gaps() {
        format!("{BAD}there are gaps{BAD:#}")
    } else {
        format!("{GOOD}no gaps{GOOD:#}")
    };
    let reached = audit
        .situations
        .map(|share| format!(", reaching {}", share_words(share)))
        .unwrap_or_default();
    let mut out = format!("{}{reached}: {verdict}\n", count(audit.tests, "test"));
    out.extend(audit.mutants.iter().map(|score| indent(&kills(score))));
    let remarks = |remarks: &[Remark]| {
        remarks
            .iter()
            .map(|r| printable_line(&format!("{}: {}", r.file, r.message)) + "\n")
            .collect()
    };
    let survivors = problem
        .exact_mistakes()
        .into_iter()
        .filter(|mistake| audit.surviving_mistakes.contains(&mistake.name()));
    let survivors: Vec<_> =
        survivors.map(|mistake| [mistake.name(), mistake.explanation()]).collect();
    for (title, body) in [
        ("Files that were not used", remarks(&audit.unused)),
        ("Illegal inputs", remarks(&audit.illegal)),
        ("Missing answers", remarks(&audit.missing_answers)),
        ("Wrong answers", remarks(&audit.wrong_answers)),
        ("Duplicates", remarks(&audit.duplicates)),
        ("Limits never reached", audit.limits_missed.join("\n")),
        ("Known mistakes that survive", table(&survivors, 2)),
        ("Mutants that survive", mutants(&audit.surviving_mutants)),
    ] {
        if !body.is_empty() {
            let _ = write!(out, "\n{BOLD}{title}{BOLD:#}\n{}", indent(&body));
        }
    }
    out
}

fn kills(&Score { ref file, tried, killable, killed }: &Score) -> String {
    let file = printable_line(file);
    match tried {
        0 => format!(
            "No mutant was tried: {file} cannot be rewritten (C, C++, Java and Python can)."
        ),
        _ => format!(
            "It kills {killed} of the {} of {file} that any test was found to kill ({tried} tried).",
            count(killable, "mutant")
        ),
    }
}

/// The likeliest of each line, since one missing test often spares several.
fn mutants(mutants: &[Mutant]) -> String {
    let lines: Vec<_> = mutants.chunk_by(|a, b| a.line == b.line).collect();
    let code = |line: &str| printable_line(&text::clip(line.trim(), 200));
    let mut out = String::new();
    for of_line in lines.iter().take(MOST_LINES) {
        let Mutant { file, line, before, after } = &of_line[0];
        let more = match of_line.len() - 1 {
            0 => String::new(),
            others => format!(" (and {} of this line)", count(others, "other")),
        };
        let (file, before, after) = (printable_line(file), code(before), code(after));
        let _ = writeln!(out, "{file}:{line}:{more}\n  - {before}\n  + {after}");
    }
    if let rest @ 1.. = lines.len().saturating_sub(MOST_LINES) {
        let _ = writeln!(out, "and mutants of {}: --json lists them all", count(rest, "more line"));
    }
    out
}
