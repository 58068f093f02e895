//! Flags in, one library call, exit code out. Each command has a file, with its flags.

mod audit;
mod completions;
mod diff;
mod generate;
mod hunt;
mod init;
mod list;
mod solve;
mod suite;
mod trace;
mod validate;

mod flags;
mod run_flags;
mod solutions;
mod targets;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::interrupt;
use crate::runner::Settings;

/// Generates tests for board-simulation contest problems, and hunts bugs in solutions to them.
#[derive(Parser)]
#[command(
    version,
    bin_name = "boardfuzz",
    max_term_width = 100,
    after_help = "\
PROBLEM is a number such as 17837, a short name, or the path of a problem.toml.
Exit codes: 0 nothing found, 1 a finding, 2 the run could not be done, 130 interrupted.

Example:
  boardfuzz hunt 17837 game.py"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Run programs unconfined. Only for code of your own
    #[arg(long, global = true, display_order = 900)]
    no_sandbox: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find, confirm, shrink and explain a counterexample to each solution
    #[command(
        override_usage = "boardfuzz hunt [OPTIONS] [PROBLEM] <SOLUTION>...",
        after_help = "Examples:\n  boardfuzz hunt 17837 game.py\n  boardfuzz hunt 17837 class/ --html class.html\n  boardfuzz hunt my-solutions/"
    )]
    Hunt(Box<hunt::Args>),
    /// Show the right game, move by move
    #[command(after_help = "Example:\n  boardfuzz trace 17837 test.in --turns 3..5")]
    Trace(trace::Args),
    /// Print the right answer
    #[command(after_help = "Example:\n  boardfuzz solve 23288 test.in")]
    Solve(solve::Args),
    /// Print one test, or write many with their answers
    #[command(
        after_help = "Examples:\n  boardfuzz gen 17837 --answer 1000\n  boardfuzz gen 23288 --count 100 --out tests"
    )]
    Gen(generate::Args),
    /// Check that files are legal inputs
    #[command(after_help = "Example:\n  boardfuzz validate 17837 --strict tests/*.in")]
    Validate(validate::Args),
    /// Write a small set of judge data that no known wrong solution survives
    #[command(after_help = "Example:\n  boardfuzz suite 17837 --format kattis --out newgame")]
    Suite(suite::Args),
    /// Show what an existing set of tests misses
    #[command(after_help = "Example:\n  boardfuzz audit 17837 tests --out more-tests")]
    Audit(audit::Args),
    /// Check the fast core against the naive reference
    #[command(after_help = "Example:\n  boardfuzz diff 17837 --time 1m --seed random")]
    Diff(diff::Args),
    /// List the problems or, for one, its limits, families and known mistakes
    #[command(after_help = "Example:\n  boardfuzz list 17837")]
    List(list::Args),
    /// Start any other problem, from its samples and an accepted solution
    #[command(
        after_help = "Examples:\n  boardfuzz init fish --reference accepted.cpp --samples samples/\n  boardfuzz init maze"
    )]
    Init(init::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(boardfuzz completions bash)")]
    Completions(completions::Args),
}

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
    // The shells of Windows leave `*.cpp` for the program to expand.
    let cli = Cli::parse_from(wild::args_os());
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
    let settings = &Settings { unconfined: no_sandbox, ..Settings::default() };
    match command {
        Command::Hunt(args) => hunt::run(&args, settings),
        Command::Trace(args) => trace::run(&args, settings),
        Command::Solve(args) => solve::run(&args, settings),
        Command::Gen(args) => generate::run(&args, settings),
        Command::Validate(args) => validate::run(&args, settings),
        Command::Suite(args) => suite::run(&args, settings),
        Command::Audit(args) => audit::run(&args, settings),
        Command::Diff(args) => diff::run(&args, settings),
        Command::List(args) => list::run(&args, settings),
        Command::Init(args) => init::run(&args, settings),
        Command::Completions(args) => completions::run(&args),
    }
}

fn done(text: &str) -> Result<Exit> {
    terminal::print(text).map(|()| Exit::Clean)
}
