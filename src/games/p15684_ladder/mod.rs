//! 15684: up to three rungs to be added to a ladder game, so that every token comes home.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "15684",
    short_name: "ladder",
    korean_title: "사다리 조작",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "Rows are levels, and column b lies between lines b and b + 1. - is a given rung and = an added one.",
    mistakes: mistakes::CATALOGUE,
    fast_with_limit: Some(fast::solve_with_limit),
    answers: &[-1..=3],
    families: families::ALL,
    is_dull: |answer| matches!(answer.trim(), "-1" | "0"),
    ..game!()
};

const MOST_LINES: usize = 10;

struct Ladder {
    /// By level, and by the gap between two lines.
    rungs: Grid<bool>,
    added: Vec<Cell>,
}

fn rules(input: Input, run: &mut Run) {
    let mut rungs = Grid::from_fn(input.size("H"), input.size("N") - 1, |_| false);
    input.records("rungs").iter().for_each(|&[a, b]| rungs[Cell::from_one(a, b)] = true);
    let mut ladder = Ladder { rungs, added: Vec::new() };
    let places = Vec::from_iter(ladder.rungs.cells().filter(|&cell| ladder.fits(cell, run)));
    let (swaps, odd_gaps) = (ladder.swaps_from_home(), ladder.odd_gaps());
    run.frame(|| ladder.picture("These rungs are given."));

    let most = match () {
        () if run.slips(AtMostTwo) => 2,
        () if run.slips(AtMostFour) => 4,
        () => run.limit(WrongLimit, 3) as usize,
    };
    let is_solved = match () {
        () if run.slips(OddGapsGiveUp) && odd_gaps > 3 => false,
        () if run.slips(OnlyThreeTried) => ladder.add(3, &places, run),
        () if run.slips(FirstFound) => ladder.add(most, &places, run),
        () => (usize::from(run.slips(ZeroNotTried))..=most).any(|count| {
            run.work(plain_work(places.len(), count, ladder.rungs.rows()));
            ladder.add(count, &places, run)
        }),
    };
    let answer = match () {
        () if run.slips(CountsOddGaps) => {
            if odd_gaps > 3 {
                -1
            } else {
                odd_gaps as i64
            }
        }
        () if run.slips(OneRungGivesOne) && input.size("M") == 1 => 1,
        () if is_solved => ladder.added.len() as i64,
        () if run.slips(FailurePrintsFour) => 4,
        () => run.limit(FailurePrintsNumber, -1),
    };
    run.print(answer);
    run.saw("answer", (answer, swaps.min(5), odd_gaps.min(5)));
    run.saw("room", (answer, places.len().min(4)));
    ladder.replay(run);
}

/// A plain solution follows a token for every choice of so many places.
fn plain_work(places: usize, count: usize, levels: usize) -> usize {
    let choices = (0..count).fold(1, |all, at| all * places.saturating_sub(at) / (at + 1));
    if count > 3 { 0 } else { choices * levels }
}

impl Ladder {
    /// Adds rungs on some of the places, and keeps them if they bring every token home.
    fn add(&mut self, count: usize, places: &[Cell], run: &mut Run) -> bool {
        let swaps = self.swaps_from_home();
        if swaps == 0 && (count == 0 || run.slips(FirstFound)) {
            return true;
        }
        // A rung swaps the ends of two tokens, so this saves trying what cannot work.
        if swaps > count || (swaps % 2 != count % 2 && !run.slips(FirstFound)) {
            return false;
        }
        if run.slips(OddGapsPrune) && self.odd_gaps() + self.added.len() > 3 {
            return false;
        }
        for (index, &place) in places.iter().enumerate() {
            if self.fits(place, run) {
                self.rungs[place] = true;
                self.added.push(place);
                if self.add(count - 1, &places[index + 1..], run) {
                    return true;
                }
                self.added.pop();
                self.rungs[place] = false;
            }
        }
        false
    }

    fn fits(&self, place: Cell, run: &Run) -> bool {
        let has_rung = |step| self.rungs.shifted(place, step).is_some_and(|cell| self.rungs[cell]);
        let is_passed_over = |last: &Cell| {
            (run.slips(OnePerLevel) && place.row == last.row)
                || (run.slips(ColumnNotReset) && place.column < last.column)
        };
        let is_missed = (run.slips(LastLevelMissed) && place.row + 1 == self.rungs.rows())
            || (run.slips(FirstLevelMissed) && place.row == 0)
            || (run.slips(LastGapMissed) && place.column + 1 == self.rungs.columns())
            || (run.slips(KeepsTooFar) && (has_rung((0, -2)) || has_rung((0, 2))))
            || (run.slips(NoStacking) && (has_rung((-1, 0)) || has_rung((1, 0))))
            || self.added.last().is_some_and(is_passed_over);
        let touches = !run.slips(RungsMayTouch) && (has_rung((0, -1)) || has_rung((0, 1)));
        !(self.rungs[place] || touches || is_missed)
    }

    /// Which token ends on each line.
    fn ends(&self) -> [usize; MOST_LINES] {
        let mut tokens = std::array::from_fn(|line| line);
        for level in self.rungs.values().chunks(self.rungs.columns()) {
            (0..level.len()).filter(|&gap| level[gap]).for_each(|gap| tokens.swap(gap, gap + 1));
        }
        tokens
    }

    fn swaps_from_home(&self) -> usize {
        let (mut tokens, mut swaps) = (self.ends(), 0);
        while let Some(line) = (0..MOST_LINES).find(|&line| tokens[line] != line) {
            let home = tokens[line];
            tokens.swap(line, home);
            swaps += 1;
        }
        swaps
    }

    /// How many gaps hold an odd number of rungs.
    fn odd_gaps(&self) -> usize {
        let count =
            |column| (0..self.rungs.rows()).filter(|&row| self.rungs[Cell { row, column }]).count();
        (0..self.rungs.columns()).filter(|&gap| count(gap) % 2 == 1).count()
    }

    fn replay(mut self, run: &mut Run) {
        let added = std::mem::take(&mut self.added);
        added.iter().for_each(|&place| self.rungs[place] = false);
        for &place in &added {
            let at_edge = Direction::ALL.map(|way| self.rungs.neighbour(place, way).is_none());
            run.saw("added", (added.len(), at_edge[0], at_edge[1], at_edge[2], at_edge[3]));
            if let Some(last) = self.added.last() {
                run.saw(
                    "next",
                    (self.added.len(), place.row == last.row, place.column.cmp(&last.column)),
                );
            }
            self.rungs[place] = true;
            self.added.push(place);
            run.frame(|| {
                self.picture(&format!("The rung {place} is added."))
                    .marked([self.rungs.offset(place)])
            });
        }
    }

    fn picture(&self, event: &str) -> Frame {
        let tile = |cell| match self.rungs[cell] {
            true if self.added.contains(&cell) => Tile::named("added rung", '=').toned(Tone::Green),
            true => Tile::named("rung", '-').toned(Tone::Dark),
            false => Tile::named("no rung", '.'),
        };
        let ends =
            self.ends().map(|token| (token + 1).to_string())[..=self.rungs.columns()].join(" ");
        Frame::new(self.rungs.columns(), self.rungs.cells().map(tile))
            .says(format!("{event} The tokens arrive in the order {ends}."))
    }
}
