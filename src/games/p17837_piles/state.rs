//! A game at its start and in progress, and what observers are told about each move.

use arrayvec::ArrayVec;

use crate::games::kit::*;

/// Room for the largest game, so that playing one allocates next to nothing.
const MOST_SIDE: usize = 12;
pub const MOST_PIECES: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    White,
    Red,
    Blue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub facing: Direction,
}

#[derive(Debug, Clone)]
pub struct Setup {
    pub only_bottom_moves: bool,
    pub board: Grid<Colour>,
    pub pieces: Vec<Piece>,
}

impl Setup {
    pub fn read(input: Input, only_bottom_moves: bool) -> Self {
        let colour = |&code: &i64| [Colour::White, Colour::Red, Colour::Blue][code as usize];
        let board =
            Grid::from_values(input.size("N"), input.row("board").iter().map(colour).collect());
        let piece = |&[row, column, code]: &[i64; 3]| Piece {
            cell: Cell::from_one(row, column),
            facing: Direction::from_code(code),
        };
        Self {
            only_bottom_moves,
            board,
            pieces: input.records("pieces").iter().map(piece).collect(),
        }
    }

    pub fn write(&self, draft: &mut Draft) {
        let record = |piece: &Piece| {
            let [row, column] = piece.cell.counted_from_one();
            [row, column, piece.facing.code()]
        };
        draft.set_table("board", self.board.map(|_, colour| colour as i64).into());
        draft.set_table("pieces", records(self.pieces.iter().map(record)));
    }

    /// The same game turned or mirrored at random, which keeps its answer.
    pub fn reoriented(mut self, rng: &mut Rng) -> Self {
        let last = self.board.rows() - 1;
        let [transposes, upends, mirrors] = rng.random::<[bool; 3]>();
        let flip = |at: usize, flips: bool| if flips { last - at } else { at };
        let moved = |cell: Cell| {
            let cell = Cell { row: flip(cell.row, upends), column: flip(cell.column, mirrors) };
            if transposes { cell.transposed() } else { cell }
        };
        let before = self.board.clone();
        before.cells().for_each(|cell| self.board[moved(cell)] = before[cell]);
        for Piece { cell, facing } in &mut self.pieces {
            let way = facing.reversed_if(if facing.is_vertical() { upends } else { mirrors });
            (*cell, *facing) = (moved(*cell), if transposes { way.transposed() } else { way });
        }
        self
    }
}

/// Pieces from bottom to top, numbered from 0.
pub type Pile = ArrayVec<u8, MOST_PIECES>;

#[derive(Clone, PartialEq, Eq)]
pub struct State {
    pub pieces: Vec<Piece>,
    piles: [[Pile; MOST_SIDE]; MOST_SIDE],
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
