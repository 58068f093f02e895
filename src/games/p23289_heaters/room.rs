//! The walls and the heaters, and what the statement guarantees of them.

use super::mistakes::Switch::*;
use crate::games::kit::*;

pub const WATCHED: i64 = 5;

pub struct Room {
    pub board: Grid<i64>,
    /// For each cell, whether there is a wall above it, and whether there is one to its right.
    pub walls: Grid<[bool; 2]>,
}

impl Room {
    pub fn new(board: Grid<i64>, list: &[[i64; 3]], run: &Run) -> Self {
        let mut walls = board.map(|_, _| [false; 2]);
        for &[row, column, kind] in list {
            let sides = &mut walls[Cell::from_one(row, column)];
            if run.slips(OneWallPerCell) {
                *sides = [false; 2];
            }
            sides[kind as usize] = true;
        }
        Self { board, walls }
    }

    pub fn read(input: Input, run: &Run) -> Self {
        Self::new(input.grid("board"), input.records("walls"), run)
    }

    pub fn heaters(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let cells = self.board.cells().filter(|&cell| self.is_heater(cell));
        cells.map(|cell| (cell, Direction::from_code(self.board[cell])))
    }

    pub fn is_heater(&self, cell: Cell) -> bool {
        (1..=4).contains(&self.board[cell])
    }

    pub fn watched(&self) -> Vec<Cell> {
        self.board.cells().filter(|&cell| self.board[cell] == WATCHED).collect()
    }

    /// The next cell, unless a wall or the edge is in the way.
    pub fn step(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.board.neighbour(from, way).filter(|&to| {
            let owner = if matches!(way, North | East) { from } else { to };
            !self.walls[owner][usize::from(!way.is_vertical())]
        })
    }

    fn blocked_heaters(&self) -> impl Iterator<Item = Cell> {
        self.heaters().filter(|&(cell, way)| self.step(cell, way).is_none()).map(|(cell, _)| cell)
    }
}

pub fn legal(input: Input) -> Result<(), String> {
    match Room::read(input, &Run::default()).blocked_heaters().next() {
        Some(cell) => Err(format!("the heater on {cell} must face a cell, with no wall between")),
        None => Ok(()),
    }
}

/// Turns each blocked heater to an open side, or takes it away if it has none.
pub fn mend<'a>(input: Input<'a>, rng: &mut Rng) -> Draft<'a> {
    let (room, mut board) = (Room::read(input, &Run::default()), input.grid("board"));
    for cell in room.blocked_heaters() {
        let mut ways = Direction::ALL;
        ways.rotate_left(rng.random_range(0..4));
        let open = ways.into_iter().find(|&way| room.step(cell, way).is_some());
        board[cell] = open.map_or(0, Direction::code);
    }
    let mut draft = input.draft();
    draft.set_table("board", board.into());
    draft
}
