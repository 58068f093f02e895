//! 17837: pieces that pile up on a coloured board. 17780 differs in one rule, and shares this code.
//!
//! With over fifty mistakes, the switches would bury the statement. So `naive` plays the right
//! game and `mistaken` the others, and both show their moves to `situations` and `draw`.

mod draw;
mod families;
mod fast;
mod long_games;
mod mistaken;
mod mistakes;
mod naive;
mod shrink;
mod situations;
mod state;

use super::kit::*;
use crate::model::game::Files;
use crate::model::mistake::Slips;
use state::{Move, Setup, State};

/// A game that has not ended by this turn answers -1.
const LAST_TURN: usize = 1000;

/// Games that end after [`LAST_TURN`] but by this turn show whether a program stops in time.
const LAST_OVERTIME_TURN: usize = 1010;

pub static GAME: Game = Game {
    id: "17837",
    short_name: "piles",
    korean_title: "새로운 게임 2",
    families: &families::all::<false>(),
    examples: super::examples!("17837": "right.c", "wrong.c", "wrong.cpp"),
    ..piles::<false>(include_str!("problem.toml"), include_str!("opening.txt"))
};

pub const BOTTOM_FAMILIES: &[OwnFamily] = &families::all::<true>();

pub const fn piles<const ONLY_BOTTOM: bool>(problem: &'static str, opening: &'static str) -> Game {
    let rare = long_games::KNOWN[ONLY_BOTTOM as usize];
    Game {
        rules: rules::<ONLY_BOTTOM>,
        fast: |text| fast::solve::<ONLY_BOTTOM>(text, LAST_TURN as i64),
        fast_with_limit: Some(fast::solve::<ONLY_BOTTOM>),
        unit: "turn",
        origin: 1,
        legend: "`.` is white, `r` red and `#` blue; * marks the cell just left. Piles read from bottom to top.",
        mistakes: mistakes::CATALOGUE,
        harmless: mistakes::HARMLESS[ONLY_BOTTOM as usize],
        answers: &[-1..=-1, 1..=LAST_TURN as i64],
        is_dull: |answer| answer == "-1\n",
        size: shrink::size::<ONLY_BOTTOM>,
        simpler: shrink::simpler::<ONLY_BOTTOM>,
        ..Game::with(Files { problem, opening, rare, fast: include_str!("fast.rs") })
    }
}

fn rules<const ONLY_BOTTOM: bool>(input: Input, run: &mut Run) {
    let (setup, slips) = (Setup::read(input, ONLY_BOTTOM), run.all_slips());
    if run.is_surveyed() {
        return situations::survey::<ONLY_BOTTOM>(input, &setup, run);
    }
    let (setup, is_filmed) = (mistaken::misread(setup, slips), run.is_filmed());
    run.frame(|| draw::start(&setup));
    let show = |made: &Move, state: &State| run.frame(|| draw::after(&setup, made, state));
    let ending = match slips {
        Slips::NONE => naive::play(&setup, LAST_TURN, show),
        _ => mistaken::play(&setup, slips, !is_filmed, show),
    };
    run.print(ending.map_or(-1, |turn| turn as i64));
}

/// The turn in which the game ends, overtime included.
fn ending<const ONLY_BOTTOM: bool>(text: &str) -> Option<usize> {
    fast::ending_turn::<ONLY_BOTTOM>(text, LAST_OVERTIME_TURN as i64).map(|turn| turn as usize)
}

/// The same, for values that are not written out yet.
fn ending_of<const ONLY_BOTTOM: bool>(input: Input) -> Option<usize> {
    ending::<ONLY_BOTTOM>(&input.shape().write(&input.draft().check()?))
}
