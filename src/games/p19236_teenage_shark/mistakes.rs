//! The known mistakes.

crate::model::mistake::catalogue! {
    TurnsClockwise "fish-turn-clockwise"
    "a fish that is blocked turns clockwise, and not anticlockwise.";
    TurnsAddUp "turns-add-up"
    "the loop's counter is added to a direction that has already turned, so a fish turns by 1, 2, 3 and more steps at a time.";
    SkipsEighthWay "direction-8-skipped"
    "a turning fish goes from direction 7 to direction 1, and never tries 8.";
    TurnForgotten "turn-not-kept"
    "a fish moves the way that it turned to, but keeps its old direction.";
    WaysStayOnCells "directions-not-swapped"
    "two fish swap their numbers, but the directions stay on the cells.";
    PlacesListedOnce "places-not-updated"
    "the fish's cells are listed before any moves, and the list is not updated when one is displaced.";
    LastFishStays "fish-16-never-moves"
    "the loop over the fish stops before number 16.";
    EmptyCellsBar "fish-avoid-empty-cells"
    "fish never move into an empty cell, perhaps because the cells that the shark has left are still marked as its own.";
    CornerStaysBarred "first-cell-not-freed"
    "the top left cell still keeps the fish out after the shark has left it.";
    StopsAtGap "shark-stops-at-empty-cell"
    "the shark looks no further than the first empty cell, though it may pass over it.";
    ReachesTwo "shark-reaches-two-cells"
    "the shark moves two cells at most, though it may move three.";
    EatsNearest "shark-eats-nearest"
    "only the nearest fish ahead of the shark is tried.";
    EatsGreatest "shark-eats-greatest"
    "the shark always takes the greatest number ahead of it, though a smaller one may lead to more.";
    SharkKeepsWay "shark-keeps-direction"
    "the shark keeps the direction of the first fish, and does not take that of each meal.";
    FirstNotCounted "first-fish-not-counted"
    "the fish in the top left cell is left out of the sum.";
    EndsOnlyAtEdge "best-updated-only-at-edge"
    "a sum counts only if the shark ends facing the edge, and not if only empty cells lie ahead.";
    EndsOnlyNearEdge "best-missed-with-three-empty-cells"
    "a sum counts only when one of the shark's three steps leaves the board, so an end with three empty cells ahead is missed.";
}
