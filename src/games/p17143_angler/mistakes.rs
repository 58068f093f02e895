//! The known mistakes.

crate::model::mistake::catalogue! {
    LeftRightSwapped "left-and-right-swapped"
    "directions 3 and 4 are swapped: 3 is right and 4 is left.";
    SkipsLastColumn "skips-last-column"
    "the angler stops before the last column.";
    SwimFirst "sharks-move-first"
    "the sharks move before the angler catches one, and not after.";
    MissesLastRow "last-row-not-fished"
    "a shark in the last row is never caught.";
    CatchesAll "catches-whole-column"
    "every shark in the column is caught, and not just the highest.";
    CatchesDeepest "catches-deepest"
    "the lowest shark in the column is caught, and not the highest.";
    CaughtStays "caught-shark-stays"
    "a shark that is caught is not removed.";
    TurnForgotten "new-direction-not-kept"
    "a shark's direction is not saved after it turns at an edge.";
    TurnCostsStep "turn-costs-a-step"
    "turning round at an edge uses up a step.";
    PeriodTooLong "period-twice-the-side"
    "speeds are reduced modulo 2R or 2C, though a round trip is 2(R - 1) or 2(C - 1).";
    PeriodHalved "period-one-way"
    "speeds are reduced modulo R - 1 or C - 1, though a round trip is twice that.";
    PeriodOfOtherSide "period-of-other-side"
    "vertical speeds are reduced by the round trip of a row, and horizontal ones by that of a column.";
    MeetsUnmoved "meets-sharks-yet-to-move"
    "sharks move on one board, so one that arrives fights one that has yet to leave.";
    SwimsAgain "moved-shark-moves-again"
    "the board is scanned while sharks move on it, so one that lands further on moves again in the same second.";
    LastSurvives "last-arrival-survives"
    "a shark overwrites any that reached its cell before it, even a larger one.";
    FirstSurvives "first-arrival-survives"
    "the first shark to reach a cell keeps it, even against a larger one.";
    OnlySizeReplaced "winner-takes-losers-motion"
    "a larger shark that arrives replaces only the size, and takes on the eaten one's speed and direction.";
    EaterGrows "eater-grows"
    "a shark grows by the sizes of those that it eats.";
}
