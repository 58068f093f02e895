//! Nothing ages: a cell keeps the second until which it smells. The board has a margin that smells
//! for ever, of nobody.

use crate::games::kit::scan::Scanner;

const WIDTH: usize = 32;
const CELLS: usize = WIDTH * WIDTH;
const STRIDES: [usize; 4] = [CELLS - WIDTH, WIDTH, CELLS - 1, 1];

pub fn solve(text: &str) -> String {
    solve_within(text, 1000)
}

pub fn solve_within(text: &str, limit: i64) -> String {
    let mut scan = Scanner::new(text);
    let (side, count, lifetime) = (scan.size(), scan.size(), scan.number());
    let (mut until, mut owners) = ([i64::MAX; CELLS], [usize::MAX; CELLS]);
    let mut sharks = vec![(0, 0, 0); count];
    for cell in (1..=side).flat_map(|row| WIDTH * row + 1..=WIDTH * row + side) {
        until[cell] = 0;
        if let Some(shark) = scan.size().checked_sub(1) {
            (until[cell], owners[cell], sharks[shark]) = (lifetime, shark, (shark, cell, 0));
        }
    }
    sharks.iter_mut().for_each(|(_, _, facing)| *facing = scan.size() - 1);
    let orders: Vec<_> = (0..4 * count).map(|_| [(); 4].map(|()| scan.size() - 1)).collect();

    for second in 1..=limit {
        for (shark, cell, facing) in &mut sharks {
            let steps =
                orders[4 * *shark + *facing].map(|way| ((*cell + STRIDES[way]) % CELLS, way));
            let free = steps.iter().find(|step| until[step.0] < second);
            if let Some(&step) = free.or_else(|| steps.iter().find(|step| owners[step.0] == *shark))
            {
                (*cell, *facing) = step;
            }
        }
        sharks.retain(|&(shark, cell, _)| {
            let is_first = until[cell] != second + lifetime;
            if is_first {
                (until[cell], owners[cell]) = (second + lifetime, shark);
            }
            is_first
        });
        if sharks.len() == 1 {
            return format!("{second}\n");
        }
    }
    "-1\n".into()
}
