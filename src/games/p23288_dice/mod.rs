//! 23288: a die that steers by the numbers it lands on, and scores their regions.

mod families;
mod fast;
mod mistakes;
mod region;
mod rules;

use super::kit::*;

pub static GAME: Game = Game {
    id: "23288",
    short_name: "dice",
    korean_title: "주사위 굴리기 2",
    rules: rules::play,
    fast: fast::solve,
    unit: "move",
    origin: 1,
    legend: "The arrow is on the die's cell, and shows its heading. The marked region is the one scored.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[1..=9 * 20 * 20 * 1000],
    size: |input, _| vec![input.number("K") as u64],
    examples: super::examples!("23288": "right.cpp", "wrong.cpp"),
    ..game!()
};
