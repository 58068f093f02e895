//! 23289: heaters warm a room with walls, until some of its cells are warm enough.

mod families;
mod fast;
mod mistakes;
mod room;
mod rules;

use super::kit::*;

pub static GAME: Game = Game {
    id: "23289",
    short_name: "heaters",
    korean_title: "온풍기 안녕!",
    rules: rules::rules,
    fast: fast::solve,
    unit: "round",
    legend: "A number is a temperature and an arrow a heater. ─ is a wall above the cell, │ one to its right, and ┐ both. Watched cells are blue until they are warm enough, and then red.",
    mistakes: mistakes::CATALOGUE,
    answers: &[1..=101],
    families: families::ALL,
    is_dull: |answer| matches!(answer.trim(), "1" | "101"),
    legal: Some(room::legal),
    mend: Some(room::mend),
    ..game!()
};
