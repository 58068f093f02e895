//! `boardfuzz init`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Exit, terminal};
use crate::custom::{self, starter};
use crate::runner::Settings;
use crate::{interrupt, shell, text};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write. With no flags, it gets a small example
    dir: PathBuf,
    /// An accepted solution. May be given more than once
    #[arg(long, value_name = "FILE")]
    reference: Vec<PathBuf>,
    /// The samples, from which the input's layout is guessed: folders, zips or files
    #[arg(long, value_name = "PATH", num_args = 1..)]
    samples: Vec<PathBuf>,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let Args { dir, reference, samples } = args;
    let file = dir.join(custom::FILE_NAME);
    let hunt = |solution: &Path| {
        shell::command(&[Path::new("boardfuzz"), Path::new("hunt"), &file, solution])
    };
    if reference.is_empty() && samples.is_empty() {
        starter::write_example(dir)?;
        return super::done(&format!(
            "Wrote {}, a reference and a wrong solution. Try:\n  {}\n",
            custom::FILE_NAME,
            hunt(&dir.join("wrong.c"))
        ));
    }
    interrupt::listen()?;
    let start = starter::write(dir, reference, samples, settings)?;
    start.notes.iter().for_each(|note| terminal::remark(&format!("note: {note}")));
    let mut report = format!("Wrote {}", file.display());
    if let Some(guess) = &start.guess {
        writeln!(
            report,
            ", with these tables, guessed from {}:",
            text::count(start.samples.len(), "sample")
        )?;
        guess.outline().try_for_each(|table| writeln!(report, "  {table}"))?;
        guess.doubts().try_for_each(|doubt| writeln!(report, "{doubt}"))?;
    }
    writeln!(report)?;
    start.faults.iter().try_for_each(|fault| writeln!(report, "Not ready: {fault}"))?;
    if start.has_tolerance {
        writeln!(report, "The answers are real numbers, so it has a `tolerance`.")?;
    }
    let answers = start.samples.iter().filter(|sample| sample.answer.is_some()).count();
    if start.faults.is_empty() && answers > 0 && !reference.is_empty() {
        let who = if reference.len() == 1 { "The reference" } else { "Each reference" };
        writeln!(report, "{who} gives the answer of {}.", text::count(answers, "sample"))?;
    }
    let next = match &start.guess {
        None => "With no --samples nothing is guessed. Describe the input in that file, and then",
        Some(guess) if guess.trouble.is_some() => {
            "Finish the tables in that file, or delete them and name a `generator`. Then"
        }
        _ if !start.faults.is_empty() => "Put that right, and then",
        _ if reference.is_empty() => {
            "Name an accepted solution as `reference` in that file, and then"
        }
        _ => {
            "The limits are only those of the samples: widen them in that file from the statement. Next"
        }
    };
    writeln!(report, "{next}:\n  {}", hunt(Path::new("YOUR_SOLUTION")))?;
    terminal::print(&text::printable(&report))?;
    Ok(Exit::finding_if(!start.faults.is_empty()))
}
