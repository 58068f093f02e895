//! The known mistakes.
//!
//! An array that never shrinks is not here: the same operation comes next either way.

crate::model::mistake::catalogue! {
    SecondEarly "misses-second-100"
    "the array is not checked after the 100th operation, though an answer of 100 is allowed.";
    SecondLate "allows-second-101"
    "the array is still checked after the 101st operation, when the answer should be -1.";
    WrongLimit "gives-up-after-{}"
    "the last second that is checked is {}, and not 100.".limit(100, 200);
    StartUnchecked "start-not-checked"
    "the array is first checked after one operation, though the answer can be 0.";
    TargetSwapped "r-and-c-swapped"
    "r is taken as the column and c as the row.";
    OutsideGivesUp "outside-gives-up"
    "-1 is printed as soon as (r, c) is outside the array, though the array can grow to reach it.";
    SquareByColumns "square-sorts-columns"
    "a square array has its columns sorted, though it should be its rows.";
    Alternates "operations-alternate"
    "rows and columns are sorted by turns, whatever the array's shape.";
    StaleTail "old-entries-left"
    "a line that gets shorter keeps its old entries at the end, where there should be zeros.";
    CountsZeros "zeros-counted"
    "0 is counted like any other number, though it should be ignored.";
    StopsAtZero "stops-at-first-zero"
    "a line is read only up to its first 0, though numbers can follow it.";
    MissesHundred "100-not-counted"
    "only the numbers up to 99 are counted, so a 100 vanishes.";
    ByNumber "sorted-by-number"
    "the pairs are sorted by number, though the count comes first.";
    CommonestFirst "commonest-first"
    "the commonest numbers come first, though the rarest should.";
    TiesUnsorted "ties-in-order-of-appearance"
    "numbers with equal counts stay in the order in which they appear, though the smaller comes first.";
    TiesDescend "ties-larger-first"
    "of numbers with equal counts the larger comes first, and not the smaller.";
    CountFirst "count-before-number"
    "each count is written before its number, and not after it.";
    FailurePrintsNumber "failure-prints-{}"
    "{} is printed where -1 should be, as when the counter is printed after the time has run out.".printed();
}
