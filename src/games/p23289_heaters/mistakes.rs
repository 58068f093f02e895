//! The known mistakes.
//!
//! The limit of 100 rounds has no entry with a number: a limit of 101 gives the same answers.

crate::model::mistake::catalogue! {
    ForwardFirst "diagonal-goes-forward-first"
    "wind reaches a diagonal cell by going forward and then sideways, though it goes sideways first.";
    SideWallIgnored "side-wall-ignored"
    "diagonal wind is not stopped by a wall on its sideways step.";
    FrontWallIgnored "diagonal-front-wall-ignored"
    "diagonal wind is not stopped by a wall on its forward step.";
    NeedsStraight "wall-ahead-stops-diagonals"
    "a wall straight ahead also stops the wind from going diagonally.";
    WarmsPerPath "warmed-once-per-path"
    "a cell is warmed for each way in which one heater's wind reaches it, and not just once.";
    WindsOverwrite "heaters-do-not-add-up"
    "where winds overlap, a later heater's warmth replaces an earlier one's.";
    HeatersBlock "heaters-block-wind"
    "wind does not spread to a cell with a heater.";
    ShortWind "wind-one-short"
    "wind ends at strength 2, and so misses the cells that should gain 1.";
    OneWallPerCell "second-wall-overwrites-first"
    "a cell remembers one wall, though it may have one above it and one to its right.";
    FlowsThroughWalls "heat-flows-through-walls"
    "neighbours even out their temperatures through walls.";
    FlowsInPlace "heat-flows-in-place"
    "temperatures change pair by pair, though all flows are worked out from the same temperatures.";
    CornersTwice "corners-cool-twice"
    "a corner cools for its row and again for its column.";
    CornersNever "corners-never-cool"
    "the corners are left out when the outermost cells cool.";
    CoolsBelowZero "cools-below-zero"
    "outermost cells cool even when they are at 0.";
    ChecksBeforeCooling "checks-before-cooling"
    "the watched cells are checked before the outermost cells cool.";
    NeedsMore "needs-more-than-k"
    "watched cells must be above K, though K is enough.";
    AnyCell "one-watched-cell-is-enough"
    "the rounds end once any watched cell is at K, and not all of them.";
    GivesUpEarly "round-100-gives-101"
    "a game that ends in round 100 exactly is answered with 101.";
    Prints100 "gives-up-with-100"
    "100 is printed when the rounds run out, and not 101.";
    Prints102 "gives-up-with-102"
    "the limit is checked a round late, so 102 is printed and not 101.";
}
