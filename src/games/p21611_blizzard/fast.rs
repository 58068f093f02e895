//! The track is a list of runs, and the cells that a spell hits come from a formula.

use crate::games::kit::scan::Scanner;

/// The place on the track, from 0, of the cell so far down and right of the centre.
fn place(down: i64, right: i64) -> usize {
    let ring = down.abs().max(right.abs());
    let along = match () {
        () if down == -ring => 7 * ring - right,
        () if right == -ring => ring + down,
        () if down == ring => 3 * ring + right,
        () => 5 * ring - down,
    };
    ((2 * ring - 1).pow(2) + along - 2) as usize
}

/// Each run is its length and its number.
fn append(runs: &mut Vec<[usize; 2]>, [length, number]: [usize; 2]) {
    match runs.last_mut() {
        Some(last) if last[1] == number => last[0] += length,
        _ => runs.push([length, number]),
    }
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (radius, count) = (scan.number() / 2, scan.size());
    let cells = (4 * radius * (radius + 1)) as usize;
    let mut track = vec![0; cells];
    for down in -radius..=radius {
        for right in -radius..=radius {
            match scan.size() {
                0 => {}
                marble => track[place(down, right)] = marble,
            }
        }
    }
    let (mut runs, mut spare, mut score) = (Vec::new(), Vec::new(), 0);
    for _ in 0..count {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][scan.size() - 1];
        (1..=scan.number()).for_each(|far| track[place(down * far, right * far)] = 0);
        track
            .iter()
            .filter(|&&marble| marble > 0)
            .for_each(|&marble| append(&mut runs, [1, marble]));
        while runs.iter().any(|run| run[0] >= 4) {
            for run in runs.drain(..) {
                match run {
                    [length, number] if length >= 4 => score += length * number,
                    _ => append(&mut spare, run),
                }
            }
            std::mem::swap(&mut runs, &mut spare);
        }
        track.clear();
        track.extend(runs.drain(..).flatten());
        track.resize(cells, 0);
    }
    format!("{score}\n")
}
