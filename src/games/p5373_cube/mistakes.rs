//! The known mistakes.

crate::model::mistake::catalogue! {
    CubeNotReset "cube-not-reset"
    "a case starts from the cube that the last one left, and not from a solved one.";
    SignsSwapped "signs-swapped"
    "+ turns anticlockwise and - clockwise, which is the wrong way round.";
    SignIgnored "sign-ignored"
    "every move turns clockwise, whatever its sign.";
    UpBackwards "up-turns-backwards"
    "U turns the wrong way: clockwise is as seen from above.";
    DownBackwards "down-turns-backwards"
    "D turns the wrong way: clockwise is as seen from below.";
    FrontBackwards "front-turns-backwards"
    "F turns the wrong way: clockwise is as seen from the front.";
    BackBackwards "back-turns-backwards"
    "B turns the wrong way: clockwise is as seen from behind.";
    LeftBackwards "left-turns-backwards"
    "L turns the wrong way: clockwise is as seen from the left.";
    RightBackwards "right-turns-backwards"
    "R turns the wrong way: clockwise is as seen from the right.";
    FaceNotSpun "face-not-spun"
    "the four strips around a face move, but its own stickers do not.";
    FaceSpunBackwards "face-spun-backwards"
    "a face's own stickers turn against the strips around it.";
    DownNotSpun "down-face-not-spun"
    "D moves the four strips around it, but not its own stickers.";
    DownSpunBackwards "down-face-spun-backwards"
    "the down face's own stickers turn against the strips around it.";
    BackSpunBackwards "back-face-spun-backwards"
    "the back face's own stickers turn against the strips around it.";
    FrontStripsNotReversed "front-and-back-strips-not-reversed"
    "F and B copy each strip in index order, though some must be reversed on the next face.";
    SideStripsNotReversed "left-and-right-strips-not-reversed"
    "L and R copy each strip in index order, though those to and from the back must be reversed.";
    SideColoursSwapped "green-and-blue-swapped"
    "the left face starts blue and the right green, which is the wrong way round.";
    FrontColoursSwapped "red-and-orange-swapped"
    "the front face starts orange and the back red, which is the wrong way round.";
    RowsReversed "rows-reversed"
    "the row beside the front is printed first, though it should be last.";
    ColumnsReversed "columns-reversed"
    "each row is printed from right to left.";
}
