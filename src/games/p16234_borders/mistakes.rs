//! The known mistakes.

crate::model::mistake::catalogue! {
    LowExcluded "l-excluded"
    "a difference of exactly L leaves a border closed, though it should open.";
    HighExcluded "r-excluded"
    "a difference of exactly R leaves a border closed, though it should open.";
    HighIgnored "r-ignored"
    "any difference of L or more opens a border, even one above R.";
    SignedGap "no-absolute-value"
    "the difference keeps its sign, so a union spreads only to larger populations.";
    ComparesWithFirst "compares-with-first-country"
    "a neighbour is compared with the country where the search began, and not with the one beside it.";
    EmptySkipped "empty-countries-skipped"
    "a country with no people joins no union.";
    OnlyRightAndDown "only-right-and-down"
    "a union is followed only right and down, so one that bends back is split.";
    Diagonals "diagonal-borders"
    "countries that touch at a corner are taken to share a border.";
    VisitedWhenRefused "visited-before-checking"
    "a neighbour is marked as visited even when the border stays closed, so it cannot join by another.";
    UnionsPooled "unions-pooled"
    "all countries with an open border share one average, though each union has its own.";
    OneUnionADay "one-union-a-day"
    "only the first union found moves in a day, though all move at once.";
    FirstCountedTwice "first-country-counted-twice"
    "the country where the search begins is not marked as visited, so it is twice in the average.";
    RoundsUp "average-rounded-up"
    "the average is rounded up, though the fraction is dropped.";
    RoundsToNearest "average-rounded-to-nearest"
    "the average is rounded to the nearest whole number, though the fraction is dropped.";
    CountsUnions "counts-unions"
    "every union adds 1 to the answer, though a day counts once.";
    CountsQuietDay "counts-quiet-day"
    "the last day, on which nobody moves, is counted.";
    LastCountryDecides "last-search-decides"
    "each search overwrites the flag that somebody moved, so the last one alone decides whether to go on.";
}
