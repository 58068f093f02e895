//! 17144: dust that spreads through a room, and a purifier that blows it round two loops.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "17144",
    short_name: "dust",
    korean_title: "미세먼지 안녕!",
    rules,
    fast: fast::solve,
    unit: "second",
    legend: "A number is an amount of dust, and # is the purifier. The wind's paths are marked.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

const PURIFIER: i64 = -1;

fn rules(input: Input, run: &mut Run) {
    let mut room = input.grid("board");
    let upper = room.cells().find(|&cell| room[cell] == PURIFIER).expect("the shape has one");
    let lower = Cell { row: upper.row + 1, ..upper };
    let mut paths = [path(&room, upper, North), path(&room, lower, South)];
    for (path, reversed) in paths.iter_mut().zip([UpperReversed, LowerReversed]) {
        if run.slips(reversed) {
            path.reverse();
        }
    }
    run.saw(
        "room",
        (upper.row == 2, lower.row + 3 == room.rows(), room.rows().cmp(&room.columns())),
    );
    run.frame(|| picture(&room, &paths).says("The purifier is switched on."));

    for _ in usize::from(run.slips(SecondShort))..input.size("T") {
        if !run.slips(WindFirst) {
            room = spread(&room, run);
        }
        let removed: i64 = paths.iter().map(|path| blow(&mut room, path, run)).sum();
        if run.slips(WindFirst) {
            room = spread(&room, run);
        }
        run.frame(|| {
            picture(&room, &paths).says(format!("Dust spreads, and the wind removes {removed}."))
        });
    }
    run.measured("dust", total(&room));
    run.print(total(&room) + if run.slips(CountsPurifier) { 2 * PURIFIER } else { 0 });
}

/// The cells that the air passes, from one cell of the purifier and back.
fn path(room: &Grid<i64>, outlet: Cell, away: Direction) -> Vec<Cell> {
    let mut cells = vec![outlet];
    for way in [East, away, West, away.reversed()] {
        cells.extend(room.ray(cells[cells.len() - 1], way).take_while(|&cell| cell != outlet));
    }
    cells.split_off(1)
}

fn spread(room: &Grid<i64>, run: &mut Run) -> Grid<i64> {
    let mut next = room.clone();
    run.work(6 * room.values().len());
    for cell in room.cells() {
        let dust = if run.slips(SpreadsInPlace) { next[cell] } else { room[cell] };
        if dust < 5 + i64::from(run.slips(FiveStays)) {
            next[cell] -= if run.slips(ThinDustLost) { dust.max(0) } else { 0 };
            continue;
        }
        let (share, mut takers) = (dust / 5, 0);
        for way in Direction::ALL {
            let (loses, taker) = match room.neighbour(cell, way) {
                None => (run.slips(WallsAbsorb), None),
                Some(other) if room[other] == PURIFIER => (run.slips(PurifierAbsorbs), None),
                Some(other) if room[other] > 0 && run.slips(OnlyToCleanCells) => (false, None),
                taker => (true, taker),
            };
            next[cell] -= if loses { share } else { 0 };
            if let Some(other) = taker {
                next[other] += share;
                takers += 1;
            }
        }
        if run.slips(LossRoundedOnce) {
            next[cell] -= dust * takers / 5 - share * takers;
        }
        if cell.column < 2 {
            run.saw("spread", (cell.column, takers, share == 1, dust % 5 == 0));
        }
    }
    next
}

/// Returns the dust that goes into the purifier.
fn blow(room: &mut Grid<i64>, path: &[Cell], run: &mut Run) -> i64 {
    let mut carried = match () {
        () if run.slips(OutletKeepsDust) => room[path[0]],
        () if run.slips(DustPassesThrough) => room[path[path.len() - 1]],
        () => 0,
    };
    for &cell in path {
        std::mem::swap(&mut carried, &mut room[cell]);
    }
    run.saw("intake", (path[1].row > path[path.len() - 1].row, bucket(&[1, 5, 1001], carried)));
    carried
}

fn total(room: &Grid<i64>) -> i64 {
    room.values().iter().filter(|&&dust| dust != PURIFIER).sum()
}

fn picture(room: &Grid<i64>, paths: &[Vec<Cell>]) -> Frame {
    let tile = |&dust: &i64| match dust {
        PURIFIER => Tile::named("purifier", '#').toned(Tone::Blue),
        _ => Tile::number(dust),
    };
    room.frame(tile)
        .marked(paths.iter().flatten().map(|&cell| room.offset(cell)))
        .value("dust", total(room))
}
