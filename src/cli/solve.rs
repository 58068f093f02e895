//! `boardfuzz solve`.

use anyhow::Result;
use clap::ValueEnum;

use super::flags::OneTest;
use super::{Exit, terminal};
use crate::runner::Settings;
use crate::shape::Layout;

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
    let naive = matches!(args.core, Core::Naive).then(|| problem.naive(&test)).flatten();
    let answer = naive.map_or_else(|| problem.answer_to_keep(&test), |answer| Ok(answer.into()))?;
    terminal::print_data(&answer).map(|()| Exit::Clean)
}
