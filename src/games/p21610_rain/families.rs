use crate::games::kit::*;

pub const ALL: &[OwnFamily] =
    &[("shallow", 80, shallow, "so little water that cells run dry and clouds may fail to form")];

fn shallow(sketch: &mut Sketch) {
    let (side, deepest) = (sketch.size("N"), sketch.rng.random_range(0..=4));
    let board = Grid::from_fn(side, side, |_| sketch.rng.random_range(0..=deepest));
    sketch.table("board", board);
}
