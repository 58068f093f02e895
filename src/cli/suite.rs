//! `boardfuzz suite`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;

use super::flags::{BuildArgs, Jobs, Seed, Subject, duration};
use super::{Exit, solutions, terminal};
use crate::runner::Settings;
use crate::search::plan::Plan;
use crate::suite::formats::Format;
use crate::suite::output::Destination;
use crate::workers::Workers;
use crate::{interrupt, report, suite, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// A folder, or a .zip file; for cph, a .json file
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[arg(long, value_name = "F", value_enum, default_value = "plain")]
    format: Format,
    #[command(flatten)]
    seed: Seed,
    /// How many tests
    #[arg(long, value_name = "N", default_value_t = suite::USUAL_COUNT as u64, value_parser = value_parser!(u64).range(1..=5000))]
    count: u64,
    /// Hunt these programs, and add a test that catches each
    #[arg(long, num_args = 1.., value_name = "SOLUTION")]
    wrong: Vec<PathBuf>,
    /// How long to hunt each of them
    #[arg(long, value_parser = duration, default_value = "10s")]
    time: Duration,
    /// Replace an earlier suite
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    build: BuildArgs,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let problem = &args.subject.open(settings)?;
    let destination = Destination::claim(&args.out, args.format, args.force)?;
    let (seed, workers) = (terminal::seed(&args.seed), Workers::new(args.jobs.count())?);
    interrupt::listen()?;
    let plan = Plan { seed, time: Some(args.time), ..Plan::default() };
    let (found, settings) = (solutions::find(&args.wrong)?, args.build.settings(settings));
    report::skipped::text(&found.skipped).lines().for_each(terminal::remark);
    let bar = terminal::progress("hunting", None, "tests");
    let wrong = suite::wrong::hunt(problem, &found.paths, &plan, &settings, &workers, &|tests| {
        bar.inc(tests)
    })?;
    drop(bar);
    for (name, tests) in &wrong.passed {
        let tests = text::count(*tests, "test");
        terminal::remark(&format!("{name} passed {tests}, so no test catches it"));
    }
    let suite = suite::build(
        problem,
        seed,
        args.count as usize,
        args.format,
        &wrong.caught,
        &[],
        &workers,
    )?;
    destination.write(problem, &suite, &wrong.submissions)?;
    let caught: Vec<_> = wrong.caught.into_iter().map(|(name, _)| name).collect();
    super::done(&report::data::suite(problem, &suite, &caught, &args.out))
}
