//! Rebuilds the corpus from seeds: `cargo run --release --example corpus -- STEP`.
//!
//! - `rare` searches for the games that end around turn 1000 (minutes).
//! - `opening ID` chooses an opening set. Run it after `rare`, or after adding a mistake.
//! - `seeds DIR` writes the corpus as starting points for the fuzz targets.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use boardfuzz::internal::coverage::Coverage;
use boardfuzz::internal::mistake::MistakeSet;
use boardfuzz::internal::sequence::Sequence;
use boardfuzz::internal::shrink::Shrinker;
use boardfuzz::internal::workers::{Workers, cores};
use boardfuzz::internal::{
    Problem, Rule, Test, bytes, corpus, long_games, problem, problems, random,
};

/// How many tests are added to an opening set for their situations.
const FOR_SITUATIONS: usize = 64;

fn main() -> Result<()> {
    let workers = Workers::new(cores())?;
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["rare"] => [("17837", Rule::AnyPieceMoves), ("17780", Rule::OnlyBottomMoves)]
            .into_iter()
            .try_for_each(|(id, rule)| write(&problem(id)?, "rare", long(rule, &workers)?)),
        ["opening", id] => write(&problem(id)?, "opening", opening(&problem(id)?, &workers)?),
        ["seeds", folder] => {
            problems().iter().try_for_each(|problem| seeds(problem, Path::new(folder)))
        }
        _ => bail!("expected `rare`, `opening ID` or `seeds DIR`"),
    }
}

fn write(problem: &Problem, name: &str, mut tests: Vec<Test>) -> Result<()> {
    let mut seen = HashSet::new();
    tests.retain(|test| seen.insert(test.text()));
    tests.sort_by_cached_key(|test| test.size());
    let step = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let mut file = format!("# Found by: cargo run --release --example corpus -- {step}\n");
    for test in &tests {
        file += &corpus::entry(&problem.oracle.confirmed(test)?, &test.text());
    }
    println!("{}/{name}.txt: {} tests", problem.id, tests.len());
    Ok(fs::write(format!("{}/corpus/{}/{name}.txt", env!("CARGO_MANIFEST_DIR"), problem.id), file)?)
}

fn long(rule: Rule, workers: &Workers) -> Result<Vec<Test>> {
    let sizes = [
        (4, 4),
        (5, 4),
        (6, 4),
        (6, 5),
        (7, 4),
        (7, 6),
        (8, 5),
        (8, 7),
        (9, 4),
        (10, 8),
        (11, 6),
        (12, 4),
        (12, 9),
        (12, 10),
    ];
    let mut wanted: Vec<_> = [999, 1000, 1001, 1002]
        .into_iter()
        .flat_map(|turn| sizes.map(|size| (size, turn)))
        .collect();
    wanted.extend([1003, 1005, 1010].map(|turn| ((6, 4), turn)));
    let search = |&(size, turn): &((usize, usize), usize)| {
        long_games::find(rule, size, turn, 0, if size.0 == 4 { 40_000_000 } else { 4_000_000 })
    };
    workers.map(&wanted, search).into_iter().filter_map(Result::transpose).collect()
}

fn prints(test: &Test, mistakes: MistakeSet) -> String {
    test.game().map(|game| game.mistaken(mistakes)).unwrap_or_default()
}

