//! `boardfuzz completions`.

use anyhow::Result;
use clap::CommandFactory;

use super::{Cli, Exit};

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "boardfuzz", &mut script);
    super::done(&String::from_utf8(script)?)
}
