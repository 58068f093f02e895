//! The known mistakes. `mistaken` simulates them.

use crate::model::mistake::Slips;

crate::model::mistake::catalogue! {
    PlaysTurn1001 "plays-turn-1001"
    "turn 1001 is played, so a game that ends then prints 1001 and not -1 (the judge's own data may miss this).";
    StopsBeforeTurn1000 "stops-before-turn-1000"
    "the program gives up one turn early, so a game that ends on turn 1000 prints -1.";
    PlaysTurn1002 "plays-turn-1002"
    "turns 1001 and 1002 are played, though the answer is -1 once turn 1000 is over.";
    LimitTooHigh "turn-limit-too-high"
    "the game goes on well past turn 1000, though the answer is -1 once that turn is over.".vague();
    StopsBeforeTurn999 "stops-before-turn-999"
    "the program gives up two turns early, so games that end on turn 999 or 1000 print -1.";
    Limit100 "turn-limit-100"
    "the program gives up after 100 turns and not 1000.";
    TurnLimit "turn-limit-{}"
    "the program gives up after {} turns and not 1000.".limit(1000, 10_000);
    SomeEndingsPast1000 "sometimes-plays-turn-1001"
    "turn 1001 is played, and some of the ways to end a game then print 1001 and not -1."
        .sometimes(Switch::PlaysTurn1001 as u8);
    NeverPrintsMinusOne "prints-1001-for-minus-one"
    "a game that does not end prints the turn counter, 1001, and not -1.";
    CountsFromZero "counts-turns-from-zero"
    "turns are counted from 0, so the answer is one too small.";
    CountsOneMore "counts-one-turn-more"
    "the turn counter is raised once more before it is printed, so the answer is one too large.";
    ChecksAfterTurn "checks-after-whole-turn"
    "heights are checked only after a whole turn, which misses a pile of four that splits again within it.";
    ExactlyFour "needs-exactly-four"
    "the game ends only on exactly four pieces, so a pile that jumps to five or six is missed.";
    MoreThanFour "needs-more-than-four"
    "the game ends only on more than four pieces, though four are enough.";
    ThreeIsEnough "ends-on-three"
    "the game ends on a pile of three, though it takes four.";
    NeedsAllPieces "needs-all-pieces"
    "the game ends only when all K pieces are in one pile, though four are enough.";
    HeightsBeforeColour "adds-heights-before-colour"
    "the pieces ahead are counted before the cell's colour is looked at, so a piece on a blue cell can end the game.";
    DoesNotStop "does-not-stop"
    "the game goes on after it has ended, and a later turn overwrites the answer.";
    NoCheckAfterBounce "no-check-after-bounce"
    "the height is not checked when the mover has just turned round.";
    NoCheckAfterEdge "no-check-after-edge-bounce"
    "the height is not checked when the mover has just turned round at the edge.";
    NoCheckAfterBlue "no-check-after-blue-bounce"
    "the height is not checked when the mover has just turned round before a blue cell.";
    NoCheckOnRed "no-check-on-red"
    "the height is not checked when the pile lands on red.";

    BounceIgnoresRed "bounce-ignores-red"
    "a pile that bounces onto a red cell is not reversed.";
    BlockedKeepsDirection "blocked-keeps-old-direction"
    "a piece that is blocked on both sides keeps its old direction, though it should stay turned round.";
    BounceForgetsDirection "bounce-forgets-direction"
    "a piece that turns round steps back, but its new direction is not saved.";
    TurnsWithoutStepping "turns-without-stepping"
    "a piece that turns round stays where it is, though it should step the other way at once.";
    EdgeOnlyTurns "edge-only-turns"
    "at the edge a piece turns round but does not step, though the edge acts just like blue.";
    BlueOnlyTurns "blue-only-turns"
    "before a blue cell a piece turns round but does not step, though blue acts just like the edge.";
    EdgeStops "edge-stops-piece"
    "a piece that faces the edge does nothing, though it should turn round as it does before blue.";
    BounceEntersBlue "bounce-steps-onto-blue"
    "a piece that has turned round steps onto a blue cell, though it should stay.";
    EdgeBounceEntersBlue "edge-bounce-steps-onto-blue"
    "a piece that turns round at the edge steps onto a blue cell, though it should stay.";
    BlueThenEdgeTurnsTwice "blue-then-edge-turns-twice"
    "a piece with blue ahead and the edge behind turns round twice, though it should turn once.";
    EdgeThenBlueTurnsTwice "edge-then-blue-turns-twice"
    "a piece with the edge ahead and blue behind turns round twice, though it should turn once.";
    TurnsCarriedPieces "turns-carried-pieces"
    "the carried pieces turn round with the mover, though they keep their directions.";
    BounceDropsLoad "bounce-leaves-load-behind"
    "a piece that turns round leaves the pieces above it behind.";
    BlockedReversesOnRed "blocked-reverses-on-red"
    "a blocked pile that stands on red is reversed, though nothing should move.";
    StuckOnBlue "assumes-no-start-on-blue"
    "a piece that starts on a blue cell never leaves it.";

    StalePositions "carried-positions-not-updated"
    "the carried pieces' positions are not updated, so they are looked for on their old cell.";
    WholePileMoves "whole-pile-moves"
    "the whole pile moves, though the pieces under the mover should stay.";
    OnlyBottomMoves "only-bottom-piece-moves"
    "only the bottom piece of a pile may move, which is the rule of 17780.";
    AnyPieceMoves "any-piece-moves"
    "a piece moves although it is not at the bottom of its pile, which is the rule of 17837.";
    MoverGoesAlone "mover-goes-alone"
    "the mover leaves the pieces above it behind.";
    LosesPiecesBelow "loses-pieces-below"
    "the cell that the mover leaves is cleared, so the pieces under it vanish.";
    CarriedTakeDirection "carried-pieces-take-direction"
    "the carried pieces take the mover's direction, though they keep their own.";
    RedReversesTarget "red-reverses-target-too"
    "on red the pieces that were already there are reversed too.";
    RedDoesNotReverse "red-does-not-reverse"
    "a pile that lands on red is not reversed.";
    WhiteReverses "white-reverses"
    "a pile that lands on white is reversed, as if it were moved one piece at a time from the top.";
    ColourUnderfoot "uses-colour-underfoot"
    "the colour of the cell that is left decides the order, and not that of the cell reached.";
    LandsUnderneath "lands-underneath"
    "the pile lands under the pieces that are already there, or the mover takes the pieces under it and not those above.";
    ReversesThenSearches "reverses-then-finds-mover"
    "the load is reversed in place and the mover looked for again, so only the mover goes to the red cell.";
    LastPieceFirst "moves-last-piece-first"
    "the pieces move from K down to 1, and not from 1 to K.";
    SkipsLastPiece "skips-last-piece"
    "piece K never gets its move.";

    RowColumnSwapped "row-and-column-swapped"
    "each piece's row and column are read the wrong way round.";
    BoardTransposed "board-transposed"
    "the board's rows are read as columns.";
    UpDownSwapped "up-and-down-swapped"
    "directions 3 and 4 are swapped: 3 is up and 4 is down.";
    LeftRightSwapped "left-and-right-swapped"
    "directions 1 and 2 are swapped: 1 is right and 2 is left.";
    AxesSwapped "direction-axes-swapped"
    "the row and column steps are swapped, so right acts as down and left as up.";
    RedBlueSwapped "red-and-blue-swapped"
    "colours 1 and 2 are swapped: 1 is red and 2 is blue.";
}

/// Those that cannot change an answer, where any piece moves and where only the bottom one does.
pub const HARMLESS: [&[Slips]; 2] = {
    use Switch::*;
    [
        &[Slips::only(AnyPieceMoves as u8)],
        // Nothing carries away a blocked piece here, so its direction never counts again.
        &[
            Slips::only(OnlyBottomMoves as u8),
            Slips::only(ChecksAfterTurn as u8),
            Slips::only(LosesPiecesBelow as u8),
            Slips::only(BlockedKeepsDirection as u8),
            Slips::only(BlueThenEdgeTurnsTwice as u8),
            Slips::only(EdgeThenBlueTurnsTwice as u8),
        ],
    ]
};
