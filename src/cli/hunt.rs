//! `boardfuzz hunt`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::flags::{BuildArgs, Subject};
use super::run_flags::{RunArgs, USUAL_TIME, as_argument, conclude};
use super::solutions::{self, Solutions};
use super::{Exit, terminal};
use crate::campaign::agreement;
use crate::campaign::hunt::{Hunt, Hunted};
use crate::campaign::trial::Verdict;
use crate::report::findings::Findings;
use crate::report::{self, HuntReport, destination};
use crate::runner::language::{Kind, Language};
use crate::runner::{Program, Settings};
use crate::workers::Workers;
use crate::{files, interrupt};

const USUAL_TIME_AMONG_MANY: Duration = Duration::from_secs(1);
/// Without an opening set, the rare tests have to be found on the spot.
const USUAL_TIME_TO_CLIMB: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Source files, executables, or folders of source files
    #[arg(required = true, value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
    /// Write a page that replays each counterexample
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Skip the check of C and C++ for undefined behaviour
    #[arg(long)]
    no_sanitize: bool,
    /// Report the first failing test as it is, with no diagnosis
    #[arg(long)]
    no_shrink: bool,
    #[command(flatten)]
    build: BuildArgs,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let settings = &args.build.settings(settings);
    let (run, Solutions { paths, mut skipped, .. }) =
        (&args.run, solutions::find(&args.solutions)?);
    let inputs: Vec<_> = paths.iter().chain(&run.input).map(PathBuf::as_path).collect();
    destination::check(&[&args.html, &run.junit], &inputs)?;
    let problem = &args.subject.open(settings)?;
    // What an earlier hunt left in the folder is nobody's solution.
    for ours in [&run.out.join(&problem.id)].into_iter().chain(&args.html).chain(&run.junit) {
        let ours = files::resolve(ours);
        skipped.retain(|skipped| !files::resolve(&skipped.path).starts_with(&ours));
    }
    let is_many = paths.len() > 1;
    let plan = run.plan(match problem.knows_rare_cases() {
        _ if is_many => USUAL_TIME_AMONG_MANY,
        true => USUAL_TIME,
        false => USUAL_TIME_TO_CLIMB,
    });
    plan.check(problem)?;
    Program::check_confinement(settings)?;
    let given = run.given(problem)?;
    interrupt::listen()?;

    let bar = match is_many {
        true => terminal::progress(&problem.id, Some(paths.len() as u64), "solutions"),
        false => terminal::progress(&paths[0].to_string_lossy(), plan.length(), "tests"),
    };
    let progress = |tests| bar.inc(if is_many { 0 } else { tests });
    let hunt = Hunt {
        problem,
        plan: &plan,
        settings,
        sanitize: !args.no_sanitize,
        shrink: !args.no_shrink,
        given_only: run.is_given_only(),
        progress: &progress,
    };
    // Cores idle while workers and C hosts wake each other. A spare JVM would cost more than that.
    let is_native = |path| {
        Language::of(path, settings.language).is_some_and(|language| language.kind == Kind::Native)
    };
    let jobs = run.jobs.count_with_spares(usize::from(!is_many && is_native(&paths[0])));
    let workers = Workers::new(jobs.min(paths.len()))?;
    let mut results = workers.map(&paths, |path| {
        let findings = Findings::of_solution(&run.out, problem, path);
        let hunted = run.first_tests(problem, &given, &findings).and_then(|(tests, notes)| {
            let mut hunted = hunt.run(path, &tests, &Workers::new(jobs / paths.len())?);
            hunted.notes.extend(notes);
            Ok(hunted)
        });
        let hunted =
            hunted.unwrap_or_else(|error| Hunted::not_run(path, Some(format!("{error:#}"))));
        let saved = hunted.finding.as_ref().map(|(_, finding)| {
            run.save(&findings, &finding.test, replay_command(args, path, settings))
        });
        bar.inc(u64::from(is_many));
        (hunted, saved.transpose())
    });
    drop(bar);
    agreement::note(
        problem,
        settings,
        &mut Vec::from_iter(results.iter_mut().map(|(hunted, _)| hunted)),
        &workers,
    );

    let mut steps = Vec::new();
    let solutions = results.into_iter().map(|(hunted, saved)| {
        (hunted, saved.map_err(|error| steps.push(Err(error))).ok().flatten())
    });
    let time_each = plan.time_allowed().filter(|_| !run.is_given_only());
    let report =
        HuntReport { problem, seed: plan.seed, time_each, solutions: solutions.collect(), skipped };
    steps.extend(
        run.junit.as_ref().map(|path| destination::write(path, &report::junit::hunt(&report)?)),
    );
    steps.extend(
        args.html.as_ref().map(|path| destination::write(path, &report::html::hunt(&report))),
    );
    steps.push(if run.json {
        terminal::print_json(&report::json::hunt(&report))
    } else {
        terminal::print(&report::hunt::text(&report))
    });
    let exits = report.solutions.iter().map(|(hunted, _)| match hunted.verdict {
        Verdict::NotRun => Exit::CouldNotRun,
        verdict => Exit::finding_if(verdict != Verdict::Passed),
    });
    conclude(exits.max().unwrap_or(Exit::CouldNotRun), steps)
}

/// The command that builds and runs one solution as this hunt did.
fn replay_command(args: &Args, solution: &Path, settings: &Settings) -> Vec<OsString> {
    let mut flags = args.build.words();
    flags.extend(settings.unconfined.then(|| "--no-sandbox".into()));
    let start = [
        "boardfuzz".into(),
        "hunt".into(),
        args.subject.problem.as_str().into(),
        as_argument(solution),
    ];
    start.into_iter().chain(flags.into_iter().map(OsString::from)).collect()
}
