//! Sets of squares are words of bits, and one rotation finds the way that a fish takes.
//!
//! A square is `6 * row + column`, on a board with a border.

use crate::games::kit::scan::Scanner;

const SQUARES: usize = 36;
const INSIDE: u64 = 0b011110_011110_011110_011110_000000;
const SWIMS: [isize; 8] = [-1, -7, -6, -5, 1, 7, 6, 5];
const STEPS: [isize; 4] = [-6, -1, 6, 1];

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(square)
    })
}

/// The best way to end a route: its fish, the squares that it enters and the last of them.
fn hunt(totals: &[u32; SQUARES], at: usize, entered: u64, steps: u32) -> (u32, u64, usize) {
    if steps == 0 {
        return (members(entered).map(|square| totals[square]).sum(), entered, at);
    }
    let nexts = STEPS.iter().map(|&step| at.wrapping_add_signed(step));
    let routes = nexts
        .filter(|next| INSIDE >> next & 1 == 1)
        .map(|next| hunt(totals, next, entered | 1 << next, steps - 1));
    routes.rev().max_by_key(|route| route.0).unwrap()
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [count, rounds] = [(); 2].map(|()| scan.size());
    let mut fish = [[0u32; 8]; SQUARES];
    for _ in 0..count {
        let [row, column, code] = [(); 3].map(|()| scan.size());
        fish[6 * row + column][code - 1] += 1;
    }
    let (mut shark, mut scents) = (6 * scan.size() + scan.size(), [0; 2]);
    for _ in 0..rounds {
        let free = INSIDE & !(scents[0] | scents[1] | 1 << shark);
        let mut moved = [[0; 8]; SQUARES];
        for square in members(INSIDE) {
            let nexts = SWIMS.map(|swim| square.wrapping_add_signed(swim));
            let open = nexts.iter().rfold(0, |bits, next| bits << 1 | (free >> next & 1) as u8);
            for (way, count) in fish[square].into_iter().enumerate() {
                let turns = open.rotate_left(7 - way as u32).leading_zeros() as usize;
                let way = (way + 8 - turns) % 8;
                moved[if open == 0 { square } else { nexts[way] }][way] += count;
            }
        }
        let totals = moved.map(|ways| ways.iter().sum());
        let (_, entered, end) = hunt(&totals, shark, 0, 3);
        let meals = members(entered).filter(|&square| totals[square] > 0);
        (shark, scents) = (end, [scents[1], meals.map(|square| 1 << square).sum()]);
        for square in members(INSIDE & !entered) {
            fish[square].iter_mut().zip(moved[square]).for_each(|(count, more)| *count += more);
        }
    }
    format!("{}\n", fish.iter().flatten().sum::<u32>())
}
