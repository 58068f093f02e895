//! One fixed array, rewritten in place along either stride, with pairs packed into sort keys.

use crate::games::kit::scan::Scanner;

const SIDE: usize = 100;

pub fn solve(text: &str) -> String {
    solve_within(text, 100)
}

pub fn solve_within(text: &str, seconds: i64) -> String {
    let mut scan = Scanner::new(text);
    let [row, column, wanted] = [(); 3].map(|()| scan.size());
    let mut cells = [0u8; SIDE * SIDE];
    (0..9).for_each(|at| cells[at / 3 * SIDE + at % 3] = scan.size() as u8);
    let (mut sides, mut counts, mut keys) = ([3, 3], [0u8; 256], Vec::new());
    for second in 0..=seconds {
        if usize::from(cells[(row - 1) * SIDE + column - 1]) == wanted {
            return format!("{second}\n");
        }
        let (axis, across, along) = if sides[0] >= sides[1] { (1, SIDE, 1) } else { (0, 1, SIDE) };
        let length = std::mem::take(&mut sides[axis]);
        for start in (0..sides[1 - axis]).map(|line| line * across) {
            keys.clear();
            for place in 0..length {
                let number = std::mem::take(&mut cells[start + place * along]);
                counts[usize::from(number)] += u8::from(number != 0);
                if counts[usize::from(number)] == 1 {
                    keys.push(u16::from(number));
                }
            }
            for key in &mut keys {
                *key |= u16::from(std::mem::take(&mut counts[usize::from(*key)])) << 8;
            }
            keys.sort_unstable();
            keys.truncate(SIDE / 2);
            for (place, entry) in keys.iter().flat_map(|key| key.to_le_bytes()).enumerate() {
                cells[start + place * along] = entry;
            }
            sides[axis] = sides[axis].max(2 * keys.len());
        }
    }
    "-1\n".into()
}
