//! The known mistakes.

crate::model::mistake::catalogue! {
    FewerWalls "fewer-walls-allowed"
    "fewer than three walls may be built, or one cell is chosen twice, though exactly three are needed.";
    TwoWalls "two-walls"
    "only two walls are built.";
    BuildsOnVirus "builds-on-virus"
    "a wall may be built on a virus, though only a 0 can take one.";
    ColumnNotReset "column-not-reset"
    "the search for the next wall starts at the last wall's column in later rows too, so it never looks down and to the left.";
    IndexUsesRows "cells-numbered-by-n"
    "cells are numbered row * N + column, and not row * M + column, so on a wide map two that share a number never both get a wall.";
    SkipsFirstSite "skips-first-empty-cell"
    "no wall is ever tried on the first empty cell.";
    SkipsLastSite "skips-last-empty-cell"
    "no wall is ever tried on the last empty cell.";
    SquareOfSites "walls-within-square"
    "N and M are confused when the walls are chosen, so part of a map that is not square is never built on.";
    KeepsInfection "map-not-restored"
    "the virus spreads on the map itself, or on a shallow copy, so the first choice of walls spoils all the others.";
    FirstVirusOnly "first-virus-only"
    "only the first virus spreads.";
    SpreadsDiagonally "spreads-diagonally"
    "the virus spreads in eight directions, though it only crosses sides.";
    OneStep "spreads-one-step"
    "newly infected cells do not spread the virus any further.";
    OneSweep "spreads-in-one-sweep"
    "the map is swept only once, so a cell that is infected from below or from the right spreads no further.";
    BoundsSwapped "n-and-m-swapped"
    "the virus checks rows against M or columns against N, so part of a map that is not square is out of its reach.";
    FirstLineOutside "first-row-and-column-outside"
    "the virus never enters the first row or the first column.";
    LastLineOutside "last-row-and-column-outside"
    "the virus never enters the last row or the last column.";
    WallsCounted "new-walls-counted"
    "the three new walls are counted as safe cells.";
    LargestRegion "largest-region-only"
    "only the largest connected safe region is counted, though all safe cells count.";
}
