//! The known mistakes.

crate::model::mistake::catalogue! {
    SignedOverflow "total-overflows-int"
    "the total is kept in a 32-bit integer, though it can reach 10^12.";
    UnsignedOverflow "total-overflows-unsigned"
    "the total is kept in an unsigned 32-bit integer, though it can reach 10^12.";
    NegativeRoundedUp "negative-rest-rounded-up"
    "A - B is divided by C and rounded up even when it is negative, so a small room takes supervisors away.";
    NegativeWithRemainder "negative-rest-with-remainder"
    "A - B is divided by C even when it is negative, and a negative remainder adds an assistant.";
    NegativePadded "negative-rest-padded"
    "(A - B + C - 1) / C is added even when it is negative, so a small room takes supervisors away.";
    AlwaysAnAssistant "always-an-assistant"
    "a room that the chief can watch alone gets an assistant too.";
    FullRoomHelped "assistant-when-a-equals-b"
    "a room of exactly B candidates gets an assistant, though the chief is enough.";
    RoundsDown "rounds-down"
    "(A - B) / C is rounded down, so the last few candidates go unwatched.";
    RoundsDownToOne "rounds-down-above-one"
    "(A - B) / C is rounded up only when it is less than 1, and down otherwise.";
    AlwaysOneMore "one-more-when-divisible"
    "1 is added to (A - B) / C even when the division is exact.";
    AddsRemainder "adds-remainder"
    "the remainder of (A - B) / C is added, though one assistant watches all of it.";
    OneAssistant "one-assistant-at-most"
    "a room gets at most one assistant, however many candidates are left.";
    ChiefOptional "chief-optional"
    "a room gets only assistants when they watch more than a chief, though it must have a chief.";
    ChiefNotCounted "chiefs-not-counted"
    "only the assistants are counted.";
    SmallRoomEmpty "small-room-has-no-chief"
    "a room of fewer than B candidates is not counted, though it needs its chief.";
    ReachesSwapped "b-and-c-swapped"
    "B and C are swapped: B is for the chief and C for an assistant.";
}
