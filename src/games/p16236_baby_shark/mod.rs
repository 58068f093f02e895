//! 16236: a shark that eats the nearest smaller fish, and grows.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "16236",
    short_name: "baby-shark",
    korean_title: "아기 상어",
    rules,
    fast: fast::solve,
    unit: "meal",
    legend: "A number is a fish's size, and @ is the shark.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

const MARKER: i64 = 9;

struct Shark {
    at: Cell,
    size: i64,
    eaten: i64,
}

fn rules(input: Input, run: &mut Run) {
    let mut tank = input.grid("board");
    let start = tank.cells().find(|&cell| tank[cell] == MARKER).expect("the shape has a shark");
    let (mut shark, mut seconds) = (Shark { at: start, size: 2, eaten: 0 }, 0);
    if !run.slips(MarkerStays) && !run.slips(StartIsWall) {
        tank[start] = 0;
    }
    run.frame(|| picture(&tank, &shark, 0).says(format!("The shark starts on {start}.")));

    while let Some((distance, prey)) = choose(&reachable_prey(&tank, &shark, run), &shark, run) {
        run.saw("meal", (shark.size.min(11), tank[prey]));
        run.saw("swim", (bucket(&[2, 3, 10, 41, 101], distance), distance > gap(shark.at, prey)));
        run.measured("distance", distance as i64);
        seconds += if run.slips(TimesStraightLine) { gap(shark.at, prey) } else { distance };
        shark.eaten += if run.slips(CountsFishSizes) { tank[prey] } else { 1 };
        (shark.at, tank[prey]) = (prey, 0);
        let needed = if run.slips(GrowsEveryTwo) { 2 } else { shark.size };
        if shark.eaten >= needed && !(run.slips(CappedAtSix) && shark.size == 6) {
            shark.size += 1;
            shark.eaten = if run.slips(CountNotReset) { shark.eaten } else { 0 };
        }
        run.frame(|| {
            picture(&tank, &shark, seconds)
                .marked([tank.offset(prey)])
                .says(format!("The shark eats the fish on {prey}, at a distance of {distance}."))
        });
    }
    let left = |size: i64| tank.values().iter().any(|fish| (1..size).contains(fish));
    run.saw("end", (shark.size.min(11), left(shark.size), left(MARKER)));
    run.measured("seconds", seconds as i64);
    run.measured("size", shark.size);
    run.print(seconds);
}

/// The edible fish with their distances, as a search up, left, right and down finds them.
fn reachable_prey(tank: &Grid<i64>, shark: &Shark, run: &mut Run) -> Vec<(usize, Cell)> {
    let is_open = |fish: i64| match fish {
        MARKER if run.slips(StartIsWall) => false,
        _ if run.slips(EqualBlocks) => fish < shark.size,
        _ => fish <= shark.size || run.slips(NothingBlocks),
    };
    let (mut is_seen, mut found, mut done) = (tank.map(|_, _| false), vec![(0, shark.at)], 0);
    is_seen[shark.at] = true;
    while let Some(&(distance, cell)) = found.get(done) {
        for next in [North, West, East, South].iter().filter_map(|&way| tank.neighbour(cell, way)) {
            if is_open(tank[next]) && !std::mem::replace(&mut is_seen[next], true) {
                found.push((distance + 1, next));
            }
        }
        done += 1;
    }
    let edible = 1..shark.size + i64::from(run.slips(EatsEqual));
    run.work(tank.values().len() + 4 * found.len());
    found.retain(|&(_, cell)| edible.contains(&tank[cell]));
    found
}

fn choose(prey: &[(usize, Cell)], shark: &Shark, run: &mut Run) -> Option<(usize, Cell)> {
    let chosen = *prey.iter().min_by_key(|&&(distance, cell)| {
        let [row, column] = cell.counted_from_one();
        let tie = match () {
            () if run.slips(FirstFound) => (0, 0),
            () if run.slips(RowOnly) => (row, 0),
            () if run.slips(ColumnFirst) => (column, row),
            () if run.slips(Lowest) => (-row, column),
            () if run.slips(Rightmost) => (row, -column),
            () => (row, column),
        };
        (if run.slips(ChoosesStraightLine) { gap(shark.at, cell) } else { distance }, tie)
    })?;
    let rivals = prey.iter().take_while(|rival| rival.0 == chosen.0);
    for (_, rival) in rivals.filter(|&&rival| rival != chosen) {
        let (rows, columns) = (rival.row.cmp(&chosen.1.row), rival.column.cmp(&chosen.1.column));
        run.saw("tie", (rows, columns, chosen.1.row.cmp(&shark.at.row), chosen == prey[0]));
    }
    Some(chosen)
}

/// The distance in an empty tank.
fn gap(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
}

fn picture(tank: &Grid<i64>, shark: &Shark, seconds: usize) -> Frame {
    let tile = |&fish: &i64| match fish {
        0 | MARKER => Tile::named("water", '.'),
        _ if fish < shark.size => Tile::number(fish).toned(Tone::Green),
        _ if fish > shark.size => Tile::number(fish).toned(Tone::Red),
        _ => Tile::number(fish),
    };
    tank.frame(tile)
        .token(tank.offset(shark.at), None, None)
        .value("size", shark.size)
        .value("eaten at this size", shark.eaten)
        .value("seconds", seconds as i64)
}
