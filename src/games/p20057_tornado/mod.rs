//! 20057: a tornado spirals outwards, and blows sand off the board.

mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "20057",
    short_name: "tornado",
    korean_title: "마법사 상어와 토네이도",
    rules,
    fast: fast::solve,
    legend: "Numbers are amounts of sand, and the arrow is the tornado.",
    mistakes: mistakes::CATALOGUE,
    is_dull: |answer| answer == "0\n",
    ..game!()
};

/// Cells ahead, cells to the right, and the percentage that lands there.
const SHARES: [(i64, i64, i64); 9] = [
    (2, 0, 5),
    (1, -1, 10),
    (1, 1, 10),
    (0, -1, 7),
    (0, 1, 7),
    (0, -2, 2),
    (0, 2, 2),
    (-1, -1, 1),
    (-1, 1, 1),
];

fn rules(input: Input, run: &mut Run) {
    let (mut sand, side) = (input.grid("board"), input.size("N"));
    let (mut at, mut lost) = (Cell { row: side / 2, column: side / 2 }, 0);
    run.frame(|| picture(&sand, at, West, lost).says("The tornado starts in the middle."));

    let moves = match () {
        () if run.slips(LastRowSkipped) => side * side - side,
        () if run.slips(LastCellSkipped) => side * side - 2,
        () => side * side - 1,
    };
    for way in spiral().take(moves) {
        let way = way.reversed_if(way.is_vertical() && run.slips(Clockwise));
        let from = at;
        at = sand.neighbour(at, way).expect("the spiral stays on the board");
        let source = if run.slips(BlowsCellLeft) { from } else { at };
        let amount = sand[source];
        lost += blow(&mut sand, source, way, run);
        run.work(10);
        run.frame(|| {
            let words = format!("The tornado moves {} to {at}, and scatters {amount}.", way.word());
            picture(&sand, at, way, lost).says(words)
        });
    }
    run.print(lost);
}

fn spiral() -> impl Iterator<Item = Direction> {
    let legs = [West, South, East, North].into_iter().cycle().enumerate();
    legs.flat_map(|(leg, way)| std::iter::repeat_n(way, leg / 2 + 1))
}

/// Scatters a cell's sand, and tells how much of it is lost.
fn blow(sand: &mut Grid<i64>, from: Cell, way: Direction, run: &mut Run) -> i64 {
    let amount = std::mem::take(&mut sand[from]);
    let facing = if run.slips(NeverRotated) { West } else { way };
    let facing = facing.reversed_if(way.is_vertical() && run.slips(VerticalReversed));
    let (forward, sideways) = (facing.step(), facing.clockwise().step());
    let target = |sand: &Grid<i64>, ahead: i64, aside: i64| {
        let shift = |forward: i64, sideways: i64| ahead * forward + aside * sideways;
        let cell = sand.shifted(from, (shift(forward.0, sideways.0), shift(forward.1, sideways.1)));
        cell.filter(|cell| !run.slips(FirstLineOutside) || cell.row.min(cell.column) > 0)
    };
    let land = |sand: &mut Grid<i64>, cell: Cell, share: i64| {
        sand[cell] = if run.slips(Overwrites) { share } else { sand[cell] + share };
    };

    let (mut rest, mut lost) = (amount, 0);
    for (ahead, aside, percent) in SHARES {
        let ahead = if aside != 0 && run.slips(DiagonalsSwapped) { -ahead } else { ahead };
        let share = match () {
            () if run.slips(RoundsToNearest) => (amount * percent + 50) / 100,
            () if run.slips(DividesFirst) => amount / 100 * percent,
            () if run.slips(SharesOfRest) => rest * percent / 100,
            () => amount * percent / 100,
        };
        match target(sand, ahead, aside) {
            Some(cell) => land(sand, cell, share),
            None if run.slips(LostSharesKept) => (lost, rest) = (lost + share, rest + share),
            None => lost += share,
        }
        rest -= share;
    }
    let rest = match () {
        () if run.slips(RestIs55) => amount * 55 / 100,
        () if run.slips(RestAfter45) => amount - amount * 45 / 100,
        () => rest,
    };
    match target(sand, 1, 0) {
        Some(cell) => land(sand, cell, rest),
        None if run.slips(RestNotCounted) => {}
        None => lost += rest,
    }
    if run.is_surveyed() {
        let room = |way| sand.ray(from, way).take(2).count();
        let size = bucket(&[1, 10, 100, 1001], amount);
        run.saw("gust", (way, room(way), room(way.clockwise()), size));
        run.measured("sand on a cell", amount);
    }
    lost
}

fn picture(sand: &Grid<i64>, at: Cell, way: Direction, lost: i64) -> Frame {
    let board = sand.frame(|&amount| Tile::number(amount));
    board.token(sand.offset(at), None, Some(way.arrow())).value("lost", lost)
}
