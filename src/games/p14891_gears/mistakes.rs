//! The known mistakes.

crate::model::mistake::catalogue! {
    DirectionsSwapped "directions-swapped"
    "1 turns a gear anticlockwise and -1 clockwise, which is the wrong way round.";
    TeethOverwritten "teeth-overwritten-in-place"
    "a clockwise turn copies the teeth in rising order, so the top tooth overwrites the rest.";
    SkipsLastCommand "skips-last-command"
    "only K - 1 commands are followed.";
    FacingTeethSwapped "facing-teeth-swapped"
    "a gear's seventh tooth is taken to face right and its third to face left.";
    LeftLikeRight "left-compared-like-right"
    "the neighbour on the left is compared by the same teeth as the one on the right.";
    LikePolesDrive "like-poles-drive"
    "a neighbour turns when the facing teeth are equal, though it should when they differ.";
    TurnsBeforeComparing "turns-before-comparing"
    "a gear turns before its teeth are compared, though all comparisons use the state before the command.";
    DrivenTurnsBeforeComparing "driven-gear-turns-before-comparing"
    "a driven gear turns before it is compared with the next one along.";
    LeftComparedLate "left-compared-after-turning"
    "on the way left, a gear is compared with the next one after it has turned.";
    RightComparedLate "right-compared-after-turning"
    "on the way right, a gear is compared with the next one after it has turned.";
    TeethComparedOnce "teeth-compared-once"
    "the facing teeth are compared at the start only, and not again for each command.";
    DrivenSameWay "neighbour-turns-same-way"
    "a driven gear turns the same way as the one that drives it.";
    WaysDoNotAlternate "directions-do-not-alternate"
    "every driven gear turns against the commanded one, though each should turn against its neighbour.";
    WayNotRestored "direction-not-restored"
    "the direction that is flipped on the way left is not restored before going right.";
    WaysNotCleared "directions-not-cleared"
    "a gear that should stay still turns as it did in an earlier command.";
    PassesStillGear "passes-still-gear"
    "the turning carries on beyond a gear that stays still.";
    OnlyNeighbours "only-neighbours-turn"
    "only the commanded gear's own neighbours are driven, and they drive nothing further.";
    FirstNeverDriven "first-gear-never-driven"
    "the loop to the left stops short of gear 1.";
    LastNeverDriven "last-gear-never-driven"
    "the loop to the right stops short of gear 4.";
    NorthScores "north-pole-scores"
    "a gear scores when its top tooth is 0, though it should when that is 1.";
    PointsCountUp "points-count-up"
    "the gears earn 1, 2, 3 and 4 points, and not 1, 2, 4 and 8.";
    PointsReversed "points-reversed"
    "gear 1 earns 8 points and gear 4 earns 1, which is the wrong way round.";
}
