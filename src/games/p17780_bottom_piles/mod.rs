//! 17780: as 17837, except that only the bottom piece of a pile moves.

use super::kit::*;
use super::p17837_piles::{BOTTOM_FAMILIES, piles};

pub static GAME: Game = Game {
    id: "17780",
    short_name: "bottom-piles",
    korean_title: "새로운 게임",
    families: BOTTOM_FAMILIES,
    examples: super::examples!("17780": "right.cpp", "wrong.cpp"),
    ..piles::<true>(include_str!("problem.toml"), include_str!("opening.txt"))
};
