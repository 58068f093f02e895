//! Each shop is a vector of its distances to the houses, and a search carries their minimum.

use crate::games::kit::scan::Scanner;

/// Places beyond the last house hold 0.
type Distances = [u8; 100];

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let (side, kept) = (scan.size(), scan.size());
    let (mut houses, mut shops) = (Vec::new(), Vec::new());
    for at in 0..side * side {
        match scan.size() {
            1 => houses.push((at / side, at % side)),
            2 => shops.push((at / side, at % side)),
            _ => {}
        }
    }
    let distances = |&(row, column): &(usize, usize)| {
        let to = |house: &(usize, usize)| (house.0.abs_diff(row) + house.1.abs_diff(column)) as u8;
        std::array::from_fn(|house| houses.get(house).map_or(0, to))
    };
    let shops: Vec<Distances> = shops.iter().map(distances).collect();
    format!("{}\n", least(&[u8::MAX; 100], &shops, kept))
}

fn least(nearest: &Distances, shops: &[Distances], left: usize) -> u32 {
    if left == 0 {
        return nearest.iter().map(|&distance| u32::from(distance)).sum();
    }
    (0..=shops.len() - left).fold(u32::MAX, |best, shop| {
        let nearer = std::array::from_fn(|house| nearest[house].min(shops[shop][house]));
        best.min(least(&nearer, &shops[shop + 1..], left - 1))
    })
}
