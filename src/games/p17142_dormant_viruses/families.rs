use super::{DORMANT, FLOOR, WALL};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("caves", 160, caves, "scattered walls, with no floor that is cut off from every virus"),
    ("no-floor", 8, no_floor, "only walls and viruses, so that the answer is 0"),
    (
        "corridor",
        20,
        corridor,
        "one winding corridor with viruses near its start, which is slow to fill",
    ),
    ("open", 6, open, "no walls, and five of ten viruses to choose, which is the most work"),
];

/// Puts up to ten viruses anywhere, and chooses how many of them to wake.
fn scatter(sketch: &mut Sketch, board: &mut Grid<i64>) -> Vec<Cell> {
    for _ in 0..sketch.rng.random_range(1..=10) {
        let cell = board.random_cell(sketch.rng);
        board[cell] = DORMANT;
    }
    let viruses = Vec::from_iter(board.cells().filter(|&cell| board[cell] == DORMANT));
    let most = sketch.rng.random_range(1..=viruses.len() as i64);
    let wanted = sketch.rng.random_range(1..=most);
    sketch.set("M", wanted);
    viruses
}

fn caves(sketch: &mut Sketch) {
    let (side, tenths) = (sketch.size("N"), sketch.rng.random_range(1..=6));
    let kind = |_| if sketch.rng.random_ratio(tenths, 10) { WALL } else { FLOOR };
    let mut board = Grid::from_fn(side, side, kind);
    let mut reached = board.map(|_, _| WALL);
    for virus in scatter(sketch, &mut board) {
        let open = |cell| board.neighbours(cell).filter(|&next| board[next] != WALL);
        board.flood(virus, open).into_iter().for_each(|cell| reached[cell] = board[cell]);
    }
    sketch.table("board", reached);
}

fn no_floor(sketch: &mut Sketch) {
    let side = sketch.size("N");
    let mut board = Grid::from_fn(side, side, |_| WALL);
    scatter(sketch, &mut board);
    sketch.table("board", board);
}

fn corridor(sketch: &mut Sketch) {
    let (side, viruses) = (sketch.size("N"), sketch.rng.random_range(1..=3));
    let board = Grid::from_fn(side, side, |Cell { row, column }| match row % 4 {
        _ if row == 0 && column < viruses => DORMANT,
        1 if column + 1 < side => WALL,
        3 if column > 0 => WALL,
        _ => FLOOR,
    });
    let board = if sketch.rng.random() { board.transposed() } else { board };
    sketch.set("M", 1);
    sketch.table("board", board);
}

fn open(sketch: &mut Sketch) {
    let side = sketch.size("N");
    let mut board = Grid::from_fn(side, side, |_| FLOOR);
    while board.values().iter().sum::<i64>() < 10 * DORMANT {
        let cell = board.random_cell(sketch.rng);
        board[cell] = DORMANT;
    }
    sketch.set("M", 5);
    sketch.table("board", board);
}
