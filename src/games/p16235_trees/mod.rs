//! 16235: trees that eat, die, rot and seed, year after year.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "16235",
    short_name: "trees",
    korean_title: "나무 재테크",
    rules,
    fast: fast::solve,
    unit: "year",
    legend: "A cell shows its food, and the ages of its trees with the youngest on top.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

#[derive(Clone)]
struct Plot {
    food: i64,
    /// The oldest first.
    ages: Vec<i64>,
}

fn rules(input: Input, run: &mut Run) {
    let supply = input.grid("board");
    let mut land = supply.map(|_, amount| {
        let food = match () {
            () if run.slips(StartsWithSupply) => amount,
            () if run.slips(WinterFirst) => 5 + amount,
            () => 5,
        };
        Plot { food, ages: Vec::new() }
    });
    for &[x, y, age] in input.records("trees") {
        let cell = Cell::from_one(x, y);
        land[if run.slips(PlaceSwapped) { cell.transposed() } else { cell }].ages.push(age);
    }
    run.frame(|| picture(&land).says("The trees are planted."));

    for _ in usize::from(run.slips(YearShort))..input.size("K") {
        let deaths: usize = land.cells().map(|cell| feed(&mut land[cell], run)).sum();
        let births = seed(&mut land, run);
        for cell in land.cells() {
            if !(run.slips(BareCellsUnfed) && land[cell].ages.is_empty()) {
                land[cell].food += supply[cell];
            }
        }
        run.frame(|| picture(&land).says(format!("A year passes: {deaths} dead, {births} new.")));
    }
    let trees = count(&land);
    run.saw("end", bucket(&[1, 2, 10, 100, 1000], trees));
    run.measured("trees", trees as i64);
    let wooded = land.values().iter().filter(|plot| !plot.ages.is_empty());
    run.print(if run.slips(CountsCells) { wooded.count() } else { trees });
}

/// Spring and summer. Returns how many trees die.
fn feed(Plot { food, ages }: &mut Plot, run: &mut Run) -> usize {
    run.work(4 + 2 * ages.len());
    let is_backwards = run.slips(OldestFirst);
    let (trees, mut dead, mut rot) = (ages.len(), 0, 0);
    for turn in 0..trees {
        let age = &mut ages[if is_backwards { turn } else { trees - 1 - turn }];
        let meal = *age + i64::from(run.slips(GrowsBeforeEating));
        if *food >= meal + i64::from(run.slips(ExactFoodStarves)) {
            if *food == meal {
                run.saw("last crumb", (bucket(&[2, 5, 6], meal), turn + 1 == trees));
            }
            (*food, *age) = (*food - meal, *age + 1);
            continue;
        }
        if dead < 3 {
            run.saw("death", (dead, turn > 0, *age % 2, *age % 5 == 0, *food + 1 == meal));
        }
        let remains = match () {
            () if run.slips(OnlyFirstRots) && dead > 0 => 0,
            () if run.slips(RotsWhole) || run.slips(HalvesTheSum) => *age,
            () if run.slips(RotRoundedUp) => (*age + 1) / 2,
            () => *age / 2,
        };
        *(if run.slips(RotsAtOnce) { &mut *food } else { &mut rot }) += remains;
        (*age, dead) = (0, dead + 1);
    }
    *food += if run.slips(HalvesTheSum) { rot / 2 } else { rot };
    ages.retain(|&age| age > 0);
    dead
}

/// Autumn. Returns how many trees are born.
fn seed(land: &mut Grid<Plot>, run: &mut Run) -> usize {
    let around = &AROUND[..if run.slips(FourNeighbours) { 4 } else { 8 }];
    let own = run.slips(SeedsOwnCell).then_some(&(0, 0));
    let before = count(land);
    for cell in land.cells() {
        let is_ripe = |&&age: &&i64| age % 5 == 0 && (age == 5 || !run.slips(SeedsOnlyAtFive));
        let parents = match land[cell].ages.iter().filter(is_ripe).count() {
            0 => continue,
            _ if run.slips(OneParentACell) => 1,
            parents => parents,
        };
        let mut neighbours = 0;
        for &step in around.iter().chain(own) {
            let Some(next) = land.shifted(cell, step) else { continue };
            land[next].ages.extend(std::iter::repeat_n(1, parents));
            neighbours += 1;
        }
        run.saw("seeding", (neighbours, parents.min(3), bucket(&[6, 11], land[cell].ages[0])));
    }
    count(land) - before
}

fn count(land: &Grid<Plot>) -> usize {
    land.values().iter().map(|plot| plot.ages.len()).sum()
}

fn picture(land: &Grid<Plot>) -> Frame {
    let mut frame = land.frame(|plot| Tile::number(plot.food)).value("trees", count(land) as i64);
    for (tile, plot) in land.values().iter().enumerate() {
        frame = plot.ages.iter().fold(frame, |frame, &age| frame.token(tile, Some(age), None));
    }
    frame
}
