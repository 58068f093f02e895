//! The known mistakes.

crate::model::mistake::catalogue! {
    SpreadsInPlace "spreads-in-place"
    "cells spread one after another on the same board, so dust that has just arrived spreads again.";
    FiveStays "five-does-not-spread"
    "only amounts above 5 spread, though 5 gives 1 to each neighbour.";
    ThinDustLost "small-amounts-lost"
    "amounts below 5 are not copied to the new board, though they should stay where they are.";
    WallsAbsorb "spreads-into-walls"
    "a cell also loses a share towards each wall.";
    PurifierAbsorbs "spreads-into-purifier"
    "dust spreads into the purifier's cells, and is lost there.";
    OnlyToCleanCells "spreads-only-to-clean-cells"
    "dust spreads only to cells that have none.";
    LossRoundedOnce "loss-rounded-once"
    "a cell loses amount * neighbours / 5, though the fifth is rounded down before it is multiplied.";
    WindFirst "wind-before-spreading"
    "the purifier blows before the dust spreads, and not after.";
    UpperReversed "upper-loop-reversed"
    "the upper loop turns clockwise, though it should turn anticlockwise.";
    LowerReversed "lower-loop-reversed"
    "the lower loop turns anticlockwise, though it should turn clockwise.";
    OutletKeepsDust "outlet-not-cleared"
    "the cells to the right of the purifier keep their dust, though clean air replaces it.";
    DustPassesThrough "dust-passes-through"
    "dust that enters the purifier comes out on its other side.";
    SecondShort "one-second-short"
    "only T - 1 seconds pass.";
    CountsPurifier "purifier-in-total"
    "the purifier's two cells of -1 are added to the total.";
}
