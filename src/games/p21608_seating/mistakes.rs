//! The known mistakes.
//!
//! Preferring the last row or column, or columns to rows, is not here: it only mirrors the room.

crate::model::mistake::catalogue! {
    LonelyTakesFirst "zero-counts-take-first-seat"
    "the best counts start at 0, so when every free seat has no liked and no free neighbour, the student overwrites the top left seat.";
    LonelyTakesLast "zero-counts-take-last-seat"
    "the best counts start at 0, so when every free seat has no liked and no free neighbour, the student overwrites the bottom right seat.";
    LonelyTakesPrevious "zero-counts-take-previous-seat"
    "the best counts start at 0, so when every free seat has no liked and no free neighbour, the student overwrites the seat chosen before.";
    LonelyStands "zero-counts-not-seated"
    "the best counts start at 0, so when every free seat has no liked and no free neighbour, the student gets no seat.";
    IgnoresFree "free-neighbours-ignored"
    "a tie in liked neighbours goes straight to the row and column, without counting free neighbours.";
    FewestFree "fewest-free-neighbours"
    "a tie in liked neighbours goes to the seat with the fewest free neighbours, and not the most.";
    FreeFirst "free-before-liked"
    "free neighbours are compared before liked ones.";
    OutsideIsFree "outside-counts-as-free"
    "places beyond the walls are counted as free neighbours.";
    FreeNotUpdated "best-free-count-not-updated"
    "a seat that wins on liked neighbours leaves the best count of free ones as it was.";
    SeatedByNumber "seated-by-number"
    "students sit down in the order of their numbers, and not that of the input.";
    ScoredByLine "likes-looked-up-by-line"
    "the score takes student k's likes from the k-th line, though the lines are not in that order.";
    ScoredOnSitting "scored-on-sitting-down"
    "students are scored as they sit down, so neighbours who come later do not count.";
    NoneScoresOne "no-friends-score-one"
    "a student with no liked neighbour scores 1, and not 0.";
    FourScoreHundred "four-friends-score-100"
    "a student with four liked neighbours scores 100, and not 1000.";
}
