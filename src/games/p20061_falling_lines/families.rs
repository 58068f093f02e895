use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    (
        "level",
        80,
        |sketch| stack(sketch, 4),
        "blocks put where the piles are low, which fills lines",
    ),
    (
        "random-blocks",
        60,
        |sketch| stack(sketch, 1),
        "enough blocks of all types to fill the boards",
    ),
];

/// Each block is the lowest lying of so many random ones, judged as if no line ever went.
fn stack(sketch: &mut Sketch, choices: usize) {
    let count = sketch.size("N").max(sketch.rng.random_range(4..=16));
    let mut piles = [[0; 4]; 2];
    let blocks = (0..count).filter_map(|_| {
        let t = sketch.rng.random_range(1..=3);
        let (width, height) = (1 + usize::from(t == 2), 1 + usize::from(t == 3));
        let tops = |[x, y]: [usize; 2]| {
            [piles[0][y].max(piles[0][y + width - 1]), piles[1][x].max(piles[1][x + height - 1])]
        };
        let places =
            (0..choices).map(|_| [height, width].map(|side| sketch.rng.random_range(0..=4 - side)));
        let [x, y] = places.min_by_key(|&place| tops(place).iter().sum::<usize>())?;
        let [green, blue] = tops([x, y]);
        piles[0][y..y + width].fill(green + height);
        piles[1][x..x + height].fill(blue + width);
        Some([t, x as i64, y as i64])
    });
    let blocks = records(blocks);
    sketch.table("blocks", blocks);
}
