use super::City;
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("connected", 120, |sketch| town(sketch, false), "every cell of every trip can be reached"),
    ("tight", 100, |sketch| town(sketch, true), "the same, with just enough fuel or 1 too little"),
    ("winding", 10, winding, "one long corridor, for the longest distances"),
];

const MOST_FUEL: i64 = 500_000;

fn town(sketch: &mut Sketch, is_tight: bool) {
    let side = sketch.size("N").max(sketch.rng.random_range(2..=5));
    let density = *pick(sketch.rng, &[0.0, 0.15, 0.3]);
    let walls = Grid::from_fn(side, side, |_| i64::from(sketch.rng.random_bool(density)));
    populate(sketch, walls, is_tight);
}

fn winding(sketch: &mut Sketch) {
    let side = sketch.size("N");
    let gap = |row: usize| if row % 4 == 1 { side - 1 } else { 0 };
    let is_wall = |cell: Cell| cell.row % 2 == 1 && cell.column != gap(cell.row);
    populate(sketch, Grid::from_fn(side, side, |cell| i64::from(is_wall(cell))), false);
}

fn populate(sketch: &mut Sketch, mut walls: Grid<i64>, is_tight: bool) {
    let rng = &mut *sketch.rng;
    let taxi = walls.random_cell(rng);
    let beside = walls.neighbours(taxi).next().expect("a map has two cells each way");
    (walls[taxi], walls[beside]) = (0, 0);
    let free = walls.flood(taxi, |cell| walls.neighbours(cell).filter(|&next| walls[next] == 0));
    let count = sketch.scale.size(rng, 1..=free.len()).max(rng.random_range(1..=free.len().min(4)));
    let mut starts = Vec::from_iter(0..free.len());
    let trips = Vec::from_iter((0..count).map(|_| {
        let start = starts.swap_remove(rng.random_range(..starts.len()));
        let goal = (start + rng.random_range(1..free.len())) % free.len();
        let [[row, column], [to_row, to_column]] =
            [start, goal].map(|end| free[end].counted_from_one());
        [row, column, to_row, to_column]
    }));
    let fuel = if is_tight {
        // The route does not depend on the fuel, so a day on a full tank tells how much is spare.
        let mut city = City::new(walls.clone(), taxi, &trips, MOST_FUEL);
        city.serve_all(&mut Run::default()).expect("every trip is within reach");
        MOST_FUEL - city.lowest - i64::from(rng.random_ratio(1, 2))
    } else {
        *pick(rng, &[free.len() as i64, 1000, MOST_FUEL])
    };
    let [row, column] = taxi.counted_from_one();
    sketch.set("fuel", fuel.max(1));
    sketch.set("row", row);
    sketch.set("column", column);
    sketch.table("board", walls);
    sketch.table("passengers", records(trips));
}
