//! `boardfuzz gen`.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::value_parser;

use super::flags::{Jobs, Seed, Subject};
use super::{Exit, terminal};
use crate::campaign::search;
use crate::model::sequence::{Cursor, Sequence};
use crate::runner::Settings;
use crate::workers::Workers;
use crate::{files, interrupt, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    seed: Seed,
    /// How many tests. More than one need --out
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u64).range(1..=100_000_000))]
    count: u64,
    /// Draw from one family only (`list PROBLEM` names them)
    #[arg(long, value_name = "F")]
    family: Option<String>,
    /// Search for tests with this answer
    #[arg(long, value_name = "A", allow_negative_numbers = true)]
    answer: Option<i64>,
    /// Write 1.in, 1.out, ... here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let problem = &args.subject.open(settings)?;
    let sequence = Sequence::new(problem, args.family.as_deref(), terminal::seed(&args.seed))?;
    // The opening set is left out, or every seed would start with the same tests.
    let make = |cursor: &mut Cursor, number: u64| match args.answer {
        Some(answer) => search::with_answer(&sequence, answer, number),
        None => Ok(cursor.get(cursor.opening + number)?.test),
    };
    let Some(folder) = &args.out else {
        ensure!(args.count == 1, "more than one test needs a folder: add --out DIR");
        return terminal::print_data(&make(&mut sequence.cursor(), 0)?.text())
            .map(|()| Exit::Clean);
    };
    interrupt::listen()?;
    let (workers, bar) = (
        Workers::new(args.jobs.count())?,
        terminal::progress(&problem.id, Some(args.count), "tests"),
    );
    files::fill_folder(folder, &[], |staged| {
        let writer = || {
            let (mut cursor, bar) = (sequence.cursor(), &bar);
            move |numbers: Range<u64>| {
                for number in numbers {
                    let test = make(&mut cursor, number)?;
                    fs::write(staged.join(format!("{}.in", number + 1)), test.text())?;
                    fs::write(
                        staged.join(format!("{}.out", number + 1)),
                        problem.oracle.to_keep(&test)?,
                    )?;
                    bar.inc(1);
                }
                Ok(None::<(usize, ())>)
            }
        };
        workers.scan(0..args.count, None, writer).map(drop)
    })?;
    drop(bar);
    super::done(&format!(
        "Wrote {} to {}\n",
        text::count(args.count, "test"),
        text::printable_line(&folder.to_string_lossy())
    ))
}
