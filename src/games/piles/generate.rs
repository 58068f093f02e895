//! Families of random games, and small changes to a game.

use rand::RngExt;

use super::input::{Colour, Input, PIECES, Piece, Rule, SIDE, Setup, occupant};
use super::{long_games, naive};
use crate::games::grid::{Cell, Cut, Direction, Grid};
use crate::model::{Family, Test};
use crate::random::{self, Rng, Scale};

pub fn families(rule: Rule) -> Vec<Family> {
    let family = |name, weight, draw: fn(Rule, Scale, &mut Rng) -> Input, about| Family {
        name,
        about,
        weight,
        draw: Box::new(move |scale, rng| Ok(Test::new(draw(rule, scale, rng)))),
    };
    vec![
        family("uniform", 40, uniform, "every size, colour, position and direction equally likely"),
        family("open", 60, open, "white boards with little or no red and blue"),
        family("red", 120, red, "mostly red boards, where piles keep turning over"),
        family("maze", 60, maze, "a winding passage through blue"),
        family("corridors", 120, corridors, "pieces that share a few lanes between blue walls"),
        family("crowded", 200, crowded, "many pieces on a small board"),
        family("huddle", 200, huddle, "pieces close together, anywhere on any board"),
        family("blue-start", 200, blue_start, "pieces that start on blue, some of them walled in"),
        family("pockets", 200, pockets, "carried pieces that are blocked on both sides"),
        family("facing-wall", 60, facing_wall, "pieces that start facing blue or the edge"),
        family("last-turn", 1, long_games::last_turn, "games that end on turn 999 or 1000"),
        family(
            "overtime",
            1,
            long_games::overtime,
            "games that would end on turn 1001 or just after",
        ),
    ]
}

/// A board with about `red` and `blue` sixteenths of those colours.
pub fn board(rng: &mut Rng, side: usize, red: u8, blue: u8) -> Grid<Colour> {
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
    rule: Rule,
    board: Grid<Colour>,
    count: usize,
    rng: &mut Rng,
    propose: impl Fn(&Grid<Colour>, &mut Rng) -> Option<Piece>,
) -> Input {
    let mut pieces = Vec::with_capacity(count);
    let mut tries = 0;
    while pieces.len() < count {
        tries += 1;
        let piece = if tries <= 8 * count { propose(&board, rng) } else { anywhere(&board, rng) };
        pieces.extend(piece.filter(|piece| occupant(&pieces, piece.cell).is_none()));
    }
    Input::new(Setup { rule, board, pieces })
        .expect("sizes are within limits and cells are distinct")
}

pub fn scatter(rule: Rule, board: Grid<Colour>, count: usize, rng: &mut Rng) -> Input {
    place(rule, board, count, rng, anywhere)
}

fn anywhere(board: &Grid<Colour>, rng: &mut Rng) -> Option<Piece> {
    Some(Piece { cell: board.random_cell(rng), facing: Direction::random(rng) })
}

/// Proposes pieces within a square of this side, which is placed at random.
fn within_square(
    rng: &mut Rng,
    side: usize,
    width: usize,
) -> impl Fn(&Grid<Colour>, &mut Rng) -> Option<Piece> + use<> {
    let mut corner = || Scale::FULL.size(rng, 0..=side - width);
    let (top, left) = (corner(), corner());
    move |_, rng| {
        let cell =
            Cell { row: top + rng.random_range(..width), column: left + rng.random_range(..width) };
        Some(Piece { cell, facing: Direction::random(rng) })
    }
}

fn sizes(scale: Scale, rng: &mut Rng) -> (usize, usize) {
    (scale.size(rng, SIDE), scale.size(rng, PIECES))
}

fn uniform(rule: Rule, _: Scale, rng: &mut Rng) -> Input {
    let (side, count) = (rng.random_range(SIDE), rng.random_range(PIECES));
    let board = Grid::from_fn(side, side, |_| *random::pick(rng, &Colour::ALL));
    scatter(rule, board, count, rng)
}

fn open(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let (side, count) = sizes(scale, rng);
    let (red, blue) = (rng.random_range(0..=2), rng.random_range(0..=1));
    scatter(rule, board(rng, side, red, blue), count, rng)
}

fn red(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let (side, count) = sizes(scale, rng);
    let (red, blue) = (rng.random_range(10..=16), rng.random_range(0..=2));
    scatter(rule, board(rng, side, red, blue), count, rng)
}

fn maze(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let (side, count) = sizes(scale, rng);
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
    place(rule, board, count, rng, |board, rng| {
        anywhere(board, rng).filter(|piece| board[piece.cell] != Colour::Blue)
    })
}

fn corridors(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let (side, count) = sizes(scale, rng);
    let floor = board(rng, side, 6, 0);
    let (crossing, other) = (floor.random_cell(rng), floor.random_cell(rng));
    let in_row = |cell: Cell| cell.row == crossing.row || cell.row == other.row;
    let board = floor.map(|cell, colour| match in_row(cell) || cell.column == crossing.column {
        true => colour,
        false => Colour::Blue,
    });
    let input = place(rule, board, count, rng, |board, rng| {
        let Piece { mut cell, facing } = anywhere(board, rng)?;
        match facing.is_vertical() != rng.random_ratio(1, 6) {
            true => cell.column = crossing.column,
            false => cell.row = crossing.row,
        }
        Some(Piece { cell, facing })
    });
    reorient(&input, rng)
}

