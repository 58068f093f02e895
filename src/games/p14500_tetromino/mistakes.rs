//! The known mistakes. Solutions often list the forms by hand, so each can be missing by itself.

crate::model::mistake::catalogue! {
    NoT "misses-every-t"
    "the T is never tried, as when a search only walks paths of four cells.";
    NoSOrZ "misses-every-s-and-z"
    "the S is never tried, flipped or not.";
    NoFlips "no-mirror-images"
    "the pieces are turned but never flipped, so J and Z are missing.";
    TNeedsCross "t-needs-four-neighbours"
    "a T is tried only where its middle has four neighbours, so its long side never lies along an edge.";
    LastRowUnused "last-row-unused"
    "no piece may cover the last row.";
    LastColumnUnused "last-column-unused"
    "no piece may cover the last column.";
    FirstLinesUnused "first-row-and-column-unused"
    "no piece may cover the first row or the first column.";
    SquareOnly "n-and-m-mixed-up"
    "one side is used for both rows and columns, so part of a board that is not square is never covered.";
    CountsTwice "cell-counted-twice"
    "the search may step back onto a cell that it has covered, and counts it again.";
    NoFlatI "misses-flat-i"
    "the form `####` (rows from the top) is never tried.";
    NoUprightI "misses-upright-i"
    "the form `#/#/#/#` (rows from the top) is never tried.";
    NoSquare "misses-o"
    "the form `##/##` (rows from the top) is never tried.";
    NoTUp "misses-t-up"
    "the form `.#./###` (rows from the top) is never tried.";
    NoTDown "misses-t-down"
    "the form `###/.#.` (rows from the top) is never tried.";
    NoTLeft "misses-t-left"
    "the form `.#/##/.#` (rows from the top) is never tried.";
    NoTRight "misses-t-right"
    "the form `#./##/#.` (rows from the top) is never tried.";
    NoFlatS "misses-flat-s"
    "the form `.##/##.` (rows from the top) is never tried.";
    NoUprightS "misses-upright-s"
    "the form `#./##/.#` (rows from the top) is never tried.";
    NoFlatZ "misses-flat-z"
    "the form `##./.##` (rows from the top) is never tried.";
    NoUprightZ "misses-upright-z"
    "the form `.#/##/#.` (rows from the top) is never tried.";
    NoUprightL "misses-upright-l"
    "the form `#./#./##` (rows from the top) is never tried.";
    NoProneL "misses-prone-l"
    "the form `###/#..` (rows from the top) is never tried.";
    NoInvertedL "misses-inverted-l"
    "the form `##/.#/.#` (rows from the top) is never tried.";
    NoSupineL "misses-supine-l"
    "the form `..#/###` (rows from the top) is never tried.";
    NoUprightJ "misses-upright-j"
    "the form `.#/.#/##` (rows from the top) is never tried.";
    NoProneJ "misses-prone-j"
    "the form `###/..#` (rows from the top) is never tried.";
    NoInvertedJ "misses-inverted-j"
    "the form `##/#./#.` (rows from the top) is never tried.";
    NoSupineJ "misses-supine-j"
    "the form `#../###` (rows from the top) is never tried.";
    SpottyFlatI "sometimes-misses-flat-i"
    "the form `####` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoFlatI as u8);
    SpottyUprightI "sometimes-misses-upright-i"
    "the form `#/#/#/#` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoUprightI as u8);
    SpottySquare "sometimes-misses-o"
    "the form `##/##` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoSquare as u8);
    SpottyTUp "sometimes-misses-t-up"
    "the form `.#./###` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoTUp as u8);
    SpottyTDown "sometimes-misses-t-down"
    "the form `###/.#.` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoTDown as u8);
    SpottyTLeft "sometimes-misses-t-left"
    "the form `.#/##/.#` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoTLeft as u8);
    SpottyTRight "sometimes-misses-t-right"
    "the form `#./##/#.` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoTRight as u8);
    SpottyFlatS "sometimes-misses-flat-s"
    "the form `.##/##.` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoFlatS as u8);
    SpottyUprightS "sometimes-misses-upright-s"
    "the form `#./##/.#` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoUprightS as u8);
    SpottyFlatZ "sometimes-misses-flat-z"
    "the form `##./.##` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoFlatZ as u8);
    SpottyUprightZ "sometimes-misses-upright-z"
    "the form `.#/##/#.` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoUprightZ as u8);
    SpottyUprightL "sometimes-misses-upright-l"
    "the form `#./#./##` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoUprightL as u8);
    SpottyProneL "sometimes-misses-prone-l"
    "the form `###/#..` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoProneL as u8);
    SpottyInvertedL "sometimes-misses-inverted-l"
    "the form `##/.#/.#` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoInvertedL as u8);
    SpottySupineL "sometimes-misses-supine-l"
    "the form `..#/###` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoSupineL as u8);
    SpottyUprightJ "sometimes-misses-upright-j"
    "the form `.#/.#/##` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoUprightJ as u8);
    SpottyProneJ "sometimes-misses-prone-j"
    "the form `###/..#` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoProneJ as u8);
    SpottyInvertedJ "sometimes-misses-inverted-j"
    "the form `##/#./#.` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoInvertedJ as u8);
    SpottySupineJ "sometimes-misses-supine-j"
    "the form `#../###` (rows from the top) is missed in some places: check its bounds.".sometimes(Switch::NoSupineJ as u8);
}
