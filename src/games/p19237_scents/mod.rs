//! 19237: sharks avoid each other's scent, and drive each other out.

mod families;
mod fast;
mod mistakes;
mod rules;

use super::kit::*;
use rules::Sea;

pub static GAME: Game = Game {
    id: "19237",
    short_name: "scents",
    korean_title: "어른 상어",
    rules: rules::play,
    fast: fast::solve,
    unit: "second",
    legend: "Arrows are sharks. A plain number is how many more moves a scent lasts, coloured by its shark.",
    mistakes: mistakes::CATALOGUE,
    fast_with_limit: Some(fast::solve_within),
    families: families::ALL,
    is_dull: |answer| answer == "-1\n",
    legal: Some(legal),
    is_unclear,
    out_of_reach: &["M", "a value of board", "the number of cells of priorities"],
    ..game!()
};

fn legal(input: Input) -> Result<(), String> {
    let board = input.grid("board");
    let is_crowded =
        |&cell: &Cell| board[cell] != 0 && board.neighbours(cell).all(|next| board[next] != 0);
    match board.cells().find(is_crowded) {
        Some(cell) => Err(format!("the shark at {cell} must start beside an empty cell")),
        None => Ok(()),
    }
}

/// With k = 1 a shark has no scent to go back to, and nothing says what it does when others
/// surround it. Right solutions may play a second or two past the limit.
fn is_unclear(input: Input) -> bool {
    input.number("k") == 1 && {
        let mut sea = Sea::read(input);
        sea.seconds_until_alone(1002, &mut Run::default());
        sea.has_trapped_a_shark
    }
}
