//! The known mistakes.

crate::model::mistake::catalogue! {
    StartsAtTop "clouds-start-at-top"
    "the first clouds are in the top left corner, and not the bottom left.";
    DirectionFromZero "direction-counted-from-zero"
    "d indexes a table that starts at 0, so every move is 45 degrees too far clockwise.";
    UpDownSwapped "up-and-down-swapped"
    "the directions run anticlockwise from left, so up and down are swapped.";
    OneStep "distance-ignored"
    "clouds move one cell, whatever s is.";
    StopsAtEdge "clouds-stop-at-edge"
    "clouds stop at the edge, though they should come back on the other side.";
    MirroredWrap "negative-position-mirrored"
    "a negative row or column is wrapped by dropping its sign.";
    CopiesWhileRaining "copies-while-raining"
    "each cell counts its wet neighbours straight after its own rain, before the other clouds have rained.";
    DiagonalsWrap "diagonals-wrap"
    "diagonal neighbours wrap round the edges, though only clouds do.";
    FirstLineOutside "first-row-and-column-outside"
    "diagonal neighbours in the first row or column are taken to be off the board.";
    LastLineOutside "last-row-and-column-outside"
    "diagonal neighbours in the last row or column are taken to be off the board.";
    DryCounts "dry-neighbours-count"
    "every diagonal neighbour is counted, even one with no water.";
    OneIsDry "neighbour-needs-two"
    "a diagonal neighbour counts only with more than 1 of water.";
    RainedEvaporates "rained-cells-make-clouds"
    "cells that were just rained on make clouds too.";
    MarksKept "rain-marks-not-cleared"
    "a cell that was rained on once never makes a cloud again.";
    OldPlacesBarred "old-cloud-cells-excluded"
    "the cells that make no cloud are those from which the clouds came, and not those where they rained.";
    NeedsThree "cloud-needs-three"
    "a cloud forms only on more than 2 of water, though 2 is enough.";
    CloudsKept "old-clouds-kept"
    "clouds do not disappear after raining.";
    LastCloudsSkipped "last-clouds-not-made"
    "the water is added up before the last command's clouds have formed.";
    EndsWithoutClouds "stops-without-clouds"
    "the commands end once there is no cloud, though new ones may form later.";
}
