//! A gust's front is a word of bits, and heat flows in whole rows under masks.
//!
//! A square is `22 * row + column`, in a room with a closed border.

use crate::games::kit::scan::Scanner;

const WIDTH: usize = 22;
const SQUARES: usize = WIDTH * WIDTH;

/// For steps of 1 and of `WIDTH`: 1 where a square is open to the one that much higher.
type Doors = [[i32; SQUARES]; 2];
const STRIDES: [usize; 2] = [1, WIDTH];

fn blow(gains: &mut [i32; SQUARES], doors: &Doors, heater: usize, code: usize) {
    let (axis, is_rising) = (usize::from(code > 2), code == 1 || code == 4);
    let (along, across) = (STRIDES[axis], STRIDES[1 - axis]);
    let ahead = |square: usize| if is_rising { square + along } else { square - along };
    let lane = heater / across % WIDTH;
    let (mut start, mut front) = (ahead(heater) - lane * across, 1u32 << lane);
    for strength in (1..=5).rev() {
        let (mut sideways, mut forward) = (0, 0);
        for lane in 0..WIDTH {
            let square = start + lane * across;
            gains[square] += strength * (front >> lane & 1) as i32;
            sideways |= (doors[1 - axis][square] as u32) << lane;
            forward |= (doors[axis][square.min(ahead(square))] as u32) << lane;
        }
        front = (front | (front & sideways) << 1 | front >> 1 & sideways) & forward;
        if front == 0 {
            break;
        }
        start = ahead(start);
    }
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [rows, columns, goal] = [(); 3].map(|()| scan.size());
    let (mut doors, mut losses) = ([[0; SQUARES]; 2], [0; SQUARES]);
    let (mut heaters, mut watched) = (Vec::new(), Vec::new());
    for row in 1..=rows {
        for column in 1..=columns {
            let square = WIDTH * row + column;
            doors[0][square] = i32::from(column < columns);
            doors[1][square] = i32::from(row < rows);
            losses[square] = i32::from(row.min(column) == 1 || row == rows || column == columns);
            match scan.size() {
                0 => {}
                5 => watched.push(square),
                code => heaters.push((square, code)),
            }
        }
    }
    for _ in 0..scan.size() {
        let [row, column, kind] = [(); 3].map(|()| scan.size());
        doors[1 - kind][WIDTH * (row + kind - 1) + column] = 0;
    }
    let (mut gains, mut heat) = ([0; SQUARES], [0; SQUARES]);
    heaters.into_iter().for_each(|(square, code)| blow(&mut gains, &doors, square, code));

    let inside = WIDTH..WIDTH * (rows + 1);
    let last = (1..=100).find(|_| {
        inside.clone().for_each(|square| heat[square] += gains[square]);
        let mut flows = [[0; SQUARES]; 2];
        for ((flows, doors), stride) in flows.iter_mut().zip(&doors).zip(STRIDES) {
            for square in inside.clone() {
                flows[square] = (heat[square] - heat[square + stride]) / 4 * doors[square];
            }
        }
        for square in inside.clone() {
            let inflow = flows[0][square - 1] + flows[1][square - WIDTH];
            let outflow = flows[0][square] + flows[1][square];
            heat[square] = (heat[square] + inflow - outflow - losses[square]).max(0);
        }
        watched.iter().all(|&square| heat[square] >= goal as i32)
    });
    format!("{}\n", last.unwrap_or(101))
}
