//! `boardfuzz validate`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::Subject;
use super::{Exit, terminal};
use crate::runner::Settings;
use crate::shape::Layout;
use crate::{files, model, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Inputs, or `-` for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also demand the judge's exact layout
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let problem = &args.subject.open(settings)?;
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
