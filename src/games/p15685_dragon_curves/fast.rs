//! Each row of points is a bit mask. A curve has turned, by its step i, once for each bit of the
//! Gray code of i, so no list of steps is kept.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let mut rows = [0u128; 101];
    for _ in 0..scan.size() {
        let [mut x, mut y, way, generation] = [(); 4].map(|()| scan.size());
        rows[y] |= 1 << x;
        for step in 0..1u32 << generation {
            match (way + (step ^ step >> 1).count_ones() as usize) % 4 {
                0 => x += 1,
                1 => y -= 1,
                2 => x -= 1,
                _ => y += 1,
            }
            rows[y] |= 1 << x;
        }
    }
    let upright_sides = rows.windows(2).map(|pair| pair[0] & pair[1]);
    format!("{}\n", upright_sides.map(|sides| (sides & sides >> 1).count_ones()).sum::<u32>())
}
