//! The known mistakes.

crate::model::mistake::catalogue! {
    DormantAddsTime "dormant-viruses-add-time"
    "the clock runs until the last dormant virus is reached, though it stops at the last empty cell.";
    DormantMustWake "dormant-viruses-must-be-reached"
    "a choice fails if a dormant virus is never reached, though only empty cells have to be.";
    DormantBlocks "dormant-viruses-block"
    "a dormant virus is treated as a wall, though it wakes and spreads when it is reached.";
    DormantIsFree "dormant-viruses-crossed-at-once"
    "crossing a dormant virus takes no time, though it takes a second like any other cell.";
    MapReadAsTimes "map-values-read-as-times"
    "times are written into the map, so the 2 of a virus or the 1 of a wall that is never reached is taken for a time.";
    NoFloorFails "no-empty-cell-gives-minus-one"
    "-1 is printed for a map with no empty cell, though the answer is 0.";
    NoFloorTakesASecond "no-empty-cell-gives-one"
    "a second passes before the map is first checked, so a map with no empty cell gives 1 and not 0.";
    FloorLeftIgnored "unreached-cells-ignored"
    "a choice counts even though it leaves an empty cell uninfected.";
    OneFailureFailsAll "one-failure-fails-all"
    "-1 is printed as soon as one choice fails, though another may succeed.";
    ExtraSecond "one-second-too-many"
    "one second too many is counted, as when the chosen viruses start at 1.";
    WakesAll "all-viruses-active"
    "every virus is active from the start, and not just M of them.";
    FirstChoiceOnly "first-choice-only"
    "only the first M viruses are tried, or the map is not restored after them.";
    SkipsLastVirus "last-virus-never-chosen"
    "the choices never include the last virus.";
    InfinityIsHundred "infinity-is-100"
    "a time of 100 or more is taken for failure, though a winding map takes longer.";
    InfinityIsThousand "infinity-is-1000"
    "a time of 1000 or more is taken for failure, though a winding map takes longer.";
    FailurePrintsNumber "failure-prints-{}"
    "{} is printed where -1 should be, as when the starting value of the best is left unchecked.".printed();
}
