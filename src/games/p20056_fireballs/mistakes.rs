//! The known mistakes.

crate::model::mistake::catalogue! {
    AxesSwapped "row-and-column-swapped"
    "rows and columns are swapped, in the positions or in the table of directions.";
    Anticlockwise "directions-mirrored"
    "the table of directions is mirrored: 0 is up, and the others follow clockwise.";
    SpeedIgnored "moves-one-cell"
    "a fireball moves one cell, whatever its speed.";
    AbsoluteWrap "negative-position-mirrored"
    "a negative row or column is wrapped by its absolute value, and not round to the far side.";
    JumpsToEdge "wraps-to-the-edge"
    "a fireball that leaves the board lands on the opposite edge, however far it should fly.";
    WrapStalls "diagonal-wrap-loses-a-step"
    "a diagonal step over one edge wraps that coordinate, but forgets to move the other.";
    SpeedReduced "speed-stored-modulo-n"
    "speeds are kept modulo N, which changes their average when fireballs meet.";
    OneMoveTooFew "one-move-too-few"
    "only K - 1 moves are made, or the mass is counted before the last splits.";
    LoneSplits "lone-fireball-splits"
    "a fireball that is alone on its cell splits too.";
    LightLoneVanishes "light-lone-fireball-vanishes"
    "a fireball lighter than 5 disappears even when it is alone.";
    MassByFour "mass-divided-by-four"
    "the total mass is divided by 4, and not by 5.";
    FifthsRoundedApart "masses-divided-separately"
    "each mass is divided by 5 before they are added, so too much is rounded away.";
    MasslessStay "massless-fireballs-stay"
    "fireballs of mass 0 are kept, and take part in later meetings.";
    SpeedsSummed "speeds-not-averaged"
    "the new speed is the sum of the speeds, and not their average.";
    SpeedByFour "speed-divided-by-four"
    "the sum of the speeds is divided by 4, and not by the number that met.";
    ParityOfSum "parity-of-the-sum"
    "an even sum of directions is taken to mean all even or all odd, which fails for three or more.";
    OnlyAllEven "all-odd-counts-as-mixed"
    "directions that are all odd give 1, 3, 5 and 7, though they should give 0, 2, 4 and 6.";
    ParityOfEnds "parity-of-two-only"
    "only two of the directions decide the parity, though every one that met counts.";
    WaysSwapped "new-directions-swapped"
    "directions of one parity give 1, 3, 5 and 7, and mixed ones 0, 2, 4 and 6: it is the other way round.";
    PiecesFlyAtOnce "pieces-fly-at-once"
    "the four new fireballs fly off as they are made, though they wait for the next move.";
}
