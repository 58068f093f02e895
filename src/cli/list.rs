//! `boardfuzz list`.

use anyhow::Result;

use super::Exit;
use super::flags::find_problem;
use crate::games;
use crate::report::listing;
use crate::runner::Settings;

#[derive(clap::Args)]
pub struct Args {
    problem: Option<String>,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    super::done(&match &args.problem {
        Some(name) => listing::problem(&find_problem(name, settings)?),
        None => listing::problems(&games::all()),
    })
}
