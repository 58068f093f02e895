use super::rules::{self, Pose};
use crate::games::kit::*;

type Sides = (usize, usize);
type Paint = fn(Sides, &mut Rng) -> Grid<i64>;

pub const ALL: &[OwnFamily] = &[
    (
        "low-values",
        120,
        |sketch| paint(sketch, low_values),
        "values 1 to 6, so that all three turns are common",
    ),
    (
        "one-value",
        20,
        |sketch| paint(sketch, one_value),
        "one region that fills the board, or all of it but a cell",
    ),
    (
        "few-values",
        120,
        |sketch| paint(sketch, few_values),
        "two or three values, in ragged regions",
    ),
    ("snake", 20, |sketch| paint(sketch, snake), "one region that winds to and fro"),
    ("spiral", 20, |sketch| paint(sketch, spiral), "one region that winds inward"),
    ("rings", 20, |sketch| paint(sketch, rings), "regions inside one another"),
    (
        "chequerboard",
        20,
        |sketch| paint(sketch, chequerboard),
        "equal squares that touch only at their corners",
    ),
    ("strip", 30, strip, "2 by 20 and 20 by 2"),
    ("one-move", 10, |sketch| with_moves(sketch, 1), "K = 1"),
    ("most-moves", 10, most_moves, "K = 1000, often on the largest board"),
    ("wander", 80, wander, "values that lead the die to new cells, so that it repeats late"),
];

fn paint(sketch: &mut Sketch, paint: Paint) {
    let sides = (sketch.size("N"), sketch.size("M"));
    paint_on(sketch, sides, paint);
}

/// Mostly short walks: a long one soon goes round in circles, and costs more to run.
fn paint_on(sketch: &mut Sketch, sides: Sides, paint: Paint) {
    let board = paint(sides, sketch.rng);
    sketch.table("board", board);
    if sketch.size("K") > 80 && sketch.rng.random_ratio(7, 8) {
        let moves = sketch.scale.size(sketch.rng, 1..=80);
        sketch.set("K", moves as i64);
    }
}

fn any_board(sides: Sides, rng: &mut Rng) -> Grid<i64> {
    pick::<Paint>(rng, &[low_values, few_values, one_value, leading_on])(sides, rng)
}

fn strip(sketch: &mut Sketch) {
    let (short, long) = sketch.limits("N").into_inner();
    let (rows, columns) = if sketch.rng.random() { (short, long) } else { (long, short) };
    paint_on(sketch, (rows as usize, columns as usize), any_board);
}

fn with_moves(sketch: &mut Sketch, moves: i64) {
    paint(sketch, any_board);
    sketch.set("K", moves);
}

fn most_moves(sketch: &mut Sketch) {
    let (side, moves) = (*sketch.limits("N").end() as usize, *sketch.limits("K").end());
    let sides =
        if sketch.rng.random() { (side, side) } else { (sketch.size("N"), sketch.size("M")) };
    paint_on(sketch, sides, any_board);
    sketch.set("K", moves);
}

fn wander(sketch: &mut Sketch) {
    paint(sketch, leading_on);
    sketch.size("K");
}

/// Two different values.
fn pair(rng: &mut Rng) -> [i64; 2] {
    let first = rng.random_range(1..=9);
    [first, (first + rng.random_range(0..8)) % 9 + 1]
}

fn low_values((rows, columns): Sides, rng: &mut Rng) -> Grid<i64> {
    Grid::from_fn(rows, columns, |_| rng.random_range(1..=6))
}

fn one_value((rows, columns): Sides, rng: &mut Rng) -> Grid<i64> {
    let [value, other] = pair(rng);
    let mut board = Grid::from_fn(rows, columns, |_| value);
    if rng.random_ratio(1, 4) {
        let hole = board.random_cell(rng);
        board[hole] = other;
    }
    board
}

fn few_values((rows, columns): Sides, rng: &mut Rng) -> Grid<i64> {
    let [first, second] = pair(rng);
    let palette = [first, second, if rng.random() { first } else { rng.random_range(1..=9) }];
    Grid::from_fn(rows, columns, |_| *pick(rng, &palette))
}

fn two_tone((rows, columns): Sides, rng: &mut Rng, is_first: impl Fn(Cell) -> bool) -> Grid<i64> {
    let [first, second] = pair(rng);
    Grid::from_fn(rows, columns, |cell| if is_first(cell) { first } else { second })
}

fn snake((rows, columns): Sides, rng: &mut Rng) -> Grid<i64> {
    let board = two_tone((rows, columns), rng, |Cell { row, column }| {
        row % 2 == 0 || column == if row % 4 == 1 { columns - 1 } else { 0 }
    });
    if rng.random() { board.transposed() } else { board }
}

/// How many cells lie between this one and the nearest edge.
fn depth((rows, columns): Sides, Cell { row, column }: Cell) -> usize {
    row.min(column).min(rows - 1 - row).min(columns - 1 - column)
}

fn rings(sides: Sides, rng: &mut Rng) -> Grid<i64> {
    two_tone(sides, rng, |cell| depth(sides, cell).is_multiple_of(2))
}

/// Rings, each cut just under its north-west corner and joined to the next but one.
fn spiral(sides: Sides, rng: &mut Rng) -> Grid<i64> {
    two_tone(sides, rng, |cell| {
        let depth = depth(sides, cell);
        depth.is_multiple_of(2) != (cell == Cell { row: depth + 1, column: depth })
    })
}

fn chequerboard(sides: Sides, rng: &mut Rng) -> Grid<i64> {
    let square = *pick(rng, &[1, 1, 2, 3]);
    two_tone(sides, rng, |cell| (cell.row / square + cell.column / square).is_multiple_of(2))
}

/// Follows the die, and gives each new cell a value that sends it on to another new one.
fn leading_on(sides: Sides, rng: &mut Rng) -> Grid<i64> {
    let (mut board, run) = (low_values(sides, rng), Run::default());
    let (mut is_settled, mut pose) = (board.map(|_, _| false), Pose::START);
    for _ in 0..board.values().len() {
        let last = pose;
        rules::roll(&board, &mut pose, &run);
        let landed = pose;
        for tries_left in (0..5).rev() {
            pose = landed;
            rules::turn(&board, last, &mut pose, 0, &run);
            let leads_on =
                board.neighbour(pose.cell, pose.heading).is_some_and(|next| !is_settled[next]);
            if is_settled[pose.cell] || leads_on || tries_left == 0 {
                break;
            }
            board[pose.cell] = rng.random_range(1..=7);
        }
        is_settled[pose.cell] = true;
    }
    board
}
