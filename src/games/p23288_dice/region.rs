//! What a move scores.

use super::mistakes::Switch::*;
use crate::games::kit::die::Die;
use crate::games::kit::*;

/// The cells of `start`'s value that are joined to it side by side.
pub fn of(board: &Grid<i64>, start: Cell) -> Vec<Cell> {
    board.flood(start, |cell| board.neighbours(cell).filter(|&next| board[next] == board[start]))
}

pub struct Regions<'a> {
    board: &'a Grid<i64>,
    /// Those that have been worked out.
    sizes: Grid<Option<usize>>,
}

impl<'a> Regions<'a> {
    pub fn new(board: &'a Grid<i64>) -> Self {
        Self { board, sizes: board.map(|_, _| None) }
    }

    pub fn score(&mut self, cell: Cell, die: Die, run: &mut Run) -> i64 {
        let size = match self.sizes[cell] {
            Some(_) if run.slips(MarksKept) => 1,
            Some(size) => size,
            None => self.measure(cell, run),
        };
        // A plain solution clears its marks, and searches again.
        run.work(self.board.values().len() + 16 * size);
        let size = match () {
            () if run.slips(StartCountedTwice) && size > 1 => size + 1,
            () if run.slips(StartNotCounted) || (run.slips(LoneCellScoresZero) && size == 1) => {
                size - 1
            }
            () => size,
        };
        let value = match () {
            () if run.slips(ScoresSizeOnly) => 1,
            () if run.slips(ScoresBottomFace) => die.bottom,
            () => self.board[cell],
        };
        value * size as i64
    }

    fn measure(&mut self, start: Cell, run: &mut Run) -> usize {
        let board = self.board;
        let is_equal = |cell: &Cell| board[*cell] == board[start];
        let size = if run.slips(CountsWholeBoard) {
            board.cells().filter(is_equal).count()
        } else if run.slips(CountsRays) || run.slips(CountsNeighbours) {
            let reach = if run.slips(CountsRays) { usize::MAX } else { 1 };
            let rays = Direction::ALL
                .map(|way| board.ray(start, way).take(reach).take_while(is_equal).count());
            1 + rays.iter().sum::<usize>()
        } else {
            let region = search(board, start, run);
            // A search that can go only some ways finds other cells from another start.
            if !(run.slips(SearchBoundsSwapped)
                || (run.slips(SearchesNDirections) && board.rows() < 4))
            {
                region.iter().for_each(|&cell| self.sizes[cell] = Some(region.len()));
            }
            if run.is_surveyed() {
                let [east, west, north, south] = Direction::ALL
                    .map(|way| region.iter().any(|&cell| board.neighbour(cell, way).is_none()));
                let size = bucket(&[2, 3, 5, 10, 20, 50, 128, 256, 399, 400], region.len());
                run.saw("region", (size, east, west, north, south));
            }
            region.len()
        };
        self.sizes[start] = Some(size);
        size
    }
}

fn search(board: &Grid<i64>, start: Cell, run: &Run) -> Vec<Cell> {
    let ways = match () {
        () if run.slips(CountsDiagonals) => 8,
        () if run.slips(SearchesNDirections) => board.rows().min(4),
        () => 4,
    };
    let is_in_bounds =
        |cell: Cell| !run.slips(SearchBoundsSwapped) || board.contains(cell.transposed());
    board.flood(start, |cell| {
        let around = AROUND[..ways].iter().filter_map(move |&step| board.shifted(cell, step));
        around.filter(|&next| board[next] == board[start] && is_in_bounds(next))
    })
}
