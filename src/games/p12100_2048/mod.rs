//! 12100: the largest tile that five moves of 2048 can make.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::{self, *};

pub static GAME: Game = Game {
    id: "12100",
    short_name: "2048",
    korean_title: "2048 (Easy)",
    rules,
    fast: fast::solve,
    legend: "The numbers are tiles, and a dot is an empty cell.",
    mistakes: mistakes::CATALOGUE,
    answers: &[2..=32_768],
    families: families::ALL,
    ..game!()
};

const MOVES: usize = 5;
const MOST_SIDE: usize = 20;
const WAYS: [(Direction, Switch); 4] =
    [(North, NeverUp), (South, NeverDown), (West, NeverLeft), (East, NeverRight)];

/// The largest tile so far, and the fewest moves that make it.
#[derive(Default)]
struct Best {
    tile: i64,
    moves: Vec<Direction>,
}

fn rules(input: Input, run: &mut Run) {
    let (mut board, mut best) = (input.grid("board"), Best::default());
    let given = largest(&board);
    search(
        &board,
        if run.slips(OnlyMergesCount) { 0 } else { given },
        &mut Vec::new(),
        &mut best,
        run,
    );
    run.saw("best", (best.moves.len(), best.tile.max(given).ilog2() as i64 - given.ilog2() as i64));
    run.measured("largest tile", best.tile);
    run.frame(|| picture(&board).says("The shortest way to the largest tile starts here."));
    for (turn, &way) in best.moves.iter().enumerate() {
        let before = largest(&board);
        board = moved(&board, way, run);
        run.saw("move", (turn, way, largest(&board) > before, best.moves.len()));
        run.frame(|| picture(&board).says(format!("The tiles slide {}.", way.word())));
    }
    run.print(best.tile);
}

/// Tries every sequence of moves that starts with those made, which have earned the `tile`.
fn search(board: &Grid<i64>, tile: i64, made: &mut Vec<Direction>, best: &mut Best, run: &mut Run) {
    let allowed = MOVES + usize::from(run.slips(SixMoves)) - usize::from(run.slips(FourMoves));
    let is_last = made.len() == allowed;
    let is_better = tile > best.tile || (tile == best.tile && made.len() < best.moves.len());
    if is_better && (is_last || !run.slips(StuckBoardLost)) {
        *best = Best { tile, moves: made.clone() };
    }
    for (way, forgotten) in WAYS.into_iter().filter(|_| !is_last) {
        if run.slips(forgotten) || (run.slips(NoRepeats) && made.last() == Some(&way)) {
            continue;
        }
        let next = moved(board, way, run);
        if !(run.slips(StuckBoardLost) && next == *board) {
            made.push(way);
            let earned = if run.slips(OnlyMergesCount) {
                largest_merged(board, &next)
            } else {
                largest(&next)
            };
            search(&next, earned, made, best, run);
            made.pop();
        }
    }
}

fn moved(board: &Grid<i64>, way: Direction, run: &mut Run) -> Grid<i64> {
    let (side, mut next) = (board.rows(), board.clone());
    run.work(side * side);
    for lane in 0..side {
        let cell = |depth: usize| match way {
            North => Cell { row: depth, column: lane },
            South => Cell { row: side - 1 - depth, column: lane },
            West => Cell { row: lane, column: depth },
            East => Cell { row: lane, column: side - 1 - depth },
        };
        let line = &mut [0; MOST_SIDE][..side];
        (0..side).for_each(|depth| line[depth] = board[cell(depth)]);
        slide(line, way, run);
        (0..side).for_each(|depth| next[cell(depth)] = line[depth]);
    }
    next
}

/// Slides a line towards its start.
fn slide(line: &mut [i64], way: Direction, run: &Run) {
    if !run.slips(GapsBlockMerges) {
        close_gaps(line);
    }
    if run.slips(PairsFromBehind) || (run.slips(PairsFromTopLeft) && matches!(way, South | East)) {
        line.reverse();
        merge(line, run);
        line.reverse();
    } else {
        merge(line, run);
    }
    if !run.slips(GapsLeft) {
        close_gaps(line);
    }
}

fn close_gaps(line: &mut [i64]) {
    let mut filled = 0;
    for at in 0..line.len() {
        let tile = std::mem::take(&mut line[at]);
        line[filled] = tile;
        filled += usize::from(tile != 0);
    }
}

/// Joins equal neighbours. The gap that a join leaves keeps the new tile from joining again.
fn merge(line: &mut [i64], run: &Run) {
    for at in 1..line.len() {
        if line[at] == line[at - 1] && line[at] != 0 {
            (line[at - 1], line[at]) = (2 * line[at], 0);
            if run.slips(MergesAgain) {
                line[..=at].rotate_right(1);
            } else if run.slips(OneMergeInLine) {
                return;
            }
        }
    }
}

fn largest(board: &Grid<i64>) -> i64 {
    board.values().iter().copied().fold(0, i64::max)
}

/// The largest tile that a move made: there are more of those than before it.
fn largest_merged(before: &Grid<i64>, after: &Grid<i64>) -> i64 {
    let mut gained = [0; 32];
    for (&old, &new) in before.values().iter().zip(after.values()) {
        gained[old.max(1).ilog2() as usize] -= 1;
        gained[new.max(1).ilog2() as usize] += 1;
    }
    (1..gained.len()).rfind(|&power| gained[power] > 0).map_or(0, |power| 1 << power)
}

fn picture(board: &Grid<i64>) -> Frame {
    let tile = |&tile: &i64| if tile == 0 { Tile::named("empty", '.') } else { Tile::number(tile) };
    board.frame(tile).value("largest", largest(board))
}
