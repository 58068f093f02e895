//! The known mistakes.

crate::model::mistake::catalogue! {
    ColumnFirst "tie-by-column-first"
    "among the nearest passengers the column is compared before the row.";
    RowOnly "tie-ignores-column"
    "among the nearest passengers of one row, the first in the input is taken, and not the leftmost.";
    InputOrder "tie-by-input-order"
    "among the nearest passengers the first in the input is taken, whatever their rows and columns.";
    SearchOrder "tie-by-search-order"
    "the first passenger that the search meets is taken, but searching up, left, right, down does not give the least row and column.";
    SearchDownFirst "tie-by-search-up-down-left-right"
    "the first passenger that a search up, down, left, right meets is taken, and not the one with the least row and column.";
    ChosenThroughWalls "nearest-ignores-walls"
    "the nearest passenger is chosen by rows plus columns, as if there were no walls.";
    OwnCellMissed "passenger-on-taxi-missed"
    "the search never looks at the taxi's own cell, so a passenger at distance 0 is missed.";
    FirstCellMissed "passenger-at-start-missed"
    "a passenger on the cell where the taxi starts its day is missed.";
    FarthestStays "farthest-passenger-not-removed"
    "a passenger is taken off the map only once the search has gone past them, so one on the farthest cell is carried again.";
    StrandedIgnored "unreachable-passenger-ignored"
    "the fuel is printed although some passengers cannot be reached.";
    StrandedIsMinusOne "unreachable-passenger-is-nearest"
    "a passenger who cannot be reached keeps the distance -1, and so is fetched first.";
    CutOffRideIsZero "unreachable-destination-costs-0"
    "a destination that cannot be reached is taken to be 0 steps away.";
    CutOffRideIsMinusOne "unreachable-destination-costs-minus-1"
    "the -1 for a destination that cannot be reached is used as a distance.";
    SharedGoalLost "shared-destination-lost"
    "one map holds the destinations, so a passenger is lost when two share one.";
    GoalHidesStart "destination-hides-passenger"
    "a passenger is lost who waits on the destination of another.";
    ZeroFails "zero-fuel-fails"
    "reaching a destination with exactly 0 fuel is taken for a failure.";
    OneStepOnEmpty "one-step-without-fuel"
    "the taxi may take one step more than its fuel allows.";
    RefillsBeforeCheck "refills-before-checking"
    "running dry during a ride is missed, as when the fuel is checked only after the refill.";
    LegsCheckedApart "legs-checked-separately"
    "the way to the passenger and the ride are each compared with the fuel, but their sum is not.";
    ApproachRefilled "approach-refilled"
    "the refill counts the way to the passenger too, and not only the ride.";
    RefilledOnce "refill-not-doubled"
    "the refill only gives back what the ride burnt, and not twice that.";
    RideIsFree "ride-not-subtracted"
    "twice the ride is added without taking off what the ride burnt.";
    TankCapped "tank-capped"
    "the fuel is never allowed above what it was at the start.";
}
