//! The known mistakes.

crate::model::mistake::catalogue! {
    UpperHalfOnly "one-direction-only"
    "a pair adds only S[i][j], though it adds S[j][i] too.";
    AssumesSymmetry "assumes-symmetry"
    "a pair adds twice S[i][j], though S[j][i] may differ from it.";
    PairsCountedTwice "pairs-counted-twice"
    "S[i][j] + S[j][i] is added for both orders of each pair, which doubles the answer.";
    NeighboursOnly "neighbouring-pairs-only"
    "each player is paired only with the next one in the team, and not with all the others.";
    RestOfTheTable "other-team-gets-the-rest"
    "one team's strength is taken as the table's total less the other's, which counts pairs of opponents.";
    SignedGap "no-absolute-value"
    "the difference is minimised with its sign.";
    UnequalTeams "unequal-teams"
    "the teams may differ in size, though each must have N / 2 players.";
    ConsecutivePlayers "consecutive-players-only"
    "only teams of consecutive players are tried.";
    SkipsFirstSplit "skips-first-split"
    "the split into the first half and the second half is never tried.";
    FirstAndLastApart "first-and-last-players-apart"
    "players 1 and N are never tried in one team.";
    FirstTwoTogether "first-two-players-together"
    "players 1 and 2 are never tried in different teams.";
    StartsAt100 "minimum-starts-at-100"
    "the minimum starts at 100, though the answer may be greater.";
    StartsAt1000 "minimum-starts-at-1000"
    "the minimum starts at 1000, though the answer may be greater.";
    StartsLow "minimum-starts-at-{}"
    "the minimum starts at {}, though the answer may be greater.".printed();
}
