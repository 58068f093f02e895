//! The known mistakes.
//!
//! Not checking that the ground under a ramp is level is not here: a step under a ramp needs a
//! ramp of its own, and the two overlap.

crate::model::mistake::catalogue! {
    RampsOverlap "ramps-overlap"
    "a cell may carry two ramps, so a dip narrower than 2L is crossed.";
    ShortRampUnmarked "ramp-of-one-not-marked"
    "when L is 1, the cell under a ramp is not marked as used, so a dip of one cell is crossed.";
    RampsMayNotMeet "ramps-may-not-meet"
    "a dip of exactly 2L cells is refused, though two ramps just fit in it.";
    RampsStay "ramps-stay-between-roads"
    "the ramps of the rows still block the columns, though each road is judged by itself.";
    OverhangsEnd "ramp-overhangs-end"
    "a ramp that goes down may stick out past the end of the road.";
    FirstCellBarred "first-cell-barred"
    "a ramp may not lie on the first cell of a road, though it fits there.";
    LastCellBarred "last-cell-barred"
    "a ramp may not lie on the last cell of a road, though it fits there.";
    RampTooLong "ramp-one-too-long"
    "a ramp needs L + 1 cells.";
    RampTooShort "ramp-one-too-short"
    "a ramp needs only L - 1 cells.";
    CliffsIgnored "big-steps-ignored"
    "a step of 2 or more is walked as if it were level.";
    CliffsRamped "big-steps-ramped"
    "a ramp may bridge a step of 2 or more.";
    ClimbsAreFree "climbs-need-no-ramp"
    "a step up by 1 is taken without a ramp.";
    DescentsAreFree "descents-need-no-ramp"
    "a step down by 1 is taken without a ramp.";
    SkipsLastStep "skips-last-step"
    "the last two cells of a road are never compared.";
    RowsOnly "rows-only"
    "only the rows are counted, and not the columns.";
}
