//! The known mistakes.
//!
//! Swapping which way the faces turn on rolls north and south, or east and west, is not here:
//! all faces start equal, so it never changes the output.

crate::model::mistake::catalogue! {
    StartSwapped "x-and-y-swapped"
    "x is taken as the column and y as the row, though x is the row.";
    StartFromOne "start-counted-from-one"
    "1 is taken off x and y, though they are counted from 0.";
    StartsInCorner "starts-in-corner"
    "the die starts on the north-west cell, whatever x and y are.";
    NorthSouthSwapped "north-and-south-swapped"
    "commands 3 and 4 are swapped: 3 is north and 4 is south.";
    EastWestSwapped "east-and-west-swapped"
    "commands 1 and 2 are swapped: 1 is east and 2 is west.";
    AxesSwapped "command-axes-swapped"
    "the row and column steps are swapped, so east acts as south and west as north.";
    SkipsLastCommand "skips-last-command"
    "only K - 1 commands are followed.";
    BoundsSwapped "n-and-m-swapped"
    "rows are checked against M or columns against N, so part of a board that is not square is out of reach.";
    FirstLineOutside "first-row-and-column-outside"
    "row 0 and column 0 are taken to be off the board.";
    LastLineOutside "last-row-and-column-outside"
    "the last row and the last column are taken to be off the board.";
    SkippedPrints "skipped-command-prints"
    "the top face is printed for a command that is skipped.";
    SkippedRolls "skipped-command-rolls"
    "the faces roll before the edge is checked, so a skipped command turns the die.";
    SkippedStops "skipped-command-stops"
    "the first command that would leave the board ends the program, though it should only be skipped.";
    SkippedMoves "position-not-restored"
    "a command that is skipped still changes the position, so the die is then off the board.";
    WestRollsAsEast "west-rolls-like-east"
    "the faces turn the same way on a roll west as on a roll east.";
    SouthRollsAsNorth "south-rolls-like-north"
    "the faces turn the same way on a roll south as on a roll north.";
    OverwritesFaces "faces-overwritten-in-place"
    "a roll assigns the faces one after another without a copy, so the old top is lost.";
    FacesStartNumbered "faces-start-numbered"
    "the faces start as 1 to 6, as in the statement's picture, though they all start at 0.";
    CellNotCleared "cell-not-cleared"
    "a cell keeps its number after giving it to the die, though it should become 0.";
    CellNotWritten "cell-not-written"
    "a cell of 0 does not take the bottom face's number, or gives it straight back because `if` stands where `else` belongs.";
    FaceCleared "face-cleared"
    "the bottom face becomes 0 after giving its number to a cell, though it should keep it.";
    CellTakesOldFace "cell-takes-old-face"
    "a cell that gives its number takes the old bottom face's, though it should become 0.";
    TradesBeforeRolling "trades-before-rolling"
    "the cell trades with the face that was at the bottom before the roll.";
    PrintsBottom "prints-bottom-face"
    "the face that trades with the board is printed, and not the one opposite.";
    PrintsBeforeRolling "prints-before-rolling"
    "the top face is printed before the roll, and not after it.";
}
