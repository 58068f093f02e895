//! A bouncing shark is a point going round a loop of twice its line, so a move is one addition.
//! Sharks are kept largest first, so the first to claim a cell survives.

use crate::games::kit::scan::Scanner;

struct Shark {
    size: usize,
    /// Its line's first cell and the distance between cells, where cells go column by column.
    base: usize,
    stride: usize,
    period: usize,
    speed: usize,
    phase: usize,
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [rows, columns, count] = [(); 3].map(|()| scan.size());
    let read = |_| {
        let [row, column, speed, way, size] = [(); 5].map(|()| scan.size());
        let (base, stride, place, period) = match way {
            1 | 2 => ((column - 1) * rows, 1, row - 1, 2 * rows - 2),
            _ => (row - 1, rows, column - 1, 2 * columns - 2),
        };
        let phase = if way == 2 || way == 3 { place } else { period - place };
        Shark { size, base, stride, period, speed: speed % period, phase }
    };
    let mut sharks: Vec<_> = (0..count).map(read).collect();
    sharks.sort_unstable_by_key(|shark| std::cmp::Reverse(shark.size));
    let (mut owners, mut total, mut caught) = (vec![0; rows * columns], 0, 0);
    for column in 0..columns {
        owners.fill(0);
        sharks.retain_mut(|shark| {
            let cell = shark.base + shark.stride * shark.phase.min(shark.period - shark.phase);
            shark.phase += shark.speed;
            shark.phase -= if shark.phase >= shark.period { shark.period } else { 0 };
            let lives = shark.size != caught && owners[cell] == 0;
            if lives {
                owners[cell] = shark.size;
            }
            lives
        });
        caught = *owners[column * rows..][..rows].iter().find(|&&size| size != 0).unwrap_or(&0);
        total += caught;
    }
    format!("{total}\n")
}
