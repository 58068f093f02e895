//! `hunt` and `diff`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::args::{HuntArgs, RunArgs};
use super::{Exit, terminal};
use crate::campaign::hunt::{Hunt, Hunted};
use crate::campaign::plan::{Plan, Sweep};
use crate::campaign::trial::Verdict;
use crate::model::reader::Layout;
use crate::model::{Problem, Test};
use crate::report::findings::Findings;
use crate::report::{self, DiffReport, HuntReport, Saved};
use crate::runner::language::{Kind, Language};
use crate::runner::{Override, Program, Settings};
use crate::workers::Workers;
use crate::{campaign, files, interrupt};

/// How long a run takes when neither `--tests` nor `--time` is given.
const USUAL_TIME: Duration = Duration::from_secs(3);
const USUAL_TIME_AMONG_MANY: Duration = Duration::from_secs(1);
/// Without an opening set, the rare tests have to be found on the spot.
const USUAL_TIME_WITHOUT_RULES: Duration = Duration::from_secs(5);

impl RunArgs {
    fn plan(&self, usual_time: Duration) -> Plan {
        let (tests, time, family) = (self.tests, self.time, self.family.clone());
        Plan {
            seed: terminal::seed(&self.seed),
            family,
            tests,
            time,
            usual_time,
            shard: self.shard.unwrap_or_default(),
        }
    }

    fn given(&self, problem: &Problem) -> Result<Option<Test>> {
        self.input.as_ref().map(|path| problem.load(path, Layout::Relaxed)).transpose()
    }

    fn is_given_only(&self) -> bool {
        self.input.is_some() && self.tests.is_none() && self.time.is_none()
    }

    /// The tests that come before the sequence, and notes on any that cannot be used.
    fn first_tests(
        &self,
        problem: &Problem,
        given: &Option<Test>,
        findings: &Findings,
    ) -> Result<(Vec<Test>, Vec<String>)> {
        let (saved, notes) =
            if self.is_given_only() { Default::default() } else { findings.load(problem)? };
        Ok((given.iter().cloned().chain(saved).collect(), notes))
    }

    /// Saves a test. `command` runs it again, given `--input`.
    fn save(&self, findings: &Findings, test: &Test, mut command: Vec<OsString>) -> Result<Saved> {
        let path = findings.save(test)?;
        command.extend(["--input".into(), as_argument(&path)]);
        if self.out != Path::new("boardfuzz-out") {
            command.extend(["--out".into(), as_argument(&self.out)]);
        }
        Ok(Saved { path, replay: report::shell::command(&command) })
    }
}

/// A path that cannot be taken for a flag.
fn as_argument(path: &Path) -> OsString {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        Path::new(".").join(path).into()
    } else {
        path.into()
    }
}

/// Results are printed even if a file cannot be written, and then the run has failed.
fn conclude(exit: Exit, steps: impl IntoIterator<Item = Result<()>>) -> Result<Exit> {
    let errors = steps.into_iter().filter_map(Result::err).inspect(terminal::complain).count();
    Ok(if errors > 0 { Exit::CouldNotRun } else { exit })
}

pub fn solutions_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut solutions = Vec::new();
    for path in paths {
        if !path.is_dir() {
            solutions.push(path.clone());
            continue;
        }
        let before = solutions.len();
        solutions.extend(
            files::below(path)?.into_iter().filter(|file| Language::of(file, None).is_some()),
        );
        ensure!(solutions.len() > before, "there is no source file in {}", path.display());
    }
    Ok(solutions)
}

pub fn hunt(problem: &Problem, args: &HuntArgs, settings: &Settings) -> Result<Exit> {
    let (run, paths) = (&args.run, solutions_in(&args.solutions)?);
    let is_many = paths.len() > 1;
    let plan = run.plan(match problem.rules {
        _ if is_many => USUAL_TIME_AMONG_MANY,
        Some(_) => USUAL_TIME,
        None => USUAL_TIME_WITHOUT_RULES,
    });
    plan.sequence(problem)?;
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
    let results = Workers::new(jobs.min(paths.len()))?.map(&paths, |path| {
        let findings = Findings::of_solution(&run.out, problem, path);
        let hunted = run.first_tests(problem, &given, &findings).and_then(|(tests, notes)| {
            let mut hunted = hunt.run(path, &tests, &Workers::new(jobs / paths.len())?);
            hunted.notes.extend(notes);
            Ok(hunted)
        });
        let hunted =
            hunted.unwrap_or_else(|error| Hunted::not_run(path, Some(format!("{error:#}"))));
        let saved = hunted.finding.as_ref().map(|(_, finding)| {
            run.save(&findings, &finding.test, hunt_command(args, path, settings))
        });
        bar.inc(u64::from(is_many));
        (hunted, saved.transpose())
    });
    drop(bar);

    let mut steps = Vec::new();
    let solutions = results.into_iter().map(|(hunted, saved)| {
        (hunted, saved.map_err(|error| steps.push(Err(error))).ok().flatten())
    });
    let time_each = plan.time_allowed().filter(|_| !run.is_given_only());
    let report = HuntReport { problem, seed: plan.seed, time_each, solutions: solutions.collect() };
    steps.extend(
        run.junit
            .as_ref()
            .map(|path| files::replace(path, report::junit::hunt(&report)?.as_bytes())),
    );
    steps.extend(
        args.html.as_ref().map(|path| files::replace(path, report::html::hunt(&report).as_bytes())),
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
fn hunt_command(args: &HuntArgs, solution: &Path, settings: &Settings) -> Vec<OsString> {
    let build = &args.build;
    let mut flags = Vec::new();
    let mut add = |flag: &str, value: Option<String>| {
        flags.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]))
    };
    add("--language", build.language.map(|language| language.name.into()));
    for (flag, overrides) in [("--compiler", &build.compiler), ("--flags", &build.flags)] {
        for Override { language, value } in overrides {
            add(
                flag,
                Some(
                    language.map_or(value.clone(), |language| format!("{}={value}", language.name)),
                ),
            );
        }
    }
    add("--time-limit", build.time_limit.map(|time| humantime::format_duration(time).to_string()));
    add("--memory-limit", build.memory_limit.map(|megabytes| megabytes.to_string()));
    add("--output-limit", build.output_limit.map(|megabytes| megabytes.to_string()));
    flags.extend(settings.unconfined.then(|| "--no-sandbox".into()));
    let start = [
        "boardfuzz".into(),
        "hunt".into(),
        args.subject.problem.as_str().into(),
        as_argument(solution),
    ];
    start.into_iter().chain(flags.into_iter().map(OsString::from)).collect()
}

pub fn diff(problems: &[Problem], run: &RunArgs) -> Result<Exit> {
    let share = |time: Duration| time / problems.len() as u32;
    let plan = Plan { time: run.time.map(share), ..run.plan(share(USUAL_TIME)) };
    let givens = problems
        .iter()
        .map(|problem| plan.sequence(problem).and_then(|_| run.given(problem)))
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
        let diff =
            campaign::diff::run(&sweep, &first, run.is_given_only(), campaign::diff::fast_core)?;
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
        run.junit
            .as_ref()
            .map(|path| files::replace(path, report::junit::diff(&report)?.as_bytes())),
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
