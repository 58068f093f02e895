use rand::seq::SliceRandom;

use super::rules::Sea;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("brief", 200, brief, "scents that soon fade, so that sharks meet"),
    ("late", 10, late, "games that end close to second 1000"),
    ("largest", 2, largest, "the largest board, with nearly as many sharks as may start on it"),
];

/// Sharks take the cells in turn, as far as all keep an empty neighbour.
fn shoal(side: usize, count: usize, cells: Vec<Cell>, rng: &mut Rng) -> Grid<i64> {
    let (mut board, mut homes) = (Grid::from_fn(side, side, |_| 0), Vec::new());
    for cell in cells {
        board[cell] = 1;
        let has_room =
            |at: Cell| board[at] == 0 || board.neighbours(at).any(|next| board[next] == 0);
        if homes.len() < count && board.neighbours(cell).chain([cell]).all(has_room) {
            homes.push(cell);
        } else {
            board[cell] = 0;
        }
    }
    homes.shuffle(rng);
    (1..).zip(homes).for_each(|(number, home)| board[home] = number);
    board
}

fn scattered(side: usize, count: usize, rng: &mut Rng) -> Grid<i64> {
    let mut cells = Vec::from_iter(Grid::from_fn(side, side, |_| ()).cells());
    cells.shuffle(rng);
    shoal(side, count, cells, rng)
}

fn headcount(board: &Grid<i64>) -> usize {
    board.values().iter().filter(|&&number| number != 0).count()
}

fn set(sketch: &mut Sketch, board: Grid<i64>, lifetime: i64) {
    sketch.set("M", headcount(&board) as i64);
    sketch.set("k", lifetime);
    sketch.table("board", board);
}

fn brief(sketch: &mut Sketch) {
    let side = sketch.size("N").max(sketch.rng.random_range(2..=4));
    let count = sketch.scale.size(sketch.rng, 2..=side * side).max(sketch.rng.random_range(2..=4));
    let (board, lifetime) = (scattered(side, count, sketch.rng), sketch.rng.random_range(1..=8));
    set(sketch, board, lifetime);
}

/// With a large k the sharks pace in their own scent until the first marks fade, so a change in k
/// often moves the end of the game by as much.
fn late(sketch: &mut Sketch) {
    let (side, rng) = (sketch.size("N").clamp(3, 5), &mut *sketch.rng);
    let board = scattered(side, rng.random_range(2..=3), rng);
    let facings = Vec::from_iter((0..headcount(&board)).map(|_| rng.random_range(1..=4)));
    let mut preferences = vec![[1, 2, 3, 4]; 4 * facings.len()];
    preferences.iter_mut().for_each(|order| order.shuffle(rng));
    let (target, mut lifetime) = (rng.random_range(999..=1002), rng.random_range(980..=990));
    let mut sea = Sea::new(&board, &facings, &preferences, lifetime);
    if let Some(end @ 980..) = sea.seconds_until_alone(1100, &mut Run::default()) {
        lifetime = (lifetime + target - end).min(1000);
    }
    set(sketch, board, lifetime);
    sketch.table("facings", row(facings));
    sketch.table("priorities", records(preferences));
}

/// Empty cells a knight's move apart give each shark one empty neighbour, so they are filled last.
fn largest(sketch: &mut Sketch) {
    let side = *sketch.limits("N").end() as usize;
    let mut cells = Vec::from_iter(Grid::from_fn(side, side, |_| ()).cells());
    cells.sort_by_key(|cell| (cell.row + 2 * cell.column).is_multiple_of(5));
    let board = shoal(side, side * side, cells, sketch.rng);
    let lifetime = *pick(sketch.rng, &[2, 10, 1000]);
    set(sketch, board, lifetime);
}
