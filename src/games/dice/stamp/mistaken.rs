//! One simulator with a switch for each known mistake. With none on, it plays the right game.

use super::input::Input;
use super::mistakes::Switch::*;
use super::naive::{Move, State};
use crate::games::dice::die::{Die, RollFaults};
use crate::games::grid::{Cell, Direction};
use crate::model::mistake::MistakeSet;

/// The faces that a program with these mistakes prints.
pub fn play(
    input: &Input,
    mistakes: MistakeSet,
    mut observe: impl FnMut(&Move, &State),
) -> Vec<u8> {
    let has = |switch| mistakes.has(switch);
    let (mut state, mut place) = (start(input, mistakes), start_place(input, mistakes));
    let mut output = Vec::new();
    for &given in &input.commands[..input.commands.len() - usize::from(has(SkipsLastCommand))] {
        let command = given.reversed_if(has(if given.is_vertical() {
            NorthSouthSwapped
        } else {
            EastWestSwapped
        }));
        let command = if has(AxesSwapped) { command.transposed() } else { command };
        let (down, right) = [(0, 1), (0, -1), (-1, 0), (1, 0)][command as usize];
        let next = (place.0 + down, place.1 + right);
        let made = match on_board(input, next, mistakes) {
            Some(cell) => roll_onto(&mut state, cell, command, mistakes),
            None if has(SkippedStops) => break,
            None => {
                if has(SkippedRolls) {
                    state.die = rolled(state.die, command, mistakes);
                }
                Move {
                    command,
                    contact: None,
                    printed: has(SkippedPrints).then_some(state.die.top),
                }
            }
        };
        if made.contact.is_some() || has(SkippedMoves) {
            place = next;
        }
        output.extend(made.printed);
        observe(&made, &state);
    }
    output
}

pub fn start(input: &Input, mistakes: MistakeSet) -> State {
    let cell =
        on_board(input, start_place(input, mistakes), MistakeSet::NONE).unwrap_or(input.start);
    let die = if mistakes.has(FacesStartNumbered) { Die::NUMBERED } else { Die::default() };
    State { cell, die, ..State::start(input) }
}

/// A row and a column that may lie off the board.
type Place = (isize, isize);

fn start_place(input: &Input, mistakes: MistakeSet) -> Place {
    let start = match () {
        () if mistakes.has(StartsInCorner) => Cell::NORTH_WEST,
        () if mistakes.has(StartSwapped) => input.start.transposed(),
        () => input.start,
    };
    let shift = isize::from(mistakes.has(StartFromOne));
    (start.row as isize - shift, start.column as isize - shift)
}

fn on_board(input: &Input, (row, column): Place, mistakes: MistakeSet) -> Option<Cell> {
    let cell = Cell { row: row.try_into().ok()?, column: column.try_into().ok()? };
    let inner = Cell { row: cell.row + 1, column: cell.column + 1 };
    let refused = (mistakes.has(BoundsSwapped) && !input.board.contains(cell.transposed()))
        || (mistakes.has(FirstLineOutside) && (row == 0 || column == 0))
        || (mistakes.has(LastLineOutside) && !input.board.contains(inner));
    (input.board.contains(cell) && !refused).then_some(cell)
}

fn rolled(die: Die, command: Direction, mistakes: MistakeSet) -> Die {
    let faults = RollFaults {
        north_south_swapped: command == Direction::South && mistakes.has(SouthRollsAsNorth),
        east_west_swapped: command == Direction::West && mistakes.has(WestRollsAsEast),
        axes_swapped: false,
        overwrites_in_place: mistakes.has(OverwritesFaces),
    };
    die.misrolled(command, faults)
}

fn roll_onto(state: &mut State, cell: Cell, command: Direction, mistakes: MistakeSet) -> Move {
    let has = |switch| mistakes.has(switch);
    let old_top = state.die.top;
    state.cell = cell;
    if !has(TradesBeforeRolling) {
        state.die = rolled(state.die, command, mistakes);
    }
    let (value, bottom) = (state.board[cell], state.die.bottom);
    (state.board[cell], state.die.bottom) = match value {
        0 if has(CellNotWritten) => (0, bottom),
        0 if has(FaceCleared) => (bottom, 0),
        0 => (bottom, bottom),
        _ if has(CellNotCleared) => (value, value),
        _ if has(CellTakesOldFace) => (bottom, value),
        _ => (0, value),
    };
    if has(TradesBeforeRolling) {
        state.die = rolled(state.die, command, mistakes);
    }
    let printed = match () {
        () if has(PrintsBottom) => state.die.bottom,
        () if has(PrintsBeforeRolling) => old_top,
        () => state.die.top,
    };
    Move { command, contact: Some((value, bottom)), printed: Some(printed) }
}
