//! `boardfuzz hunt`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::flags::{BuildArgs, duration};
use super::run_flags::{RunArgs, USUAL_TIME, as_argument, conclude};
use super::targets::{self, Targets};
use super::{Exit, terminal};
use crate::campaign::hunt::{Hunt, Hunted};
use crate::campaign::trial::Verdict;
use crate::campaign::{agreement, fix};
use crate::report::findings::Findings;
use crate::report::{self, HuntReport, Solution, destination};
use crate::runner::language::{Kind, Language};
use crate::runner::{Program, Settings};
use crate::workers::Workers;
use crate::{files, interrupt, text};

const USUAL_TIME_AMONG_MANY: Duration = Duration::from_secs(1);
/// Without an opening set, the rare tests have to be found on the spot.
const USUAL_TIME_TO_CLIMB: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// Source files, executables, or folders of source files. Unless a PROBLEM comes first, each
    /// file's is taken from the number or the Korean title in its path
    #[arg(required = true, value_name = "SOLUTION")]
    arguments: Vec<PathBuf>,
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
    /// Look for a line to change in every failing solution [default: if there is one solution]
    #[arg(long, conflicts_with = "no_fix")]
    fix: bool,
    /// Do not look for a line to change. So does setting BOARDFUZZ_NO_FIX, unless --fix is given
    #[arg(long)]
    no_fix: bool,
    /// How long to look for each solution's line to change
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = duration)]
    fix_time: Duration,
    #[command(flatten)]
    build: BuildArgs,
}

impl Args {
    fn wants_fixes(&self, is_many: bool) -> bool {
        let is_turned_off =
            std::env::var_os("BOARDFUZZ_NO_FIX").is_some_and(|value| !value.is_empty());
        self.fix || !(is_many || self.no_fix || self.no_shrink || is_turned_off)
    }
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let settings = &args.build.settings(settings);
    let run = &args.run;
    let Targets { named, problems, solutions, mut skipped, unrecognised } =
        targets::find(&args.arguments, settings)?;
    let paths = solutions.iter().map(|(path, _)| path);
    let inputs: Vec<_> = paths.chain(&run.input).map(PathBuf::as_path).collect();
    destination::check(&[&args.html, &run.junit], &inputs)?;
    // What an earlier hunt left in the folder is nobody's solution.
    let findings = problems.iter().map(|problem| run.out.join(&problem.id));
    let ours = findings.chain(args.html.clone()).chain(run.junit.clone());
    let ours: Vec<_> = ours.map(|path| files::resolve(&path)).collect();
    skipped.retain(|skipped| {
        let path = files::resolve(&skipped.path);
        !ours.iter().any(|ours| path.starts_with(ours))
    });
    for (flag, is_given) in [("--input", run.input.is_some()), ("--family", run.family.is_some())] {
        ensure!(
            !is_given || problems.len() == 1,
            "{flag} is for one problem, and these are solutions to {}: hunt each problem's apart",
            text::list(problems.iter().map(|problem| &problem.id))
        );
    }
    let (is_many, (first_path, _)) = (solutions.len() > 1, &solutions[0]);
    let plan = run.plan(match problems[0].knows_rare_cases() {
        _ if is_many => USUAL_TIME_AMONG_MANY,
        true => USUAL_TIME,
        false => USUAL_TIME_TO_CLIMB,
    });
    problems.iter().try_for_each(|problem| plan.check(problem))?;
    Program::check_confinement(settings)?;
    let given = run.given(&problems[0])?;
    interrupt::listen()?;

