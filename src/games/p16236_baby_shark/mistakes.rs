//! The known mistakes.

crate::model::mistake::catalogue! {
    FirstFound "first-fish-found"
    "the shark eats the first fish that a search up, left, right and down finds, which need not be the highest and leftmost of the nearest.";
    RowOnly "tie-ignores-column"
    "of the nearest fish in the highest row, the first found is eaten, and not the leftmost.";
    ColumnFirst "leftmost-before-highest"
    "ties go to the leftmost fish and then the highest, though the row comes first.";
    Lowest "tie-goes-to-lowest"
    "of the nearest fish, the lowest is eaten, and not the highest.";
    Rightmost "tie-goes-to-rightmost"
    "of the nearest fish in the highest row, the rightmost is eaten, and not the leftmost.";
    ChoosesStraightLine "nearest-ignores-detours"
    "the nearest fish is chosen by rows plus columns, and not by the path around larger fish.";
    TimesStraightLine "time-ignores-detours"
    "a swim is timed by rows plus columns, and not by the path around larger fish.";
    NothingBlocks "swims-through-larger-fish"
    "the shark swims through fish that are larger than it.";
    EqualBlocks "equal-fish-blocks"
    "a fish of the shark's own size blocks it, though it can be swum past.";
    EatsEqual "eats-equal-fish"
    "the shark eats fish of its own size.";
    MarkerStays "start-left-as-9"
    "the 9 stays on the board, where it acts as a fish of size 9.";
    StartIsWall "start-never-crossed"
    "the shark can never swim through the cell where it started.";
    CountNotReset "count-not-reset"
    "the count of fish eaten does not return to 0 when the shark grows.";
    CountsFishSizes "counts-fish-sizes"
    "the sizes of the fish eaten count towards growing, and not their number.";
    GrowsEveryTwo "grows-every-two-fish"
    "the shark grows after every two fish, whatever its size.";
    CappedAtSix "size-capped-at-6"
    "the shark stops growing at size 6, so it never eats a fish of size 6.";
}
