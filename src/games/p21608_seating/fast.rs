//! Each seat keeps a merit, which is updated as its neighbours fill.
//!
//! A seat is `22 * row + column`, in a room with a border. Seat 0 stands for "not seated yet".

use crate::games::kit::scan::Scanner;

const WIDTH: usize = 22;
const TAKEN: i16 = -100;
/// A liked neighbour outweighs four free ones, which add 1 each.
const LIKED: i16 = 5;

fn around(seat: usize) -> [usize; 4] {
    [seat - WIDTH, seat - 1, seat + 1, seat + WIDTH]
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let side = scan.size();
    let mut merits = vec![TAKEN; WIDTH * (side + 2)];
    let inner = |line: usize| i16::from(line > 1) + i16::from(line < side);
    for row in 1..=side {
        (1..=side).for_each(|column| merits[WIDTH * row + column] = inner(row) + inner(column));
    }
    let lines = (0..side * side).map(|_| [(); 5].map(|()| scan.size())).collect::<Vec<_>>();
    let mut seats = vec![0; side * side + 1];
    for [student, likes @ ..] in &lines {
        let friends = likes.map(|liked| seats[liked]);
        let near = || friends.iter().copied().filter(|&seat| seat > 0).flat_map(around);
        near().for_each(|seat| merits[seat] += LIKED);
        let most = merits.iter().copied().max().unwrap();
        let best = merits.iter().position(|&merit| merit == most).unwrap();
        near().for_each(|seat| merits[seat] -= LIKED);
        around(best).iter().for_each(|&seat| merits[seat] -= 1);
        (merits[best], seats[*student]) = (TAKEN, best);
    }
    let score = |[student, likes @ ..]: &[usize; 5]| {
        let is_near =
            |&&liked: &&usize| matches!(seats[liked].abs_diff(seats[*student]), 1 | WIDTH);
        [0, 1, 10, 100, 1000][likes.iter().filter(is_near).count()]
    };
    format!("{}\n", lines.iter().map(score).sum::<u32>())
}
