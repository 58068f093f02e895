//! Families of random boards, and small changes to one.

use rand::RngExt;

use super::input::{Input, MOVES, SIDE, VALUES};
use super::naive::{self, Move};
use crate::games::grid::{Cell, Direction, Grid};
use crate::model::{Family, Test};
use crate::random::{self, Rng, Scale};

type Paint = fn((usize, usize), &mut Rng) -> Grid<u8>;

pub fn families() -> Vec<Family> {
    let family = |name, weight, draw: fn(Scale, &mut Rng) -> Input, about| Family {
        name,
        about,
        weight,
        draw: Box::new(move |scale, rng| Ok(Test::new(draw(scale, rng)))),
    };
    let painted = |name, weight, paint: Paint, about| Family {
        name,
        about,
        weight,
        draw: Box::new(move |scale, rng| {
            let board = paint(sides(scale, rng), rng);
            Ok(Test::new(legal(board, moves(scale, rng))))
        }),
    };
    vec![
        family("uniform", 4, uniform, "every size and value equally likely"),
        painted("low-values", 12, low_values, "values 1 to 6, so that all three turns are common"),
        painted(
            "one-value",
            2,
            one_value,
            "one region that fills the board, or all of it but a cell",
        ),
        painted("few-values", 12, few_values, "two or three values, in ragged regions"),
        painted("snake", 2, snake, "one region that winds to and fro"),
        painted("spiral", 2, spiral, "one region that winds inward"),
        painted("rings", 2, rings, "regions inside one another"),
        painted("chequerboard", 2, chequerboard, "equal squares that touch only at their corners"),
        family("strip", 3, strip, "2 by 20 and 20 by 2"),
        family("one-move", 1, one_move, "K = 1"),
        family("most-moves", 1, most_moves, "K = 1000, often on the largest board"),
        family(
            "wander",
            8,
            wander,
            "values that lead the die to new cells, so that it repeats late",
        ),
    ]
}

fn legal(board: Grid<u8>, moves: usize) -> Input {
    Input::new(board, moves).expect("sizes and values are drawn within limits")
}

fn value(rng: &mut Rng) -> u8 {
    rng.random_range(VALUES) as u8
}

/// Two different values.
fn pair(rng: &mut Rng) -> [u8; 2] {
    let first = value(rng);
    [first, (first + rng.random_range(0..8)) % 9 + 1]
}

fn sides(scale: Scale, rng: &mut Rng) -> (usize, usize) {
    (scale.size(rng, SIDE), scale.size(rng, SIDE))
}

/// Mostly short walks: a long one soon goes round in circles, and costs more to run.
fn moves(scale: Scale, rng: &mut Rng) -> usize {
    let most = if rng.random_ratio(1, 8) { *MOVES.end() } else { 80 };
    scale.size(rng, 1..=most)
}

fn uniform(_: Scale, rng: &mut Rng) -> Input {
    let (rows, columns) = (rng.random_range(SIDE), rng.random_range(SIDE));
    legal(Grid::from_fn(rows, columns, |_| value(rng)), rng.random_range(MOVES))
}

fn low_values((rows, columns): (usize, usize), rng: &mut Rng) -> Grid<u8> {
    Grid::from_fn(rows, columns, |_| rng.random_range(1..=6))
}

fn one_value((rows, columns): (usize, usize), rng: &mut Rng) -> Grid<u8> {
    let [value, other] = pair(rng);
    let mut board = Grid::from_fn(rows, columns, |_| value);
    if rng.random_ratio(1, 4) {
        let hole = board.random_cell(rng);
        board[hole] = other;
    }
    board
}

fn few_values((rows, columns): (usize, usize), rng: &mut Rng) -> Grid<u8> {
    let [first, second] = pair(rng);
    let palette = [first, second, if rng.random() { first } else { value(rng) }];
    Grid::from_fn(rows, columns, |_| *random::pick(rng, &palette))
}

fn two_tone(
    (rows, columns): (usize, usize),
    rng: &mut Rng,
    is_first: impl Fn(Cell) -> bool,
) -> Grid<u8> {
    let [first, second] = pair(rng);
    Grid::from_fn(rows, columns, |cell| if is_first(cell) { first } else { second })
}

