//! Each marble slides as if it were alone, and steps back if it ends on the other's cell.
//! The positions seen are a bit set of blue cells for each red cell.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    solve_within(text, 10)
}

pub fn solve_within(text: &str, limit: i64) -> String {
    let mut scan = Scanner::new(text);
    let (rows, columns) = (scan.size(), scan.size());
    let cells: Vec<u8> = (0..rows).flat_map(|_| scan.word()).copied().collect();
    format!("{}\n", fewest_tilts(&cells, columns, limit).unwrap_or(-1))
}

pub fn fewest_tilts(cells: &[u8], columns: usize, limit: i64) -> Option<i64> {
    let find = |symbol| cells.iter().position(|&cell| cell == symbol).map(|at| at as isize);
    let (hole, mut level) = (find(b'O')?, vec![(find(b'R')?, find(b'B')?)]);
    let slide = |mut at: isize, stride: isize| {
        while at != hole && cells[(at + stride) as usize] != b'#' {
            at += stride;
        }
        at
    };
    let (mut seen, mut next) = ([0u128; 100], Vec::new());
    for tilts in 1..=limit {
        for (red, blue) in level.drain(..) {
            for stride in [1, -1, columns as isize, -(columns as isize)] {
                let (red, blue) = match (slide(red, stride), slide(blue, stride)) {
                    (_, end) if end == hole => continue,
                    (end, _) if end == hole => return Some(tilts),
                    ends if ends.0 != ends.1 => ends,
                    (end, _) if (red - blue) * stride > 0 => (end, end - stride),
                    (end, _) => (end - stride, end),
                };
                if (seen[red as usize] >> blue) & 1 == 0 {
                    seen[red as usize] |= 1 << blue;
                    next.push((red, blue));
                }
            }
        }
        std::mem::swap(&mut level, &mut next);
    }
    None
}
