//! The known mistakes.

crate::model::mistake::catalogue! {
    StartSwapped "x-and-y-swapped"
    "the start's x is taken as the row and y as the column, though x is the column.";
    YGrowsUpward "up-and-down-swapped"
    "direction 1 adds to y and direction 3 takes from it, though y grows downward.";
    TurnsWrongWay "copy-turned-wrong-way"
    "the copy is turned anticlockwise: its steps should each gain 1, and not lose 1.";
    CopyNotReversed "copy-not-reversed"
    "the copy's steps are taken from first to last, though they should run from last to first.";
    GenerationShort "one-generation-short"
    "a curve is doubled g - 1 times, and not g.";
    GenerationExtra "one-generation-too-many"
    "a curve is doubled g + 1 times, and not g.";
    NineGenerations "tenth-generation-missing"
    "only 9 generations are made, though g can be 10.";
    StepsKept "steps-not-cleared"
    "the list of steps is not emptied between curves.";
    LatticeCleared "lattice-cleared"
    "the lattice is cleared for each curve, so only the last one counts.";
    StartNotMarked "start-not-marked"
    "a curve's starting point is not marked.";
    EndNotMarked "end-not-marked"
    "a curve's last point is not marked.";
    FirstLinesMissed "first-row-and-column-missed"
    "squares that touch x = 0 or y = 0 are not counted.";
    LastLinesMissed "last-row-and-column-missed"
    "squares that touch x = 100 or y = 100 are not counted, though the lattice has 101 points a side.";
    LastRowMissed "last-row-missed"
    "squares that touch y = 100 are not counted.";
    LastColumnMissed "last-column-missed"
    "squares that touch x = 100 are not counted.";
    ReadsPastRight "reads-past-right-edge"
    "squares are also tried at x = 100, where x + 1 is outside the array and reads the left edge of the next row.";
    ReadsPastBottom "reads-past-bottom-edge"
    "squares are also tried at y = 100, where y + 1 is outside the array and reads the top edge of the next column.";
    OneCurveOnly "corners-from-one-curve"
    "a square counts only if one curve visits all its corners, though they may lie on different curves.";
    FarCornerUnchecked "fourth-corner-unchecked"
    "a square's bottom right corner is not checked.";
    VisitsSummed "visits-summed"
    "the curves on a square's corners are added up and compared with 4, which fails where curves overlap.";
}
