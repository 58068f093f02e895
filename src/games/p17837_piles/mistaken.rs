//! One simulator with a switch for each known mistake. With none on, it plays the right game.

use super::mistakes::Switch::{self, *};
use super::state::{Colour, Move, Outcome, Pile, Setup, State};
use super::{LAST_OVERTIME_TURN, LAST_TURN};
use crate::games::kit::{Cell, Direction};
use crate::model::mistake::Slips;

/// The turn that a program with these mistakes prints, or `None` for -1.
pub fn play(
    setup: &Setup,
    mistakes: Slips,
    stops_at_repeat: bool,
    mut observe: impl FnMut(&Move, &State),
) -> Option<usize> {
    let mut game = Game { state: State::start(setup), setup, mistakes };
    let count = setup.pieces.len();
    let (mut ending, mut earlier) = (None, None);
    'game: for turn in 1..=game.last_turn() {
        for slot in 0..count - usize::from(game.has(SkipsLastPiece)) {
            let piece = if game.has(LastPieceFirst) { count - 1 - slot } else { slot };
            let foreseen = game.has(HeightsBeforeColour) && game.ends_by_sum_ahead(piece);
            let made = game.move_piece(turn, piece);
            observe(&made, &game.state);
            if foreseen || game.ends_after(&made) {
                ending = Some(turn);
                if !game.has(DoesNotStop) {
                    break 'game;
                }
            }
        }
        if game.has(ChecksAfterTurn) && game.has_ending_pile() {
            ending = Some(turn);
            break;
        }
        if stops_at_repeat && ending.is_none() && earlier.as_ref() == Some(&game.state) {
            break;
        }
        if stops_at_repeat && turn >= 8 && turn.is_power_of_two() {
            earlier = Some(game.state.clone());
        }
    }
    ending
        .map(|turn| {
            turn + usize::from(game.has(CountsOneMore)) - usize::from(game.has(CountsFromZero))
        })
        .or(game.has(NeverPrintsMinusOne).then_some(LAST_TURN + 1))
}

/// The game that the program thinks it was given.
pub fn misread(mut setup: Setup, mistakes: Slips) -> Setup {
    if mistakes.has(BoardTransposed) {
        setup.board = setup.board.transposed();
    }
    if mistakes.has(RedBlueSwapped) {
        let swapped = [Colour::White, Colour::Blue, Colour::Red];
        setup.board = setup.board.map(|_, colour| swapped[colour as usize]);
    }
    for piece in &mut setup.pieces {
        if mistakes.has(RowColumnSwapped) {
            piece.cell = piece.cell.transposed();
        }
        let swap = if piece.facing.is_vertical() { UpDownSwapped } else { LeftRightSwapped };
        piece.facing = piece.facing.reversed_if(mistakes.has(swap));
        if mistakes.has(AxesSwapped) {
            piece.facing = piece.facing.transposed();
        }
    }
    setup
}

struct Game<'a> {
    setup: &'a Setup,
    state: State,
    mistakes: Slips,
}

