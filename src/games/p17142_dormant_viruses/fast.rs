//! One search from each virus gives its distances to the floor. A choice's distances are then the
//! least of its members'.

use crate::games::kit::scan::Scanner;

const NEVER: i16 = i16::MAX;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (side, wanted) = (scan.size(), scan.size());
    let width = side + 1;
    let mut kinds = vec![1; width * (side + 2)];
    for row in 1..=side {
        kinds[width * row..][..side].fill_with(|| scan.size());
    }
    let squares = |kind| (0..kinds.len()).filter(|&at| kinds[at] == kind).collect::<Vec<_>>();
    let floor = squares(0);
    let from_virus = |&virus: &usize| {
        let distances = distances(&kinds, width, virus);
        floor.iter().map(|&at| distances[at]).collect()
    };
    let viruses: Vec<Vec<i16>> = squares(2).iter().map(from_virus).collect();
    let time = soonest(&viruses, wanted, &vec![NEVER; floor.len()]);
    format!("{}\n", if time == NEVER { -1 } else { time })
}

fn distances(kinds: &[usize], width: usize, start: usize) -> Vec<i16> {
    let (mut distances, mut queue, mut done) = (vec![NEVER; kinds.len()], vec![start], 0);
    distances[start] = 0;
    while let Some(&at) = queue.get(done) {
        for next in [at - width, at - 1, at + 1, at + width] {
            if kinds[next] != 1 && distances[next] == NEVER {
                distances[next] = distances[at] + 1;
                queue.push(next);
            }
        }
        done += 1;
    }
    distances
}

fn soonest(viruses: &[Vec<i16>], wanted: usize, nearest: &[i16]) -> i16 {
    if wanted == 0 {
        return nearest.iter().copied().fold(0, i16::max);
    }
    let starting_with = |first: usize| {
        let nearer: Vec<_> = nearest.iter().zip(&viruses[first]).map(|(&a, &b)| a.min(b)).collect();
        soonest(&viruses[first + 1..], wanted - 1, &nearer)
    };
    (0..=viruses.len() - wanted).map(starting_with).fold(NEVER, i16::min)
}