fn crowded(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let side = scale.size(rng, *SIDE.start()..=SIDE.start() + 1);
    let count = scale.size(rng, PIECES).max(scale.size(rng, PIECES));
    scatter(rule, mixed_board(rng, side), count, rng)
}

fn huddle(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let (side, count) = sizes(scale, rng);
    let propose = within_square(rng, side, if count < 7 { 3 } else { 4 });
    place(rule, mixed_board(rng, side), count, rng, propose)
}

fn close_together(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    if rng.random() { huddle(rule, scale, rng) } else { crowded(rule, scale, rng) }
}

fn wall_in(board: &mut Grid<Colour>, piece: Piece) {
    for direction in [piece.facing, piece.facing.reversed()] {
        if let Some(wall) = board.neighbour(piece.cell, direction) {
            board[wall] = Colour::Blue;
        }
    }
}

fn blue_start(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let mut setup = close_together(rule, scale, rng).draft();
    for _ in 0..rng.random_range(1..=3) {
        let piece = *random::pick(rng, &setup.pieces);
        setup.board[piece.cell] = Colour::Blue;
        // Walled in, the piece stays on its blue cell for others to bounce off.
        if rng.random() {
            wall_in(&mut setup.board, piece);
        }
    }
    Input::new(setup).expect("only colours changed")
}

/// A blocked piece can be carried off only if it lies on another, so the walls go where the
/// game's first turns put one that does.
fn pockets(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let input = close_together(rule, scale, rng);
    let mut riders = Vec::new();
    naive::play(&input, 6, |made, state| {
        let facing_across = |rider: &Piece| rider.facing.is_vertical() != made.faced.is_vertical();
        let load = &state.pile(state.pieces[made.piece].cell)[1..];
        riders.extend(
            load.iter().map(|&rider| state.pieces[usize::from(rider)]).filter(facing_across),
        );
    });
    let mut setup = input.draft();
    if !riders.is_empty() {
        wall_in(&mut setup.board, *random::pick(rng, &riders));
    }
    Input::new(setup).expect("only colours changed")
}

fn facing_wall(rule: Rule, scale: Scale, rng: &mut Rng) -> Input {
    let (side, count) = sizes(scale, rng);
    place(rule, mixed_board(rng, side), count, rng, |board, rng| {
        let mut piece = anywhere(board, rng)?;
        while let Some(next) =
            board.neighbour(piece.cell, piece.facing).filter(|&c| board[c] != Colour::Blue)
        {
            piece.cell = next;
        }
        Some(piece)
    })
}

/// The same game turned or mirrored at random, which keeps its answer.
pub fn reorient(input: &Input, rng: &mut Rng) -> Input {
    let (mut setup, last) = (input.draft(), input.board.rows() - 1);
    let upended = |cell: Cell| Cell { row: last - cell.row, ..cell };
    // Mirroring in a diagonal and then in the middle row is a quarter turn.
    for step in 0..rng.random_range(0..8) {
        if step % 2 == 0 {
            setup.board = setup.board.transposed();
        } else {
            setup.board = setup.board.map(|cell, _| setup.board[upended(cell)]);
        }
        for Piece { cell, facing } in &mut setup.pieces {
            (*cell, *facing) = match step % 2 {
                0 => (cell.transposed(), facing.transposed()),
                _ => (upended(*cell), facing.reversed_if(facing.is_vertical())),
            };
        }
    }
    Input::new(setup).expect("a symmetry keeps a game legal")
}

/// One change that keeps N and K.
pub fn tweak(input: &Input, rng: &mut Rng) -> Option<Input> {
    let mut setup = input.draft();
    let piece = rng.random_range(..setup.pieces.len());
    match rng.random_range(0..8) {
        0 => setup.pieces[piece].facing = Direction::random(rng),
        1 => setup.pieces[piece] = anywhere(&setup.board, rng)?,
        2 => {
            setup.pieces[piece].cell =
                setup.board.neighbour(setup.pieces[piece].cell, Direction::random(rng))?
        }
        3 => setup.pieces.swap(piece, rng.random_range(..input.pieces.len())),
        _ => {
            let cell = setup.board.random_cell(rng);
            setup.board[cell] =
                Colour::ALL[(setup.board[cell] as usize + rng.random_range(1..=2)) % 3];
        }
    }
    Input::new(setup)
}

pub fn mutate(input: &Input, rng: &mut Rng) -> Option<Input> {
    let (mut setup, side) = (input.draft(), input.board.rows());
    match rng.random_range(0..32) {
        0 => setup.pieces.push(anywhere(&setup.board, rng)?),
        1 => drop(setup.pieces.remove(rng.random_range(..input.pieces.len()))),
        2 => {
            setup.board =
                setup.board.without(&Cut { rows: side - 1..side, columns: side - 1..side })
        }
        3 => {
            let colour =
                |cell| if input.board.contains(cell) { input.board[cell] } else { Colour::Blue };
            setup.board = Grid::from_fn(side + 1, side + 1, colour);
        }
        _ => return tweak(input, rng),
    }
    Input::new(setup)
}
