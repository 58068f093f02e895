use rand::seq::SliceRandom;

use super::{HOUSE, SHOP};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("town", 120, town, "scattered houses, and more shops than may stay open"),
    ("far-apart", 10, far_apart, "houses in one corner, and shops in the opposite one"),
    (
        "most-choices",
        2,
        most_choices,
        "all the houses and shops allowed, and half the shops to keep",
    ),
];

fn town(sketch: &mut Sketch) {
    let side = sketch.size("N").max(sketch.rng.random_range(3..=5));
    let shops = sketch.rng.random_range(2..=(side + 2).min(13));
    let houses = sketch.rng.random_range(2..=(2 * side).min(side * side - shops));
    let kept = sketch.rng.random_range(1..=(shops - 1).min(side));
    build(sketch, [side, houses, shops, kept], |_| 0);
}

fn far_apart(sketch: &mut Sketch) {
    let side = sketch.size("N");
    let shops = sketch.rng.random_range(1..=side.min(13));
    let [houses, kept] = [(2 * side).min(side * side - shops), shops]
        .map(|most| sketch.scale.size(sketch.rng, 1..=most));
    let way = *pick(sketch.rng, &[1, -1]);
    build(sketch, [side, houses, shops, kept], |cell| way * (cell.row + cell.column) as i64);
}

fn most_choices(sketch: &mut Sketch) {
    let side = sketch.scale.most(3..=50);
    let shops = side.min(13);
    let kept = (shops + sketch.rng.random_range(..2usize)) / 2;
    build(sketch, [side, 2 * side, shops, kept], |_| 0);
}

/// Houses take the cells of least `rank`, and shops those of greatest. Ties fall at random.
fn build(sketch: &mut Sketch, sizes: [usize; 4], rank: impl Fn(&Cell) -> i64) {
    let [side, houses, shops, kept] = sizes;
    let mut board = Grid::from_fn(side, side, |_| 0);
    let mut cells = Vec::from_iter(board.cells());
    cells.shuffle(sketch.rng);
    cells.sort_by_key(rank);
    cells.iter().take(houses).for_each(|&cell| board[cell] = HOUSE);
    cells.iter().rev().take(shops).for_each(|&cell| board[cell] = SHOP);
    sketch.set("M", kept as i64);
    sketch.table("board", board);
}
