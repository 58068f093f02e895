//! The known mistakes.

crate::model::mistake::catalogue! {
    Plays1001 "plays-second-1001"
    "second 1001 is played, though the answer is -1 once second 1000 is over.";
    Stops999 "second-1000-refused"
    "a game that ends in second 1000 prints -1, though that second still counts.";
    TimeLimit "time-limit-{}"
    "the program gives up after {} seconds and not 1000.".limit(1000, 2000);
    FailurePrintsNumber "failure-prints-{}"
    "{} is printed where -1 should be, as when the counter is printed after the time has run out.".printed();
    OneTooMany "one-second-too-many"
    "the number printed is that of the second after the last.";
    OneTooFew "seconds-counted-from-zero"
    "the second in which the last rival leaves is not counted.";
    FadesEarly "scent-fades-early"
    "a scent lasts k - 1 moves, as when it is aged in the second in which it is laid.";
    LastsLonger "scent-lasts-too-long"
    "a scent lasts k + 1 moves, and not k.";
    OneNeverFades "scent-of-1-never-fades"
    "with k = 1 scents never fade, because their count starts below the value that removes them.";
    StartUnmarked "start-not-marked"
    "the sharks leave no scent on the cells where they start.";
    NotRenewed "scent-not-renewed"
    "a shark that goes back to its own scent does not renew it.";
    LoserMarks "loser-leaves-its-scent"
    "the cell where sharks meet takes the scent of one that is driven out.";
    ScentsLeaveToo "scents-vanish-with-shark"
    "the scents of a shark that is driven out vanish with it, though they should fade as usual.";
    HighestStays "highest-number-stays"
    "the shark with the highest number stays where several meet, and not the lowest.";
    OnlyOneLeaves "only-one-shark-leaves"
    "where three or four sharks meet, only one is driven out.";
    LeftRightSwapped "left-and-right-swapped"
    "directions 3 and 4 are swapped: 3 is left and 4 is right.";
    NeverTurns "facing-not-updated"
    "a shark keeps its first facing, though it should face the way that it last moved.";
    BackWithoutTurning "facing-not-updated-going-back"
    "a shark that goes back to its own scent keeps its old facing.";
    OwnIsAsGood "own-scent-counts-as-free"
    "a shark takes a cell with its own scent even when there is one with none.";
    AnyScentWillDo "goes-back-to-any-scent"
    "a shark with no free neighbour steps onto any scent, and not only its own.";
    NeverGoesBack "never-goes-back"
    "a shark with no free neighbour stays where it is, and does not go back to its own scent.";
    BackByLastChoice "last-own-scent-chosen"
    "of several cells with its own scent a shark takes the least preferred, as when a `break` is missing.";
    BackInFixedOrder "own-scent-ignores-preference"
    "cells with a shark's own scent are tried up, down, left, right, and not in its order of preference.";
}
