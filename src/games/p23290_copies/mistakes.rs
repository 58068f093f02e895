//! The known mistakes.

crate::model::mistake::catalogue! {
    Clockwise "fish-turn-clockwise"
    "a blocked fish turns clockwise, and not anticlockwise.";
    TurnForgotten "turn-not-kept"
    "a fish that turns to find a way still faces its old direction afterwards.";
    SevenWays "seven-directions-tried"
    "a fish tries only seven of the eight directions.";
    SharkIgnored "fish-swim-into-shark"
    "fish may swim into the shark's cell.";
    StuckVanish "stuck-fish-vanish"
    "a fish with no way open is lost, though it should stay.";
    StuckTurn "stuck-fish-turn"
    "a fish with no way open ends up facing the last direction that it tried.";
    NoRevisits "no-cell-entered-twice"
    "the shark never enters a cell twice, though it may.";
    StartBarred "start-not-entered-again"
    "the shark never steps back onto the cell that it starts from, though it may.";
    CountedTwice "fish-counted-twice"
    "the fish in a cell that the shark enters twice count twice when routes are compared.";
    StartEaten "start-cell-eaten"
    "the shark eats the fish in the cell that it starts from, even without entering it again.";
    LastRoute "last-route-wins"
    "of equally good routes the last is taken, and not the first.";
    DownBeforeLeft "down-before-left"
    "routes are ordered by up, down, left, right, and not by up, left, down, right.";
    HungryStays "shark-stays-without-fish"
    "the best count starts at 0, so the shark does not move when no route has a fish.";
    ScentsRoute "whole-route-scented"
    "every cell that the shark enters is scented, even one with no fish.";
    ShortScent "scent-lasts-one-round"
    "a scent blocks fish for one round, and not two.";
    LongScent "scent-lasts-three-rounds"
    "a scent blocks fish for three rounds, and not two.";
    ScentNotRenewed "scent-not-renewed"
    "a new scent on a scented cell vanishes together with the old one.";
    CopiesMoved "copied-after-swimming"
    "the copies are of the fish as they are after swimming, and not before.";
    PrintsEachRound "prints-every-round"
    "the fish are counted and printed inside the loop, and not once after it.";
}
