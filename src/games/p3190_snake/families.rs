//! Random turns end a game within seconds, so these steer the snake.

use std::collections::VecDeque;

use super::{LEFT, RIGHT};
use crate::games::kit::*;

const MOST_APPLES: usize = 100;

pub const ALL: &[OwnFamily] = &[
    ("steered", 200, |sketch| steer(sketch, 3), "a snake that winds about and avoids crashing"),
    ("coiled", 100, |sketch| steer(sketch, 1), "a snake that turns whenever it can"),
    ("roaming", 50, |sketch| steer(sketch, 20), "long straight runs"),
    ("laps", 10, laps, "laps along the walls, for the longest games"),
];

/// Turns at about one step in `run`, and lays apples in the snake's way. The tail's cell counts as
/// free, so that a game which overlooks that bite goes on for long.
fn steer(sketch: &mut Sketch, run: u32) {
    let side = sketch.size("N");
    let most_turns = sketch.size("L").max(sketch.rng.random_range(1..=8));
    let (rng, mut is_visited) = (&mut *sketch.rng, Grid::from_fn(side, side, |_| false));
    let (appetite, most_apples) = (rng.random_range(1..=4), *pick(rng, &[2, 3, 5, 9, MOST_APPLES]));
    let (mut body, mut way) = (VecDeque::from([Cell::NORTH_WEST]), East);
    let (mut apples, mut turns) = (Vec::new(), Vec::new());
    is_visited[Cell::NORTH_WEST] = true;
    for second in 0.. {
        let mut ways = [way, way.clockwise(), way.anticlockwise()];
        ways.swap(1, rng.random_range(1..=2));
        if second > 0 && rng.random_ratio(1, run) {
            ways.rotate_left(1);
        }
        let step = |&way: &Direction| {
            let head = is_visited.neighbour(body[0], way)?;
            body.iter().rev().skip(1).all(|&cell| cell != head).then_some((way, head))
        };
        let choices = if turns.len() < most_turns { &ways[..] } else { &[way] };
        let Some((next_way, head)) = choices.iter().find_map(step) else { break };
        if next_way != way {
            turns.push([second, if next_way == way.clockwise() { RIGHT } else { LEFT }]);
        }
        if !is_visited[head] && apples.len() < most_apples && rng.random_ratio(1, appetite) {
            apples.push(head.counted_from_one());
        } else {
            body.pop_back();
        }
        body.push_front(head);
        (way, is_visited[head]) = (next_way, true);
    }
    sketch.table("apples", records(apples));
    sketch.table("turns", records(turns));
}

fn laps(sketch: &mut Sketch) {
    let side = sketch.size("N") as i64;
    let turns = sketch.scale.most(1..=100) as i64;
    let along_walls = (2..=side).map(|column| [1, column]).chain((2..=side).map(|row| [row, side]));
    let apples = sketch.size("K");
    sketch.table("apples", records(along_walls.take(apples)));
    sketch.table("turns", records((1..=turns).map(|turn| [turn * (side - 1), RIGHT])));
}
