//! `boardfuzz trace`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::flags::OneTest;
use super::{Exit, terminal};
use crate::model::mistake::Slips;
use crate::report::{self, destination};
use crate::runner::Settings;
use crate::shape::Layout;
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    test: OneTest,
    /// Such as 7, 3..5 or 990.. [default: a long game's start and end]
    #[arg(long, value_name = "RANGE", value_parser = turns)]
    turns: Option<RangeInclusive<usize>>,
    /// One line of state for each move, to compare with your program's
    #[arg(long, group = "form")]
    plain: bool,
    /// Print one JSON object
    #[arg(long, group = "form")]
    json: bool,
    /// Write a page that replays the whole game
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    destination::check(&[&args.html], &[&args.test.file])?;
    let problem = &args.test.subject.open(settings)?;
    ensure!(problem.has_rules(), "a trace needs a problem whose rules are built in");
    let test = problem.load(&args.test.file, Layout::Relaxed)?;
    let trace = problem
        .trace(&test, Slips::NONE)
        .context("the rules failed, which is a bug in boardfuzz")?;
    let last = trace.frames.last().map_or(0, |frame| frame.turn);
    if let Some(turns) = &args.turns {
        let what = if trace.left_out > 0 { "the recording of this long game" } else { "this game" };
        ensure!(*turns.start() <= last, "{what} stops in {} {last}", trace.unit);
    }
    if let Some(path) = &args.html {
        destination::write(path, &report::html::trace(problem, &test, &trace))?;
    }
    match &args.html {
        _ if args.json => terminal::print_json(&report::trace::json(&trace, &args.turns))?,
        _ if args.plain => {
            terminal::print_data(report::trace::plain(&trace, &args.turns))?;
            report::trace::unrecorded(&trace).iter().for_each(|remark| terminal::remark(remark));
        }
        Some(path) => {
            terminal::print(&format!("Wrote {}\n", text::printable_line(&path.to_string_lossy())))?
        }
        None => terminal::print(&report::trace::drawn(&trace, &args.turns))?,
    }
    Ok(Exit::Clean)
}

fn turns(text: &str) -> Result<RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let number =
        |text: &str, otherwise| if text.is_empty() { Some(otherwise) } else { text.parse().ok() };
    let range = number(first, 1).zip(number(last, usize::MAX)).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty())
        .context("expected a turn or a range, such as 7, 3..5 or 990..")
}
