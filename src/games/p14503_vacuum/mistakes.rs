//! The known mistakes.

crate::model::mistake::catalogue! {
    StartFromOne "start-counted-from-one"
    "1 is taken off r and c, though they are counted from 0.";
    StartSwapped "r-and-c-swapped"
    "r is taken as the column and c as the row.";
    StartsNorth "starts-facing-north"
    "the robot starts facing north, whatever d is.";
    EastWestSwapped "east-and-west-swapped"
    "d = 1 is taken as west and d = 3 as east, though the directions are numbered clockwise.";
    StartUncounted "start-not-counted"
    "the starting cell is not counted.";
    StartStaysDirty "start-stays-dirty"
    "the starting cell is counted but not marked as clean, so the robot can clean it again.";
    TurnsRight "turns-right"
    "the robot turns clockwise, though it should turn to its left.";
    LooksBeforeTurning "looks-before-turning"
    "the robot advances without turning when the cell ahead is dirty, though it always turns first.";
    NeverReverses "never-reverses"
    "the robot stops when the cell behind it is clean, as if that were a wall.";
    ReversesOnce "reverses-only-once"
    "the robot stops if it finds no dirt after reversing once, though it should reverse again.";
    TurnsToReverse "turns-round-to-reverse"
    "the robot faces the way it moves when it reverses, though it should keep its direction.";
    ReversesForwards "reverses-forwards"
    "with no dirt beside it the robot moves forwards, and not backwards.";
    ExtraTurn "turns-before-reversing"
    "the robot has made one left turn too many when it reverses.";
    CountsReverses "reverses-counted"
    "a cell is counted again when the robot reverses onto it.";
    Backtracks "recursion-goes-on"
    "the search goes on from earlier cells after the robot has stopped, so all the floor in reach is cleaned.";
    BoundsSwapped "n-and-m-swapped"
    "rows are checked against M or columns against N, so part of a room that is not square is out of reach.";
}
