//! Rebuilds the stored tests from seeds: `cargo run --release --example corpus -- STEP`.
//!
//! - `opening ID...` chooses opening sets. Run it after a change to a game's rules or families.
//! - `rare ID FIRST LAST` prints entries for `rare.txt`: games that would end on each of these turns.
//! - `seeds DIR` writes some of the stored tests as starting points for the fuzz targets.

mod opening;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use boardfuzz::internal::workers::{Workers, cores};
use boardfuzz::internal::{Problem, climb, problem, problems, stored};

fn main() -> Result<()> {
    let workers = Workers::new(cores())?;
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["opening", ref ids @ ..] => ids.iter().try_for_each(|id| {
            let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games");
            let is_its = |entry: &fs::DirEntry| {
                entry.file_name().to_string_lossy().starts_with(&format!("p{id}_"))
            };
            let folder =
                fs::read_dir(games)?.flatten().find(is_its).context("no folder has that number")?;
            opening::write(&problem(id)?, &folder.path().join("opening.txt"), &workers)
        }),
        ["rare", id, first, last] => rare(&problem(id)?, first.parse()?, last.parse()?, &workers),
        ["seeds", folder] => {
            problems().iter().try_for_each(|problem| seeds(problem, Path::new(folder)))
        }
        _ => bail!("expected `opening ID...`, `rare ID FIRST LAST` or `seeds DIR`"),
    }
}

fn rare(problem: &Problem, first: i64, last: i64, workers: &Workers) -> Result<()> {
    let limit = problem.limit_mistake().context("this game has no mistake with a limit")?;
    let wanted: Vec<_> =
        (first..=last).flat_map(|turn| (0..12).map(move |seed| (turn, seed))).collect();
    for found in workers.map(&wanted, |&(turn, seed)| {
        climb::past_limit(problem, limit, (turn, 0), &[], (seed, 4_000_000))
    }) {
        if let Some(test) = found? {
            print!("{}", stored::entry(problem.confirmed(&test)?, test.text()));
        }
    }
    Ok(())
}

fn seeds(problem: &Problem, folder: &Path) -> Result<()> {
    let shape = problem.inputs.shape.as_ref().context("a game has a shape")?;
    let tests = [problem.opening()?, &problem.rare_tests()].concat();
    for (number, test) in
        tests.iter().filter(|test| problem.cost(test) < 100_000).step_by(6).enumerate()
    {
        let encoded = test.values().map(|values| shape.encode(values)).unwrap_or_default();
        for (target, contents) in
            [("reader", test.text().as_bytes()), ("cores", &encoded), ("edits", &encoded)]
        {
            let folder = folder.join(target);
            fs::create_dir_all(&folder)?;
            // A fuzz target takes its problem from the first line.
            fs::write(
                folder.join(format!("{}-{number}", problem.id)),
                [problem.id.as_bytes(), b"\n", contents].concat(),
            )?;
        }
    }
    Ok(())
}
