//! What can happen in a walk, in combination. Every move adds to the total, so all of them count.

use super::input::{Input, MOVES, SIDE, VALUES};
use super::naive::{self, Move};
use super::{LARGEST_TOTAL, fast};
use crate::games::grid::{Cell, Direction, Grid};
use crate::model::coverage::{Coverage, Group, bucket};

const REGION_SIZES: [usize; 11] = [1, 2, 3, 5, 10, 20, 50, 128, 256, 399, 400];
const WALK_LENGTHS: [usize; 7] = [1, 2, 3, 10, 100, *MOVES.end() - 1, *MOVES.end()];
const FIRST_REPEATS: [usize; 7] = [0, 12, 25, 50, 100, 200, 400];
const TOTALS: [usize; 7] = [1, 10, 1 << 8, 1 << 15, 1 << 16, 1 << 20, LARGEST_TOTAL];
const SIDES: [usize; 5] = [*SIDE.start(), 3, 4, *SIDE.end() - 1, *SIDE.end()];

/// The orientation reached, the direction rolled, the comparison, and whether the die went
/// straight on, bounced off an edge or bounced out of a corner.
const ROLLS: Group<4> = Group::first([24, 4, 3, 3]);
/// The bottom face and the value under it.
const COMPARISONS: Group<2> = ROLLS.then([6, *VALUES.end()]);
/// The size, and whether the region fills its bounding box.
const REGIONS: Group<2> = COMPARISONS.then([REGION_SIZES.len(), 2]);
/// Which of the four edges a region touches.
const REACHES: Group<4> = REGIONS.then([2; 4]);
/// An edge that the die reaches, and whether the board is as large as allowed in that direction.
const EDGES: Group<2> = REACHES.then([4, 2]);
const LENGTHS: Group<1> = EDGES.then([WALK_LENGTHS.len()]);
/// The moves made before the whole position first repeats, or before the walk ends.
const REPEATS: Group<1> = LENGTHS.then([FIRST_REPEATS.len()]);
/// A return to a cell that differs from an earlier visit only in heading, only in orientation,
/// or only in the side faces. A program that looks for cycles may take it for a repeat.
const NEAR_REPEATS: Group<1> = REPEATS.then([3]);
const SCORES: Group<1> = NEAR_REPEATS.then([TOTALS.len()]);
const SIZES: Group<2> = SCORES.then([SIDES.len(); 2]);

pub fn possible() -> Coverage {
    let mut all = Coverage::default();
    // A bottom face of 1 is never the larger, and orientations 20 to 23 have 6 on top.
    all.mark_all(ROLLS, |[orientation, _, comparison, _]| orientation < 20 || comparison < 2);
    all.mark_all(COMPARISONS, |_| true);
    all.mark_all(REGIONS, |[size, fills]| match REGION_SIZES[size] {
        1 | 2 | 400 => fills == 1,
        399 => fills == 0,
        _ => true,
    });
    all.mark_all(REACHES, |_| true);
    all.mark_all(EDGES, |_| true);
    all.mark_all(LENGTHS, |_| true);
    all.mark_all(REPEATS, |_| true);
    all.mark_all(NEAR_REPEATS, |_| true);
    all.mark_all(SCORES, |_| true);
    all.mark_all(SIZES, |_| true);
    all
}

pub fn reached(input: &Input) -> Coverage {
    let board = input.board();
    let mut reached = Coverage::default();
    let mut is_measured = board.map(|_, _| false);
    // For each cell and heading, a bit for each orientation seen there.
    let mut visits = board.map(|_, _| [0u32; 4]);
    let (mut last, mut fresh_moves) = (Move::START, 0);
    for made in naive::walk(input) {
        mark_roll(&mut reached, board, &last, &made);
        if !is_measured[made.cell] {
            let region = naive::region(board, made.cell);
            region.iter().for_each(|&cell| is_measured[cell] = true);
            mark_region(&mut reached, board, &region);
        }
        let (seen, lie) = (&mut visits[made.cell], made.die.orientation());
        let same_heading = seen[made.heading as usize];
        if same_heading >> lie & 1 == 1 {
            break;
        }
        let any_heading = seen.iter().fold(0, |all, bits| all | bits);
        let near = [any_heading >> lie & 1, same_heading, same_heading >> (lie / 4 * 4) & 15];
        (0..3).filter(|&kind| near[kind] != 0).for_each(|kind| reached.mark(NEAR_REPEATS, [kind]));
        seen[made.heading as usize] |= 1 << lie;
        (last, fresh_moves) = (made, fresh_moves + 1);
    }
    reached.mark(REPEATS, [bucket(&FIRST_REPEATS, fresh_moves)]);
    reached.mark(LENGTHS, [bucket(&WALK_LENGTHS, input.moves())]);
    reached.mark(SCORES, [bucket(&TOTALS, fast::total(input) as usize)]);
    reached.mark(SIZES, [board.rows(), board.columns()].map(|side| bucket(&SIDES, side)));
    reached
}

fn mark_roll(reached: &mut Coverage, board: &Grid<u8>, last: &Move, made: &Move) {
    let at_edge = |cell, direction| board.neighbour(cell, direction).is_none();
    let beside_edge =
        [made.rolled.clockwise(), made.rolled.anticlockwise()].map(|side| at_edge(last.cell, side));
    let bounce =
        usize::from(made.bounced) + usize::from(made.bounced && beside_edge.contains(&true));
    let (bottom, value) = (made.die.bottom, board[made.cell]);
    let comparison = (bottom.cmp(&value) as isize + 1) as usize;
    reached.mark(ROLLS, [made.die.orientation(), made.rolled as usize, comparison, bounce]);
    reached.mark(COMPARISONS, [usize::from(bottom - 1), usize::from(value - 1)]);
    if at_edge(made.cell, made.rolled) {
        let length = if made.rolled.is_vertical() { board.rows() } else { board.columns() };
        reached.mark(EDGES, [made.rolled as usize, usize::from(length == *SIDE.end())]);
    }
}

fn mark_region(reached: &mut Coverage, board: &Grid<u8>, region: &[Cell]) {
    let (mut first, mut last) = (region[0], region[0]);
    for cell in region {
        first = Cell { row: first.row.min(cell.row), column: first.column.min(cell.column) };
        last = Cell { row: last.row.max(cell.row), column: last.column.max(cell.column) };
    }
    let fills = region.len() == (last.row - first.row + 1) * (last.column - first.column + 1);
    reached.mark(REGIONS, [bucket(&REGION_SIZES, region.len()), usize::from(fills)]);
    let ends = [
        (last, Direction::East),
        (first, Direction::West),
        (first, Direction::North),
        (last, Direction::South),
    ];
    reached
        .mark(REACHES, ends.map(|(cell, way)| usize::from(board.neighbour(cell, way).is_none())));
}
