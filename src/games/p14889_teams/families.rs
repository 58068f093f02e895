//! A large random table nearly always has a perfect split, so these make the players unequal.

use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("random", 60, random, "any entries from 1 to 100"),
    ("stars", 50, stars, "one or three players who are far better than the rest"),
    ("talents", 50, talents, "entries that follow the talents of both players"),
];

fn fill(sketch: &mut Sketch, players: usize, bonus: impl Fn(Cell, &mut Rng) -> i64) {
    let entry = |cell: Cell| if cell.row == cell.column { 0 } else { bonus(cell, sketch.rng) };
    let table = Grid::from_fn(players, players, entry);
    sketch.table("board", table);
}

fn players(sketch: &mut Sketch) -> usize {
    sketch.size("N") / 2 * 2
}

fn random(sketch: &mut Sketch) {
    let players = players(sketch);
    fill(sketch, players, |_, rng| rng.random_range(1..=100));
}

fn stars(sketch: &mut Sketch) {
    let (players, noise) = (players(sketch), *pick(sketch.rng, &[0, 3, 20]));
    let count = *pick(sketch.rng, &[1, 3]);
    let stars = Vec::from_iter((0..count).map(|_| sketch.rng.random_range(..players)));
    fill(sketch, players, |cell, rng| {
        let noise = rng.random_range(0..=noise);
        if stars.contains(&cell.row) || stars.contains(&cell.column) {
            100 - noise
        } else {
            1 + noise
        }
    });
}

fn talents(sketch: &mut Sketch) {
    let players = players(sketch);
    let talents = Vec::from_iter((0..players).map(|_| 48 >> sketch.rng.random_range(0..7)));
    fill(sketch, players, |cell, rng| {
        talents[cell.row] + talents[cell.column] + rng.random_range(1..=4)
    });
}
