//! The known mistakes.
//!
//! Leaving the sand on a cell after scattering it is not here: no cell is entered twice.

crate::model::mistake::catalogue! {
    Clockwise "spiral-goes-clockwise"
    "the tornado turns up after its first step left, though it should turn down.";
    LastRowSkipped "last-row-skipped"
    "the tornado stops in the top right corner, and never runs along the top row.";
    LastCellSkipped "last-cell-skipped"
    "the tornado stops on reaching (1,1), before scattering the sand there.";
    BlowsCellLeft "scatters-the-cell-left"
    "the sand is taken from the cell that the tornado leaves, and not from the one that it enters.";
    NeverRotated "pattern-not-rotated"
    "the pattern for a step left is used in every direction.";
    VerticalReversed "pattern-rotated-the-wrong-way"
    "the patterns for up and down are swapped.";
    DiagonalsSwapped "1-and-10-percent-swapped"
    "the shares of 10% land behind and those of 1% ahead: it is the other way round.";
    FirstLineOutside "first-row-and-column-outside"
    "sand that lands on the first row or column is counted as lost.";
    Overwrites "sand-overwritten"
    "sand that lands on a cell replaces what is there, though it should be added.";
    RoundsToNearest "shares-rounded-to-nearest"
    "the shares are rounded to the nearest whole number, and not down.";
    DividesFirst "divides-before-multiplying"
    "the sand is divided by 100 before it is multiplied by the percentage.";
    SharesOfRest "shares-of-what-is-left"
    "each percentage is taken of what the earlier shares left, and not of the whole amount.";
    LostSharesKept "lost-shares-not-subtracted"
    "shares that land off the board are not taken from the remainder.";
    RestIs55 "remainder-is-55-percent"
    "the cell ahead gets 55% rounded down, though it should get all that the shares leave.";
    RestAfter45 "remainder-is-all-but-45-percent"
    "45% is taken from the remainder in one piece, though each share is rounded by itself.";
    RestNotCounted "lost-remainder-not-counted"
    "the remainder is not counted when the cell ahead is off the board.";
}
