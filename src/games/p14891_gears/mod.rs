//! 14891: four magnetic gears, which drive each other where unlike poles meet.

mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14891",
    short_name: "gears",
    korean_title: "톱니바퀴",
    rules,
    fast: fast::solve,
    unit: "command",
    legend: "Each row is a gear, read clockwise from its top tooth. Columns 3 and 7 face the neighbours.",
    mistakes: mistakes::CATALOGUE,
    answers: &[0..=15],
    ..game!()
};

type Gears = [[i64; 8]; 4];

/// For each gear: 1 is clockwise, -1 anticlockwise, and 0 still.
type Ways = [i64; 4];

const RIGHT_TOOTH: usize = 2;
const LEFT_TOOTH: usize = 6;

fn rules(input: Input, run: &mut Run) {
    let start: Gears = std::array::from_fn(|gear| input.records("gears")[gear]);
    let commands = input.records("commands");
    let (mut gears, mut ways) = (start, [0; 4]);
    run.frame(|| picture(&gears, [0; 4]).says("The gears at the start."));

    for &[number, way] in &commands[..commands.len() - usize::from(run.slips(SkipsLastCommand))] {
        let driver = number as usize - 1;
        if !run.slips(WaysNotCleared) {
            ways = [0; 4];
        }
        ways[driver] = if run.slips(DirectionsSwapped) { -way } else { way };
        drive(if run.slips(TeethComparedOnce) { &start } else { &gears }, driver, &mut ways, run);
        gears = std::array::from_fn(|gear| turned(gears[gear], ways[gear], run));
        run.work(32);
        run.saw("command", (driver, way, ways[0] != 0, ways[1] != 0, ways[2] != 0, ways[3] != 0));
        run.frame(|| {
            let way = if ways[driver] == 1 { "clockwise" } else { "anticlockwise" };
            let driven = ways.iter().filter(|&&way| way != 0).count() - 1;
            picture(&gears, ways)
                .says(format!("Gear {number} turns {way}, and drives {driven} of the others."))
        });
    }

    let points = match () {
        () if run.slips(PointsCountUp) => [1, 2, 3, 4],
        () if run.slips(PointsReversed) => [8, 4, 2, 1],
        () => [1, 2, 4, 8],
    };
    let pole = i64::from(!run.slips(NorthScores));
    let score: i64 = (0..4).filter(|&gear| gears[gear][0] == pole).map(|gear| points[gear]).sum();
    run.saw("score", score);
    run.print(score);
}

/// Decides how the other gears turn, going outward from the driver on each side.
fn drive(gears: &Gears, driver: usize, ways: &mut Ways, run: &mut Run) {
    let mut way = ways[driver];
    for step in [-1, 1] {
        if !run.slips(WayNotRestored) {
            way = ways[driver];
        }
        let mut from = driver;
        while let Some(to) = from.checked_add_signed(step).filter(|&to| is_reached(driver, to, run))
        {
            let is_swapped =
                run.slips(FacingTeethSwapped) || (step < 0 && run.slips(LeftLikeRight));
            let (ours, theirs) = match (step > 0) != is_swapped {
                true => (RIGHT_TOOTH, LEFT_TOOTH),
                false => (LEFT_TOOTH, RIGHT_TOOTH),
            };
            let is_early = run.slips(TurnsBeforeComparing)
                || run.slips(if step < 0 { LeftComparedLate } else { RightComparedLate })
                || (from != driver && run.slips(DrivenTurnsBeforeComparing));
            let teeth = if is_early { turned(gears[from], ways[from], run) } else { gears[from] };
            run.saw("contact", (from, to, teeth[ours], gears[to][theirs]));
            let drives = (teeth[ours] != gears[to][theirs]) != run.slips(LikePolesDrive);
            if !drives && !run.slips(PassesStillGear) {
                break;
            }
            way = match () {
                () if run.slips(DrivenSameWay) => way,
                () if run.slips(WaysDoNotAlternate) => -ways[driver],
                () => -way,
            };
            if drives {
                ways[to] = way;
            }
            from = to;
        }
    }
}

fn is_reached(driver: usize, gear: usize, run: &Run) -> bool {
    let gears =
        usize::from(run.slips(FirstNeverDriven))..4 - usize::from(run.slips(LastNeverDriven));
    gears.contains(&gear) && !(run.slips(OnlyNeighbours) && gear.abs_diff(driver) > 1)
}

fn turned(mut teeth: [i64; 8], way: i64, run: &Run) -> [i64; 8] {
    match way {
        1 if run.slips(TeethOverwritten) => {
            teeth = std::array::from_fn(|at| teeth[if at == 0 { 7 } else { 0 }])
        }
        1 => teeth.rotate_right(1),
        -1 => teeth.rotate_left(1),
        _ => {}
    }
    teeth
}

fn picture(gears: &Gears, ways: Ways) -> Frame {
    let poles = [Tile::number(0).toned(Tone::Red), Tile::number(1).toned(Tone::Blue)];
    Frame::new(8, gears.as_flattened().iter().map(|&tooth| poles[tooth as usize]))
        .marked((0..32).filter(|tooth| ways[tooth / 8] != 0))
}