fn snake((rows, columns): (usize, usize), rng: &mut Rng) -> Grid<u8> {
    let board = two_tone((rows, columns), rng, |Cell { row, column }| {
        row % 2 == 0 || column == if row % 4 == 1 { columns - 1 } else { 0 }
    });
    if rng.random() { board.transposed() } else { board }
}

/// How many cells lie between this one and the nearest edge.
fn depth((rows, columns): (usize, usize), Cell { row, column }: Cell) -> usize {
    row.min(column).min(rows - 1 - row).min(columns - 1 - column)
}

fn rings(sides: (usize, usize), rng: &mut Rng) -> Grid<u8> {
    two_tone(sides, rng, |cell| depth(sides, cell).is_multiple_of(2))
}

/// Rings, each cut just under its north-west corner and joined to the next but one.
fn spiral(sides: (usize, usize), rng: &mut Rng) -> Grid<u8> {
    two_tone(sides, rng, |cell| {
        let depth = depth(sides, cell);
        depth.is_multiple_of(2) != (cell == Cell { row: depth + 1, column: depth })
    })
}

fn chequerboard(sides: (usize, usize), rng: &mut Rng) -> Grid<u8> {
    let square = *random::pick(rng, &[1, 1, 2, 3]);
    two_tone(sides, rng, |cell| (cell.row / square + cell.column / square).is_multiple_of(2))
}

fn any_board(sides: (usize, usize), rng: &mut Rng) -> Grid<u8> {
    random::pick::<Paint>(rng, &[low_values, few_values, one_value, leading_on])(sides, rng)
}

fn strip(scale: Scale, rng: &mut Rng) -> Input {
    let (short, long) = SIDE.into_inner();
    let sides = if rng.random() { (short, long) } else { (long, short) };
    legal(any_board(sides, rng), moves(scale, rng))
}

fn one_move(scale: Scale, rng: &mut Rng) -> Input {
    legal(any_board(sides(scale, rng), rng), 1)
}

fn most_moves(scale: Scale, rng: &mut Rng) -> Input {
    let sides = if rng.random() { (*SIDE.end(), *SIDE.end()) } else { sides(scale, rng) };
    legal(any_board(sides, rng), *MOVES.end())
}

fn wander(scale: Scale, rng: &mut Rng) -> Input {
    legal(leading_on(sides(scale, rng), rng), scale.size(rng, MOVES))
}

/// Follows the die, and gives each new cell a value that sends it on to another new one.
fn leading_on(sides: (usize, usize), rng: &mut Rng) -> Grid<u8> {
    let mut board = low_values(sides, rng);
    let mut is_settled = board.map(|_, _| false);
    let mut last = Move::START;
    for _ in 0..board.values().len() {
        let mut made = naive::step(&board, &last);
        for _ in 0..4 {
            let leads_on =
                board.neighbour(made.cell, made.heading).is_some_and(|next| !is_settled[next]);
            if is_settled[made.cell] || leads_on {
                break;
            }
            board[made.cell] = rng.random_range(1..=7);
            made = naive::step(&board, &last);
        }
        is_settled[made.cell] = true;
        last = made;
    }
    board
}

pub fn mutate(input: &Input, rng: &mut Rng) -> Option<Input> {
    let (mut board, mut moves) = (input.board().clone(), input.moves());
    let cell = board.random_cell(rng);
    match rng.random_range(0..16) {
        0..4 => {
            let reach = 1 << rng.random_range(0..10);
            moves = (moves + rng.random_range(0..=2 * reach)).checked_sub(reach)?.min(*MOVES.end());
        }
        4 => {
            let rows = board.rows() + rng.random_range(0..=2usize) - 1;
            let columns = board.columns() + rng.random_range(0..=2usize) - 1;
            let old = input.board();
            board =
                Grid::from_fn(rows, columns, |at| old[if old.contains(at) { at } else { cell }]);
        }
        5 => {
            let (old, new) = (board[cell], value(rng));
            board = board.map(|_, value| if value == old { new } else { value });
        }
        6..10 => board[cell] = board[board.neighbour(cell, Direction::random(rng))?],
        _ => board[cell] = value(rng),
    }
    Input::new(board, moves)
}
