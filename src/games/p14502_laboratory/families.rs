use super::{FLOOR, VIRUS, WALL};
use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("rooms", 120, rooms, "two or three viruses among scattered walls, so that doors matter"),
    ("cornered", 20, cornered, "no walls, and two viruses that can be shut in a corner"),
    ("open", 10, open, "no walls and two viruses, so that there are the most choices"),
];

fn floor(sketch: &mut Sketch) -> Grid<i64> {
    Grid::from_fn(sketch.size("N"), sketch.size("M"), |_| FLOOR)
}

fn infect(sketch: &mut Sketch, mut board: Grid<i64>, viruses: usize) {
    for _ in 0..viruses {
        let cell = board.random_cell(sketch.rng);
        board[cell] = VIRUS;
    }
    sketch.table("board", board);
}

fn rooms(sketch: &mut Sketch) {
    let (tenths, viruses) = (sketch.rng.random_range(1..=5), sketch.rng.random_range(2..=3));
    let board =
        floor(sketch).map(|_, _| if sketch.rng.random_ratio(tenths, 10) { WALL } else { FLOOR });
    infect(sketch, board, viruses);
}

fn cornered(sketch: &mut Sketch) {
    let mut board = floor(sketch);
    let [row, column] =
        [board.rows(), board.columns()].map(|side| *pick(sketch.rng, &[0, side - 1]));
    let corner = Cell { row, column };
    let beside = *pick(sketch.rng, &Vec::from_iter(board.neighbours(corner)));
    (board[corner], board[beside]) = (VIRUS, VIRUS);
    sketch.table("board", board);
}

fn open(sketch: &mut Sketch) {
    let board = floor(sketch);
    infect(sketch, board, 2);
}
