//! The known mistakes.

crate::model::mistake::catalogue! {
    OneBowlFed "one-emptiest-bowl-fed"
    "only the first of the emptiest bowls gains a fish, and not all of them.";
    FedOnce "fed-only-once"
    "the emptiest bowls gain a fish before the first tidying only.";
    Anticlockwise "rolls-anticlockwise"
    "the lifted stacks turn anticlockwise, and not clockwise.";
    Transposed "rolls-by-transposing"
    "the lifted stacks are mirrored as they are turned, so the leftmost ends up at the bottom.";
    ExactFitRefused "exact-fit-not-rolled"
    "rolling stops when the lifted stacks would just cover the other bowls, though that is allowed.";
    SharesInPlace "shares-in-place"
    "fish move pair by pair, though all moves are worked out from the same numbers.";
    SharesFromSix "difference-of-five-ignored"
    "fish move only when the difference is more than 5, though 5 moves one.";
    TailIgnored "tail-does-not-share"
    "the bowls that stand alone to the right of the stacks share no fish.";
    FromTop "stacks-laid-out-from-top"
    "each stack is put back in the row from its top, and not its bottom.";
    ByLevels "laid-out-by-levels"
    "bowls are put back in the row level by level, and not stack by stack.";
    FoldNotMirrored "fold-keeps-order"
    "the left half is turned upside down, but keeps its order from left to right.";
    FoldNotInverted "fold-keeps-levels"
    "in the second fold, the left half is reversed but not turned upside down.";
    FoldsOnce "folds-once"
    "the row is folded once, and not twice.";
    NeedsLess "needs-less-than-k"
    "the difference must fall below K, though K is enough.";
}
