//! 19235: as 20061, but when a line vanishes each block falls by itself, which can fill more.

mod fast;

use super::kit::*;
use super::p20061_falling_lines::families;
use super::p20061_falling_lines::mistakes::{self, Switch::BlocksFall};
use super::p20061_falling_lines::rules::{self, Falling};
use crate::model::mistake::Slips;

pub static GAME: Game = Game {
    id: "19235",
    short_name: "falling-blocks",
    korean_title: "모노미노도미노",
    rules: |input, run| rules::play(input, Falling::Blocks, run),
    fast: fast::solve,
    unit: "block",
    origin: 0,
    legend: rules::LEGEND,
    mistakes: mistakes::CATALOGUE,
    harmless: &[Slips::only(BlocksFall as u8)],
    families: families::ALL,
    ..game!()
};
