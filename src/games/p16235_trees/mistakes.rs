//! The known mistakes.

crate::model::mistake::catalogue! {
    StartsWithSupply "starts-with-a"
    "a cell starts with A[r][c] of food, though every cell starts with 5.";
    WinterFirst "winter-first"
    "A[r][c] is added before the first spring, which should find only 5 in each cell.";
    PlaceSwapped "x-and-y-swapped"
    "x is taken as a tree's column and y as its row, though x is the row.";
    YearShort "one-year-short"
    "only K - 1 years pass.";
    OldestFirst "oldest-eats-first"
    "older trees eat before younger ones, as when new trees go to the back of a list that is not sorted again.";
    ExactFoodStarves "exact-food-starves"
    "a tree dies when the food equals its age, though that is enough.";
    GrowsBeforeEating "grows-before-eating"
    "a tree gets older before it eats, so it needs 1 too much.";
    RotsAtOnce "summer-during-spring"
    "a dead tree becomes food at once, so older trees of its cell eat it in the same spring.";
    OnlyFirstRots "only-first-dead-tree-rots"
    "only the first tree to starve in a cell becomes food, and the older ones just vanish.";
    RotsWhole "whole-age-rots"
    "a dead tree leaves its whole age as food, and not half.";
    RotRoundedUp "half-age-rounded-up"
    "half of a dead tree's age is rounded up, or the tree gets older before it dies.";
    HalvesTheSum "sum-of-ages-halved"
    "the halves of dead trees' ages are added up before rounding, though each is rounded down.";
    SeedsOnlyAtFive "seeds-only-at-five"
    "only trees of age 5 breed, and not those of 10, 15 and so on.";
    OneParentACell "one-parent-per-cell"
    "a cell breeds once, however many of its trees have an age that divides by 5.";
    FourNeighbours "four-neighbours"
    "new trees appear on four neighbouring cells, and not on all eight.";
    SeedsOwnCell "seeds-own-cell"
    "a tree also puts a new tree on its own cell.";
    BareCellsUnfed "bare-cells-not-fed"
    "winter adds food only to cells that have trees.";
    CountsCells "counts-cells"
    "the cells that have trees are counted, and not the trees.";
}
