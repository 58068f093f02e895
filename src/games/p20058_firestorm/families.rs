use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("thin", 120, |sketch| sheet(sketch, 3), "thin ice with holes, which breaks into lumps"),
    ("thick", 60, |sketch| sheet(sketch, 100), "thick ice with holes, and a few storms"),
];

/// The storms are few, since a long series leaves no ice.
fn sheet(sketch: &mut Sketch, thickest: i64) {
    let power = sketch.size("N").max(sketch.rng.random_range(2..=3));
    let storms = sketch.scale.size(sketch.rng, 1..=4 * thickest as usize);
    let holes = *pick(sketch.rng, &[0.0, 0.1, 0.3, 0.5]);
    let board = Grid::from_fn(1 << power, 1 << power, |_| {
        if sketch.rng.random_bool(holes) { 0 } else { sketch.rng.random_range(1..=thickest) }
    });
    sketch.set("N", power as i64);
    sketch.set("Q", storms as i64);
    sketch.table("board", board);
}
