//! `boardfuzz diff`.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;

use super::flags::find_problem;
use super::run_flags::{RunArgs, USUAL_TIME, conclude};
use super::{Exit, terminal};
use crate::report::findings::Findings;
use crate::report::{self, DiffReport, destination};
use crate::runner::Settings;
use crate::search::plan::Plan;
use crate::search::sweep::Sweep;
use crate::workers::Workers;
use crate::{campaign, games, interrupt};

#[derive(clap::Args)]
pub struct Args {
    /// Built-in problems [default: all, sharing the time]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let run = &args.run;
    destination::check(&[&run.junit], run.input.as_deref().as_slice())?;
    let problems = match &args.problems[..] {
        [] => games::all(),
        names => names.iter().map(|name| find_problem(name, settings)).collect::<Result<_>>()?,
    };
    let share = |time: Duration| time / problems.len() as u32;
    let plan = Plan { time: run.time.map(share), ..run.plan(share(USUAL_TIME)) };
    let givens = problems
        .iter()
        .map(|problem| plan.check(problem).and_then(|()| run.given(problem)))
        .collect::<Result<Vec<_>>>()?;
    let workers = Workers::new(run.jobs.count())?;
    interrupt::listen()?;

    let (mut report, mut steps) =
        (DiffReport { seed: plan.seed, problems: Vec::new() }, Vec::new());
    for (problem, given) in problems.iter().zip(givens) {
        let findings = Findings::of_cores(&run.out, problem);
        let (first, notes) = run.first_tests(problem, &given, &findings)?;
        notes.iter().for_each(|note| terminal::remark(note));
        let bar = terminal::progress(&problem.id, plan.length(), "tests");
        let sweep =
            Sweep { problem, plan: &plan, workers: &workers, progress: &|tests| bar.inc(tests) };
        let diff = campaign::diff::run(&sweep, &first, run.is_given_only(), |test| {
            campaign::diff::fast_core(problem, test)
        })?;
        let command = ["boardfuzz", "diff", &problem.id].map(OsString::from).into();
        let saved =
            diff.mismatch.as_ref().map(|mismatch| run.save(&findings, &mismatch.test, command));
        report.problems.push((
            problem,
            diff,
            saved.and_then(|saved| saved.map_err(|error| steps.push(Err(error))).ok()),
        ));
    }
    steps.extend(
        run.junit.as_ref().map(|path| destination::write(path, &report::junit::diff(&report)?)),
    );
    steps.push(if run.json {
        terminal::print_json(&report::json::diff(&report))
    } else {
        terminal::print(&report::diff::text(&report))
    });
    conclude(
        Exit::finding_if(report.problems.iter().any(|(_, diff, _)| diff.mismatch.is_some())),
        steps,
    )
}