impl Game<'_> {
    fn has(&self, switch: Switch) -> bool {
        self.mistakes.has(switch)
    }

    fn last_turn(&self) -> usize {
        let limits = [
            (PlaysTurn1001, LAST_TURN + 1),
            (PlaysTurn1002, LAST_TURN + 2),
            (LimitTooHigh, LAST_OVERTIME_TURN),
            (StopsBeforeTurn1000, LAST_TURN - 1),
            (StopsBeforeTurn999, LAST_TURN - 2),
            (Limit100, 100),
            (TurnLimit, self.mistakes.number as usize),
        ];
        limits.into_iter().find(|&(switch, _)| self.has(switch)).map_or(LAST_TURN, |(_, turn)| turn)
    }

    fn is_ending_height(&self, height: usize) -> bool {
        match () {
            () if self.has(ExactlyFour) => height == 4,
            () if self.has(MoreThanFour) => height > 4,
            () if self.has(ThreeIsEnough) => height >= 3,
            () if self.has(NeedsAllPieces) => height == self.state.pieces.len(),
            () => height >= 4,
        }
    }

    fn has_ending_pile(&self) -> bool {
        self.state
            .pieces
            .iter()
            .any(|piece| self.is_ending_height(self.state.pile(piece.cell).len()))
    }

    fn ends_after(&self, made: &Move) -> bool {
        let Outcome::Landed { on, .. } = made.outcome else { return false };
        let at_edge = self.setup.board.neighbour(made.from, made.faced).is_none();
        let of_this_bounce = if at_edge { NoCheckAfterEdge } else { NoCheckAfterBlue };
        let unchecked = self.has(ChecksAfterTurn)
            || (made.bounced && (self.has(NoCheckAfterBounce) || self.has(of_this_bounce)))
            || (self.has(NoCheckOnRed) && self.setup.board[on] == Colour::Red);
        !unchecked && self.is_ending_height(self.state.pile(on).len())
    }

    fn ends_by_sum_ahead(&self, piece: usize) -> bool {
        let (from, facing) = (self.state.pieces[piece].cell, self.state.pieces[piece].facing);
        let level = self.state.level(piece).filter(|&level| self.may_move(level));
        level.zip(self.setup.board.neighbour(from, facing)).is_some_and(|(level, ahead)| {
            self.is_ending_height(
                self.state.pile(from).len() - level + self.state.pile(ahead).len(),
            )
        })
    }

    fn may_move(&self, level: usize) -> bool {
        match self.setup.only_bottom_moves {
            false => level == 0 || !self.has(OnlyBottomMoves),
            true => level == 0 || self.has(AnyPieceMoves) || self.has(WholePileMoves),
        }
    }

    fn is_blue(&self, cell: Cell) -> bool {
        self.setup.board[cell] == Colour::Blue
    }

    fn move_piece(&mut self, turn: usize, piece: usize) -> Move {
        let (from, faced) = (self.state.pieces[piece].cell, self.state.pieces[piece].facing);
        let mut made =
            Move { turn, piece, from, faced, level: 0, bounced: false, outcome: Outcome::Waited };
        let Some(level) = self.state.level(piece) else { return made };
        made.level = level;
        let ahead = self.setup.board.neighbour(from, faced);
        if !self.may_move(level)
            || (self.has(StuckOnBlue) && self.is_blue(from))
            || (self.has(EdgeStops) && ahead.is_none())
        {
            return made;
        }
        made.bounced = ahead.is_none_or(|cell| self.is_blue(cell));
        let target = if made.bounced { self.bounce(&made, ahead.is_none()) } else { ahead };
        made.outcome = match target {
            Some(target) => self.land(&made, target),
            None => Outcome::Blocked,
        };
        if target.is_none()
            && self.has(BlockedReversesOnRed)
            && self.setup.board[from] == Colour::Red
        {
            self.state.pile_mut(from)[level..].reverse();
        }
        made
    }

    /// Turns the piece round, and gives the cell that it then steps onto.
    fn bounce(&mut self, made: &Move, at_edge: bool) -> Option<Cell> {
        let behind = self.setup.board.neighbour(made.from, made.faced.reversed());
        let enters_blue = self.has(BounceEntersBlue) || (at_edge && self.has(EdgeBounceEntersBlue));
        let target = behind.filter(|&cell| enters_blue || !self.is_blue(cell));
        let keeps_direction = match target {
            Some(_) => self.has(BounceForgetsDirection),
            None => {
                self.has(BlockedKeepsDirection)
                    || (behind.is_none() && self.has(BlueThenEdgeTurnsTwice))
                    || (at_edge && self.has(EdgeThenBlueTurnsTwice))
            }
        };
        self.state.pieces[made.piece].facing = made.faced.reversed_if(!keeps_direction);
        if self.has(TurnsCarriedPieces) {
            self.redirect_load(made, Direction::reversed);
        }
        let only_turns = self.has(if at_edge { EdgeOnlyTurns } else { BlueOnlyTurns });
        target.filter(|_| !only_turns && !self.has(TurnsWithoutStepping))
    }

    fn redirect_load(&mut self, made: &Move, redirect: impl Fn(Direction) -> Direction) {
        for &above in &self.state.pile(made.from).clone()[made.level + 1..] {
            let piece = &mut self.state.pieces[usize::from(above)];
            piece.facing = redirect(piece.facing);
        }
    }

    fn land(&mut self, made: &Move, target: Cell) -> Outcome {
        if self.has(CarriedTakeDirection) {
            let facing = self.state.pieces[made.piece].facing;
            self.redirect_load(made, |_| facing);
        }
        let deciding = if self.has(ColourUnderfoot) { made.from } else { target };
        let is_red = self.setup.board[deciding] == Colour::Red;
        let reversed = match is_red {
            true => !(self.has(RedDoesNotReverse) || (made.bounced && self.has(BounceIgnoresRed))),
            false => self.has(WhiteReverses),
        };
        let mut load = self.lift(made, reversed);
        if reversed && !self.has(RedReversesTarget) {
            load.reverse();
        }
        for piece in load.iter().map(|&piece| usize::from(piece)) {
            if piece == made.piece || !self.has(StalePositions) {
                self.state.pieces[piece].cell = target;
            }
        }
        let (carried, met) = (load.len(), self.state.pile(target).len());
        let (underneath, reverses_all) = (self.has(LandsUnderneath), self.has(RedReversesTarget));
        let pile = self.state.pile_mut(target);
        pile.extend(load);
        if underneath {
            pile.rotate_left(met);
        }
        if reversed && reverses_all {
            pile.reverse();
        }
        Outcome::Landed { on: target, carried, met, reversed }
    }

    /// Takes the moving pieces off their cell.
    fn lift(&mut self, made: &Move, reversed: bool) -> Pile {
        let (level, height) = (made.level, self.state.pile(made.from).len());
        let taken = match () {
            () if self.has(WholePileMoves) => 0..height,
            () if self.has(MoverGoesAlone) || (made.bounced && self.has(BounceDropsLoad)) => {
                level..level + 1
            }
            () if reversed && self.has(ReversesThenSearches) => {
                self.state.pile_mut(made.from)[level..].reverse();
                height - 1..height
            }
            () => level..height,
        };
        let load = self.state.pile_mut(made.from).drain(taken).collect();
        if self.has(LosesPiecesBelow) {
            self.state.pile_mut(made.from).clear();
        }
        load
    }
}
