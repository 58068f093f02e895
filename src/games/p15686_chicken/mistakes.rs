//! The known mistakes.

crate::model::mistake::catalogue! {
    AllKept "no-shop-closed"
    "all the shops stay open, whatever M is.";
    OneTooFew "one-shop-too-few"
    "only M - 1 shops are kept when M is more than 1.";
    OnlyConsecutive "only-consecutive-shops"
    "only shops that follow each other in reading order are tried together.";
    FirstShopKept "first-shop-always-kept"
    "the search starts with the first shop chosen, and never tries closing it.";
    LastShopMissed "last-shop-never-chosen"
    "the search ends before it tries a choice with the last shop.";
    RankedByTotal "shops-ranked-by-total"
    "the M shops with the least total distance to all houses are kept, though shops must be judged together.";
    OpensGreedily "opens-greedily"
    "the shop that helps most is added M times over, though all combinations must be tried.";
    ClosesGreedily "closes-greedily"
    "the shop that is missed least is closed until M are left, though all combinations must be tried.";
    DiagonalSteps "diagonal-steps"
    "a diagonal step counts as 1, though the differences of rows and of columns should be added.";
    AbsoluteOfSum "differences-cancel"
    "the differences of rows and of columns are added before the sign is dropped, so they can cancel.";
    MeasuredFromShops "measured-from-shops"
    "each shop's distance to its nearest house is added up, and not each house's to its nearest shop.";
    AllDistancesAdded "all-distances-added"
    "a house's distances to all open shops are added, and not just that to the nearest.";
    NearestNotReset "nearest-not-reset"
    "the least distance is not reset between one house and the next.";
    NearestStartsAtN "nearest-starts-at-n"
    "a house's least distance starts at N, though a shop can be 2N - 2 away.";
    NearestStartsAtFifty "nearest-starts-at-50"
    "a house's least distance starts at 50, though a shop can be 98 away.";
    BestStartsAt2500 "best-starts-at-2500"
    "the least total starts at 50 * 50, though 100 houses can each be over 80 from a shop.";
    BestStartsLow "best-starts-at-{}"
    "the least total starts at {}, though 100 houses can each be over 80 from a shop.".printed();
}
