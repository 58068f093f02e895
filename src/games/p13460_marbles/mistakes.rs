//! The known mistakes.

crate::model::mistake::catalogue! {
    NineTilts "stops-at-nine-tilts"
    "a win on the tenth tilt gives -1, though ten tilts are allowed.";
    ElevenTilts "allows-eleven-tilts"
    "a win on the eleventh tilt is accepted, as when the limit is checked before the tilt is counted.";
    NoLimit "no-tilt-limit"
    "a win is accepted however many tilts it takes, though more than ten should give -1.";
    OtherLimit "tilt-limit-{}"
    "the search stops after {} tilts, and not after 10.".limit(10, 16);
    WinningTiltUncounted "winning-tilt-not-counted"
    "the tilt in which the red marble falls is not counted.";
    SilentWhenStuck "prints-nothing-when-stuck"
    "nothing is printed when the positions run out before the limit, though it should be -1.";
    FailurePrintsNumber "failure-prints-{}"
    "{} is printed where -1 should be, as when the starting value of the best is left unchecked.".printed();
    BothFallingWins "both-falling-wins"
    "a tilt in which both marbles fall counts as a win.";
    RedPlugsHole "red-plugs-the-hole"
    "the game is won as soon as the red marble falls, though the blue one may follow in that tilt.";
    PlaysOnWithoutBlue "plays-on-after-blue-falls"
    "the search goes on from a position in which the blue marble has fallen.";
    BlueNeverFalls "blue-never-falls"
    "the blue marble rolls over the hole as if it were floor.";
    LossEndsSearch "loss-ends-the-search"
    "-1 is printed as soon as one tilt drops the blue marble, though other tilts may win.";
    RollsOverHole "rolls-over-the-hole"
    "a marble falls only if it comes to rest on the hole.";
    MarblesOverlap "marbles-share-a-cell"
    "the marbles do not stop each other, and end on the same cell.";
    MarblesChangePlaces "wrong-marble-steps-back"
    "when both marbles end on one cell, the one that was in front steps back.";
    RedRollsFirst "red-always-rolls-first"
    "the red marble rolls first, and is stopped by a blue one that has yet to roll away.";
    BlueRollsFirst "blue-always-rolls-first"
    "the blue marble rolls first, and is stopped by a red one that has yet to roll away.";
    RedMustMove "red-must-move"
    "a tilt that leaves the red marble in place is skipped, though moving the blue one may help.";
    BlueMustMove "blue-must-move"
    "a tilt that leaves the blue marble in place is not followed up, though the red one moves.";
    StartMarkedSwapped "start-visited-with-marbles-swapped"
    "the start is marked as visited with red and blue swapped, so that position is never entered.";
    RemembersRedOnly "visited-ignores-blue"
    "a position counts as visited by the red marble's cell alone.";
}
