//! The known mistakes.

crate::model::mistake::catalogue! {
    EqualWorthBlocks "equal-scores-one-square"
    "squares are told apart by their scores, though 16, 22, 24, 26, 28 and 30 each stand on two squares.";
    ThirtiesBlock "both-30s-one-square"
    "the blue 30 and the 30 between 25 and 35 cannot be occupied together, though they are two squares.";
    RoadsNeverMerge "roads-never-merge"
    "each road has its own 25, 30, 35 and 40, so pieces that came different ways share those squares.";
    RoadsMergeOnlyAtForty "roads-merge-only-at-40"
    "each short cut has its own 25, 30 and 35, so pieces that came different ways share those squares.";
    TwoForties "two-squares-of-40"
    "the 40 after 38 and the 40 after 35 are two squares, though there is only one.";
    FortyNeverBlocks "40-never-occupied"
    "any number of pieces may stand on the 40, as if it were the finish.";
    NothingBlocks "pieces-share-squares"
    "a move may end on another piece.";
    FinishBlocks "finish-holds-one-piece"
    "a piece at the finish keeps the others from finishing.";
    BlockedMoveWastesRoll "blocked-move-skips-turn"
    "choosing a piece that is blocked uses up the roll, though that choice is not allowed.";
    FinishedPieceWastesRoll "finished-piece-skips-turn"
    "choosing a piece that has finished uses up the roll, though that choice is not allowed.";
    InnerThirtyBlue "inner-30-is-blue"
    "the 30 between 25 and 35 is taken for the blue 30, so a piece goes from it to 28.";
    ThirtyNotBlue "no-short-cut-from-30"
    "a move that begins on the main road's 30 stays on the main road.";
    TurnsInPassing "turns-when-passing-blue"
    "a piece takes a short cut when it passes a blue square, and not only when it starts on one.";
    FortyIsFinish "40-is-the-finish"
    "a piece that lands on the 40 finishes, and scores nothing.";
    FinishScoresForty "finish-scores-40"
    "a move to the finish scores 40, though it should score nothing.";
    ThreePieces "three-pieces"
    "only three of the four pieces are ever moved.";
    NineTurns "last-roll-unused"
    "the search ends after nine rolls.";
}
