//! `boardfuzz gen`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;

use super::flags::{Jobs, Seed, Subject};
use super::{Exit, terminal};
use crate::model::Test;
use crate::runner::Settings;
use crate::search::{Search, climb};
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
    let (family, seed) = (args.family.as_deref(), terminal::seed(&args.seed));
    // The opening set is left out, or every seed would start with the same tests.
    let search = Search::new(problem, family, seed)?;
    let with_answer = |answer, number| climb::to_answer(problem, family, seed, answer, number);
    let Some(folder) = &args.out else {
        ensure!(args.count == 1, "more than one test needs a folder: add --out DIR");
        let first =
            args.answer.map(|answer| with_answer(answer, 0)).or_else(|| search.tests().next());
        return terminal::print_data(first.context("the search is endless")??.text())
            .map(|()| Exit::Clean);
    };
    interrupt::listen()?;
    let (workers, bar) = (
        Workers::new(args.jobs.count())?,
        terminal::progress(&problem.id, Some(args.count), "tests"),
    );
    files::fill_folder(folder, &[], |staged| {
        let write = |number: u64, test: &Test| {
            fs::write(staged.join(format!("{}.in", number + 1)), test.text())?;
            fs::write(staged.join(format!("{}.out", number + 1)), problem.answer_to_keep(test)?)?;
            bar.inc(1);
            Ok(())
        };
        let Some(answer) = args.answer else {
            return search.for_each(&workers, args.count, |drawn| write(drawn.number, &drawn.test));
        };
        let scan = workers.scan(0..args.count, None, |mut numbers| {
            numbers
                .try_for_each(|number| write(number, &with_answer(answer, number)?))
                .map(|()| None::<(_, ())>)
        });
        scan.map(drop)
    })?;
    drop(bar);
    super::done(&format!(
        "Wrote {} to {}\n",
        text::count(args.count, "test"),
        text::printable_line(&folder.to_string_lossy())
    ))
}
