//! A tetromino is three cells in line and a neighbour (I, L, T), or two dominoes side by side
//! (O, S). The board gets a margin of zeros: a piece that reaches into it is never the best.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (rows, columns) = (scan.size(), scan.size());
    let width = columns + 3;
    let mut cells = vec![0; width * (rows + 5)];
    for row in 1..=rows {
        cells[width * row + 1..][..columns].fill_with(|| scan.number() as i16);
    }
    let mut best = 0;
    for (along, across) in [(1, width), (width, 1)] {
        // Three lanes side by side, each seen from four steps along it.
        let [left, middle, right] = [0, 1, 2].map(|lane| {
            [0, 1, 2, 3].map(|step| &cells[lane * across + step * along..][..width * (rows + 1)])
        });
        for at in 0..width * (rows + 1) {
            let beside = |step: usize| left[step][at].max(right[step][at]);
            let domino = |lane: [&[i16]; 4], step: usize| lane[step][at] + lane[step + 1][at];
            let fourth = middle[3][at].max(beside(0)).max(beside(1)).max(beside(2));
            let second = domino(left, 0).max(domino(left, 1)).max(domino(right, 1));
            best = best.max(domino(middle, 0) + second.max(middle[2][at] + fourth));
        }
    }
    format!("{best}\n")
}
