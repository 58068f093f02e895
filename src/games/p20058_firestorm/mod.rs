//! 20058: squares of an icy board are turned, and exposed ice melts.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "20058",
    short_name: "firestorm",
    korean_title: "마법사 상어와 파이어스톰",
    rules,
    fast: fast::solve,
    unit: "storm",
    legend: "Numbers are amounts of ice. The marked cells have just lost 1.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer == "0\n0\n",
    // The statement does not say whether a lone cell is a lump.
    is_unclear: |input| {
        fast::outcome(input.size("N"), input.row("board"), input.row("levels")).1 == 1
    },
    ..game!()
};

fn rules(input: Input, run: &mut Run) {
    let (mut ice, levels) = (input.grid("board"), input.row("levels"));
    run.frame(|| picture(&ice).says("The board before the first storm."));

    for (storm, &level) in (1..).zip(levels) {
        let side = if run.slips(SideIsTwiceL) { (2 * level as usize).max(1) } else { 1 << level };
        let is_spared = (level == 0 && run.slips(LevelZeroSkipped))
            || (storm < levels.len() && run.slips(MeltsOnce));
        let melts_first = run.slips(MeltsFirst);
        ice = if melts_first { ice } else { turned(&ice, side, run) };
        let melted = if is_spared { Vec::new() } else { melt(&mut ice, run) };
        ice = if melts_first { turned(&ice, side, run) } else { ice };
        run.work(5 * ice.values().len());
        run.saw("storm", (input.size("N"), level, melted.is_empty()));
        run.frame(|| {
            let words = format!(
                "The {side} by {side} squares are turned. Cells that melt: {}.",
                melted.len()
            );
            picture(&ice).marked(melted.iter().map(|&cell| ice.offset(cell))).says(words)
        });
    }

    let lumps = lumps(&ice, run);
    let largest = lumps.iter().copied().max();
    run.saw("end", (lumps.len().min(3), largest == lumps.first().copied(), lumps.contains(&1)));
    run.print(ice.values().iter().sum::<i64>());
    run.print(match largest {
        _ if run.slips(LastLump) => lumps.last().copied().unwrap_or(0),
        _ if run.slips(AllIcyCells) => lumps.iter().sum(),
        Some(cells) if run.slips(StartCountedTwice) => cells + 1,
        Some(cells) if run.slips(StartNotCounted) => cells - 1,
        Some(cells) => cells,
        None if run.slips(NoLumpIsOne) => 1,
        None if run.slips(NoLumpIsMinusOne) => -1,
        None => 0,
    });
}

fn turned(ice: &Grid<i64>, side: usize, run: &Run) -> Grid<i64> {
    let (mut next, last) = (ice.clone(), side - 1);
    let corners = || (0..ice.rows() / side).map(|square| square * side);
    for (top, left) in corners().flat_map(|top| corners().map(move |left| (top, left))) {
        for (i, j) in (0..side).flat_map(|i| (0..side).map(move |j| (i, j))) {
            let (row, column) = match () {
                () if run.slips(Anticlockwise) => (last - j, i),
                () if run.slips(Transposed) => (j, i),
                () if run.slips(OnlyRim) && i.min(j) > 0 && i.max(j) < last => (i, j),
                () if run.slips(QuartersSlide) && side > 1 => {
                    let half = side / 2;
                    (j / half * half + i % half, (1 - i / half) * half + j % half)
                }
                () => (j, last - i),
            };
            next[Cell { row: top + row, column: left + column }] =
                ice[Cell { row: top + i, column: left + j }];
        }
    }
    next
}

/// Gives the cells that lost ice.
fn melt(ice: &mut Grid<i64>, run: &mut Run) -> Vec<Cell> {
    let (before, mut melted) = (ice.clone(), Vec::new());
    let enough = 3 + usize::from(run.slips(NeedsFour)) - usize::from(run.slips(NeedsTwo));
    for cell in before.cells() {
        if before[cell] <= 0 && !run.slips(GoesNegative) {
            continue;
        }
        let seen = if run.slips(MeltsInPlace) { &*ice } else { &before };
        let is_icy = |&way: &Direction| {
            seen.neighbour(cell, way).map_or(run.slips(OutsideIsIcy), |next| seen[next] > 0)
        };
        let icy = Direction::ALL.into_iter().filter(is_icy).count();
        if icy < enough {
            run.saw("melt", (icy, before[cell] == 1));
            ice[cell] -= 1;
            melted.push(cell);
        }
    }
    melted
}

/// The size of each lump, in reading order.
fn lumps(ice: &Grid<i64>, run: &Run) -> Vec<i64> {
    let steps = &AROUND[..if run.slips(DiagonalLumps) { 8 } else { 4 }];
    let (mut left, mut sizes) = (ice.clone(), Vec::new());
    for start in ice.cells() {
        if left[start] > 0 {
            let lump = ice.flood(start, |cell| {
                let around = steps.iter().filter_map(move |&step| ice.shifted(cell, step));
                around.filter(|&next| ice[next] > 0)
            });
            let weight: i64 = lump.iter().map(|&cell| std::mem::take(&mut left[cell])).sum();
            sizes.push(if run.slips(LumpByWeight) { weight } else { lump.len() as i64 });
        }
    }
    sizes
}

fn picture(ice: &Grid<i64>) -> Frame {
    ice.frame(|&amount| {
        Tile::number(amount).toned(if amount > 0 { Tone::Blue } else { Tone::Plain })
    })
}
