//! One simulator with a switch for each known mistake. With none on, it plays the right game.

use std::cmp::Ordering;

use super::input::Input;
use super::mistakes::Switch::{self, *};
use super::naive::Move;
use crate::games::dice::die::{Die, RollFaults};
use crate::games::grid::{Cell, Direction, Grid};
use crate::model::mistake::MistakeSet;

/// The total that a program with these mistakes prints.
pub fn play(input: &Input, mistakes: MistakeSet, mut observe: impl FnMut(&Move, u64)) -> u64 {
    let board = input.board();
    let mut game = Game { board, mistakes, sizes: board.map(|_, _| None) };
    let mut last = start(mistakes);
    let mut total = if game.has(ScoresStartingCell) { game.score(last.cell, last.die) } else { 0 };
    for _ in
        0..input.moves() + usize::from(game.has(OneMoveMore)) - usize::from(game.has(OneMoveShort))
    {
        let mut made = game.roll(&last);
        let score =
            game.score(if game.has(ScoresCellLeft) { last.cell } else { made.cell }, made.die);
        game.turn(&last, &mut made, score);
        total += score;
        observe(&made, total);
        last = made;
    }
    total
}

pub fn start(mistakes: MistakeSet) -> Move {
    let heading = if mistakes.has(StartsSouth) { Direction::South } else { Direction::East };
    let die = if mistakes.has(StartsTurned) { spun(Die::NUMBERED) } else { Die::NUMBERED };
    Move { heading, die, ..Move::START }
}

/// The die after a quarter turn clockwise on the spot.
fn spun(die: Die) -> Die {
    Die { east: die.north, south: die.east, west: die.south, north: die.west, ..die }
}

struct Game<'a> {
    board: &'a Grid<u8>,
    mistakes: MistakeSet,
    /// Region sizes that have been worked out.
    sizes: Grid<Option<usize>>,
}

impl Game<'_> {
    fn has(&self, switch: Switch) -> bool {
        self.mistakes.has(switch)
    }

    fn roll(&self, last: &Move) -> Move {
        let ahead = self.board.neighbour(last.cell, last.heading);
        let bounced = ahead.is_none() && !self.has(WrapsAtEdge);
        let rolled = last.heading.reversed_if(bounced);
        if bounced && self.has(StaysAtEdge) {
            return Move { rolled, bounced, heading: rolled, ..*last };
        }
        let mut backward = self.ray(last.cell, last.heading.reversed());
        let behind = || if bounced { backward.next() } else { backward.last() };
        let cell = ahead.or_else(behind).expect("a board is at least two cells each way");
        let faults = RollFaults {
            north_south_swapped: self.has(NorthSouthSwapped),
            east_west_swapped: self.has(EastWestSwapped),
            axes_swapped: self.has(AxesSwapped),
            overwrites_in_place: self.has(OverwritesFaces),
        };
        let die = last
            .die
            .misrolled(if self.has(RollsBeforeReversing) { last.heading } else { rolled }, faults);
        Move {
            cell,
            die,
            rolled,
            bounced,
            heading: if self.has(ReversalNotKept) { last.heading } else { rolled },
        }
    }

    fn turn(&self, last: &Move, made: &mut Move, score: u64) {
        let die = if self.has(ComparesBeforeRoll) { last.die } else { made.die };
        let face = if self.has(ComparesTop) { die.top } else { die.bottom };
        let value = self.board[if self.has(ComparesCellLeft) { last.cell } else { made.cell }];
        let quarters = match u64::from(face).cmp(&if self.has(ComparesScore) {
            score
        } else {
            value.into()
        }) {
            Ordering::Greater => 1,
            Ordering::Less if self.has(NeverAnticlockwise) => 0,
            Ordering::Less if self.has(AlwaysClockwise) => 1,
            Ordering::Less => 3,
            Ordering::Equal if self.has(EqualTurnsClockwise) => 1,
            Ordering::Equal if self.has(EqualTurnsAnticlockwise) => 3,
            Ordering::Equal => 0,
        };
        for _ in 0..if self.has(TurnsSwapped) { (4 - quarters) % 4 } else { quarters } {
            made.heading = made.heading.clockwise();
            if self.has(SpinsWithHeading) {
                made.die = spun(made.die);
            }
        }
    }

    fn score(&mut self, cell: Cell, die: Die) -> u64 {
        let size = match self.sizes[cell] {
            Some(_) if self.has(MarksKept) => 1,
            Some(size) => size,
            None => self.measure(cell),
        };
        let size = match () {
            () if self.has(StartCountedTwice) && size > 1 => size + 1,
            () if self.has(StartNotCounted) || (self.has(LoneCellScoresZero) && size == 1) => {
                size - 1
            }
            () => size,
        };
        let value = match () {
            () if self.has(ScoresSizeOnly) => 1,
            () if self.has(ScoresBottomFace) => die.bottom,
            () => self.board[cell],
        };
        u64::from(value) * size as u64
    }

    fn ray(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), move |&cell| self.board.neighbour(cell, direction))
            .skip(1)
    }

    fn measure(&mut self, start: Cell) -> usize {
        let is_equal = |cell: &Cell| self.board[*cell] == self.board[start];
        let size = if self.has(CountsWholeBoard) {
            self.board.cells().filter(is_equal).count()
        } else if self.has(CountsRays) || self.has(CountsNeighbours) {
            let reach = if self.has(CountsRays) { usize::MAX } else { 1 };
            let rays = Direction::ALL
                .map(|way| self.ray(start, way).take(reach).take_while(is_equal).count());
            1 + rays.iter().sum::<usize>()
        } else {
            let region = self.search(start);
            // A search that can go only some ways finds other cells from another start.
            let is_one_way = (self.has(SearchesNDirections) && self.board.rows() < 4)
                || self.has(SearchBoundsSwapped);
            if !is_one_way {
                region.iter().for_each(|&cell| self.sizes[cell] = Some(region.len()));
            }
            region.len()
        };
        self.sizes[start] = Some(size);
        size
    }

    fn search(&self, start: Cell) -> Vec<Cell> {
        let board = self.board;
        let ways = if self.has(SearchesNDirections) { board.rows().min(4) } else { 4 };
        let mut seen = board.map(|cell, _| cell == start);
        let (mut cells, mut next) = (vec![start], 0);
        while let Some(&cell) = cells.get(next) {
            for &way in
                &[Direction::East, Direction::South, Direction::West, Direction::North][..ways]
            {
                let side = board.neighbour(cell, way);
                let corner = side
                    .filter(|_| self.has(CountsDiagonals))
                    .and_then(|c| board.neighbour(c, way.clockwise()));
                for found in [side, corner].into_iter().flatten() {
                    let in_bounds =
                        !self.has(SearchBoundsSwapped) || board.contains(found.transposed());
                    if in_bounds && board[found] == board[start] && !seen[found] {
                        seen[found] = true;
                        cells.push(found);
                    }
                }
            }
            next += 1;
        }
        cells
    }
}
