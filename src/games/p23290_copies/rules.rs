use super::mistakes::Switch::*;
use crate::games::kit::*;

const WAYS: Compass = Compass::clockwise_from(West);

/// How many fish in each cell face each way.
type Fish = Grid<[i64; 8]>;

pub struct Sea {
    fish: Fish,
    /// For how many more rounds each cell is scented.
    scents: Grid<i64>,
    shark: Cell,
}

pub fn rules(input: Input, run: &mut Run) {
    let mut sea = Sea::read(input);
    run.frame(|| sea.picture(0).says("The fish and the shark are in place."));
    for round in 1..=input.number("S") {
        sea.play(round, run);
        if round < input.number("S") && run.slips(PrintsEachRound) {
            run.print(sea.count());
        }
        // A plain solution moves the fish one by one.
        run.work(400 + 4 * sea.count() as usize);
    }
    run.measured("fish", sea.count());
    run.print(sea.count());
}

impl Sea {
    pub fn read(input: Input) -> Self {
        let mut fish = Grid::from_fn(4, 4, |_| [0; 8]);
        for &[row, column, code] in input.records("fish") {
            fish[Cell::from_one(row, column)][code as usize - 1] += 1;
        }
        let shark = Cell::from_one(input.number("row"), input.number("column"));
        Self { scents: fish.map(|_, _| 0), fish, shark }
    }

    pub fn count(&self) -> i64 {
        self.fish.values().iter().flatten().sum()
    }

    pub fn play(&mut self, round: i64, run: &mut Run) {
        let moved = self.swum(run);
        let before = std::mem::replace(&mut self.fish, moved);
        let copies = if run.slips(CopiesMoved) { self.fish.clone() } else { before };
        run.frame(|| self.picture(round).says("The fish swim."));

        let (route, count) = (self.best_route(run), self.count());
        self.scents = self.scents.map(|_, rounds| (rounds - 1).max(0));
        if run.slips(StartEaten) {
            self.eat(self.shark, run);
        }
        route.iter().flatten().for_each(|&cell| self.eat(cell, run));
        run.frame(|| {
            let cells = route.iter().flatten().map(|&cell| self.fish.offset(cell));
            let words =
                format!("The shark goes to {} and eats {}.", self.shark, count - self.count());
            self.picture(round).marked(cells).says(words)
        });

        self.fish =
            self.fish.map(|cell, fish| std::array::from_fn(|way| fish[way] + copies[cell][way]));
        run.frame(|| self.picture(round).says("The copies appear."));
    }

    fn swum(&self, run: &mut Run) -> Fish {
        let mut moved = self.fish.map(|_, _| [0; 8]);
        let turn = if run.slips(Clockwise) { 1 } else { 7 };
        for cell in self.fish.cells() {
            for (way, count) in self.fish[cell].into_iter().enumerate().filter(|fish| fish.1 > 0) {
                let open = (0..8 - usize::from(run.slips(SevenWays))).find_map(|turns| {
                    let way = (way + turn * turns) % 8;
                    let next = self.fish.shifted(cell, WAYS.step(way))?;
                    let is_safe = next != self.shark || run.slips(SharkIgnored);
                    (is_safe && self.scents[next] == 0).then_some((next, way, turns))
                });
                run.saw(
                    "swim",
                    (open.map_or(8, |open| open.2), cell == self.shark, self.scents[cell] > 0),
                );
                match open {
                    Some((next, ..)) if run.slips(TurnForgotten) => moved[next][way] += count,
                    Some((next, way, _)) => moved[next][way] += count,
                    None if run.slips(StuckVanish) => {}
                    None if run.slips(StuckTurn) => moved[cell][(way + 1) % 8] += count,
                    None => moved[cell][way] += count,
                }
            }
        }
        moved
    }

    /// There is always one, except by mistake.
    fn best_route(&self, run: &mut Run) -> Option<[Cell; 3]> {
        let ways = match run.slips(DownBeforeLeft) {
            true => [North, South, West, East],
            false => [North, West, South, East],
        };
        let steps = |from| ways.into_iter().filter_map(move |way| self.fish.neighbour(from, way));
        let fish_in = |cell: Cell| self.fish[cell].iter().sum::<i64>();
        let (mut best, mut most, mut is_tied) =
            (None, i64::from(run.slips(HungryStays)) - 1, false);
        for first in steps(self.shark) {
            for second in steps(first).filter(|&cell| cell != self.shark || !run.slips(StartBarred))
            {
                for third in steps(second).filter(|&cell| cell != first || !run.slips(NoRevisits)) {
                    let is_new = third != first || run.slips(CountedTwice);
                    let meal =
                        fish_in(first) + fish_in(second) + i64::from(is_new) * fish_in(third);
                    is_tied = meal == most || (is_tied && meal < most);
                    if meal > most || (meal == most && run.slips(LastRoute)) {
                        (best, most) = (Some([first, second, third]), meal);
                    }
                }
            }
        }
        let [first, second, third] = best?;
        run.saw(
            "route",
            (most > 0, is_tied, first == third, second == self.shark, fish_in(self.shark) > 0),
        );
        best
    }

    fn eat(&mut self, cell: Cell, run: &mut Run) {
        self.shark = cell;
        if std::mem::take(&mut self.fish[cell]) == [0; 8] && !run.slips(ScentsRoute) {
            return;
        }
        run.saw("scent", self.scents[cell]);
        if self.scents[cell] == 0 || !run.slips(ScentNotRenewed) {
            self.scents[cell] =
                2 + i64::from(run.slips(LongScent)) - i64::from(run.slips(ShortScent));
        }
    }

    fn picture(&self, round: i64) -> Frame {
        let mut frame = self.scents.frame(|&rounds| match rounds {
            0 => Tile::named("water", '.'),
            1 => Tile::named("fading scent", '~').toned(Tone::Yellow),
            _ => Tile::named("fresh scent", '~').toned(Tone::Orange),
        });
        for (tile, fish) in self.fish.values().iter().enumerate() {
            for (way, &count) in fish.iter().enumerate().filter(|(_, count)| **count > 0) {
                frame = frame.token(tile, Some(count), Some(WAYS.arrow(way)));
            }
        }
        let shark = self.fish.offset(self.shark);
        frame.token(shark, None, None).turn(round as usize).value("fish", self.count())
    }
}
