//! 20061: blocks slide into two wells, where full lines vanish and the others close up.

pub(super) mod families;
mod fast;
pub(super) mod mistakes;
pub(super) mod rules;

use super::kit::*;
use crate::model::mistake::Slips;
use mistakes::Switch::*;
use rules::Falling;

pub static GAME: Game = Game {
    id: "20061",
    short_name: "falling-lines",
    korean_title: "모노미노도미노 2",
    rules: |input, run| rules::play(input, Falling::Lines, run),
    fast: fast::solve,
    unit: "block",
    origin: 0,
    legend: rules::LEGEND,
    mistakes: mistakes::CATALOGUE,
    harmless: &[
        Slips::only(LinesFall as u8),
        Slips::only(NoChains as u8),
        Slips::only(FallsBetweenLines as u8),
        Slips::only(FallsOneStep as u8),
        Slips::only(FallsNoFurtherThanCleared as u8),
        Slips::only(FallsFromTheTop as u8),
        Slips::only(FlatDominoesHang as u8),
    ],
    families: families::ALL,
    ..game!()
};
