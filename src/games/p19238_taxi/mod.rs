//! 19238: a taxi fetches the nearest passenger, and earns fuel by each ride.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "19238",
    short_name: "taxi",
    korean_title: "스타트 택시",
    rules,
    fast: fast::solve,
    unit: "trip",
    legend: "# is a wall, @ is the taxi, and numbers are waiting passengers. A trip's two ends are marked.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer == "-1\n",
    ..game!()
};

#[derive(Clone, Copy)]
struct Passenger {
    number: i64,
    start: Cell,
    goal: Cell,
}

struct City {
    walls: Grid<i64>,
    taxi: Cell,
    waiting: Vec<Passenger>,
    fuel: i64,
    /// The least that the tank has held.
    lowest: i64,
}

fn rules(input: Input, run: &mut Run) {
    let taxi = Cell::from_one(input.number("row"), input.number("column"));
    let mut city =
        City::new(input.grid("board"), taxi, input.records("passengers"), input.number("fuel"));
    run.frame(|| city.picture().says("The taxi starts its day."));
    match city.serve_all(run) {
        Ok(()) => run.print(city.fuel),
        Err(reason) => {
            run.frame(|| city.picture().says(reason));
            run.print(-1);
        }
    }
}

impl City {
    fn new(walls: Grid<i64>, taxi: Cell, trips: &[[i64; 4]], fuel: i64) -> Self {
        let passenger = |(number, &[row, column, to_row, to_column]): (i64, &[i64; 4])| {
            let (start, goal) = (Cell::from_one(row, column), Cell::from_one(to_row, to_column));
            Passenger { number, start, goal }
        };
        Self { walls, taxi, waiting: (1..).zip(trips).map(passenger).collect(), fuel, lowest: fuel }
    }

    fn serve_all(&mut self, run: &mut Run) -> Result<(), &'static str> {
        let (tank, everyone) = (self.fuel, self.waiting.len());
        for trip in 1..=everyone {
            let (is_first, is_last) = (trip == 1, trip == everyone);
            let Some((approach, index)) = self.choose(is_first, run) else {
                run.saw("nobody in reach", is_first);
                return if run.slips(StrandedIgnored) {
                    Ok(())
                } else {
                    Err("No waiting passenger can be reached.")
                };
            };
            let Passenger { number, start, goal } = self.waiting[index];
            if !(run.slips(FarthestStays)
                && self.survey(self.taxi, run).0.values().iter().max() == Some(&Some(approach)))
            {
                self.waiting.remove(index);
            }
            let ride = match self.survey(start, run).0[goal] {
                Some(ride) => ride,
                None if run.slips(CutOffRideIsZero) => 0,
                None if run.slips(CutOffRideIsMinusOne) => -1,
                None => {
                    run.saw("destination cut off", (is_first, is_last));
                    return Err("The next passenger's destination cannot be reached.");
                }
            };
            let left = self.fuel - approach - ride;
            let refill = match () {
                () if run.slips(ApproachRefilled) => 2 * (approach + ride),
                () if run.slips(RefilledOnce) => ride,
                () if run.slips(RideIsFree) => 3 * ride,
                () => 2 * ride,
            };
            run.saw("fuel", ((self.fuel - approach).signum(), left.clamp(-2, 1), is_last));
            let is_dry = match () {
                () if run.slips(ZeroFails) => left <= 0,
                () if run.slips(RefillsBeforeCheck) => self.fuel < approach,
                () if run.slips(LegsCheckedApart) => self.fuel < approach.max(ride),
                () => left < -i64::from(run.slips(OneStepOnEmpty)),
            };
            if is_dry {
                return Err("The fuel does not last for the next trip.");
            }
            (self.taxi, self.fuel, self.lowest) = (goal, left + refill, self.lowest.min(left));
            if run.slips(TankCapped) {
                self.fuel = self.fuel.min(tank);
            }
            let is_shared = self.waiting.iter().any(|other| other.goal == goal);
            let is_a_start = self.waiting.iter().any(|other| other.start == goal);
            run.saw("trip", (approach == 0, is_first, is_shared, is_a_start));
            run.measured("ride", ride);
            run.frame(|| {
                self.picture().marked([start, goal].map(|cell| self.walls.offset(cell))).says(format!(
                    "The taxi drives {approach} to passenger {number} at {start}, and {ride} more to {goal}."
                ))
            });
            if (is_shared && run.slips(SharedGoalLost)) || (is_a_start && run.slips(GoalHidesStart))
            {
                return Err("A passenger has been lost from the map.");
            }
        }
        Ok(())
    }

    /// The distance to the next passenger, and which of those waiting it is.
    fn choose(&self, is_first: bool, run: &mut Run) -> Option<(i64, usize)> {
        let (distances, order) = self.survey(self.taxi, run);
        let misses_own_cell = run.slips(OwnCellMissed) || (is_first && run.slips(FirstCellMissed));
        let out_of_reach = run.slips(StrandedIsMinusOne).then_some(-1);
        let reachable = self.waiting.iter().enumerate().filter_map(|(index, passenger)| {
            let distance = distances[passenger.start].or(out_of_reach)?;
            (distance != 0 || !misses_own_cell).then_some((distance, index))
        });
        let chosen = reachable.clone().min_by_key(|&(distance, index)| {
            let start @ Cell { row, column } = self.waiting[index].start;
            let straight = row.abs_diff(self.taxi.row) + column.abs_diff(self.taxi.column);
            let tie_break = match () {
                () if run.slips(ColumnFirst) => (column, row),
                () if run.slips(RowOnly) => (row, index),
                () if run.slips(InputOrder) => (index, 0),
                () if run.slips(SearchOrder) || run.slips(SearchDownFirst) => {
                    (order.iter().take_while(|&&cell| cell != start).count(), 0)
                }
                () => (row, column),
            };
            (if run.slips(ChosenThroughWalls) { straight as i64 } else { distance }, tie_break)
        })?;
        for (_, rival) in reachable.filter(|rival| rival.0 == chosen.0 && rival.1 != chosen.1) {
            let (ours, theirs) = (self.waiting[chosen.1].start, self.waiting[rival].start);
            run.saw(
                "tie",
                (ours.row == theirs.row, ours.column.cmp(&theirs.column), chosen.1 < rival),
            );
        }
        Some(chosen)
    }

    /// The distance to each cell, and the order in which a breadth-first search comes to them.
    fn survey(&self, from: Cell, run: &mut Run) -> (Grid<Option<i64>>, Vec<Cell>) {
        let ways = if run.slips(SearchDownFirst) {
            [North, South, West, East]
        } else {
            [North, West, East, South]
        };
        let mut distances = self.walls.map(|cell, _| (cell == from).then_some(0));
        let order = self.walls.flood(from, |cell| {
            let around = ways.map(|way| {
                let next = self.walls.neighbour(cell, way).filter(|&next| self.walls[next] == 0)?;
                distances[next] = distances[next].or(distances[cell].map(|steps| steps + 1));
                Some(next)
            });
            around.into_iter().flatten()
        });
        run.work(4 * order.len() + self.waiting.len());
        (distances, order)
    }

    fn picture(&self) -> Frame {
        let tiles = [Tile::named("free", '.'), Tile::named("wall", '#').toned(Tone::Dark)];
        let map = self.walls.frame(|&wall| tiles[wall as usize]).value("fuel", self.fuel);
        let map = self.waiting.iter().fold(map, |map, passenger| {
            map.token(self.walls.offset(passenger.start), Some(passenger.number), None)
        });
        map.token(self.walls.offset(self.taxi), None, None)
    }
}
