//! 17779: a slanted rectangle cuts a city into five districts, as evenly as it can.

mod families;
mod fast;
mod mistakes;
mod overlap;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "17779",
    short_name: "districts",
    korean_title: "게리맨더링 2",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "The numbers are populations. The cells of district 5 are marked.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_unclear: overlap::changes_the_answer,
    ..game!()
};

/// The statement's four numbers: the top corner, and the sides that run left and right from it.
#[derive(Clone, Copy)]
struct Cut {
    x: i64,
    y: i64,
    d1: i64,
    d2: i64,
}

fn rules(input: Input, run: &mut Run) {
    let (board, side) = (input.grid("board"), input.number("N"));
    run.frame(|| board.frame(|&people| Tile::number(people)).says("The city is not yet divided."));
    let mut totals = [0; 5];
    let mut tried = Vec::new();
    for cut in cuts(side, run) {
        if !run.slips(TotalsNotReset) {
            totals = [0; 5];
        }
        for cell in board.cells() {
            if let Some(district) = cut.district(cell, run) {
                totals[district - 1] += board[cell];
            }
        }
        run.work(board.values().len());
        let compared = &totals[..5 - usize::from(run.slips(FifthNotCompared))];
        let gap = compared.iter().max().unwrap_or(&0) - compared.iter().min().unwrap_or(&0);
        tried.push((gap, cut, totals));
    }
    let Some(&(gap, cut, totals)) = tried.iter().min_by_key(|(gap, ..)| gap) else { return };
    let start = if run.slips(BestStartsAt100) { 100 } else { run.limit(BestStartsLow, i64::MAX) };
    run.print(gap.min(start));

    let Cut { x, y, d1, d2 } = cut;
    if tried.iter().filter(|other| other.0 == gap).count() == 1 {
        let [top, bottom, left, right] = cut.margins(side).map(|margin| margin == 0);
        run.saw("edges touched", (top, bottom, left, right));
        run.saw("sides", (d1.min(3), d2.min(3)));
        run.measured("d1", d1);
        run.measured("d2", d2);
        run.measured("x", x);
    }
    let ranked = |rank: fn(i64) -> i64| (0..5usize).max_by_key(|&at| rank(totals[at])).unwrap_or(0);
    run.saw("largest and smallest", (ranked(|total| total), ranked(|total| -total)));
    let picture = run.is_filmed().then(|| picture(&board, cut, run));
    if let Some(picture) = picture {
        run.frame(|| {
            picture.values("district", ["1", "2", "3", "4", "5"].into_iter().zip(totals)).says(
                format!(
                    "The best cut is x = {x}, y = {y}, d1 = {d1}, d2 = {d2}, with a gap of {gap}."
                ),
            )
        });
    }
}

fn cuts(side: i64, run: &Run) -> Vec<Cut> {
    let shortest = i64::from(!run.slips(SidesFromZero));
    let mut cuts = Vec::new();
    for x in 1..=side {
        for y in 1..=side {
            for d1 in shortest..y {
                cuts.extend((shortest..=side - y).map(|d2| Cut { x, y, d1, d2 }));
            }
        }
    }
    let least = |switch| i64::from(run.slips(switch));
    cuts.retain(|cut| {
        let ([top, bottom, left, right], longer) = (cut.margins(side), cut.d1.max(cut.d2));
        let is_high_enough = match () {
            () if run.slips(BottomUnchecked) => true,
            () if run.slips(SidesCheckedApart) => cut.x + longer < side,
            () => bottom >= least(AvoidsBottomRow),
        };
        is_high_enough
            && top >= least(AvoidsTopRow)
            && left >= least(AvoidsLeftColumn)
            && right >= least(AvoidsRightColumn)
            && (cut.d1 == cut.d2 || !run.slips(SidesEqual))
            && (2 * longer < side || !run.slips(SidesUnderHalf))
    });
    cuts
}

impl Cut {
    /// The lines left free above, below, to the left and to the right of district 5.
    fn margins(self, side: i64) -> [i64; 4] {
        let Self { x, y, d1, d2 } = self;
        [x - 1, side - (x + d1 + d2), y - d1 - 1, side - (y + d2)]
    }

    /// Only a mistake leaves a cell in no district.
    #[inline]
    fn district(self, cell: Cell, run: &Run) -> Option<usize> {
        let (Self { x, y, d1, d2 }, [r, c]) = (self, cell.counted_from_one());
        // Half steps from the top corner, along the sides that run left and right.
        let (left, right) = (r - c - (x - y), r + c - (x + y));
        if (0..=2 * d1).contains(&left) && (0..=2 * d2).contains(&right) {
            let is_outline = left == 0 || left == 2 * d1 || right == 0 || right == 2 * d2;
            let is_flooded = d1.min(d2) > 1 || (r, c) == (x + 1, y);
            match () {
                () if is_outline => return Some(5),
                () if run.slips(InsideDropped) => return None,
                () if run.slips(InsideNotFilled) => {}
                () if run.slips(InsideFloodedOnce) && !is_flooded => {}
                () => return Some(5),
            }
        }
        let bottom = y - d1 + d2;
        match () {
            () if run.slips(TopLineToSecond) && r < x && c == y => Some(2),
            () if run.slips(LeftLineToFirst) && r == x + d1 && c < y - d1 => Some(1),
            () if run.slips(RightLineToFourth) && r == x + d2 && c > y + d2 => Some(4),
            () if run.slips(BottomLineToThird) && r > x + d1 + d2 && c == bottom => Some(3),
            () if run.slips(BottomSplitAtY) && r > x + d1 + d2 => Some(if c < y { 3 } else { 4 }),
            () if r < x + d1 && c <= y && right <= 2 * d2 => Some(1),
            () if r <= x + d2 && c > y && left <= 2 * d1 => Some(2),
            () if r >= x + d1 && c < bottom => Some(3),
            () => Some(4),
        }
    }
}

fn picture(board: &Grid<i64>, cut: Cut, run: &Run) -> Frame {
    const TONES: [Tone; 6] =
        [Tone::Plain, Tone::Red, Tone::Blue, Tone::Green, Tone::Orange, Tone::Yellow];
    let district = |cell| cut.district(cell, run).unwrap_or(0);
    let tiles = board.map(|cell, people| Tile::number(people).toned(TONES[district(cell)]));
    let fifth = board.cells().filter(|&cell| district(cell) == 5);
    tiles.frame(|&tile| tile).marked(fifth.map(|cell| board.offset(cell)))
}
