//! The known mistakes.

crate::model::mistake::catalogue! {
    NorthSouthSwapped "north-south-mirrored"
    "the rolls north and south are swapped, or the die starts with its north and south faces (2 and 5) swapped.";
    EastWestSwapped "east-west-mirrored"
    "the rolls east and west are swapped, or the die starts with its east and west faces (3 and 4) swapped.";
    AxesSwapped "roll-axes-swapped"
    "the faces move as if the die rolled south when it goes east, or it starts with 5 in the east and 3 in the south.";
    StartsTurned "starts-turned"
    "the die starts a quarter turned, with 2 in the east and 4 in the north.";
    OverwritesFaces "faces-overwritten-in-place"
    "a roll assigns the faces one after another without a copy, so the old top is lost.";
    ComparesTop "compares-top-face"
    "the top face is compared with the cell and not the bottom, or every face starts where its opposite belongs.";
    ComparesBeforeRoll "compares-before-rolling"
    "the bottom face from before the roll is compared with the cell.";
    SpinsWithHeading "spins-with-heading"
    "the die spins when its heading turns, though only the heading should change.";
    RollsBeforeReversing "rolls-before-reversing"
    "at the edge the faces roll along the old heading while the die moves the other way.";
    StaysAtEdge "stays-at-edge"
    "at the edge the die only reverses, though it should also roll one cell back.";
    ReversalNotKept "reversal-not-kept"
    "at the edge the die rolls back, but the next turn is made from its old heading.";
    WrapsAtEdge "wraps-at-edge"
    "at the edge the die comes back on the far side, though it should reverse.";
    StartsSouth "starts-heading-south"
    "the die starts heading south and not east, or rows and columns are swapped in its steps.";
    NeverAnticlockwise "never-turns-anticlockwise"
    "the heading stays when the bottom face is the smaller, though it should turn anticlockwise.";
    AlwaysClockwise "turns-clockwise-either-way"
    "the heading turns clockwise when the bottom face is the smaller too.";
    TurnsSwapped "turns-swapped"
    "clockwise and anticlockwise are swapped.";
    EqualTurnsClockwise "equal-turns-clockwise"
    "the heading turns clockwise when the bottom face equals the cell, though it should stay.";
    EqualTurnsAnticlockwise "equal-turns-anticlockwise"
    "the heading turns anticlockwise when the bottom face equals the cell, though it should stay.";
    ComparesCellLeft "compares-cell-left"
    "the bottom face is compared with the cell that the die left, and not the one reached.";
    ComparesScore "compares-score"
    "the bottom face is compared with the move's score, and not with the cell's value.";
    CountsRays "counts-straight-rays"
    "only the cells in four straight lines are counted, and not the whole region.";
    CountsNeighbours "counts-only-neighbours"
    "only the four cells next to the die are counted, and not the whole region.";
    CountsDiagonals "counts-diagonals"
    "cells that touch only at a corner are counted into the region.";
    CountsWholeBoard "counts-whole-board"
    "every cell of the same value is counted, joined or not.";
    StartCountedTwice "start-cell-counted-twice"
    "the die's own cell is not marked as visited, so it is counted twice when it has an equal neighbour.";
    StartNotCounted "start-cell-not-counted"
    "the die's own cell is left out of its region.";
    LoneCellScoresZero "lone-cell-scores-zero"
    "the die's own cell is counted only when the search comes back to it, so a region of one cell scores nothing.";
    MarksKept "visited-marks-kept"
    "the visited marks are not cleared between moves, so a region counts as one cell the second time.";
    SearchesNDirections "n-in-place-of-four"
    "the search loops over N directions where the constant 4 belongs, so it misses some on a board of two or three rows.";
    SearchBoundsSwapped "n-and-m-swapped"
    "the search checks rows against M or columns against N, so it misses cells on a board that is not square.";
    ScoresStartingCell "scores-starting-cell"
    "the starting cell is scored before the first move.";
    ScoresCellLeft "scores-cell-left"
    "each move scores the cell that the die leaves, and not the one reached.";
    ScoresSizeOnly "scores-size-only"
    "a move scores the region's size, without multiplying by its value.";
    ScoresBottomFace "scores-bottom-face"
    "the region's size is multiplied by the bottom face, and not by the cell's value.";
    OneMoveShort "one-move-short"
    "only K - 1 moves are made.";
    OneMoveMore "one-move-more"
    "K + 1 moves are made.";
}
