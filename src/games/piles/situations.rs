//! What can happen in a game, in combination.

use super::input::{Colour, Input, PIECES, Rule, SIDE};
use super::naive;
use super::state::{Move, Outcome, State};
use crate::games::grid::Direction;
use crate::model::coverage::{Coverage, Group, bucket};

/// A neighbouring cell is white, red or blue, each empty or occupied, or it is the edge.
const SIDES: usize = 7;
const EDGE: usize = 6;
const BLUE: usize = Colour::Blue as usize;

/// The pieces left behind and the pieces moved; a pile in play holds at most three.
const LOADS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (2, 1)];

const ENDING_TURNS: [usize; 12] = [1, 2, 3, 10, 100, 101, 500, 999, 1000, 1001, 1002, 1003];

/// Ahead, behind, underfoot, load, direction.
const MOVES: Group<5> = Group::first([SIDES, SIDES, 3, LOADS.len(), 4]);
/// What it bounced off (nothing, blue, the edge), the colour reached, underfoot, load, pieces
/// met, direction.
const LANDINGS: Group<6> = MOVES.then([3, 2, 3, LOADS.len(), 4, 4]);
/// A blocked piece's direction counts only once it has been carried away and moves again.
/// What was ahead and behind (blue, occupied blue, the edge), underfoot, its direction, and
/// whether it had been blocked there an odd number of times.
const ESCAPES: Group<5> = LANDINGS.then([3, 3, 2, 4, 2]);
/// The piece, the height less four, the colour reached, whether it bounced.
const ENDINGS: Group<4> = ESCAPES.then([*PIECES.end(), 3, 2, 2]);
/// The turn, and whether the first, a middle or the last piece ends the game.
const LENGTHS: Group<2> = ENDINGS.then([ENDING_TURNS.len(), 3]);
/// N and K.
const SIZES: Group<2> = LENGTHS.then([*SIDE.end() + 1, *PIECES.end() + 1]);
const ENDLESS: Group<1> = SIZES.then([1]);

pub fn possible(rule: Rule) -> Coverage {
    // Nothing steps onto blue, so a piece that stands on it is alone.
    let can_stand = |underfoot, load: usize| {
        (underfoot != BLUE || load == 0) && (rule == Rule::AnyPieceMoves || LOADS[load].0 == 0)
    };
    let mut all = Coverage::default();
    all.mark_all(MOVES, |[ahead, behind, underfoot, load, _]| {
        (ahead, behind) != (EDGE, EDGE) && can_stand(underfoot, load)
    });
    all.mark_all(LANDINGS, |[_, _, underfoot, load, _, _]| can_stand(underfoot, load));
    all.mark_all(ESCAPES, |[ahead, behind, ..]| {
        rule == Rule::AnyPieceMoves && (ahead, behind) != (2, 2)
    });
    all.mark_all(ENDINGS, |_| true);
    all.mark_all(LENGTHS, |length| length != [0, 0]);
    all.mark_all(SIZES, |[side, pieces]| SIDE.contains(&side) && PIECES.contains(&pieces));
    all.mark_all(ENDLESS, |_| true);
    all
}

/// The situations that are about ending on turn 999 or later.
pub fn late_endings() -> Coverage {
    let mut late = Coverage::default();
    late.mark_all(LENGTHS, |[turn, _]| ENDING_TURNS[turn] >= super::LAST_TURN - 1);
    late
}

pub fn reached(input: &Input) -> Coverage {
    let mut reached = Coverage::default();
    match super::ending(input) {
        // A wrong move would most likely give -1 as well, so such a game shows nothing else.
        None => reached.mark(ENDLESS, [0]),
        Some(ending) => {
            let shows_moves = ending <= super::LAST_TURN;
            let (mut last, mut blocked) = (None, Blocked::default());
            naive::play(input, ending, |made, state| {
                if shows_moves {
                    mark_move(&mut reached, &mut blocked[made.piece], input, made, state);
                }
                last = Some(*made);
            });
            if let Some(last) = last {
                mark_ending(&mut reached, input, &last, shows_moves);
            }
        }
    }
    reached
}

/// For each piece that has been blocked since it last moved, its place in `ESCAPES`.
type Blocked = [Option<[usize; 5]>; *PIECES.end()];

fn mark_move(
    reached: &mut Coverage,
    blocked: &mut Option<[usize; 5]>,
    input: &Input,
    made: &Move,
    after: &State,
) {
    let (carried, landing) = match made.outcome {
        Outcome::Waited => return,
        Outcome::Blocked => (after.pile(made.from).len() - made.level, None),
        Outcome::Landed { on, carried, met, .. } => (carried, Some((on, met))),
    };
    let side = |direction: Direction| {
        input.board.neighbour(made.from, direction).map_or(EDGE, |cell| {
            let height = landing
                .filter(|&(on, _)| on == cell)
                .map_or(after.pile(cell).len(), |(_, met)| met);
            2 * input.board[cell] as usize + usize::from(height > 0)
        })
    };
    let (ahead, behind) = (side(made.faced), side(made.faced.reversed()));
    let load = [0, 3, 5][made.level] + carried - 1;
    let (underfoot, direction) = (input.board[made.from] as usize, made.faced as usize);
    reached.mark(MOVES, [ahead, behind, underfoot, load, direction]);
    let Some((on, met)) = landing else {
        let is_odd = blocked.is_none_or(|[.., was_odd]| was_odd == 0);
        *blocked = Some([ahead - 2 * BLUE, behind - 2 * BLUE, underfoot, direction, is_odd.into()]);
        return;
    };
    if let Some(escape) = blocked.take() {
        reached.mark(ESCAPES, escape);
    }
    let obstacle = usize::from(made.bounced) + usize::from(ahead == EDGE);
    reached.mark(LANDINGS, [obstacle, input.board[on] as usize, underfoot, load, met, direction]);
}

fn mark_ending(reached: &mut Coverage, input: &Input, last: &Move, in_time: bool) {
    let count = input.pieces.len();
    let place = usize::from(last.piece > 0) + usize::from(last.piece == count - 1);
    reached.mark(LENGTHS, [bucket(&ENDING_TURNS, last.turn), place]);
    if let (Outcome::Landed { on, carried, met, .. }, true) = (last.outcome, in_time) {
        let colour = input.board[on] as usize;
        reached.mark(ENDINGS, [last.piece, carried + met - 4, colour, usize::from(last.bounced)]);
        reached.mark(SIZES, [input.board.rows(), count]);
    }
}
