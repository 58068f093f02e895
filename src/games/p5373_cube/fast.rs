//! No cube is kept. Each sticker of the top is a point in space, which is followed back through
//! the moves to the face that it started on. x points right, y back and z up.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let mut output = String::new();
    for _ in 0..scan.size() {
        let moves: Vec<_> = (0..scan.size()).map(|_| scan.word()).collect();
        // A sticker is 2 from the centre along its face's axis, and at most 1 along the others.
        let mut points: [[i8; 3]; 9] =
            std::array::from_fn(|at| [at as i8 % 3 - 1, 1 - at as i8 / 3, 2]);
        for word in moves.iter().rev() {
            let (axis, side) = match word[0] {
                b'R' => (0, 1),
                b'L' => (0, -1),
                b'B' => (1, 1),
                b'F' => (1, -1),
                b'U' => (2, 1),
                _ => (2, -1),
            };
            let (a, b, sign) =
                ((axis + 1) % 3, (axis + 2) % 3, if word[1] == b'+' { side } else { -side });
            for point in points.iter_mut().filter(|point| point[axis] * side > 0) {
                (point[a], point[b]) = (-sign * point[b], sign * point[a]);
            }
        }
        for row in points.chunks(3) {
            output.extend(row.iter().map(|point| match point {
                [2, _, _] => 'b',
                [-2, _, _] => 'g',
                [_, 2, _] => 'o',
                [_, -2, _] => 'r',
                [_, _, 2] => 'w',
                _ => 'y',
            }));
            output.push('\n');
        }
    }
    output
}
