//! Flags in, one library call, exit code out.

mod args;
mod data;
mod runs;
mod single;
mod terminal;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::model::Problem;
use crate::runner::{MEGABYTE, Settings};
use crate::{custom, games, interrupt, report};
use args::{BuildArgs, Cli, Command};

/// In the order in which they take precedence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Clean = 0,
    Finding = 1,
    CouldNotRun = 2,
    Interrupted = 130,
}

impl Exit {
    fn finding_if(condition: bool) -> Self {
        if condition { Self::Finding } else { Self::Clean }
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    // A panic is our own fault, which has an exit code of its own.
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run(cli)))
        .unwrap_or(Ok(Exit::CouldNotRun));
    let exit = result.unwrap_or_else(|error| {
        terminal::complain(&error);
        Exit::CouldNotRun
    });
    ExitCode::from(if interrupt::requested() { Exit::Interrupted } else { exit } as u8)
}

fn run(Cli { command, no_sandbox }: Cli) -> Result<Exit> {
    let settings = |build: &BuildArgs| Settings {
        unconfined: no_sandbox,
        always_fresh: build.fresh,
        language: build.language,
        compilers: build.compiler.clone(),
        flags: build.flags.clone(),
        time_limit: build.time_limit,
        memory_limit: build.memory_limit.map(|megabytes| megabytes * MEGABYTE),
        output_limit: build.output_limit.map(|megabytes| megabytes * MEGABYTE),
    };
    let open = |name: &str| find_problem(name, &settings(&BuildArgs::default()));
    match command {
        Command::Hunt(args) => {
            let settings = settings(&args.build);
            runs::hunt(&find_problem(&args.subject.problem, &settings)?, &args, &settings)
        }
        Command::Diff(args) if args.problems.is_empty() => runs::diff(&games::all(), &args.run),
        Command::Diff(args) => runs::diff(
            &args.problems.iter().map(|name| open(name)).collect::<Result<Vec<_>>>()?,
            &args.run,
        ),
        Command::Trace(args) => single::trace(&open(&args.test.subject.problem)?, &args),
        Command::Solve(args) => single::solve(&open(&args.test.subject.problem)?, &args),
        Command::Validate(args) => single::validate(&open(&args.subject.problem)?, &args),
        Command::Gen(args) => data::generate(&open(&args.subject.problem)?, &args),
        Command::Suite(args) => {
            data::suite(&open(&args.subject.problem)?, &args, &settings(&args.build))
        }
        Command::Audit(args) => data::audit(&open(&args.subject.problem)?, &args),
        Command::List { problem: None } => done(&report::listing::problems(&games::all())),
        Command::List { problem: Some(name) } => done(&report::listing::problem(&open(&name)?)),
        Command::Init { dir } => {
            custom::starter::write(&dir)?;
            let (file, wrong) = (dir.join(custom::FILE_NAME), dir.join("wrong.c"));
            let hunt =
                report::shell::command(&[Path::new("boardfuzz"), Path::new("hunt"), &file, &wrong]);
            done(&format!(
                "Wrote {}, a reference and a wrong solution. Try:\n  {hunt}\n",
                custom::FILE_NAME
            ))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "boardfuzz", &mut script);
            done(&String::from_utf8(script)?)
        }
    }
}

fn done(text: &str) -> Result<Exit> {
    terminal::print(text).map(|()| Exit::Clean)
}

fn find_problem(name: &str, settings: &Settings) -> Result<Problem> {
    let path = Path::new(name);
    match games::find(name) {
        Err(_) if path.join(custom::FILE_NAME).is_file() => {
            custom::load(&path.join(custom::FILE_NAME), settings)
        }
        Err(_)
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) =>
        {
            custom::load(path, settings)
        }
        built_in => built_in,
    }
}
