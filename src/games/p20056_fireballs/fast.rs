//! A cell keeps only the totals of what lands on it, and only cells that were hit are visited.

use crate::games::kit::scan::Scanner;

/// The directions are a bit set, so one record serves for one fireball and for four.
#[derive(Clone, Copy, Default)]
struct Heap {
    mass: u32,
    speed: u32,
    ways: u8,
    count: u32,
}

const EVEN: u8 = 0b0101_0101;
const ODD: u8 = !EVEN;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [side, count, moves] = [(); 3].map(|()| scan.size() as u32);
    let mut heaps = Vec::new();
    for _ in 0..count {
        let [row, column, mass, speed, way] = [(); 5].map(|()| scan.size() as u32);
        heaps.push((row - 1, column - 1, Heap { mass, speed, ways: 1 << way, count: 1 }));
    }
    let (mut landed, mut hit) = (vec![Heap::default(); 64 * side as usize], Vec::new());
    let wrap = |line: u32| if line >= side { line - side } else { line };
    for _ in 0..moves {
        for (row, column, heap) in heaps.drain(..) {
            let (on, back) = (heap.speed % side, side - heap.speed % side);
            let shifts = [back, back, 0, on, on, on, 0, back];
            let mut ways = heap.ways;
            while ways != 0 {
                let way = ways.trailing_zeros() as usize;
                ways &= ways - 1;
                let cell = 64 * wrap(row + shifts[way]) + wrap(column + shifts[(way + 2) % 8]);
                let total = &mut landed[cell as usize];
                if total.count == 0 {
                    hit.push(cell);
                }
                total.mass += heap.mass;
                total.speed += heap.speed;
                total.ways |= 1 << way;
                total.count += 1;
            }
        }
        for cell in hit.drain(..) {
            let mut heap = std::mem::take(&mut landed[cell as usize]);
            if heap.count > 1 {
                heap.mass /= 5;
                heap.speed /= heap.count;
                heap.ways = if heap.ways & EVEN == 0 || heap.ways & ODD == 0 { EVEN } else { ODD };
            }
            if heap.mass > 0 {
                heaps.push((cell / 64, cell % 64, heap));
            }
        }
    }
    let total: u32 = heaps.iter().map(|(_, _, heap)| heap.mass * heap.ways.count_ones()).sum();
    format!("{total}\n")
}