fn opening(problem: &Problem, workers: &Workers) -> Result<Vec<Test>> {
    let mut pool = Sequence::mix(problem, 1).fresh().take(30_000).collect::<Result<Vec<_>>>()?;
    pool.extend(problem.rare_tests());
    pool.sort_by_cached_key(|test| test.size());
    let (mut chosen, mut twins) = (Vec::new(), Vec::new());

    // The smallest test that tells each mistake from the right game, then from each other mistake.
    let sets: Vec<_> =
        problem.mistakes().iter().map(|mistake| (mistake.name, mistake.switch)).collect();
    let from_right = sets.iter().map(|&set| (set, ("the right game", MistakeSet::NONE)));
    let from_others = sets
        .iter()
        .enumerate()
        .flat_map(|(index, &set)| sets[..index].iter().map(move |&other| (set, other)));
    for ((name, first), (other, second)) in from_right.chain(from_others) {
        let tells_apart = |test: &Test| prints(test, first) != prints(test, second);
        if second == MistakeSet::NONE || !chosen.iter().any(tells_apart) {
            let first_telling =
                |tests: &[Test]| Ok(tests.iter().position(tells_apart).map(|index| (index, ())));
            let found = workers.find(&pool, first_telling)?;
            let Some((index, ())) = found else {
                twins.push(format!("{name} and {other}"));
                continue;
            };
            let start = pool[index as usize].clone();
            let shrinker = Shrinker {
                problem,
                workers,
                time: Duration::from_secs(600),
                fresh_starts: 50_000,
                detours: 0,
            };
            chosen.push(shrinker.shrink(start, (), first_telling)?.test);
        }
    }

    ensure!(twins.is_empty(), "{}: merge what no test tells apart: {twins:?}", problem.id);

    let mut reached = Coverage::default();
    chosen.iter().for_each(|test| _ = reached.absorb(&test.situations()));
    let situations = workers.map(&pool, Test::situations);
    // A test is worth what it adds, less a little for being long.
    let worth = |test: &Test, situations: &Coverage, reached: &Coverage| {
        let effort = test.game().map_or(0, |game| game.effort());
        (
            situations.count_beyond(reached) * 1000 / (100 + effort.min(400_000) as usize / 1000),
            Reverse(effort),
        )
    };
    for number in 0..FOR_SITUATIONS as u64 {
        let best = pool
            .iter()
            .zip(&situations)
            .filter(|(_, situations)| situations.count_beyond(&reached) > 0);
        let Some((test, _)) =
            best.max_by_key(|(test, situations)| worth(test, situations, &reached))
        else {
            break;
        };
        let climb = |stream: &u64| {
            let rng = &mut random::stream(number, *stream);
            let mut best = (worth(test, &test.situations(), &reached), test.clone());
            for _ in 0..10_000 {
                let mutant = best
                    .1
                    .mutate(rng)
                    .map(|mutant| (worth(&mutant, &mutant.situations(), &reached), mutant));
                best = mutant.filter(|mutant| mutant.0 >= best.0).unwrap_or(best);
            }
            best
        };
        let (_, test) = workers
            .map(&[0, 1], climb)
            .into_iter()
            .max_by_key(|(worth, _)| *worth)
            .context("no climb")?;
        reached.absorb(&test.situations());
        chosen.push(test);
    }

    // Every value of N, the first number.
    let side = |test: &Test| test.text().split(' ').next().map(String::from);
    for wanted in pool.iter().map(side).collect::<BTreeSet<_>>() {
        let fitting = pool.iter().zip(&situations).filter(|(test, _)| side(test) == wanted);
        let best = fitting.max_by_key(|(test, situations)| worth(test, situations, &reached));
        if let Some((test, situations)) =
            best.filter(|_| chosen.iter().all(|test| side(test) != wanted))
        {
            reached.absorb(situations);
            chosen.push(test.clone());
        }
    }

    // Few mistakes show in a game's length, but those few are the commonest. Each ending turn
    // and each place of the ending piece is a situation of its own.
    for test in problem.rare_tests() {
        let ends_in_time = test.game().is_some_and(|game| game.fast() != "-1\n");
        let endings = test.situations().within(&long_games::late_endings());
        if reached.absorb(&endings) || (ends_in_time && test.text().starts_with("12 10")) {
            reached.absorb(&test.situations());
            chosen.push(test);
        }
    }
    println!(
        "{}: {} of {} situations",
        problem.id,
        reached.count(),
        problem.possible_situations().count()
    );
    Ok(chosen)
}

fn seeds(problem: &Problem, folder: &Path) -> Result<()> {
    for (number, test) in [problem.opening(), &problem.rare_tests()].concat().iter().enumerate() {
        let encoded = bytes::encode(problem, test)?;
        for (target, contents) in
            [("reader", test.text().into_bytes()), ("cores", encoded.clone()), ("edits", encoded)]
        {
            let folder = folder.join(format!("{target}_{}", problem.id));
            fs::create_dir_all(&folder)?;
            fs::write(folder.join(number.to_string()), contents)?;
        }
    }
    Ok(())
}
