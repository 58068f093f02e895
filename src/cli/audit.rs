//! `boardfuzz audit`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{Jobs, Seed, Subject};
use super::{Exit, terminal};
use crate::runner::Settings;
use crate::suite::{audit, formats};
use crate::workers::Workers;
use crate::{files, interrupt, report, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// A folder or a .zip of inputs and answers, such as 1.in and 1.out, at any depth
    dir: PathBuf,
    /// Write the few tests that close the gaps here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let problem = &args.subject.open(settings)?;
    interrupt::listen()?;
    let audit = audit::run(
        problem,
        &args.dir,
        terminal::seed(&args.seed),
        &Workers::new(args.jobs.count())?,
    )?;
    let remedies = text::count(audit.remedies.len(), "test");
    let gaps = if problem.has_rules() { "limits and mistakes" } else { "limits and mutants" };
    let advice = match &args.out {
        _ if audit.remedies.is_empty() => String::new(),
        None => format!("\n--out DIR writes {remedies} for the {gaps} above.\n"),
        Some(folder) => {
            let tests =
                audit.remedies.iter().map(|test| Ok((test.text(), problem.confirmed(test)?)));
            files::write_folder(
                folder,
                &[],
                &formats::plain(tests.collect::<Result<Vec<_>>>()?.into_iter()),
            )?;
            format!(
                "\nWrote {remedies} for the {gaps} above to {}\n",
                text::printable_line(&folder.to_string_lossy())
            )
        }
    };
    if args.json {
        terminal::print_json(&audit)
    } else {
        terminal::print(&(report::data::audit(problem, &audit) + &advice))
    }?;
    Ok(Exit::finding_if(audit.has_gaps()))
}
