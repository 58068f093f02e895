//! The known mistakes.

crate::model::mistake::catalogue! {
    FourMoves "four-moves"
    "only four moves are made, or the board after the fifth is not looked at.";
    SixMoves "six-moves"
    "six moves are made, though five is the most.";
    MergesAgain "merges-twice"
    "a tile that a merge has made merges again in the same move, so 2 2 4 becomes 8.";
    OneMergeInLine "one-merge-in-a-line"
    "a line has at most one merge in a move, though 2 2 2 2 should become 4 4.";
    GapsBlockMerges "gaps-block-merges"
    "tiles merge before they slide, so equal tiles with a gap between them stay apart.";
    GapsLeft "gaps-left-after-merges"
    "the tiles behind a merge do not slide into the gap that it leaves.";
    PairsFromBehind "pairs-from-behind"
    "of three equal tiles the rear two merge, though it should be the two in front.";
    PairsFromTopLeft "pairs-from-top-left"
    "pairs are always formed from the top or the left, even on a move down or right.";
    OnlyMergesCount "only-merged-tiles-count"
    "the answer is updated only on a merge, so a largest tile that never merges is missed.";
    StuckBoardLost "stuck-board-not-counted"
    "moves that change nothing are skipped and only the fifth move's board counts, so a board that gets stuck is missed.";
    NoRepeats "no-repeated-direction"
    "the same direction is never tried twice in a row, though the second move may merge more.";
    NeverUp "never-moves-up"
    "the move up is never tried, or has no effect.";
    NeverDown "never-moves-down"
    "the move down is never tried, or has no effect.";
    NeverLeft "never-moves-left"
    "the move left is never tried, or has no effect.";
    NeverRight "never-moves-right"
    "the move right is never tried, or has no effect.";
}
