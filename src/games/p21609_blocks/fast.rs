//! The board never turns: the direction in which it is read does.
//!
//! A square is `22 * row + column`, on a board with a black border.

use crate::games::kit::scan::Scanner;

const WIDTH: usize = 22;
const EMPTY: i8 = -2;
const BLACK: i8 = -1;

type Board = [i8; WIDTH * WIDTH];

/// The squares as they are seen after so many quarter turns, row by row.
fn view(side: usize, turns: usize) -> Vec<usize> {
    let square = |index: usize| {
        let seen = (index / side + 1, index % side + 1);
        let (row, column) = (0..turns).fold(seen, |(row, column), _| (column, side + 1 - row));
        WIDTH * row + column
    };
    (0..side * side).map(square).collect()
}

fn settle(board: &mut Board, view: &[usize], side: usize) {
    for column in 0..side {
        let mut floor = side;
        for row in (0..side).rev() {
            match board[view[side * row + column]] {
                EMPTY => {}
                BLACK => floor = row,
                _ => {
                    floor -= 1;
                    board.swap(view[side * row + column], view[side * floor + column]);
                }
            }
        }
    }
}

fn best_group(board: &Board, view: &[usize]) -> Vec<usize> {
    // A bit for each colour whose groups have been through the square.
    let mut seen = [0u8; WIDTH * WIDTH];
    let (mut best, mut record, mut group) = (Vec::new(), (2, 0), Vec::new());
    for &anchor in view {
        let colour = board[anchor];
        if colour <= 0 || seen[anchor] != 0 {
            continue;
        }
        let (bit, mut done, mut rainbows) = (1 << colour, 0, 0);
        seen[anchor] = bit;
        group.clear();
        group.push(anchor);
        while let Some(&square) = group.get(done) {
            done += 1;
            rainbows += usize::from(board[square] == 0);
            for next in [square - WIDTH, square - 1, square + 1, square + WIDTH] {
                if (board[next] == colour || board[next] == 0) && seen[next] & bit == 0 {
                    seen[next] |= bit;
                    group.push(next);
                }
            }
        }
        if (done, rainbows) >= record {
            record = (done, rainbows);
            std::mem::swap(&mut best, &mut group);
        }
    }
    best
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [side, _colours] = [(); 2].map(|()| scan.size());
    let views = [0, 1, 2, 3].map(|turns| view(side, turns));
    let (mut board, mut score) = ([BLACK; WIDTH * WIDTH], 0);
    views[0].iter().for_each(|&square| board[square] = scan.number() as i8);
    for turns in 0.. {
        let group = best_group(&board, &views[turns % 4]);
        if group.is_empty() {
            break;
        }
        score += group.len().pow(2);
        group.into_iter().for_each(|square| board[square] = EMPTY);
        settle(&mut board, &views[turns % 4], side);
        settle(&mut board, &views[(turns + 1) % 4], side);
    }
    format!("{score}\n")
}
