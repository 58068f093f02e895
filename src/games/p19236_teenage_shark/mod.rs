//! 19236: a shark chooses its meals among sixteen fish that keep changing places.

mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "19236",
    short_name: "teenage-shark",
    korean_title: "청소년 상어",
    rules,
    fast: fast::solve,
    unit: "meal",
    legend: "Each fish has its number and an arrow. The shark is the arrow on the S.",
    mistakes: mistakes::CATALOGUE,
    ..game!()
};

const WAYS: Compass = Compass::anticlockwise_from(North);

#[derive(Clone, Copy)]
struct Fish {
    number: i64,
    way: usize,
}

#[derive(Clone)]
struct Sea {
    fish: Grid<Option<Fish>>,
    shark: Cell,
    shark_way: usize,
    /// The cells that the shark has eaten in.
    meals: Vec<Cell>,
    eaten: i64,
}

fn rules(input: Input, run: &mut Run) {
    let fish = input.records("fish").iter();
    let fish = fish.map(|&[number, code]| Some(Fish { number, way: code as usize - 1 }));
    let (fish, shark) = (Grid::from_values(4, fish.collect()), Cell::NORTH_WEST);
    let mut sea = Sea { fish, shark, shark_way: 0, meals: Vec::new(), eaten: 0 };
    run.frame(|| sea.picture().says("The fish wait for the shark."));
    let best = sea.after_meal(shark, run).best_end(run);
    run.print(best.eaten);
    run.measured("meals", best.meals.len() as i64);

    for &cell in &best.meals {
        let distance = cell.row.abs_diff(sea.shark.row).max(cell.column.abs_diff(sea.shark.column));
        let passed = sea.ray().take_while(|&at| at != cell).filter(|&at| sea.fish[at].is_some());
        run.saw("jump", (sea.shark_way, distance));
        run.saw("passed", (distance, passed.count()));
        let number = sea.fish[cell].map_or(0, |fish| fish.number);
        sea = sea.after_meal(cell, run);
        sea.swim(run);
        run.frame(|| {
            sea.picture()
                .says(format!("The shark eats fish {number} on {cell}, and the fish move."))
        });
    }
    run.saw("end", (sea.ray().count(), best.meals.len()));
}

impl Sea {
    /// How the best game ends, from just after a meal.
    fn best_end(mut self, run: &mut Run) -> Self {
        self.swim(run);
        let is_missed = (run.slips(EndsOnlyAtEdge) && self.ray().count() > 0)
            || (run.slips(EndsOnlyNearEdge) && self.ray().count() == 3);
        let choices = self.choices(run).into_iter();
        let ends = choices.map(|prey| self.after_meal(prey, run).best_end(run));
        let best = ends.max_by_key(|end| end.eaten);
        let stop = Self { eaten: if is_missed { 0 } else { self.eaten }, ..self };
        best.filter(|best| best.eaten > stop.eaten).unwrap_or(stop)
    }

    fn ray(&self) -> impl Iterator<Item = Cell> {
        let ahead = |&cell: &Cell| self.fish.shifted(cell, WAYS.step(self.shark_way));
        std::iter::successors(ahead(&self.shark), ahead)
    }

    fn choices(&self, run: &Run) -> Vec<Cell> {
        let reach = self.ray().take(if run.slips(ReachesTwo) { 2 } else { 3 });
        let reach = reach.take_while(|&cell| self.fish[cell].is_some() || !run.slips(StopsAtGap));
        let prey = reach.filter(|&cell| self.fish[cell].is_some());
        match () {
            () if run.slips(EatsNearest) => prey.take(1).collect(),
            () if run.slips(EatsGreatest) => {
                Vec::from_iter(prey.max_by_key(|&cell| self.fish[cell].map(|fish| fish.number)))
            }
            () => prey.collect(),
        }
    }

    fn after_meal(&self, cell: Cell, run: &Run) -> Self {
        let (mut sea, is_first) = (self.clone(), self.meals.is_empty());
        if let Some(Fish { number, way }) = sea.fish[cell].take() {
            sea.eaten += if is_first && run.slips(FirstNotCounted) { 0 } else { number };
            sea.shark_way = if is_first || !run.slips(SharkKeepsWay) { way } else { sea.shark_way };
        }
        sea.shark = cell;
        sea.meals.push(cell);
        sea
    }

    fn swim(&mut self, run: &mut Run) {
        run.work(16 * 16);
        let start = run.slips(PlacesListedOnce).then(|| self.fish.clone());
        for number in 1..=16 - i64::from(run.slips(LastFishStays)) {
            let places = start.as_ref().unwrap_or(&self.fish).values();
            let has_it = |place: &Option<Fish>| place.is_some_and(|fish| fish.number == number);
            if let Some(offset) = places.iter().position(has_it) {
                self.move_fish(Cell { row: offset / 4, column: offset % 4 }, run);
            }
        }
    }

    fn move_fish(&mut self, from: Cell, run: &mut Run) {
        let Some(fish) = self.fish[from] else { return };
        let mut was_shark_ahead = false;
        for turns in 0..8 {
            let way = match () {
                () if run.slips(TurnsClockwise) => (fish.way + 8 - turns) % 8,
                () if run.slips(TurnsAddUp) => (fish.way + turns * (turns + 1) / 2) % 8,
                () => (fish.way + turns) % 8,
            };
            if way == 7 && turns > 0 && run.slips(SkipsEighthWay) {
                continue;
            }
            let Some(to) = self.fish.shifted(from, WAYS.step(way)) else { continue };
            was_shark_ahead |= to == self.shark;
            if self.is_barred(to, run) {
                continue;
            }
            run.saw("swim", (turns, way < fish.way, was_shark_ahead, self.fish[to].is_none()));
            let mut mover =
                Fish { way: if run.slips(TurnForgotten) { fish.way } else { way }, ..fish };
            let mut other = self.fish[to];
            if let Some(other) = other.as_mut().filter(|_| run.slips(WaysStayOnCells)) {
                std::mem::swap(&mut mover.way, &mut other.way);
            }
            (self.fish[to], self.fish[from]) = (Some(mover), other);
            return;
        }
    }

    fn is_barred(&self, cell: Cell, run: &Run) -> bool {
        cell == self.shark
            || (run.slips(EmptyCellsBar) && self.fish[cell].is_none())
            || (run.slips(CornerStaysBarred) && cell == Cell::NORTH_WEST)
    }

    fn picture(&self) -> Frame {
        let is_shark = |cell| cell == self.shark && !self.meals.is_empty();
        let tiles = self.fish.cells().map(|cell| match is_shark(cell) {
            true => Tile::named("shark", 'S').toned(Tone::Red),
            false => Tile::named("water", '.'),
        });
        let frame = Frame::new(4, tiles).value("eaten", self.eaten);
        self.fish.cells().enumerate().fold(frame, |frame, (tile, cell)| match self.fish[cell] {
            Some(fish) => frame.token(tile, Some(fish.number), Some(WAYS.arrow(fish.way))),
            None if is_shark(cell) => frame.token(tile, None, Some(WAYS.arrow(self.shark_way))),
            None => frame,
        })
    }
}
