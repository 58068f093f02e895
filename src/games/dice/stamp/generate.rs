//! Families of random boards and commands, and small changes to them.

use rand::RngExt;

use super::input::{COMMANDS, Input, SIDE, Setup, VALUES};
use crate::games::grid::{Direction, Grid};
use crate::model::{Family, Test};
use crate::random::{Rng, Scale};

pub fn families() -> Vec<Family> {
    let family = |name, weight, draw: fn(Scale, &mut Rng) -> Setup, about| Family {
        name,
        about,
        weight,
        draw: Box::new(move |scale, rng| {
            Ok(Test::new(
                Input::new(draw(scale, rng)).expect("sizes and values are drawn within limits"),
            ))
        }),
    };
    vec![
        family("uniform", 2, uniform, "every size, value, position and command equally likely"),
        family("dense", 8, dense, "no zeros but the starting cell"),
        family("sparse", 4, sparse, "mostly zeros, so the die prints its numbers on the board"),
        family("strip", 3, strip, "one row or one column"),
        family("edges", 6, edges, "long runs of one command, which press against the edges"),
        family("no-skips", 2, no_skips, "commands that all stay on the board, often 1000 of them"),
        family("silent", 1, silent, "commands that are all skipped, so nothing is printed"),
    ]
}

/// A board on which about `zeros` eighths of the cells are 0, with random commands.
fn setup((rows, columns): (usize, usize), zeros: u32, count: usize, rng: &mut Rng) -> Setup {
    let board = Grid::from_fn(rows, columns, |_| {
        if rng.random_ratio(zeros, 8) { 0 } else { rng.random_range(1..=9) }
    });
    with_commands(board, count, rng)
}

fn with_commands(mut board: Grid<u8>, count: usize, rng: &mut Rng) -> Setup {
    let start = board.random_cell(rng);
    board[start] = 0;
    Setup { board, start, commands: (0..count).map(|_| Direction::random(rng)).collect() }
}

/// The smallest scale still leaves room for a number to reach the top.
fn sides(scale: Scale, rng: &mut Rng) -> (usize, usize) {
    let mut side = || scale.size(rng, SIDE).max(rng.random_range(1..=3));
    (side(), side())
}

fn count(scale: Scale, rng: &mut Rng) -> usize {
    let most = if rng.random_ratio(1, 8) { *COMMANDS.end() } else { 100 };
    scale.size(rng, 1..=most).max(rng.random_range(1..=8))
}

fn uniform(_: Scale, rng: &mut Rng) -> Setup {
    let (rows, columns) = (rng.random_range(SIDE), rng.random_range(SIDE));
    let board = Grid::from_fn(rows, columns, |_| rng.random_range(VALUES) as u8);
    with_commands(board, rng.random_range(COMMANDS), rng)
}

fn dense(scale: Scale, rng: &mut Rng) -> Setup {
    setup(sides(scale, rng), 0, count(scale, rng), rng)
}

fn sparse(scale: Scale, rng: &mut Rng) -> Setup {
    setup(sides(scale, rng), 6, count(scale, rng), rng)
}

fn strip(scale: Scale, rng: &mut Rng) -> Setup {
    let (rows, columns) = sides(scale, rng);
    setup(if rng.random() { (1, columns) } else { (rows, 1) }, 1, count(scale, rng), rng)
}

fn edges(scale: Scale, rng: &mut Rng) -> Setup {
    let mut setup = dense(scale, rng);
    let run = rng.random_range(1..=setup.board.rows().max(setup.board.columns()) + 1);
    setup.commands.chunks_mut(run).for_each(|commands| commands.fill(commands[0]));
    setup
}

fn no_skips(scale: Scale, rng: &mut Rng) -> Setup {
    let mut setup = setup(sides(scale, rng), 2, scale.size(rng, COMMANDS), rng);
    steer(&mut setup, true);
    setup
}

fn silent(scale: Scale, rng: &mut Rng) -> Setup {
    let mut setup = strip(scale, rng);
    steer(&mut setup, false);
    setup
}

/// Turns each command until it rolls, or until it is skipped, if any direction would do.
fn steer(setup: &mut Setup, rolls: bool) {
    let mut cell = setup.start;
    for command in &mut setup.commands {
        for _ in 0..3 {
            if setup.board.neighbour(cell, *command).is_some() != rolls {
                *command = command.clockwise();
            }
        }
        cell = setup.board.neighbour(cell, *command).unwrap_or(cell);
    }
}

pub fn mutate(input: &Input, rng: &mut Rng) -> Option<Input> {
    let mut setup = input.draft();
    let (cell, index) = (setup.board.random_cell(rng), rng.random_range(..setup.commands.len()));
    match rng.random_range(0..8) {
        0 => (setup.start, setup.board[cell]) = (cell, 0),
        1 => setup.commands.insert(index, Direction::random(rng)),
        2 => drop(setup.commands.remove(index)),
        3..6 => setup.commands[index] = Direction::random(rng),
        _ => setup.board[cell] = rng.random_range(VALUES) as u8,
    }
    Input::new(setup)
}
