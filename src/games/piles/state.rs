//! A game in progress, and what observers are told about each move.

use arrayvec::ArrayVec;

use super::input::{PIECES, Piece, SIDE, Setup};
use crate::games::grid::{Cell, Direction};

/// Pieces from bottom to top, numbered from 0.
pub type Pile = ArrayVec<u8, { *PIECES.end() }>;

#[derive(Clone, PartialEq, Eq)]
pub struct State {
    pub pieces: Vec<Piece>,
    piles: [[Pile; *SIDE.end()]; *SIDE.end()],
}

impl State {
    pub fn start(setup: &Setup) -> Self {
        let mut state = Self { pieces: setup.pieces.clone(), piles: Default::default() };
        for (number, piece) in (0..).zip(&setup.pieces) {
            state.pile_mut(piece.cell).push(number);
        }
        state
    }

    pub fn pile(&self, cell: Cell) -> &Pile {
        &self.piles[cell.row][cell.column]
    }

    pub fn pile_mut(&mut self, cell: Cell) -> &mut Pile {
        &mut self.piles[cell.row][cell.column]
    }

    /// How many pieces lie under this one, if it is in the pile where it is thought to be.
    pub fn level(&self, piece: usize) -> Option<usize> {
        self.pile(self.pieces[piece].cell).iter().position(|&other| usize::from(other) == piece)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub turn: usize,
    pub piece: usize,
    pub from: Cell,
    /// Where the piece faced before the move.
    pub faced: Direction,
    /// How many pieces were under it.
    pub level: usize,
    /// Whether blue or the edge was ahead.
    pub bounced: bool,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It was not the piece's place to move.
    Waited,
    Blocked,
    /// `carried` counts the mover too; `met` counts the pieces that were already there.
    Landed {
        on: Cell,
        carried: usize,
        met: usize,
        reversed: bool,
    },
}
