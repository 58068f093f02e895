//! The known mistakes.

crate::model::mistake::catalogue! {
    FloorDivision "floor-division"
    "a negative quotient is rounded down, as by Python's //, though it should be rounded towards zero.";
    FloorPlusOne "floor-division-plus-one"
    "1 is added to every negative quotient after rounding down, which is wrong when the division is exact.";
    QuotientLosesSign "quotient-loses-sign"
    "a negative value is made positive for a division, and its sign is not put back.";
    KeepsFractions "fractions-kept"
    "divisions keep their fractions until the end, though each should drop its remainder.";
    Precedence "operator-precedence"
    "multiplications and divisions are done first, though the expression goes from left to right.";
    PlusMinusSwapped "plus-and-minus-swapped"
    "the first count is taken for subtractions and the second for additions.";
    TimesDivideSwapped "times-and-divide-swapped"
    "the third count is taken for divisions and the fourth for multiplications.";
    FirstOrderOnly "first-order-only"
    "only the first order of the operators is tried, as when their counts are not restored after a call.";
    MaximumFromZero "maximum-starts-at-zero"
    "the maximum starts at 0, though every result may be negative.";
    MaximumFromMinusOne "maximum-starts-at-minus-one"
    "the maximum starts at -1, though every result may be less.";
    MaximumStartsHigh "maximum-starts-at-minus-{}"
    "the maximum starts at -{}, though every result may be less.".printed();
    MinimumFromZero "minimum-starts-at-zero"
    "the minimum starts at 0, though every result may be positive.";
    MinimumFromTooLittle "minimum-starts-at-100-million"
    "the minimum starts at 100,000,000, though a result may be ten times that.";
    MinimumFromCountdown "minimum-starts-at-987654321"
    "the minimum starts at 987,654,321, though a result may be as much as 1,000,000,000.";
    MinimumStartsLow "minimum-starts-at-{}"
    "the minimum starts at {}, though a result may be as much as 1,000,000,000.".printed();
    FloatBound "minimum-starts-as-float"
    "the minimum starts as a float, such as 1e9, which is printed with .0 when no result is less.";
    MinimumFirst "minimum-printed-first"
    "the minimum is printed before the maximum.";
}
