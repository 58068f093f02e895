//! The known mistakes.

crate::model::mistake::catalogue! {
    RainbowsUsedUp "rainbows-stay-visited"
    "a rainbow stays visited after one group has counted it, though groups of other colours may count it too.";
    RainbowAnchors "rainbow-as-anchor"
    "a rainbow can be a group's anchor, though only a coloured block can.";
    LastBlockAnchors "last-block-as-anchor"
    "a group's anchor is its last coloured block in reading order, and not its first.";
    FirstAnchorWins "smallest-anchor-wins"
    "a tie goes to the anchor with the smallest row and column, and not the largest.";
    LeftAnchorWins "smallest-anchor-column-wins"
    "a tie between anchors in one row goes to the smallest column, and not the largest.";
    ColumnFirst "anchor-column-before-row"
    "anchors are compared by column before row.";
    IgnoresRainbows "rainbow-count-ignored"
    "a tie in size goes straight to the anchors, without comparing the numbers of rainbows.";
    FewestRainbows "fewest-rainbows-win"
    "a tie in size goes to the group with the fewest rainbows, and not the most.";
    RainbowsFirst "rainbows-before-size"
    "the numbers of rainbows are compared before the sizes.";
    SinglesCount "single-block-is-a-group"
    "one block alone is taken as a group.";
    PairsIgnored "pair-is-not-a-group"
    "a group needs more than two blocks, though two are enough.";
    NeedsTwoColoured "two-coloured-blocks-needed"
    "rainbows do not count towards the two blocks that a group needs.";
    OnlyRainbows "rainbows-alone-are-a-group"
    "rainbows with no coloured block are taken as a group.";
    RainbowsStay "rainbows-not-removed"
    "the rainbows of the chosen group stay on the board.";
    BlackFalls "black-blocks-fall"
    "black blocks fall like the others.";
    FallsPastBlack "falls-past-black"
    "blocks fall through black ones into the gaps below.";
    RainbowsFloat "rainbows-do-not-fall"
    "only blocks above 0 fall, so rainbows stay where they are.";
    TopRowFloats "top-row-does-not-fall"
    "the loop for gravity stops before the top row.";
    Clockwise "turns-clockwise"
    "the board turns clockwise, and not anticlockwise.";
    NoFirstFall "no-gravity-before-turning"
    "blocks do not fall between the removal and the turn.";
    NoSecondFall "no-gravity-after-turning"
    "blocks do not fall again after the turn.";
}
