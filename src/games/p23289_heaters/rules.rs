use super::mistakes::Switch::*;
use super::room::{Room, WATCHED};
use crate::games::kit::*;

pub const MOST_ROUNDS: i64 = 100;

pub fn rules(input: Input, run: &mut Run) {
    let (room, goal) = (Room::read(input, run), input.number("K"));
    let (wind, watched, heaters) = (wind(&room, run), room.watched(), room.heaters().count());
    let mut heat = room.board.map(|_, _| 0);
    run.frame(|| picture(&room, &heat, goal).says("The room is cold."));

    let least = goal + i64::from(run.slips(NeedsMore));
    for round in 1..=MOST_ROUNDS - i64::from(run.slips(GivesUpEarly)) {
        let uncooled = spread(&room, &heat, &wind, run);
        heat = cooled(&uncooled, run);
        run.work(10 * heat.values().len() + 75 * heaters);
        let checked = if run.slips(ChecksBeforeCooling) { &uncooled } else { &heat };
        let warm = watched.iter().filter(|&&cell| checked[cell] >= least).count();
        run.frame(|| {
            picture(&room, &heat, goal).says(format!(
                "The heaters blow, the heat spreads and the edge cools. Watched cells at {goal} or more: {warm} of {}.",
                watched.len()
            ))
        });
        if warm == watched.len() || (warm > 0 && run.slips(AnyCell)) {
            let is_exact = watched.iter().any(|&cell| heat[cell] == goal);
            run.saw("end", (bucket(&[2, 10, 99, 100], round), is_exact, watched.len() > 1));
            run.measured("rounds", round);
            return run.print(round);
        }
    }
    if run.is_surveyed() {
        let next = cooled(&spread(&room, &heat, &wind, run), run);
        run.saw("given up", watched.iter().all(|&cell| next[cell] >= goal));
    }
    run.print(MOST_ROUNDS + 1 + i64::from(run.slips(Prints102)) - i64::from(run.slips(Prints100)));
}

/// What all the heaters add to each cell, which is the same in every round.
pub fn wind(room: &Room, run: &mut Run) -> Grid<i64> {
    let mut gains = room.board.map(|_, _| 0);
    for (heater, way) in room.heaters() {
        let mut front = Vec::from_iter(room.board.neighbour(heater, way));
        for strength in (1 + i64::from(run.slips(ShortWind))..=5).rev() {
            let mut next = Vec::new();
            for cell in front {
                gains[cell] = strength + if run.slips(WindsOverwrite) { 0 } else { gains[cell] };
                let [left, right] = [way.anticlockwise(), way.clockwise()]
                    .map(|side| diagonal(room, cell, side, way, run));
                let ahead = room.step(cell, way);
                run.saw("wind", (way, left.is_some(), ahead.is_some(), right.is_some()));
                next.extend([left, ahead, right].into_iter().flatten());
            }
            next.retain(|&cell| !(run.slips(HeatersBlock) && room.is_heater(cell)));
            if !run.slips(WarmsPerPath) {
                next.sort();
                next.dedup();
            }
            front = next;
        }
    }
    gains
}

fn diagonal(room: &Room, from: Cell, side: Direction, way: Direction, run: &Run) -> Option<Cell> {
    match () {
        () if run.slips(ForwardFirst) => room.step(room.step(from, way)?, side),
        () if run.slips(SideWallIgnored) => room.step(room.board.neighbour(from, side)?, way),
        () if run.slips(FrontWallIgnored) => room.board.neighbour(room.step(from, side)?, way),
        () if run.slips(NeedsStraight) && room.step(from, way).is_none() => None,
        () => room.step(room.step(from, side)?, way),
    }
}

/// The temperatures after the wind has blown and the neighbours have evened out.
pub fn spread(room: &Room, heat: &Grid<i64>, wind: &Grid<i64>, run: &Run) -> Grid<i64> {
    let before = heat.map(|cell, degrees| degrees + wind[cell]);
    let mut after = before.clone();
    for cell in before.cells() {
        for way in [East, South] {
            let next = match run.slips(FlowsThroughWalls) {
                true => room.board.neighbour(cell, way),
                false => room.step(cell, way),
            };
            let Some(next) = next else { continue };
            let source = if run.slips(FlowsInPlace) { &after } else { &before };
            let flow = (source[cell] - source[next]) / 4;
            after[cell] -= flow;
            after[next] += flow;
        }
    }
    after
}

pub fn cooled(heat: &Grid<i64>, run: &Run) -> Grid<i64> {
    heat.map(|cell, degrees| {
        let is_outer = |at: usize, side: usize| i64::from(at == 0 || at == side - 1);
        let loss = match is_outer(cell.row, heat.rows()) + is_outer(cell.column, heat.columns()) {
            2 if run.slips(CornersTwice) => 2,
            2 if run.slips(CornersNever) => 0,
            edges => edges.min(1),
        };
        degrees - if run.slips(CoolsBelowZero) { loss } else { loss.min(degrees.max(0)) }
    })
}

fn picture(room: &Room, heat: &Grid<i64>, goal: i64) -> Frame {
    let tone = |cell| match room.board[cell] {
        WATCHED if heat[cell] < goal => Tone::Blue,
        WATCHED => Tone::Red,
        _ => Tone::Plain,
    };
    let tiles = heat.map(|cell, degrees| Tile::number(degrees).toned(tone(cell)));
    let heaters = room.heaters().map(|(cell, way)| (cell, way.arrow()));
    let walls = heat.cells().filter_map(|cell| match room.walls[cell] {
        [false, false] => None,
        [true, false] => Some((cell, '─')),
        [false, true] => Some((cell, '│')),
        [true, true] => Some((cell, '┐')),
    });
    heaters.chain(walls).fold(tiles.frame(|&tile| tile), |frame, (cell, symbol)| {
        frame.token(heat.offset(cell), None, Some(symbol))
    })
}
