//! 14890: the rows and columns of a height map that ramps make walkable.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14890",
    short_name: "ramps",
    korean_title: "경사로",
    rules,
    fast: fast::solve,
    unit: "road",
    legend: "The rows are judged, and then the columns. The road is marked, and its ramps are green.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[0..=200],
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

#[derive(Clone, Copy)]
enum Obstacle {
    Cliff,
    Edge,
    Uneven,
    Overlap,
}

fn rules(input: Input, run: &mut Run) {
    let (map, side) = (input.grid("board"), input.size("N"));
    let length = input.size("L") + usize::from(run.slips(RampTooLong))
        - usize::from(run.slips(RampTooShort));
    run.frame(|| {
        map.frame(|&height| Tile::number(height)).says(format!("A ramp is {length} long."))
    });
    let (mut walkable, mut ever_ramped) = (0, map.map(|_, _| false));
    for road in 0..if run.slips(RowsOnly) { side } else { 2 * side } {
        let is_row = road < side;
        let along = (0..side).map(|column| Cell { row: road % side, column });
        let cells = Vec::from_iter(along.map(|cell| if is_row { cell } else { cell.transposed() }));
        let heights = Vec::from_iter(cells.iter().map(|&cell| map[cell]));
        let mut has_ramp = Vec::from_iter(cells.iter().map(|&cell| ever_ramped[cell]));
        let outcome = lay_ramps(&heights, length, &mut has_ramp, run);
        if run.slips(RampsStay) {
            cells.iter().zip(&has_ramp).for_each(|(&cell, &has_ramp)| ever_ramped[cell] = has_ramp);
        }
        walkable += i64::from(outcome.is_ok());
        run.work(2 * side);
        run.saw(
            "road",
            (is_row, outcome.is_ok(), has_ramp.contains(&true), length == 1, length == side),
        );
        run.frame(|| {
            let mut tiles = map.map(|_, height| Tile::number(height));
            for (&cell, _) in cells.iter().zip(&has_ramp).filter(|(_, has_ramp)| **has_ramp) {
                tiles[cell].tone = Tone::Green;
            }
            let name = if is_row { "Row" } else { "Column" };
            tiles
                .frame(|&tile| tile)
                .marked(cells.iter().map(|&cell| map.offset(cell)))
                .value("walkable", walkable)
                .says(format!("{name} {} {}.", road % side + 1, verdict(outcome)))
        });
    }
    run.print(walkable);
}

fn lay_ramps(
    heights: &[i64],
    length: usize,
    has_ramp: &mut [bool],
    run: &mut Run,
) -> Result<(), Obstacle> {
    let mut laid = 0;
    for step in 1..heights.len() - usize::from(run.slips(SkipsLastStep)) {
        let rise = heights[step] - heights[step - 1];
        let is_ignored = match rise {
            0 => true,
            1 => run.slips(ClimbsAreFree),
            -1 => run.slips(DescentsAreFree),
            _ => run.slips(CliffsIgnored),
        };
        if !is_ignored {
            let outcome = lay_ramp(heights, step, length, has_ramp, run);
            let obstacle = outcome.err().map_or(0, |obstacle| 1 + obstacle as u8);
            run.saw("step", (rise > 0, obstacle, length.min(3), laid.min(2)));
            outcome?;
            laid += 1;
        }
    }
    run.measured("ramps on a road", laid);
    Ok(())
}

/// For the change of height just before the cell `step`.
fn lay_ramp(
    heights: &[i64],
    step: usize,
    length: usize,
    has_ramp: &mut [bool],
    run: &mut Run,
) -> Result<(), Obstacle> {
    let rise = heights[step] - heights[step - 1];
    if rise.abs() > 1 && !run.slips(CliffsRamped) {
        return Err(Obstacle::Cliff);
    }
    let climbs = rise > 0;
    let (foot, room) = if climbs { (step - 1, step) } else { (step, heights.len() - step) };
    run.saw("room", (climbs, bucket(&[length, length + 1, length + 2], room + 1)));
    let spare = usize::from(run.slips(if climbs { FirstCellBarred } else { LastCellBarred }));
    let may_overhang = !climbs && run.slips(OverhangsEnd);
    if room < length + spare && !may_overhang {
        return Err(Obstacle::Edge);
    }
    let under = if climbs { step - length..step } else { step..step + length.min(room) };
    if heights[under.clone()].iter().any(|&height| height != heights[foot]) {
        return Err(Obstacle::Uneven);
    }
    if has_ramp[under.clone()].contains(&true) && !run.slips(RampsOverlap) {
        return Err(Obstacle::Overlap);
    }
    if climbs
        && under.start > 0
        && has_ramp[under.start - 1]
        && heights[under.start - 1] == heights[foot]
    {
        run.saw("ramps meet in a dip", length.min(3));
        if run.slips(RampsMayNotMeet) {
            return Err(Obstacle::Overlap);
        }
    }
    has_ramp[under].fill(true);
    has_ramp[foot] &= !(length == 1 && run.slips(ShortRampUnmarked));
    Ok(())
}

fn verdict(outcome: Result<(), Obstacle>) -> &'static str {
    match outcome {
        Ok(()) => "can be walked",
        Err(Obstacle::Cliff) => "has a step of more than 1",
        Err(Obstacle::Edge) => "needs a ramp that would leave the map",
        Err(Obstacle::Uneven) => "needs a ramp on uneven ground",
        Err(Obstacle::Overlap) => "needs two ramps on one cell",
    }
}
