//! `boardfuzz solve`.

use anyhow::Result;
use clap::ValueEnum;

use super::flags::OneTest;
use super::{Exit, terminal};
use crate::model::reader::Layout;
use crate::runner::Settings;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    test: OneTest,
    /// Which built-in core answers
    #[arg(long, value_enum, default_value = "fast")]
    core: Core,
}

#[derive(Clone, Copy, ValueEnum)]
enum Core {
    Fast,
    Naive,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let problem = &args.test.subject.open(settings)?;
    let test = problem.load(&args.test.file, Layout::Relaxed)?;
    let answer = match (args.core, test.game()) {
        (Core::Naive, Some(game)) => game.naive(),
        _ => problem.oracle.to_keep(&test)?,
    };
    terminal::print_data(&answer).map(|()| Exit::Clean)
}
