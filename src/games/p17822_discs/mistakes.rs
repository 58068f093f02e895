//! The known mistakes.

crate::model::mistake::catalogue! {
    WaysSwapped "directions-swapped"
    "the discs turn the wrong way: d = 0 is clockwise, which moves a number to a later position.";
    TurnsByOne "turns-by-one"
    "a disc turns by one position, whatever k is.";
    OnlyDiscX "only-disc-x-turns"
    "only disc x turns, though all its multiples should.";
    DiscsDouble "multiples-by-doubling"
    "the discs x, 2x, 4x and so on turn, because the disc's number is added to itself and 3x is missed.";
    DiscsFromZero "discs-counted-from-zero"
    "the multiples of x are taken among discs counted from 0, though they are counted from 1.";
    LastDiscStays "last-disc-never-turns"
    "the loop over the multiples of x stops before disc N.";
    EndsApart "ends-not-neighbours"
    "the first and the last number of a disc are not taken as neighbours.";
    DiscsWrap "first-and-last-disc-touch"
    "disc 1 and disc N are taken as neighbours.";
    ErasesWhileLooking "erases-while-comparing"
    "numbers are erased as soon as they match, so a further equal neighbour is missed.";
    FloodsOneWay "group-searched-in-two-directions"
    "a group of equal numbers is searched only clockwise and outwards, so part of it is left behind.";
    BlanksMatch "blanks-match"
    "two erased places count as equal neighbours, so the step towards the mean is skipped.";
    FlagNotReset "erased-flag-not-reset"
    "once a command has erased something, no later one moves the numbers towards the mean.";
    NeverLevels "mean-never-applied"
    "the numbers never move towards the mean.";
    AlwaysLevels "mean-always-applied"
    "the numbers move towards the mean even when the command erased some.";
    MeanRoundedDown "mean-rounded-down"
    "a number just below the mean does not rise, because the mean comes from integer division, or because a second `if` lowers it again.";
    MeanCountsBlanks "mean-counts-blanks"
    "the sum is divided by N * M, and not by how many numbers are left.";
    BlanksRise "blanks-rise"
    "an erased place counts as a 0 below the mean, and becomes 1.";
    MeanRises "equal-to-mean-rises"
    "a number that equals the mean gains 1, though it should stay.";
    MeanDrops "equal-to-mean-drops"
    "a number that equals the mean loses 1, though it should stay.";
    DropsThenRises "drops-then-rises"
    "a number that drops below the mean rises again, because `if` stands where `else if` belongs.";
}
