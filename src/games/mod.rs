//! The built-in problems: a folder each, and `kit` for what they share.

mod kit;
mod p12100_2048;
mod p13458_supervisors;
mod p13460_marbles;
mod p14499_stamp;
mod p14500_tetromino;
mod p14501_last_jobs;
mod p14502_laboratory;
mod p14503_vacuum;
mod p14888_operators;
mod p14889_teams;
mod p14890_ramps;
mod p14891_gears;
mod p15683_cameras;
mod p15684_ladder;
mod p15685_dragon_curves;
mod p15686_chicken;
mod p16234_borders;
mod p16235_trees;
mod p16236_baby_shark;
mod p17140_tallies;
mod p17142_dormant_viruses;
mod p17143_angler;
mod p17144_dust;
mod p17779_districts;
mod p17780_bottom_piles;
mod p17822_discs;
mod p17825_yut;
mod p17837_piles;
mod p19235_falling_blocks;
mod p19236_teenage_shark;
mod p19237_scents;
mod p19238_taxi;
mod p20055_conveyor;
mod p20056_fireballs;
mod p20057_tornado;
mod p20058_firestorm;
mod p20061_falling_lines;
mod p21608_seating;
mod p21609_blocks;
mod p21610_rain;
mod p21611_blizzard;
mod p23288_dice;
mod p23289_heaters;
mod p23290_copies;
mod p23291_fishbowls;
mod p3190_snake;
mod p5373_cube;
pub mod recognise;

use std::sync::Arc;

use anyhow::{Result, bail};

use crate::model::file::Description;
use crate::model::game::Game;
use crate::model::inputs::Inputs;
use crate::model::oracle::Cores;
use crate::model::{Problem, Submission};

#[rustfmt::skip]
pub static GAMES: &[&Game] = &[
    &p3190_snake::GAME,
    &p5373_cube::GAME,
    &p12100_2048::GAME,
    &p13458_supervisors::GAME,
    &p13460_marbles::GAME,
    &p14499_stamp::GAME,
    &p14500_tetromino::GAME,
    &p14501_last_jobs::GAME,
    &p14502_laboratory::GAME,
    &p14503_vacuum::GAME,
    &p14888_operators::GAME,
    &p14889_teams::GAME,
    &p14890_ramps::GAME,
    &p14891_gears::GAME,
    &p15683_cameras::GAME,
    &p15684_ladder::GAME,
    &p15685_dragon_curves::GAME,
    &p15686_chicken::GAME,
    &p16234_borders::GAME,
    &p16235_trees::GAME,
    &p16236_baby_shark::GAME,
    &p17140_tallies::GAME,
    &p17142_dormant_viruses::GAME,
    &p17143_angler::GAME,
    &p17144_dust::GAME,
    &p17779_districts::GAME,
    &p17780_bottom_piles::GAME,
    &p17822_discs::GAME,
    &p17825_yut::GAME,
    &p17837_piles::GAME,
    &p19235_falling_blocks::GAME,
    &p19236_teenage_shark::GAME,
    &p19237_scents::GAME,
    &p19238_taxi::GAME,
    &p20055_conveyor::GAME,
    &p20056_fireballs::GAME,
    &p20057_tornado::GAME,
    &p20058_firestorm::GAME,
    &p20061_falling_lines::GAME,
    &p21608_seating::GAME,
    &p21609_blocks::GAME,
    &p21610_rain::GAME,
    &p21611_blizzard::GAME,
    &p23288_dice::GAME,
    &p23289_heaters::GAME,
    &p23290_copies::GAME,
    &p23291_fishbowls::GAME,
];

pub fn all() -> Vec<Problem> {
    GAMES.iter().map(|game| problem(game)).collect()
}

/// The problem with this number or short name.
pub fn find(name: &str) -> Result<Problem> {
    if let Some(game) = GAMES.iter().find(|game| game.id == name || game.short_name == name) {
        return Ok(problem(game));
    }
    let names: Vec<_> = GAMES.iter().flat_map(|game| [game.id, game.short_name]).collect();
    let distance = |other: &&str| strsim::damerau_levenshtein(&name.to_lowercase(), other);
    // Among so many numbers, any other is two digits away from one.
    let most = if name.parse::<u64>().is_ok() { 1 } else { 2 };
    let nearest = names.into_iter().min_by_key(distance).filter(|other| distance(other) <= most);
    let hint = nearest.map(|other| format!(" Did you mean `{other}`?")).unwrap_or_default();
    bail!(
        "there is no problem `{name}`.{hint} `boardfuzz list` shows the built-in problems, and \
         `boardfuzz init` starts one of your own"
    )
}

fn problem(game: &'static Game) -> Problem {
    let file = game.files.problem;
    let description = Description::parse(file)
        .unwrap_or_else(|flaw| panic!("the problem.toml of {}: {}", game.id, flaw.locate(file)));
    let mut inputs = Inputs::new(description.shape);
    inputs.game = Some(game);
    let mut problem =
        Problem::new(game.id.into(), description.allowance, inputs, Arc::new(Cores(game)));
    problem.title = description.name.unwrap_or_default();
    problem.statement = description.statement.unwrap_or_default();
    problem.submissions = submissions(game);
    problem
}

fn submissions(game: &Game) -> Vec<Submission> {
    let submission = |name: &str, source: String| Submission {
        file_name: name.into(),
        source,
        is_right: !name.starts_with("wrong"),
    };
    if !game.examples.is_empty() {
        return game
            .examples
            .iter()
            .map(|&(name, source)| submission(name, source.into()))
            .collect();
    }
    let (core, scan) = (game.files.fast, include_str!("kit/scan.rs"));
    let program = format!(
        "#![allow(dead_code)]\n\nmod fast {{\n{core}}}\n\nmod games {{ pub mod kit {{ pub mod scan {{\n{scan}}} }} }}\n\n\
         fn main() {{\n    print!(\"{{}}\", fast::solve(&std::io::read_to_string(std::io::stdin()).unwrap()));\n}}\n"
    );
    vec![submission("fast.rs", program)]
}

/// Files of `examples/ID`, whose names start with `right` or `wrong`.
macro_rules! examples {
    ($id:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/", $id, "/", $file)))),*]
    };
}
use examples;
