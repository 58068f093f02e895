//! `boardfuzz init`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Exit;
use crate::custom;

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
}

pub fn run(Args { dir }: &Args) -> Result<Exit> {
    custom::starter::write(dir)?;
    let (file, wrong) = (dir.join(custom::FILE_NAME), dir.join("wrong.c"));
    let hunt = crate::shell::command(&[Path::new("boardfuzz"), Path::new("hunt"), &file, &wrong]);
    super::done(&format!(
        "Wrote {}, a reference and a wrong solution. Try:\n  {hunt}\n",
        custom::FILE_NAME
    ))
}
