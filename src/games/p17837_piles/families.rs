//! Families of random games.

use super::state::{Colour, Piece, Setup};
use super::{long_games, naive};
use crate::games::kit::*;

pub const fn all<const ONLY_BOTTOM: bool>() -> [OwnFamily; 11] {
    [
        (
            "open",
            60,
            |sketch| open(sketch).write(&mut sketch.draft),
            "white boards with little or no red and blue",
        ),
        (
            "red",
            120,
            |sketch| red(sketch).write(&mut sketch.draft),
            "mostly red boards, where piles keep turning over",
        ),
        (
            "maze",
            60,
            |sketch| maze(sketch).write(&mut sketch.draft),
            "a winding passage through blue",
        ),
        (
            "corridors",
            120,
            |sketch| corridors(sketch).write(&mut sketch.draft),
            "pieces that share a few lanes between blue walls",
        ),
        (
            "crowded",
            200,
            |sketch| crowded(sketch).write(&mut sketch.draft),
            "many pieces on a small board",
        ),
        (
            "huddle",
            200,
            |sketch| huddle(sketch).write(&mut sketch.draft),
            "pieces close together, anywhere on any board",
        ),
        (
            "blue-start",
            200,
            |sketch| blue_start(sketch).write(&mut sketch.draft),
            "pieces that start on blue, some of them walled in",
        ),
        (
            "pockets",
            200,
            |sketch| pockets(sketch, ONLY_BOTTOM).write(&mut sketch.draft),
            "carried pieces that are blocked on both sides",
        ),
        (
            "facing-wall",
            60,
            |sketch| facing_wall(sketch).write(&mut sketch.draft),
            "pieces that start facing blue or the edge",
        ),
        (
            "last-turn",
            1,
            long_games::last_turn::<ONLY_BOTTOM>,
            "games that end on turn 999 or 1000",
        ),
        (
            "overtime",
            1,
            long_games::overtime::<ONLY_BOTTOM>,
            "games that would end on turn 1001 or just after",
        ),
    ]
}

/// A board with about `red` and `blue` sixteenths of those colours.
fn board(rng: &mut Rng, side: usize, red: u8, blue: u8) -> Grid<Colour> {
    let mut bits = 0u64;
    Grid::from_fn(side, side, |cell| {
        if cell.column == 0 {
            bits = rng.random();
        }
        match (bits >> (4 * cell.column)) as u8 % 16 {
            roll if roll < blue => Colour::Blue,
            roll if roll < blue + red => Colour::Red,
            _ => Colour::White,
        }
    })
}

fn mixed_board(rng: &mut Rng, side: usize) -> Grid<Colour> {
    let (red, blue) = (rng.random_range(2..=9), rng.random_range(0..=5));
    board(rng, side, red, blue)
}

/// Places pieces where `propose` says, or anywhere if it keeps naming cells that are taken.
fn place(
    board: Grid<Colour>,
    count: usize,
    rng: &mut Rng,
    propose: impl Fn(&Grid<Colour>, &mut Rng) -> Option<Piece>,
) -> Setup {
    let mut pieces = Vec::<Piece>::with_capacity(count);
    let mut tries = 0;
    while pieces.len() < count {
        tries += 1;
        let piece = if tries <= 8 * count { propose(&board, rng) } else { anywhere(&board, rng) };
        pieces.extend(piece.filter(|piece| pieces.iter().all(|other| other.cell != piece.cell)));
    }
    Setup { only_bottom_moves: false, board, pieces }
}

fn anywhere(board: &Grid<Colour>, rng: &mut Rng) -> Option<Piece> {
    Some(Piece { cell: board.random_cell(rng), facing: Direction::random(rng) })
}

fn sizes<'a>(sketch: &'a mut Sketch) -> (usize, usize, &'a mut Rng) {
    (sketch.size("N"), sketch.size("K"), sketch.rng)
}

fn open(sketch: &mut Sketch) -> Setup {
    let (side, count, rng) = sizes(sketch);
    let (red, blue) = (rng.random_range(0..=2), rng.random_range(0..=1));
    place(board(rng, side, red, blue), count, rng, anywhere)
}

fn red(sketch: &mut Sketch) -> Setup {
    let (side, count, rng) = sizes(sketch);
    let (red, blue) = (rng.random_range(10..=16), rng.random_range(0..=2));
    place(board(rng, side, red, blue), count, rng, anywhere)
}

