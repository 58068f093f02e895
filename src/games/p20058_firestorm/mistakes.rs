//! The known mistakes.

crate::model::mistake::catalogue! {
    Anticlockwise "turns-anticlockwise"
    "the squares turn anticlockwise.";
    Transposed "squares-transposed"
    "each square is mirrored in its diagonal, and not turned.";
    OnlyRim "only-the-rim-turns"
    "only the outermost cells of each square turn.";
    QuartersSlide "quarters-move-unturned"
    "the four quarters of a square change places clockwise, but are not turned themselves.";
    SideIsTwiceL "side-is-2-times-l"
    "the squares have side 2 * L, and not 2 to the power of L.";
    LevelZeroSkipped "level-0-skipped"
    "a storm of level 0 is skipped, though it melts ice like any other.";
    MeltsFirst "melts-before-turning"
    "the ice melts before the squares turn, and not after.";
    MeltsOnce "melts-only-at-the-end"
    "the ice melts only after the last storm, and not in each.";
    MeltsInPlace "melts-in-place"
    "cells melt one after another, so one that has just reached 0 no longer protects its neighbours.";
    GoesNegative "ice-goes-negative"
    "cells with no ice lose 1 too, which lowers the sum.";
    NeedsFour "three-neighbours-melt"
    "a cell with three icy neighbours melts, though three are enough to keep it.";
    NeedsTwo "two-neighbours-protect"
    "a cell with two icy neighbours does not melt, though it takes three to keep it.";
    OutsideIsIcy "outside-counts-as-ice"
    "only empty neighbours on the board are counted, so places beyond the edge protect like ice.";
    DiagonalLumps "lumps-join-diagonally"
    "cells that touch only at a corner are put in one lump.";
    LumpByWeight "lump-measured-in-ice"
    "a lump is measured by its ice, and not by its number of cells.";
    LastLump "last-lump-printed"
    "the size printed is that of the last lump found, and not the largest.";
    AllIcyCells "lumps-added-up"
    "the count is not reset between lumps, so all icy cells are counted.";
    StartCountedTwice "lump-one-too-large"
    "the first cell of a lump is counted twice, as when it is not marked as visited.";
    StartNotCounted "lump-one-too-small"
    "the first cell of a lump is not counted.";
    NoLumpIsOne "no-lump-prints-1"
    "with no ice left the largest lump is given as 1, as when a search starts from an empty cell.";
    NoLumpIsMinusOne "no-lump-prints-minus-1"
    "with no ice left the largest lump is given as -1, and not 0.";
}
