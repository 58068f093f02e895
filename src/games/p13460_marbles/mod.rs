//! 13460: tilting a tray until the red marble falls through the hole and the blue one does not.

mod families;
mod fast;
mod mistakes;
mod rules;

use super::kit::*;

/// In the order in which the shape numbers them.
const SYMBOLS: &[u8] = b".#ORB";

pub static GAME: Game = Game {
    id: "13460",
    short_name: "marbles",
    korean_title: "구슬 탈출 2",
    rules: rules::play,
    fast: fast::solve,
    fast_with_limit: Some(fast::solve_within),
    unit: "tilt",
    legend: "R and B are the marbles, O is the hole and # is a wall.",
    mistakes: mistakes::CATALOGUE,
    answers: &[-1..=-1, 1..=10],
    is_dull: |answer| matches!(answer.trim(), "-1" | "1"),
    families: families::ALL,
    ..game!()
};
