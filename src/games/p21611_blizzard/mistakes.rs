//! The known mistakes.

crate::model::mistake::catalogue! {
    UpDownSwapped "up-and-down-swapped"
    "spells 1 and 2 are swapped: 1 is up and 2 is down.";
    LeftRightSwapped "left-and-right-swapped"
    "spells 3 and 4 are swapped: 3 is left and 4 is right.";
    ShortReach "reach-one-short"
    "a spell destroys only s - 1 marbles.";
    ShiftsWhileDestroying "gaps-close-while-destroying"
    "each destroyed marble is taken out of the list at once, so the spell misses the further ones.";
    DestroyedScore "destroyed-marbles-score"
    "marbles that the spell destroys are scored, though only those that burst are.";
    ThreeBurst "run-of-three-bursts"
    "a run of three bursts, though it takes four.";
    FourStay "run-of-four-stays"
    "only runs of more than four burst.";
    BurstsOnce "no-chain-reaction"
    "runs burst once after a spell, and those that then form are left.";
    BurstsInTurn "runs-burst-one-at-a-time"
    "the gap closes after each run bursts, though all runs burst together.";
    LastRunStays "last-run-never-bursts"
    "a run bursts only when a different marble follows it, so the last one never does.";
    LastRunUnscored "last-run-not-scored"
    "the last run on the track bursts without being scored.";
    LastRunLeavesOne "last-run-leaves-a-marble"
    "the last run is cleared backwards from the empty cell after it, so its first marble stays.";
    CountsMarbles "marbles-score-one"
    "each marble that bursts scores 1, and not its number.";
    LastRunLost "last-run-not-converted"
    "a run turns into two marbles only when a different marble follows it, so the last one is lost.";
    PairSwapped "number-before-length"
    "a run turns into its number and then its length, and not the other way round.";
    EmptyMakesPair "empty-track-makes-a-marble"
    "a track with no marbles is taken as a run of length 1, which makes a marble from nothing.";
    NothingDropped "overflow-kept"
    "marbles that do not fit on the track are kept, and come back later.";
    OneTooMany "track-one-too-long"
    "N * N marbles are kept, though the track has one cell fewer.";
    LastCellLost "track-one-too-short"
    "the new marbles never fill the last cell of the track.";
    LastCellUnread "last-cell-never-read"
    "the loops over the track stop one cell early, so a marble in the top left cell never rolls in.";
    LastPairLost "last-pair-dropped"
    "the pair of marbles that would just fill the track is dropped.";
}
