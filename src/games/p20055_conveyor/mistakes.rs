//! The known mistakes.

crate::model::mistake::catalogue! {
    StaysAfterRide "stays-after-riding-to-exit"
    "a robot that the belt carries to place N is not taken off before the others walk, so it blocks the one behind.";
    StaysAfterWalk "stays-after-walking-to-exit"
    "a robot that walks to place N is not taken off, so it rides round the belt.";
    ExitLate "exit-one-late"
    "robots are taken off at place N + 1 and not at N, or they walk before the belt turns, which comes to the same.";
    ExitEarly "exit-one-early"
    "robots are taken off at place N - 1, and not at N.";
    ExitAtEnd "exit-at-2n"
    "robots are taken off at place 2N, and not at N.";
    NeverWalksToExit "never-walks-to-exit"
    "the robot at place N - 1 never walks, because the loop starts one place short.";
    ExitIsFree "exit-costs-nothing"
    "a robot that walks to place N does not wear that plate.";
    WalkingIsFree "walking-costs-nothing"
    "only boarding wears a plate, though walking onto one does too.";
    NewestFirst "newest-robot-first"
    "a robot is blocked by one that is about to walk on, though the oldest walks first.";
    WalksOn "walks-several-plates"
    "the places are gone through from 1 to N, so a robot is met again and walks on in the same round.";
    WalksOntoRobot "walks-onto-robot"
    "a robot walks onto a plate that already has one.";
    NeedsTwo "walking-needs-durability-2"
    "a robot will not walk onto a plate of durability 1.";
    TurnsBackwards "plates-turn-backwards"
    "the durabilities turn towards place 1, and not away from it.";
    RobotsNotCarried "robots-not-carried"
    "the plates turn, but the robots do not move with them.";
    BoardsBeforeWalking "boards-before-walking"
    "a robot boards before the others walk, so it walks in the same round.";
    NeedsMoreThanK "needs-more-than-k"
    "the belt goes on until more than K plates are worn out, though K are enough.";
    OneTooMany "one-round-too-many"
    "the number printed is that of the round after the last.";
    OneTooFew "rounds-counted-from-zero"
    "the round in which the belt stops is not counted.";
}
