//! 21610: clouds that drift round a board, rain, and form again.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "21610",
    short_name: "rain",
    korean_title: "마법사 상어와 비바라기",
    rules,
    fast: fast::solve,
    unit: "command",
    legend: "A number is a cell's water. Blue cells are under a cloud.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    ..game!()
};

const WAYS: Compass = Compass::clockwise_from(West);

fn rules(input: Input, run: &mut Run) {
    let (mut water, commands) = (input.grid("board"), input.records("commands"));
    let side = water.rows();
    let top = if run.slips(StartsAtTop) { 0 } else { side - 2 };
    let first = [(top + 1, 0), (top + 1, 1), (top, 0), (top, 1)];
    let mut clouds = Vec::from(first.map(|(row, column)| Cell { row, column }));
    let mut is_barred = water.map(|_, _| false);
    run.frame(|| picture(&water, &clouds).says("Four clouds start in a corner."));

    for (turn, &[code, distance]) in (1..).zip(commands) {
        if clouds.is_empty() && run.slips(EndsWithoutClouds) {
            break;
        }
        let way = (code as usize - 1 + usize::from(run.slips(DirectionFromZero))) % 8;
        let way = if run.slips(UpDownSwapped) { (8 - way) % 8 } else { way };
        let moved = clouds.iter().map(|&cloud| drifted(&water, cloud, way, distance, run));
        let rained = Vec::from_iter(moved);
        run.saw("move", (way, bucket(&[side, side + 1, 2 * side], distance as usize)));
        run.saw("clouds", (bucket(&[1, 2, 5, 128], clouds.len()), clouds.len() == side * side));
        rain(&mut water, &rained, run);
        run.frame(|| {
            let words = format!("The clouds move {distance} {} and rain.", WAYS.arrow(way));
            picture(&water, &rained).turn(turn).says(words)
        });
        if turn == commands.len() && run.slips(LastCloudsSkipped) {
            break;
        }

        if !run.slips(MarksKept) {
            is_barred = water.map(|_, _| false);
        }
        let barred = if run.slips(OldPlacesBarred) { &clouds } else { &rained };
        barred.iter().for_each(|&cell| is_barred[cell] = !run.slips(RainedEvaporates));
        clouds = if run.slips(CloudsKept) { rained } else { Vec::new() };
        let least = if run.slips(NeedsThree) { 3 } else { 2 };
        for cell in water.cells() {
            if water[cell] >= least && !is_barred[cell] {
                water[cell] -= 2;
                clouds.push(cell);
            }
        }
        run.work(2 * side * side + 8 * clouds.len());
        run.frame(|| {
            let words = format!("Clouds form on {} of the cells.", clouds.len());
            picture(&water, &clouds).turn(turn).says(words)
        });
    }
    let total = water.values().iter().sum();
    run.measured("total", total);
    run.measured("deepest", *water.values().iter().max().unwrap());
    run.print(total);
}

fn drifted(board: &Grid<i64>, cloud: Cell, way: usize, distance: i64, run: &Run) -> Cell {
    let (side, distance) = (board.rows() as i64, if run.slips(OneStep) { 1 } else { distance });
    let along = |from: usize, step: i64| match from as i64 + step * distance {
        to if run.slips(StopsAtEdge) => to.clamp(0, side - 1),
        to if run.slips(MirroredWrap) => to.abs() % side,
        to => to.rem_euclid(side),
    };
    Cell::from_zero(along(cloud.row, WAYS.step(way).0), along(cloud.column, WAYS.step(way).1))
}

fn rain(water: &mut Grid<i64>, clouds: &[Cell], run: &mut Run) {
    let is_hasty = run.slips(CopiesWhileRaining);
    if !is_hasty {
        clouds.iter().for_each(|&cell| water[cell] += 1);
    }
    let least = i64::from(!run.slips(DryCounts)) + i64::from(run.slips(OneIsDry));
    for &cell in clouds {
        let diagonals = [1, 3, 5, 7].map(|way| diagonal(water, cell, WAYS.step(way), run));
        let wet = diagonals.iter().flatten().filter(|&&next| water[next] >= least).count();
        run.saw("rain", (diagonals.iter().flatten().count(), wet, water[cell] == 1));
        water[cell] += wet as i64 + i64::from(is_hasty);
    }
}

fn diagonal(board: &Grid<i64>, cell: Cell, step: (i64, i64), run: &Run) -> Option<Cell> {
    let next = board.shifted(cell, step);
    match () {
        () if run.slips(DiagonalsWrap) => Some(board.wrapped(cell, step)),
        () if run.slips(FirstLineOutside) => next.filter(|next| next.row.min(next.column) > 0),
        () if run.slips(LastLineOutside) => {
            next.filter(|&next| board.shifted(next, (1, 1)).is_some())
        }
        () => next,
    }
}

fn picture(water: &Grid<i64>, clouds: &[Cell]) -> Frame {
    let mut tiles = water.map(|_, amount| Tile::number(amount));
    clouds.iter().for_each(|&cloud| tiles[cloud].tone = Tone::Blue);
    tiles.frame(|&tile| tile).value("total", water.values().iter().sum())
}
