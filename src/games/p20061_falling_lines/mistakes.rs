//! The known mistakes of both Monominodomino problems.

crate::model::mistake::catalogue! {
    LandsInLowestGap "lands-in-farthest-gap"
    "a block's place is looked for from the far edge, so it passes through tiles into a hole.";
    LandsInHalves "domino-splits-on-landing"
    "the two tiles of a new domino slide separately, though it stops as soon as either is blocked.";
    LandsOnFirstColumn "only-first-tile-stops"
    "only the way ahead of a domino's first tile is checked, so the second runs into other tiles.";
    OneLinePerBlock "one-line-per-block"
    "a block clears at most one line on a board, though more can be full.";
    SkipsNextLine "next-full-line-skipped"
    "after a line is cleared, the scan steps over the line next to it, which may be full too.";
    OnePointAtOnce "two-lines-score-one"
    "lines that are cleared together score 1 in all, and not 1 each.";
    PaleLinesStay "pale-lines-do-not-move"
    "tiles in the two pale lines do not move on when a full line is cleared.";
    TilesFall "tiles-fall-separately"
    "after a line is cleared, each tile slides on by itself, which tears dominoes apart.";
    BlocksFall "blocks-fall-into-holes"
    "after a line is cleared, blocks slide on into holes as in 19235, though whole lines should move.";
    LinesFall "lines-move-whole"
    "after a line is cleared, whole lines move as in 20061, though each block should slide as far as it can.";
    NoChains "no-chain-reaction"
    "lines that are filled by sliding blocks are not cleared in the same turn.";
    FallsBetweenLines "slides-between-two-full-lines"
    "blocks slide as soon as one full line is cleared, which breaks up a second line that was full too.";
    FallsOneStep "slides-one-step"
    "after lines are cleared, a block slides one step at most.";
    FallsNoFurtherThanCleared "slides-only-by-lines-cleared"
    "a block slides no further than the number of lines cleared, though it should go as far as it can.";
    FallsFromTheTop "nearest-blocks-slide-first"
    "the blocks nearest the red board slide first, and are held up by others that have yet to slide.";
    FlatDominoesHang "crosswise-dominoes-stop-early"
    "a domino that lies along a line only closes the gap, and does not slide on into holes.";
    PaleFirst "pale-lines-before-full-lines"
    "the pale lines are counted or dealt with before full lines are cleared, and not after.";
    PaleDropsOne "pale-drops-one-line"
    "only one line is dropped when both pale lines hold a tile.";
    PaleDropsTwo "pale-drops-two-lines"
    "two lines are dropped when only one pale line holds a tile.";
    PaleCountsTiles "pale-tiles-counted"
    "a line is dropped for each tile in the pale lines, and not for each pale line that holds any.";
    PaleMissesLastCell "pale-last-cell-missed"
    "only three of a pale line's four cells are checked, so a tile in the last is wiped and drops no line.";
    PaleScores "dropped-lines-score"
    "lines that are dropped because of the pale lines score too.";
    TopNotEmptied "pale-lines-not-emptied"
    "when lines are dropped, the tiles in the pale lines are copied onwards but not removed.";
    LastLineNotCounted "last-line-not-counted"
    "the tiles of the line at the far edge are left out of the final count.";
}
