//! `boardfuzz suite`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;

use super::flags::{BuildArgs, Jobs, Seed, Subject, duration};
use super::{Exit, solutions, terminal};
use crate::model::Problem;
use crate::runner::Settings;
use crate::search::plan::Plan;
use crate::suite::formats::Format;
use crate::suite::output::{self, Destination};
use crate::suite::subtasks::{self, TestSet};
use crate::suite::wrong::{self, Wrong};
use crate::workers::Workers;
use crate::{interrupt, report, suite, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// A folder, or a .zip or .kpp file; for cph, a .json file
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// The judge's layout [default: plain, or kattis for a .kpp file]
    #[arg(long, value_name = "F", value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    seed: Seed,
    /// How many tests, the samples included
    #[arg(long, value_name = "N", default_value_t = suite::USUAL_COUNT as u64, value_parser = value_parser!(u64).range(1..=5000))]
    count: u64,
    /// Hunt these programs, and add a test that catches each
    #[arg(long, num_args = 1.., value_name = "SOLUTION")]
    wrong: Vec<PathBuf>,
    /// How long to hunt each of them, in each subtask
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
    let usual = if output::is_kpp(&args.out) { Format::Kattis } else { Format::Plain };
    let format = args.format.unwrap_or(usual);
    let destination = Destination::claim(&args.out, format, args.force)?;
    format.check(problem)?;
    let (seed, workers) = (terminal::seed(&args.seed), Workers::new(args.jobs.count())?);
    interrupt::listen()?;
    let plan = Plan { seed, time: Some(args.time), ..Plan::default() };
    let (found, settings) = (solutions::find(&args.wrong)?, args.build.settings(settings));
    report::skipped::text(&found.skipped).lines().for_each(terminal::remark);
    let ample = format.ample_time(problem);
    let bar = terminal::progress("hunting", None, "tests");
    let wrong = wrong::hunt(problem, &found.paths, &plan, ample, &settings, &workers, &|tests| {
        bar.inc(tests)
    })?;
    drop(bar);
    for (name, tests) in &wrong.passed {
        let tests = text::count(*tests, "test");
        terminal::remark(&format!("{name} passed {tests}, so no test catches it"));
    }
    let set = subtasks::build(problem, seed, args.count as usize, format, &wrong.caught, &workers)?;
    let mut marked = Vec::new();
    if let Some(ample) = ample {
        for path in &wrong.failing {
            marked.push(wrong::mark(problem, path, &set, ample, &settings, &workers)?);
        }
    }
    let remarks = destination.write(problem, &set, &marked)?;
    remarks.iter().for_each(|remark| terminal::remark(remark));
    super::done(&summary(args, problem, &set, &wrong))
}

fn summary(args: &Args, problem: &Problem, set: &TestSet, wrong: &Wrong) -> String {
    let tests = |count: usize| text::count(count, "test");
    let mut out = format!("Wrote {} to {}", tests(set.tests.len()), args.out.display());
    if set.samples > 0 {
        out += &format!(", {} first", text::count(set.samples, "sample"));
    }
    out = text::printable_line(&out) + "\n";
    for (place, (part, group)) in subtasks::parts(problem).iter().zip(&set.groups).enumerate() {
        if let Some(subtask) = problem.subtasks.get(place) {
            let (name, points) =
                (text::printable_line(&subtask.name), text::count(subtask.points, "point"));
            out += &format!(
                "Subtask {}, {name}: {points}, {}\n",
                place + 1,
                tests(group.members.len())
            );
        }
        let caught: Vec<_> = wrong.caught[place].iter().map(|(name, _)| name.clone()).collect();
        out += &report::data::facts(part, &group.suite, &caught);
    }
    out
}
