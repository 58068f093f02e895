//! The known mistakes.

crate::model::mistake::catalogue! {
    AvoidsTopRow "never-touches-first-row"
    "district 5 is never tried with its top corner in the first row.";
    AvoidsBottomRow "never-touches-last-row"
    "district 5 is never tried with its bottom corner in the last row, though x + d1 + d2 may equal N.";
    AvoidsLeftColumn "never-touches-first-column"
    "district 5 is never tried with its left corner in the first column, though y - d1 may equal 1.";
    AvoidsRightColumn "never-touches-last-column"
    "district 5 is never tried with its right corner in the last column, though y + d2 may equal N.";
    BottomUnchecked "bottom-corner-unchecked"
    "x + d1 + d2 <= N is not checked, so district 5 may run off the bottom of the board.";
    SidesCheckedApart "sides-checked-separately"
    "x + d1 and x + d2 are each kept below N, but x + d1 + d2 may run off the bottom of the board.";
    SidesUnderHalf "sides-under-half"
    "d1 and d2 are each kept under half of N, though one may be long if the other is short.";
    SidesFromZero "sides-from-zero"
    "d1 and d2 may be 0, though both are at least 1.";
    SidesEqual "sides-always-equal"
    "only cuts with d1 = d2 are tried.";
    InsideNotFilled "inside-not-filled"
    "only the outline counts for district 5, and the cells within it go to districts 1 to 4.";
    InsideDropped "inside-not-counted"
    "the cells within the outline count for no district, though they belong to district 5.";
    InsideFloodedOnce "inside-flooded-from-one-cell"
    "district 5 is filled by a search from the cell below its top corner, but when d1 or d2 is 1 the inner cells touch only at their corners.";
    TopLineToSecond "column-above-to-district-2"
    "the cells straight above the top corner go to district 2, though they belong to district 1.";
    LeftLineToFirst "row-at-left-to-district-1"
    "the cells to the left of the left corner go to district 1, though they belong to district 3.";
    RightLineToFourth "row-at-right-to-district-4"
    "the cells to the right of the right corner go to district 4, though they belong to district 2.";
    BottomLineToThird "column-below-to-district-3"
    "the cells straight below the bottom corner go to district 3, though they belong to district 4.";
    BottomSplitAtY "bottom-split-at-y"
    "below district 5, districts 3 and 4 meet at column y, and not at y - d1 + d2.";
    FifthNotCompared "district-5-not-compared"
    "the gap is taken over districts 1 to 4 only.";
    TotalsNotReset "totals-not-reset"
    "the five totals are not set back to 0 between cuts.";
    BestStartsAt100 "best-starts-at-100"
    "the best gap starts at 100, though the answer can be greater.";
    BestStartsLow "best-starts-at-{}"
    "the best gap starts at {}, though the answer can be greater.".printed();
}
