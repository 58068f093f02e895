//! The known mistakes.

crate::model::mistake::catalogue! {
    CamerasBlock "cameras-block-view"
    "a view ends at another camera, though it should pass through.";
    WatchedCellBlocks "watched-cell-blocks-view"
    "a view ends at a cell that an earlier camera watches.";
    SeesThroughWalls "sees-through-walls"
    "a view skips a wall and goes on, though it should end there.";
    BoundsSwapped "n-and-m-swapped"
    "rows are checked against M or columns against N, so part of an office that is not square is never watched.";
    FirstLineUnseen "first-row-and-column-unseen"
    "the first row and the first column are taken to be outside the office.";
    WallsCounted "walls-counted"
    "walls are counted as blind spots.";
    CamerasCounted "cameras-counted"
    "a camera's own cell is counted as a blind spot unless another camera watches it.";
    NeverTurned "cameras-never-turned"
    "every camera is tried in one pose only.";
    TwoNeverTurned "type-2-never-turned"
    "a camera of type 2 only ever looks left and right.";
    ThreeTurnedOnce "type-3-has-two-poses"
    "a camera of type 3 is tried in two poses, like type 2, though it has four.";
    ThreeMissesPose "type-3-misses-a-pose"
    "a camera of type 3 never looks left and up.";
    ThreeLooksOpposite "type-3-looks-opposite-ways"
    "type 3 takes successive entries of a direction table that does not go round the compass, so it can look opposite ways.";
    FourMissesPose "type-4-misses-a-pose"
    "a camera of type 4 never looks down, left and up.";
    FiveIgnored "type-5-ignored"
    "cameras of type 5 are left out of the search, and their views are never marked.";
    SevenCameras "eighth-camera-ignored"
    "only the first seven cameras are used.";
    Greedy "greedy-poses"
    "each camera in turn takes the pose that watches the most new cells, though all combinations must be tried.";
    UndoErasesOthers "undo-erases-other-views"
    "taking back a pose also clears cells that an earlier camera still watches.";
    NeverUndone "poses-never-undone"
    "cells stay marked after a pose has been tried, as when the board's copy is shallow.";
    NoCamerasGivesZero "no-cameras-gives-zero"
    "an office without cameras gives 0, though all its floor is blind.";
}
