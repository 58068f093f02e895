//! The commands that make or grade test data.

use std::fs;
use std::ops::Range;

use anyhow::{Result, bail, ensure};

use super::args::{AuditArgs, GenArgs, SuiteArgs};
use super::{Exit, runs, terminal};
use crate::campaign::hunt::Hunt;
use crate::campaign::plan::Plan;
use crate::campaign::search;
use crate::campaign::trial::Verdict;
use crate::model::Problem;
use crate::model::sequence::{Cursor, Sequence};
use crate::runner::Settings;
use crate::suite::output::Destination;
use crate::suite::{self, audit, formats};
use crate::workers::Workers;
use crate::{custom, files, interrupt, report, text};

pub fn generate(problem: &Problem, args: &GenArgs) -> Result<Exit> {
    let sequence = Sequence::new(problem, args.family.as_deref(), terminal::seed(&args.seed))?;
    // The opening set is left out, or every seed would start with the same tests.
    let make = |cursor: &mut Cursor, number: u64| match args.answer {
        Some(answer) => search::with_answer(&sequence, answer, number),
        None => Ok(cursor.get(cursor.opening + number)?.test),
    };
    let Some(folder) = &args.out else {
        ensure!(args.count == 1, "more than one test needs a folder: add --out DIR");
        return terminal::print_data(&make(&mut sequence.cursor(), 0)?.text())
            .map(|()| Exit::Clean);
    };
    interrupt::listen()?;
    let (workers, bar) = (
        Workers::new(args.jobs.count())?,
        terminal::progress(&problem.id, Some(args.count), "tests"),
    );
    files::fill_folder(folder, &[], |staged| {
        let writer = || {
            let (mut cursor, bar) = (sequence.cursor(), &bar);
            move |numbers: Range<u64>| {
                for number in numbers {
                    let test = make(&mut cursor, number)?;
                    fs::write(staged.join(format!("{}.in", number + 1)), test.text())?;
                    fs::write(
                        staged.join(format!("{}.out", number + 1)),
                        problem.oracle.to_keep(&test)?,
                    )?;
                    bar.inc(1);
                }
                Ok(None::<(usize, ())>)
            }
        };
        workers.scan(0..args.count, None, writer).map(drop)
    })?;
    drop(bar);
    super::done(&format!(
        "Wrote {} to {}\n",
        text::count(args.count, "test"),
        text::printable_line(&folder.to_string_lossy())
    ))
}

pub fn suite(problem: &Problem, args: &SuiteArgs, settings: &Settings) -> Result<Exit> {
    let destination = Destination::claim(&args.out, args.format, args.force)?;
    let (seed, workers) = (terminal::seed(&args.seed), Workers::new(args.jobs.count())?);
    interrupt::listen()?;
    let plan = Plan { seed, time: Some(args.time), ..Plan::default() };
    let (mut wrong, mut submissions) = (Vec::new(), Vec::new());
    for path in runs::solutions_in(&args.wrong)? {
        let name = path.to_string_lossy().into_owned();
        let bar = terminal::progress(&name, None, "tests");
        let hunt = Hunt {
            problem,
            plan: &plan,
            settings,
            sanitize: false,
            shrink: true,
            given_only: false,
            progress: &|tests| bar.inc(tests),
        };
        let hunted = hunt.run(&path, &[], &workers);
        bar.finish_and_clear();
        match (hunted.finding, hunted.reason) {
            (Some((_, finding)), _) => wrong.push((name, finding.test)),
            (None, Some(reason)) => bail!("{name} could not be run: {reason}"),
            (None, None) => terminal::remark(&format!(
                "{name} passed {}, so no test catches it",
                text::count(hunted.tally.tests, "test")
            )),
        }
        submissions.extend(
            custom::submission(&path, false).filter(|_| hunted.verdict == Verdict::WrongAnswer),
        );
    }
    let suite = suite::build(problem, seed, args.count as usize, args.format, &wrong, &workers)?;
    destination.write(problem, &suite, &submissions)?;
    let caught: Vec<_> = wrong.into_iter().map(|(name, _)| name).collect();
    super::done(&report::data::suite(problem, &suite, &caught, &args.out))
}

pub fn audit(problem: &Problem, args: &AuditArgs) -> Result<Exit> {
    interrupt::listen()?;
    let audit = audit::run(problem, &args.dir, &Workers::new(args.jobs.count())?)?;
    let remedies = text::count(audit.remedies.len(), "test");
    let advice = match &args.out {
        _ if audit.remedies.is_empty() => String::new(),
        None => format!("\n--out DIR writes {remedies} for the limits and mistakes above.\n"),
        Some(folder) => {
            let tests = audit
                .remedies
                .iter()
                .map(|test| Ok((test.text(), problem.oracle.confirmed(test)?)));
            files::write_folder(
                folder,
                &[],
                &formats::plain(tests.collect::<Result<Vec<_>>>()?.into_iter()),
            )?;
            format!(
                "\nWrote {remedies} for the limits and mistakes above to {}\n",
                text::printable_line(&folder.to_string_lossy())
            )
        }
    };
    if args.json {
        terminal::print_json(&audit)
    } else {
        terminal::print(&(report::data::audit(problem, &audit) + &advice))
    }?;
    Ok(Exit::finding_if(audit.has_gaps()))
}
