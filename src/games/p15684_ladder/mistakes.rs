//! The known mistakes.

crate::model::mistake::catalogue! {
    AtMostTwo "third-rung-not-tried"
    "the search stops at 2 added rungs, though 3 are allowed.";
    AtMostFour "fourth-rung-allowed"
    "an answer of 4 is printed, though more than 3 rungs should give -1.";
    WrongLimit "at-most-{}-rungs"
    "up to {} rungs are added, though the limit is 3.".limit(3, 5);
    ZeroNotTried "zero-rungs-not-tried"
    "the ladder is not checked as it is given, so the answer is never 0.";
    OnlyThreeTried "only-three-rungs-tried"
    "the ladder is checked only once 3 rungs are added, and never with fewer.";
    OneRungGivesOne "one-rung-gives-one"
    "1 is printed whenever M is 1, though with a single level there is no room to undo that rung.";
    FirstFound "first-solution-printed"
    "a depth-first search ends at its first solution, which need not have the fewest rungs.";
    FailurePrintsFour "failure-prints-4"
    "the starting value of 4 is printed where -1 should be.";
    FailurePrintsNumber "failure-prints-{}"
    "{} is printed where -1 should be, as when the starting value of the best is left unchecked.".printed();
    RungsMayTouch "rungs-may-touch"
    "a rung is added right beside another on the same level.";
    KeepsTooFar "rungs-kept-too-far-apart"
    "a rung is refused when there is one two gaps away, though those share no line.";
    NoStacking "no-rung-above-another"
    "a rung is refused when there is one just above or below it, though only those beside it matter.";
    OnePerLevel "one-new-rung-per-level"
    "the search goes on from the next level, so two rungs are never added on the same one.";
    ColumnNotReset "column-not-reset"
    "on later levels the search still starts from the last rung's column, so it misses places to the left.";
    FirstLevelMissed "first-level-missed"
    "no rung is ever added on level 1.";
    LastLevelMissed "last-level-missed"
    "no rung is ever added on level H.";
    LastGapMissed "last-gap-missed"
    "no rung is ever added between the last two lines.";
    CountsOddGaps "counts-odd-gaps"
    "the answer is taken to be the number of gaps with an odd number of rungs, without following the tokens.";
    OddGapsPrune "prunes-on-odd-gaps"
    "a branch is cut when more gaps hold an odd number of rungs than there are rungs left, though a solved ladder can have such gaps.";
    OddGapsGiveUp "gives-up-on-odd-gaps"
    "-1 is printed when more than 3 gaps hold an odd number of rungs, though a solved ladder can have such gaps.";
}
