//! The commands that work on single tests.

use anyhow::{Context, Result};

use super::args::{Core, SolveArgs, TraceArgs, ValidateArgs};
use super::{Exit, terminal};
use crate::model::mistake::MistakeSet;
use crate::model::reader::Layout;
use crate::model::{self, Problem};
use crate::{files, report, text};

pub fn solve(problem: &Problem, args: &SolveArgs) -> Result<Exit> {
    let test = problem.load(&args.test.file, Layout::Relaxed)?;
    let answer = match (args.core, test.game()) {
        (Core::Naive, Some(game)) => game.naive(),
        _ => problem.oracle.to_keep(&test)?,
    };
    terminal::print_data(&answer).map(|()| Exit::Clean)
}

pub fn validate(problem: &Problem, args: &ValidateArgs) -> Result<Exit> {
    let layout = if args.strict { Layout::Strict } else { Layout::Relaxed };
    let mut exit = Exit::Clean;
    for path in &args.files {
        let verdict = match problem.load(path, layout) {
            Ok(_) => "ok".into(),
            Err(error) if model::is_illegal(&error) => {
                exit = exit.max(Exit::Finding);
                error.root_cause().to_string()
            }
            Err(error) => {
                exit = Exit::CouldNotRun;
                terminal::complain(&error);
                continue;
            }
        };
        terminal::print(
            &(text::printable_line(&format!("{}: {verdict}", files::name(path))) + "\n"),
        )?;
    }
    Ok(exit)
}

pub fn trace(problem: &Problem, args: &TraceArgs) -> Result<Exit> {
    problem.rules.as_ref().context("a trace needs a problem whose rules are built in")?;
    let test = problem.load(&args.test.file, Layout::Relaxed)?;
    let trace = test.built_in()?.trace(MistakeSet::NONE);
    let last = trace.frames.last().map_or(0, |frame| frame.turn);
    if let Some(turns) = &args.turns {
        let what = if trace.left_out > 0 { "the recording of this long game" } else { "this game" };
        anyhow::ensure!(*turns.start() <= last, "{what} stops in {} {last}", trace.unit);
    }
    if let Some(path) = &args.html {
        files::replace(path, report::html::trace(problem, &test, &trace).as_bytes())?;
    }
    match &args.html {
        _ if args.json => terminal::print_json(&report::trace::json(&trace, &args.turns))?,
        _ if args.plain => {
            terminal::print_data(&report::trace::plain(&trace, &args.turns))?;
            report::trace::unrecorded(&trace).iter().for_each(|remark| terminal::remark(remark));
        }
        Some(path) => {
            terminal::print(&format!("Wrote {}\n", text::printable_line(&path.to_string_lossy())))?
        }
        None => terminal::print(&report::trace::drawn(&trace, &args.turns))?,
    }
    Ok(Exit::Clean)
}
