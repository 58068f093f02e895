//! Each fish knows its square, and each square its fish, so the state is a few bytes to copy.
//!
//! A square is `5 * row + column + 6`, on a board with a border of `BARRED`.

use crate::games::kit::scan::Scanner;

const STRIDES: [i8; 8] = [-5, -6, -1, 4, 5, 6, 1, -4];
const CORNER: u8 = 6;
const BARRED: u8 = u8::MAX;

/// Fish 0 stands for every empty square, and an eaten fish is on square 0.
#[derive(Clone, Copy)]
struct State {
    fish_on: [u8; 32],
    squares: [u8; 17],
    ways: [u8; 17],
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let mut state = State { fish_on: [BARRED; 32], squares: [0; 17], ways: [0; 17] };
    for index in 0..16 {
        let (square, fish) = (CORNER + index + index / 4, scan.size());
        state.fish_on[usize::from(square)] = fish as u8;
        state.squares[fish] = square;
        state.ways[fish] = scan.size() as u8 - 1;
    }
    format!("{}\n", feast(state, CORNER))
}

fn ahead(square: u8, way: u8) -> u8 {
    square.wrapping_add_signed(STRIDES[usize::from(way)])
}

fn feast(mut state: State, shark: u8) -> usize {
    let State { fish_on, squares, ways } = &mut state;
    let meal = usize::from(std::mem::replace(&mut fish_on[usize::from(shark)], BARRED));
    squares[meal] = 0;
    for fish in 1..=16 {
        let from = squares[fish];
        if from != 0 {
            // Even a corner has three neighbours, so this ends.
            while fish_on[usize::from(ahead(from, ways[fish]))] == BARRED {
                ways[fish] = (ways[fish] + 1) % 8;
            }
            let to = ahead(from, ways[fish]);
            squares[usize::from(fish_on[usize::from(to)])] = from;
            squares[fish] = to;
            fish_on.swap(from.into(), to.into());
        }
    }
    fish_on[usize::from(shark)] = 0;
    let (mut best, mut square) = (0, shark);
    loop {
        square = ahead(square, state.ways[meal]);
        match state.fish_on[usize::from(square)] {
            BARRED => return meal + best,
            0 => {}
            _ => best = best.max(feast(state, square)),
        }
    }
}
