//! What can happen in a game, in combination.

use super::state::{Colour, MOST_PIECES, Move, Outcome, Setup, State};
use super::{LAST_TURN, ending_of, naive};
use crate::games::kit::*;

const ENDING_TURNS: [usize; 11] = [2, 3, 10, 100, 101, 500, 999, 1000, 1001, 1002, 1003];

/// What lies beside a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Cell { colour: Colour, is_occupied: bool },
    Edge,
}

impl Side {
    fn number(self) -> u8 {
        match self {
            Self::Cell { colour, is_occupied } => 2 * colour as u8 + u8::from(is_occupied),
            Self::Edge => 6,
        }
    }
}

/// A blocked piece's direction counts only once it has been carried away and moves again.
#[derive(Clone, Copy)]
struct Blockage {
    /// What was ahead, behind and underfoot, and where it faced.
    facets: (u8, u8, u8, Direction),
    /// Whether it has been blocked an odd number of times in a row.
    is_odd: bool,
}

pub fn survey<const ONLY_BOTTOM: bool>(input: Input, setup: &Setup, run: &mut Run) {
    let (side, count) = (setup.board.rows(), setup.pieces.len());
    // In a game that answers -1, a wrong move would most likely give -1 as well.
    let is_dull = run.is_dull();
    let turns = if is_dull { ending_of::<ONLY_BOTTOM>(input).unwrap_or(0) } else { LAST_TURN };
    let (mut last, mut blockages) = (None, [None; MOST_PIECES]);
    let ending = naive::play(setup, turns, |made, state| {
        if !is_dull {
            saw_move(run, &mut blockages[made.piece], setup, made, state);
        }
        last = Some(*made);
    });
    // Plain solutions often search the board for each piece.
    run.work(ending.unwrap_or(LAST_TURN) * count * side * side / 2);
    let Some(Move {
        turn, piece, bounced, outcome: Outcome::Landed { on, carried, met, .. }, ..
    }) = last
    else {
        return run.saw("endless", ());
    };
    let (colour, place) =
        (setup.board[on] as u8, usize::from(piece > 0) + usize::from(piece + 1 == count));
    run.saw("length", (bucket(&ENDING_TURNS, turn), place));
    if turn >= LAST_TURN {
        run.saw("late ending", (turn > LAST_TURN, colour, bounced));
    }
    if !is_dull {
        run.saw("ending", (piece, carried + met, colour, bounced));
        run.saw("size", (side, count));
    }
}

#[inline(always)]
fn saw_move(
    run: &mut Run,
    blockage: &mut Option<Blockage>,
    setup: &Setup,
    made: &Move,
    after: &State,
) {
    let (carried, landing) = match made.outcome {
        Outcome::Waited => return,
        Outcome::Blocked => (after.pile(made.from).len() - made.level, None),
        Outcome::Landed { on, carried, met, .. } => (carried, Some((on, met))),
    };
    let side = |direction: Direction| {
        setup.board.neighbour(made.from, direction).map_or(Side::Edge, |cell| {
            let height = landing
                .filter(|&(on, _)| on == cell)
                .map_or(after.pile(cell).len(), |(_, met)| met);
            Side::Cell { colour: setup.board[cell], is_occupied: height > 0 }
        })
    };
    let (ahead, behind) = (side(made.faced), side(made.faced.reversed()));
    let (underfoot, way) = (setup.board[made.from] as u8, made.faced);
    run.saw("move", (ahead.number(), behind.number(), underfoot, made.level, carried, way));
    let Some((on, met)) = landing else {
        let is_odd = blockage.is_none_or(|earlier| !earlier.is_odd);
        *blockage =
            Some(Blockage { facets: (ahead.number(), behind.number(), underfoot, way), is_odd });
        return;
    };
    if let Some(Blockage { facets: (ahead, behind, underfoot, way), is_odd }) = blockage.take() {
        run.saw("escape", (ahead, behind, underfoot, way, is_odd));
    }
    let obstacle = u8::from(made.bounced) + u8::from(ahead == Side::Edge);
    let load = 4 * made.level + carried;
    run.saw("landing", (obstacle, setup.board[on] as u8, underfoot, load, met, way));
}