fn maze(sketch: &mut Sketch) -> Setup {
    let (side, count, rng) = sizes(sketch);
    let floor = board(rng, side, 6, 0);
    let mut board = floor.map(|_, _| Colour::Blue);
    let mut cell = board.random_cell(rng);
    for _ in 0..2 * side {
        let direction = Direction::random(rng);
        for _ in 0..rng.random_range(1..=3) {
            board[cell] = floor[cell];
            cell = board.neighbour(cell, direction).unwrap_or(cell);
        }
    }
    place(board, count, rng, |board, rng| {
        anywhere(board, rng).filter(|piece| board[piece.cell] != Colour::Blue)
    })
}

fn corridors(sketch: &mut Sketch) -> Setup {
    let (side, count, rng) = sizes(sketch);
    let floor = board(rng, side, 6, 0);
    let (crossing, other) = (floor.random_cell(rng), floor.random_cell(rng));
    let is_lane = |cell: Cell| {
        cell.row == crossing.row || cell.row == other.row || cell.column == crossing.column
    };
    let board = floor.map(|cell, colour| if is_lane(cell) { colour } else { Colour::Blue });
    let setup = place(board, count, rng, |board, rng| {
        let Piece { mut cell, facing } = anywhere(board, rng)?;
        match facing.is_vertical() != rng.random_ratio(1, 6) {
            true => cell.column = crossing.column,
            false => cell.row = crossing.row,
        }
        Some(Piece { cell, facing })
    });
    setup.reoriented(rng)
}

fn crowded(sketch: &mut Sketch) -> Setup {
    let least = *sketch.limits("N").start() as usize;
    let side = sketch.scale.size(sketch.rng, least..=least + 1);
    let count = sketch.size("K").max(sketch.size("K"));
    place(mixed_board(sketch.rng, side), count, sketch.rng, anywhere)
}

fn huddle(sketch: &mut Sketch) -> Setup {
    let (side, count, rng) = sizes(sketch);
    let width = if count < 7 { 3 } else { 4 };
    let [top, left] = [(); 2].map(|()| Scale::FULL.size(rng, 0..=side - width));
    place(mixed_board(rng, side), count, rng, |_, rng| {
        let cell =
            Cell { row: top + rng.random_range(..width), column: left + rng.random_range(..width) };
        Some(Piece { cell, facing: Direction::random(rng) })
    })
}

fn close_together(sketch: &mut Sketch) -> Setup {
    if sketch.rng.random() { huddle(sketch) } else { crowded(sketch) }
}

fn wall_in(board: &mut Grid<Colour>, piece: Piece) {
    for direction in [piece.facing, piece.facing.reversed()] {
        if let Some(wall) = board.neighbour(piece.cell, direction) {
            board[wall] = Colour::Blue;
        }
    }
}

fn blue_start(sketch: &mut Sketch) -> Setup {
    let mut setup = close_together(sketch);
    for _ in 0..sketch.rng.random_range(1..=3) {
        let piece = *pick(sketch.rng, &setup.pieces);
        setup.board[piece.cell] = Colour::Blue;
        // Walled in, the piece stays on its blue cell for others to bounce off.
        if sketch.rng.random() {
            wall_in(&mut setup.board, piece);
        }
    }
    setup
}

/// A blocked piece can be carried off only if it lies on another, so the walls go where the
/// game's first turns put one that does.
fn pockets(sketch: &mut Sketch, only_bottom_moves: bool) -> Setup {
    let mut setup = Setup { only_bottom_moves, ..close_together(sketch) };
    let mut riders = Vec::new();
    naive::play(&setup, 6, |made, state| {
        let facing_across = |rider: &Piece| rider.facing.is_vertical() != made.faced.is_vertical();
        let load = &state.pile(state.pieces[made.piece].cell)[1..];
        riders.extend(
            load.iter().map(|&rider| state.pieces[usize::from(rider)]).filter(facing_across),
        );
    });
    if !riders.is_empty() {
        wall_in(&mut setup.board, *pick(sketch.rng, &riders));
    }
    setup
}

fn facing_wall(sketch: &mut Sketch) -> Setup {
    let (side, count, rng) = sizes(sketch);
    place(mixed_board(rng, side), count, rng, |board, rng| {
        let Piece { cell, facing } = anywhere(board, rng)?;
        let open = board.ray(cell, facing).take_while(|&next| board[next] != Colour::Blue);
        Some(Piece { cell: open.last().unwrap_or(cell), facing })
    })
}
