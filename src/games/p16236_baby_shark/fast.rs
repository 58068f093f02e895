//! Rows are bit masks, and the search moves a whole wave at a time.

use crate::games::kit::scan::Scanner;

/// With an empty row above and below.
type Rows = [u32; 22];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let side = scan.size();
    // The cells with nothing larger than each size.
    let (mut up_to, mut shark) = ([Rows::default(); 7], (0, 0));
    for row in 1..=side {
        for bit in (0..side).map(|column| 1 << column) {
            let value = scan.size();
            if value == 9 {
                shark = (row, bit);
            }
            up_to[value % 9..].iter_mut().for_each(|rows| rows[row] |= bit);
        }
    }
    let (mut size, mut hunger, mut seconds) = (2, 2, 0);
    loop {
        let mut edible = up_to[(size - 1).min(6)];
        edible.iter_mut().zip(up_to[0]).for_each(|(row, water)| *row &= !water);
        let Some((distance, prey)) = nearest(shark, up_to[size.min(6)], &edible, side) else {
            return format!("{seconds}\n");
        };
        up_to.iter_mut().for_each(|rows| rows[prey.0] |= prey.1);
        (shark, seconds, hunger) = (prey, seconds + distance, hunger - 1);
        if hunger == 0 {
            size += 1;
            hunger = size;
        }
    }
}

fn nearest(
    (row, bit): (usize, u32),
    open: Rows,
    edible: &Rows,
    side: usize,
) -> Option<(u32, (usize, u32))> {
    let (mut reached, mut distance) = (Rows::default(), 0);
    reached[row] = bit;
    loop {
        let old = reached;
        distance += 1;
        for row in 1..=side {
            reached[row] |=
                (old[row - 1] | old[row + 1] | old[row] << 1 | old[row] >> 1) & open[row];
            let prey = reached[row] & edible[row];
            if prey != 0 {
                return Some((distance, (row, 1 << prey.trailing_zeros())));
            }
        }
        if reached == old {
            return None;
        }
    }
}
