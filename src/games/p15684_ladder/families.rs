use rand::seq::SliceRandom;

use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("rigged", 300, |sketch| rigged(sketch, 0), "a solved ladder with up to five rungs taken away"),
    (
        "braided",
        100,
        |sketch| rigged(sketch, 2),
        "the same, solved although some gaps hold an odd number of rungs",
    ),
    ("roomy", 2, roomy, "a few rungs on a large ladder, which leave the most places to try"),
];

/// Two rungs in one gap cancel out, and so do six that alternate between two gaps.
fn rigged(sketch: &mut Sketch, braids_in_four: u32) {
    let [lines, levels] = [("N", 7), ("H", 8)]
        .map(|(name, least)| sketch.size(name).max(sketch.rng.random_range(4..=least)));
    let rng = &mut *sketch.rng;
    let mut gaps = Vec::new();
    for _ in 0..rng.random_range(3..=3 + lines * levels / 3) {
        let (gap, at) = (rng.random_range(1..lines), rng.random_range(0..=gaps.len()));
        let is_braid = gap > 1 && rng.random_ratio(braids_in_four, 4);
        let cancelling = if is_braid { [gap, gap - 1].repeat(3) } else { vec![gap; 2] };
        let longer = [&gaps[..at], &cancelling, &gaps[at..]].concat();
        if stacked(&longer).iter().all(|&[level, _]| level <= levels as i64) {
            gaps = longer;
        }
    }
    let mut rungs = stacked(&gaps);
    if rng.random() {
        rungs.iter_mut().for_each(|[level, _]| *level = levels as i64 + 1 - *level);
    }
    rungs.shuffle(rng);
    rungs.truncate(rungs.len().saturating_sub(*pick(rng, &[0, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5])));
    sketch.set("N", lines as i64);
    sketch.set("H", levels as i64);
    sketch.table("rungs", records(rungs));
}

/// Rungs in these gaps, in order, each as high as it can lie.
fn stacked(gaps: &[usize]) -> Vec<[i64; 2]> {
    let mut lowest = [0; super::MOST_LINES];
    let place = |&gap: &usize| {
        let level = lowest[gap - 1].max(lowest[gap]) + 1;
        lowest[gap - 1..=gap].fill(level);
        [level, gap as i64]
    };
    gaps.iter().map(place).collect()
}

fn roomy(sketch: &mut Sketch) {
    let (lines, levels) = (sketch.scale.most(2..=10), sketch.scale.most(1..=30));
    let count = sketch.rng.random_range(3..=8).min(lines / 2 * levels);
    sketch.set("N", lines as i64);
    sketch.set("H", levels as i64);
    sketch.set("M", count as i64);
}
