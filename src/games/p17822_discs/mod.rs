//! 17822: discs of numbers turn, and equal neighbours are erased.

mod families;
mod fast;
mod mistakes;

use std::cmp::Ordering::{Equal, Greater, Less};

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "17822",
    short_name: "discs",
    korean_title: "원판 돌리기",
    rules,
    fast: fast::solve,
    unit: "command",
    legend: "Each row is a disc, clockwise from left to right. A dot is an erased number.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

const BLANK: i64 = 0;

fn rules(input: Input, run: &mut Run) {
    let mut discs = input.grid("discs");
    let mut has_ever_erased = false;
    run.frame(|| picture(&discs).says("The discs start like this."));
    for &[x, d, k] in input.records("commands") {
        run.work(6 * discs.values().len());
        discs = turned(&discs, x as usize, d == 0, k, run);
        let blanks_meet = run.slips(BlanksMatch)
            && discs.cells().any(|cell| {
                discs[cell] == BLANK && neighbours(&discs, cell, run).any(|at| discs[at] == BLANK)
            });
        let erased = erase(&mut discs, run);
        has_ever_erased |= !erased.is_empty();
        let is_levelled = match () {
            () if run.slips(NeverLevels) || blanks_meet => false,
            () if run.slips(AlwaysLevels) => true,
            () if run.slips(FlagNotReset) => !has_ever_erased,
            () => erased.is_empty(),
        };
        let mean = if is_levelled { level(&mut discs, run) } else { None };
        run.saw(
            "command",
            (d, discs.rows().is_multiple_of(x as usize), is_levelled, mean.is_some()),
        );
        run.saw("shape", (discs.rows().cmp(&discs.columns()), discs.columns() == 2, is_levelled));
        run.measured("numbers erased at once", erased.len() as i64);
        run.frame(|| {
            let way = if d == 0 { "clockwise" } else { "anticlockwise" };
            let outcome = match mean {
                Some((sum, count)) => format!("The numbers step towards their mean, {sum}/{count}"),
                None if erased.is_empty() => "No number changes".into(),
                None => format!("Numbers erased: {}", erased.len()),
            };
            picture(&discs)
                .marked(erased.iter().map(|&cell| discs.offset(cell)))
                .says(format!("The multiples of {x} turn {way} by {k}. {outcome}."))
        });
    }
    run.print(discs.values().iter().sum::<i64>());
}

fn turned(discs: &Grid<i64>, x: usize, is_clockwise: bool, k: i64, run: &Run) -> Grid<i64> {
    let turns = |disc: usize| match () {
        () if run.slips(LastDiscStays) && disc == discs.rows() => false,
        () if run.slips(OnlyDiscX) => disc == x,
        () if run.slips(DiscsDouble) => disc.is_multiple_of(x) && (disc / x).is_power_of_two(),
        () if run.slips(DiscsFromZero) => (disc - 1).is_multiple_of(x),
        () => disc.is_multiple_of(x),
    };
    let k = if run.slips(TurnsByOne) { 1 } else { k };
    let back = if is_clockwise != run.slips(WaysSwapped) { -k } else { k };
    discs.map(|cell, number| match turns(cell.row + 1) {
        true => discs[discs.wrapped(cell, (0, back))],
        false => number,
    })
}

fn neighbours(discs: &Grid<i64>, cell: Cell, run: &Run) -> impl Iterator<Item = Cell> + use<> {
    let neighbour = |way: Direction| {
        let wraps = if way.is_vertical() { run.slips(DiscsWrap) } else { !run.slips(EndsApart) };
        discs.neighbour(cell, way).or_else(|| wraps.then(|| discs.wrapped(cell, way.step())))
    };
    Direction::ALL.map(neighbour).into_iter().flatten()
}

/// Gives the cells that it erased.
fn erase(discs: &mut Grid<i64>, run: &mut Run) -> Vec<Cell> {
    let mut erased = Vec::new();
    for cell in discs.cells() {
        let number = discs[cell];
        if number == BLANK {
            continue;
        }
        let is_twin = |&at: &Cell| discs[at] == number;
        let twins = if run.slips(FloodsOneWay) {
            let onwards =
                |at| discs.neighbour(at, South).into_iter().chain([discs.wrapped(at, East.step())]);
            discs.flood(cell, |at| onwards(at).filter(is_twin)).split_off(1)
        } else {
            neighbours(discs, cell, run).filter(is_twin).collect()
        };
        let Some(twin) = twins.first() else { continue };
        let is_across_the_ends = twin.column.abs_diff(cell.column) > 1;
        run.saw("match", (twins.len(), twin.row == cell.row, is_across_the_ends));
        erased.push(cell);
        if run.slips(ErasesWhileLooking) || run.slips(FloodsOneWay) {
            discs[cell] = BLANK;
            twins.iter().for_each(|&twin| discs[twin] = BLANK);
            erased.extend(twins);
        }
    }
    erased.iter().for_each(|&cell| discs[cell] = BLANK);
    erased
}

/// Moves the numbers towards their mean, and gives that as a fraction unless there are none.
fn level(discs: &mut Grid<i64>, run: &mut Run) -> Option<(i64, i64)> {
    let is_counted = |&&number: &&i64| number != BLANK || run.slips(MeanCountsBlanks);
    let count = discs.values().iter().filter(is_counted).count() as i64;
    let sum: i64 = discs.values().iter().sum();
    let remainder = sum.checked_rem(count)?;
    let sum = if run.slips(MeanRoundedDown) { sum - remainder } else { sum };
    let has_blanks = count < discs.values().len() as i64;
    *discs = discs.map(|_, number| {
        if number == BLANK && !run.slips(BlanksRise) {
            return BLANK;
        }
        let order = (number * count).cmp(&sum);
        run.saw("level", (order, (number * count - sum).abs() < count, has_blanks, count == 1));
        match order {
            Greater if run.slips(DropsThenRises) && (number - 1) * count < sum => number,
            Equal if run.slips(MeanRises) => number + 1,
            Equal if run.slips(MeanDrops) => number - 1,
            Greater => number - 1,
            Less => number + 1,
            Equal => number,
        }
    });
    Some((sum, count))
}

fn picture(discs: &Grid<i64>) -> Frame {
    discs.frame(|&number| match number {
        BLANK => Tile::named("erased", '.'),
        _ => Tile::number(number),
    })
}
