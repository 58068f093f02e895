use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    (
        "terraces",
        120,
        terraces,
        "rows, or columns, of level stretches that ramps only just fit or miss",
    ),
    ("hills", 80, hills, "one such profile across and another down, so that ramps cross"),
];

/// The side, and a length that mostly leaves room for several ramps.
fn sizes(sketch: &mut Sketch) -> (usize, usize) {
    let side = sketch.size("N").max(sketch.rng.random_range(2..=6));
    let longest = side.div_ceil(*pick(sketch.rng, &[1, 2, 3, 6]));
    let length = sketch.rng.random_range(1..=longest);
    sketch.set("L", length as i64);
    (side, length)
}

/// Heights from 1 to `top`. About one stretch in a road is too short, or ends in a cliff.
fn profile(side: usize, length: usize, top: i64, rng: &mut Rng) -> Vec<i64> {
    let (mut heights, mut height) = (Vec::new(), rng.random_range(1..=top));
    let (odds, mut has_descended) = (2 + (side / length) as u32, false);
    while heights.len() < side {
        let step = if rng.random_ratio(1, 3 * odds) { 2 } else { 1 };
        let climbs = height - step < 1 || (height + step <= top && rng.random());
        let needed = length * (usize::from(has_descended) + usize::from(climbs));
        let spare = *pick(rng, &[0, 0, 1, length]);
        let cells =
            if rng.random_ratio(1, odds) { needed.saturating_sub(1) } else { needed + spare };
        heights.extend(std::iter::repeat_n(height, cells.max(1)));
        (height, has_descended) = (height + if climbs { step } else { -step }, !climbs);
    }
    heights.truncate(side);
    heights
}

fn terraces(sketch: &mut Sketch) {
    let ((side, length), top) = (sizes(sketch), *pick(sketch.rng, &[4, 10]));
    let heights = (0..side).flat_map(|_| profile(side, length, top, sketch.rng));
    let map = Grid::from_values(side, heights.collect());
    let map = if sketch.rng.random() { map.transposed() } else { map };
    sketch.table("board", map);
}

fn hills(sketch: &mut Sketch) {
    let (side, length) = sizes(sketch);
    let [down, across] = [(); 2].map(|()| profile(side, length, 5, sketch.rng));
    sketch.table("board", Grid::from_fn(side, side, |cell| down[cell.row] + across[cell.column]));
}
