//! The numbers stay on their faces, and only an orientation index moves.
//!
//! A square is `22 * row + column` on a board with a border of `OUTSIDE`.

use crate::games::kit::orientations::ORIENTATIONS;
use crate::games::kit::scan::Scanner;

const WIDTH: usize = 22;
const SQUARES: usize = 512;
const OUTSIDE: u8 = u8::MAX;
const STRIDES: [usize; 4] = [1, SQUARES - 1, SQUARES - WIDTH, WIDTH];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [rows, columns, row, column, count] = [(); 5].map(|()| scan.size());
    let mut values = [OUTSIDE; SQUARES];
    for row in 1..=rows {
        values[WIDTH * row + 1..][..columns].fill_with(|| scan.number() as u8);
    }
    let (mut square, mut lie, mut numbers) =
        (WIDTH * (row + 1) + column + 1, ORIENTATIONS[0], [0; 6]);
    let mut output = String::with_capacity(2 * count);
    for command in (0..count).map(|_| scan.size() - 1) {
        let next = (square + STRIDES[command]) % SQUARES;
        let value = values[next];
        if value != OUTSIDE {
            (square, lie) = (next, ORIENTATIONS[usize::from(lie.rolled[command])]);
            let bottom = &mut numbers[usize::from(lie.bottom())];
            (values[square], *bottom) = if value == 0 { (*bottom, *bottom) } else { (0, value) };
            output.extend([char::from(b'0' + numbers[usize::from(lie.top())]), '\n']);
        }
    }
    output
}
