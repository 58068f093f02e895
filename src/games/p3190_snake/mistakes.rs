//! The known mistakes.

crate::model::mistake::catalogue! {
    TailLeavesFirst "tail-leaves-first"
    "the tail leaves its cell before the head moves, though running into the tail ends the game.";
    StartUnmarked "start-not-marked"
    "(1,1) is not marked as the snake's at the start, so the head can run into a tail that is still there.";
    CrossesItself "crosses-itself"
    "only a wall ends the game: the body is not checked, or the snake never grows.";
    AppleStays "apple-not-removed"
    "an apple stays on its cell after being eaten, so the snake can eat it again.";
    TailStays "tail-never-moves"
    "the cell that the tail leaves is not freed, so the whole path counts as the body.";
    ApplesTransposed "apple-row-and-column-swapped"
    "an apple's first number is taken as its column, though it is the row.";
    ApplesFromZero "apples-counted-from-zero"
    "the apples' rows and columns are taken to count from 0, though they count from 1.";
    BoardLarger "board-one-larger"
    "the snake may enter row N + 1 and column N + 1.";
    BoardSmaller "board-one-smaller"
    "row N and column N are taken to be the wall.";
    SidesSwapped "left-and-right-swapped"
    "the turns are swapped: L is to the snake's left and D to its right.";
    TurnsEarly "turns-a-second-early"
    "the snake turns before the move of second X, and not after it.";
    TurnsLate "turns-a-second-late"
    "the snake turns after second X + 1, and not after second X.";
    TimesAddUp "times-taken-as-durations"
    "X is counted from the turn before, though it is counted from the start.";
    LastTurnIgnored "last-turn-ignored"
    "the last turn of the list is never made.";
    EndsWithTurns "ends-at-last-turn"
    "the game stops at the last turn, though the snake should go straight on until it crashes.";
    EndsWithCells "time-capped-by-board"
    "the game is cut off before second N * N, though a snake that circles can last longer.";
    EndsEarly "time-capped-at-{}"
    "the game is cut off at second {}, though it can last for 10,000.".printed();
    LastSecondUncounted "last-second-not-counted"
    "the second of the crash is not counted.";
    ExtraSecond "one-second-too-many"
    "the second after the crash is printed.";
}
