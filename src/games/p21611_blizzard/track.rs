//! The spiral, and what the statement guarantees of the marbles on it.

use crate::games::kit::*;

pub fn centre(side: usize) -> Cell {
    Cell { row: side / 2, column: side / 2 }
}

/// From the inside out, without the centre.
pub fn spiral(board: &Grid<i64>) -> Vec<Cell> {
    let ways = [West, South, East, North].into_iter().cycle();
    let steps = ways.enumerate().flat_map(|(leg, way)| std::iter::repeat_n(way, leg / 2 + 1));
    let walk = steps.scan(centre(board.rows()), |at, way| {
        *at = board.neighbour(*at, way)?;
        Some(*at)
    });
    walk.collect()
}

/// With 0 for each empty cell.
pub fn read(board: &Grid<i64>) -> Vec<i64> {
    spiral(board).into_iter().map(|cell| board[cell]).collect()
}

pub fn marbles(input: Input) -> Vec<i64> {
    read(&input.grid("board")).into_iter().filter(|&marble| marble != 0).collect()
}

/// A board with as many of the marbles as fit.
pub fn laid(side: usize, marbles: &[i64]) -> Grid<i64> {
    let mut board = Grid::from_fn(side, side, |_| 0);
    spiral(&board).into_iter().zip(marbles).for_each(|(cell, &marble)| board[cell] = marble);
    board
}

pub fn legal(input: Input) -> Result<(), String> {
    let track = read(&input.grid("board"));
    if track.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0) {
        return Err("the marbles must fill the spiral from its start, with no gaps".into());
    }
    match track.chunk_by(i64::eq).any(|run| run[0] != 0 && run.len() >= 4) {
        true => Err("the spiral must not start with four equal marbles in a row".into()),
        false => Ok(()),
    }
}

/// Closes the gaps, and changes the fourth marble of any run.
pub fn mend<'a>(input: Input<'a>, rng: &mut Rng) -> Draft<'a> {
    let mut marbles = marbles(input);
    for index in 3..marbles.len() {
        if marbles[index - 3..index] == [marbles[index]; 3] {
            marbles[index] = (marbles[index] + rng.random_range(0..2)) % 3 + 1;
        }
    }
    redrawn(input, input.size("N"), &marbles)
}

/// Cutting a row and a column would scramble the spiral, so it loses its outer ring or its end.
pub fn simpler(input: Input) -> Vec<Draft> {
    let (side, marbles) = (input.size("N"), marbles(input));
    let smaller = (3..side).step_by(2).map(|side| redrawn(input, side, &marbles));
    let lengths = [marbles.len() / 2, marbles.len().saturating_sub(1)];
    smaller.chain(lengths.map(|length| redrawn(input, side, &marbles[..length]))).collect()
}

fn redrawn<'a>(input: Input<'a>, side: usize, marbles: &[i64]) -> Draft<'a> {
    let spells =
        input.records("spells").iter().map(|&[way, reach]| [way, reach.min(side as i64 / 2)]);
    let mut draft = input.draft();
    draft.set_table("board", laid(side, marbles).into()).set_table("spells", records(spells));
    draft
}
