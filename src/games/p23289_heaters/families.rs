use rand::seq::SliceRandom;

use super::room::{Room, WATCHED};
use super::rules::{MOST_ROUNDS, cooled, spread, wind};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("brief", 90, |sketch| timed(sketch, 1..=12), "K is just reached within a few rounds"),
    ("long", 120, |sketch| timed(sketch, 13..=MOST_ROUNDS), "K is just reached after many rounds"),
    ("deadline", 30, |sketch| timed(sketch, 99..=102), "K is just reached in rounds 99 to 102"),
];

fn furnished(sketch: &mut Sketch) -> Room {
    let [rows, columns] =
        ["R", "C"].map(|name| sketch.size(name).max(sketch.rng.random_range(2..=4)));
    let (board, rng) = (Grid::from_fn(rows, columns, |_| 0), &mut *sketch.rng);
    let places = board.cells().map(Cell::counted_from_one);
    let mut walls = Vec::from_iter(places.flat_map(|[x, y]| [[x, y, 0], [x, y, 1]]));
    walls.retain(|&[x, y, t]| if t == 0 { x > 1 } else { y < columns as i64 });
    walls.shuffle(rng);
    walls.truncate(rng.random_range(0..=rows * columns * 2 / 3));

    let mut room = Room::new(board, &walls, &Run::default());
    let mut cells = Vec::from_iter(room.board.cells());
    cells.shuffle(rng);
    let (watched, others) = cells.split_at(rng.random_range(1..=2));
    watched.iter().for_each(|&cell| room.board[cell] = WATCHED);
    let count = rng.random_range(1..=2 + rows * columns / 12);
    let heaters = others.iter().map(|&cell| (cell, Direction::random(rng)));
    let open = heaters.filter(|&(cell, way)| room.step(cell, way).is_some());
    for (cell, way) in Vec::from_iter(open.take(count)) {
        room.board[cell] = way.code();
    }
    sketch.table("board", room.board.clone());
    sketch.table("walls", records(walls));
    room
}

/// K is the temperature of the coldest watched cell after one of these rounds, or one more, so
/// that an error of a degree changes the answer.
fn timed(sketch: &mut Sketch, rounds: std::ops::RangeInclusive<i64>) {
    let (room, run) = (furnished(sketch), &mut Run::default());
    let (wind, watched) = (wind(&room, run), room.watched());
    let (mut heat, mut goal) = (room.board.map(|_, _| 0), 1);
    for _ in 0..sketch.rng.random_range(rounds) {
        heat = cooled(&spread(&room, &heat, &wind, run), run);
        match watched.iter().map(|&cell| heat[cell]).min() {
            Some(coldest @ ..1000) => goal = coldest.max(goal),
            _ => break,
        }
    }
    let excess = sketch.rng.random_range(0..=1);
    sketch.set("K", goal + excess);
}
