//! 17143: an angler walks along a sea of sharks that bounce between its edges.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "17143",
    short_name: "angler",
    korean_title: "낚시왕",
    rules,
    fast: fast::solve,
    unit: "second",
    legend: "A shark shows its size and direction. The angler's column is marked.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

#[derive(Clone, Copy)]
struct Shark {
    speed: usize,
    way: Direction,
    size: i64,
}

type Sea = Grid<Option<Shark>>;

fn rules(input: Input, run: &mut Run) {
    let mut sea: Sea = Grid::from_fn(input.size("R"), input.size("C"), |_| None);
    for &[row, column, speed, code, size] in input.records("sharks") {
        let way = [North, South, East, West][code as usize - 1];
        let way = way.reversed_if(run.slips(LeftRightSwapped) && !way.is_vertical());
        sea[Cell::from_one(row, column)] = Some(Shark { speed: speed as usize, way, size });
    }
    let mut total = 0;
    run.frame(|| picture(&sea, 0).says("The angler is left of the first column."));

    for column in 0..sea.columns() - usize::from(run.slips(SkipsLastColumn)) {
        if run.slips(SwimFirst) {
            sea = swum(sea, run);
        }
        let caught = catch(&mut sea, column, run);
        total += caught;
        if !run.slips(SwimFirst) {
            sea = swum(sea, run);
        }
        run.frame(|| {
            let catch = if caught == 0 { "nothing".into() } else { format!("size {caught}") };
            picture(&sea, total)
                .marked((0..sea.rows()).map(|row| sea.offset(Cell { row, column })))
                .says(format!("He catches {catch} in column {}, and the sharks swim.", column + 1))
        });
    }
    run.measured("total", total);
    run.print(total);
}

/// Returns the size caught, or 0.
fn catch(sea: &mut Sea, column: usize, run: &mut Run) -> i64 {
    let rows = sea.rows() - usize::from(run.slips(MissesLastRow));
    let cells = (0..rows).map(|row| Cell { row, column });
    let below = Vec::from_iter(cells.filter_map(|cell| Some((cell, sea[cell]?.size))));
    let on_floor = below.first().is_some_and(|(cell, _)| cell.row + 1 == rows);
    run.saw("cast", (below.len().min(3), column == 0, column + 1 == sea.columns(), on_floor));
    let hooked = match () {
        () if run.slips(CatchesAll) || below.is_empty() => &below[..],
        () if run.slips(CatchesDeepest) => &below[below.len() - 1..],
        () => &below[..1],
    };
    if !run.slips(CaughtStays) {
        hooked.iter().for_each(|&(cell, _)| sea[cell] = None);
    }
    hooked.iter().map(|&(_, size)| size).sum()
}

fn swum(mut old: Sea, run: &mut Run) -> Sea {
    let mut new: Sea = old.map(|_, _| None);
    run.work(2 * old.values().len());
    for from in old.cells() {
        let Some(shark) = old[from].take() else { continue };
        let (to, mut shark) = swim(&old, from, shark, run);
        if run.slips(SwimsAgain) && to > from {
            old[to] = old[to].filter(|waiting| waiting.size > shark.size).or(Some(shark));
            continue;
        }
        if let Some(waiting) = old[to].filter(|_| run.slips(MeetsUnmoved)) {
            if waiting.size > shark.size {
                continue;
            }
            old[to] = None;
        }
        if let Some(rival) = new[to] {
            run.saw("meeting", (shark.size > rival.size, shark.way, rival.way));
            let larger = if shark.size > rival.size { shark } else { rival };
            shark = match () {
                () if run.slips(LastSurvives) => shark,
                () if run.slips(FirstSurvives) => rival,
                () if run.slips(OnlySizeReplaced) => Shark { size: larger.size, ..rival },
                () if run.slips(EaterGrows) => Shark { size: shark.size + rival.size, ..larger },
                () => larger,
            };
        }
        new[to] = Some(shark);
    }
    new
}

fn swim(sea: &Sea, from: Cell, shark: Shark, run: &mut Run) -> (Cell, Shark) {
    let (start, side, other_side) = match shark.way.is_vertical() {
        true => (from.row, sea.rows(), sea.columns()),
        false => (from.column, sea.columns(), sea.rows()),
    };
    let mut left = match () {
        () if run.slips(PeriodTooLong) => shark.speed % (2 * side),
        () if run.slips(PeriodHalved) => shark.speed % (side - 1),
        () if run.slips(PeriodOfOtherSide) => shark.speed % (2 * (other_side - 1)),
        () => shark.speed,
    };
    let (mut at, mut way, mut turns) = (start, shark.way, 0);
    // From edge to edge, since single steps could number a thousand million.
    loop {
        let is_rising = matches!(way, South | East);
        let leg = left.min(if is_rising { side - 1 - at } else { at });
        (at, left) = (if is_rising { at + leg } else { at - leg }, left - leg);
        if left == 0 {
            break;
        }
        (way, turns) = (way.reversed(), turns + 1);
        left -= usize::from(run.slips(TurnCostsStep));
    }
    run.work(4 + turns + shark.speed / 8);
    let edge = |at: usize| bucket(&[1, side - 1], at);
    run.saw("swim", (shark.way, edge(start), edge(at), turns.min(3)));
    let to = if way.is_vertical() { Cell { row: at, ..from } } else { Cell { column: at, ..from } };
    (to, if run.slips(TurnForgotten) { shark } else { Shark { way, ..shark } })
}

fn picture(sea: &Sea, total: i64) -> Frame {
    let water = sea.frame(|_| Tile::named("water", '.')).value("caught", total);
    sea.values().iter().enumerate().fold(water, |frame, (tile, shark)| match shark {
        Some(shark) => frame.token(tile, Some(shark.size), Some(shark.way.arrow())),
        None => frame,
    })
}