    let bar = match is_many {
        true => terminal::progress("hunting", Some(solutions.len() as u64), "solutions"),
        false => terminal::progress(&first_path.to_string_lossy(), plan.length(), "tests"),
    };
    let progress = |tests| bar.inc(if is_many { 0 } else { tests });
    let hunt = |problem| Hunt {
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
    let jobs = run.jobs.count_with_spares(usize::from(!is_many && is_native(first_path)));
    let workers = Workers::new(jobs.min(solutions.len()))?;
    let mut results = workers.map(&solutions, |(path, index)| {
        let problem = &problems[*index];
        let findings = Findings::of_solution(&run.out, problem, path);
        let hunted = run.first_tests(problem, &given, &findings).and_then(|(tests, notes)| {
            let mut hunted =
                hunt(problem).run(path, &tests, &Workers::new(jobs / solutions.len())?);
            hunted.notes.extend(notes);
            Ok(hunted)
        });
        let hunted =
            hunted.unwrap_or_else(|error| Hunted::not_run(path, Some(format!("{error:#}"))));
        let saved = hunted.finding.as_ref().map(|(_, finding)| {
            let name = named.as_ref().unwrap_or(&problem.id);
            run.save(&findings, &finding.test, replay_command(args, name, path, settings))
        });
        bar.inc(u64::from(is_many));
        (problem, hunted, saved.transpose())
    });
    bar.finish_and_clear();
    for problem in &problems {
        let own = results.iter_mut().filter(|(other, ..)| other.id == problem.id);
        let mut hunted: Vec<_> = own.map(|(_, hunted, _)| hunted).collect();
        agreement::note(problem, settings, &mut hunted, &workers);
    }

    let mut steps = Vec::new();
    let solutions = results.into_iter().map(|(problem, hunted, saved)| {
        let saved = saved.map_err(|error| steps.push(Err(error))).ok().flatten();
        Solution { problem, hunted, saved, fix: None }
    });
    let mut report = HuntReport {
        problems: &problems,
        is_problem_named: named.is_some(),
        seed: plan.seed,
        time_each: plan.time_allowed().filter(|_| !run.is_given_only()),
        solutions: solutions.collect(),
        skipped,
        unrecognised,
    };
    if !run.json {
        steps.push(terminal::print(&report::hunt::text(&report)));
    }
    if args.wants_fixes(is_many) {
        let workers = Workers::new(jobs)?;
        for solution in &mut report.solutions {
            steps.push(look_for_fix(args, &hunt(solution.problem), solution, &workers));
        }
    }
    steps.extend(
        run.junit.as_ref().map(|path| destination::write(path, &report::junit::hunt(&report)?)),
    );
    steps.extend(
        args.html.as_ref().map(|path| destination::write(path, &report::html::hunt(&report))),
    );
    steps.extend(run.json.then(|| terminal::print_json(&report::json::hunt(&report))));
    let exits = report.solutions.iter().map(|solution| match solution.hunted.verdict {
        Verdict::NotRun => Exit::CouldNotRun,
        verdict => Exit::finding_if(verdict != Verdict::Passed),
    });
    conclude(exits.max().unwrap_or(Exit::CouldNotRun), steps)
}

/// A search that goes wrong takes nothing from the finding.
fn look_for_fix(
    args: &Args,
    hunt: &Hunt,
    solution: &mut Solution,
    workers: &Workers,
) -> Result<()> {
    let Solution { hunted, fix, .. } = solution;
    if hunted.finding.is_none() || interrupt::requested() {
        return Ok(());
    }
    let path = hunted.path.display();
    let bar = terminal::progress(&format!("{path}: looking for a line to change,"), None, "tests");
    let found = fix::find(
        &Hunt { progress: &|tests| bar.inc(tests), ..*hunt },
        hunted,
        args.fix_time,
        workers,
    );
    drop(bar);
    *fix = found.unwrap_or_else(|error| {
        terminal::remark(&format!("{path}: looking for a line to change was stopped: {error:#}"));
        None
    });
    match fix {
        Some(fix) if !args.run.json => terminal::print(&report::fix::text(&hunted.path, fix)),
        _ => Ok(()),
    }
}

/// The command that builds and runs one solution as this hunt did.
fn replay_command(
    args: &Args,
    problem: &str,
    solution: &Path,
    settings: &Settings,
) -> Vec<OsString> {
    let mut flags = args.build.words();
    flags.extend(settings.unconfined.then(|| "--no-sandbox".into()));
    let start = ["boardfuzz".into(), "hunt".into(), problem.into(), as_argument(solution)];
    start.into_iter().chain(flags.into_iter().map(OsString::from)).collect()
}
