//! 14499: a die that is told where to roll, and trades numbers with the board.

mod families;
mod fast;
mod mistakes;

use super::kit::die::Die;
use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14499",
    short_name: "stamp",
    korean_title: "주사위 굴리기",
    rules,
    fast: fast::solve,
    unit: "command",
    origin: 0,
    legend: "The arrow is on the die's cell, and shows its last command.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.bytes().all(|byte| byte <= b'0'),
    examples: super::examples!("14499": "right.cpp", "wrong.cpp"),
    ..game!()
};

fn rules(input: Input, run: &mut Run) {
    let (mut board, commands) = (input.grid("board"), input.row("commands"));
    let (given, mut place) =
        (Cell::from_zero(input.number("x"), input.number("y")), start(input, run));
    let mut at = board.shifted(Cell::NORTH_WEST, place).unwrap_or(given);
    let mut die = if run.slips(FacesStartNumbered) { Die::NUMBERED } else { Die::default() };
    let mut numbered = Die::NUMBERED;
    run.frame(|| {
        picture(0, &board, at, die, None, None)
            .says(format!("The die starts on row {}, column {}.", at.row, at.column))
    });

    for (turn, &code) in
        (1..).zip(&commands[..commands.len() - usize::from(run.slips(SkipsLastCommand))])
    {
        let way = understood(Direction::from_code(code), run);
        let ahead = (place.0 + way.step().0, place.1 + way.step().1);
        let Some(next) =
            board.shifted(Cell::NORTH_WEST, ahead).filter(|&cell| !is_refused(&board, cell, run))
        else {
            if run.slips(SkippedStops) {
                return;
            }
            run.saw("skip", (way, numbered.top));
            place = if run.slips(SkippedMoves) { ahead } else { place };
            die = if run.slips(SkippedRolls) { rolled(die, way, run) } else { die };
            let printed = run.slips(SkippedPrints).then_some(die.top);
            printed.into_iter().for_each(|face| run.print(char::from(b'0' + face as u8)));
            let words =
                || format!("A roll {} would leave the board, so it is skipped.", way.compass());
            run.frame(|| picture(turn, &board, at, die, Some(way), printed).says(words()));
            continue;
        };
        let before = die;
        (place, at, numbered) = (ahead, next, numbered.rolled(way));
        die = if run.slips(TradesBeforeRolling) { die } else { rolled(die, way, run) };
        let (value, bottom) = (board[at], die.bottom);
        (board[at], die.bottom) = match value {
            0 if run.slips(CellNotWritten) => (0, bottom),
            0 if run.slips(FaceCleared) => (bottom, 0),
            0 => (bottom, bottom),
            _ if run.slips(CellNotCleared) => (value, value),
            _ if run.slips(CellTakesOldFace) => (bottom, value),
            _ => (0, value),
        };
        die = if run.slips(TradesBeforeRolling) { rolled(die, way, run) } else { die };
        let printed = match () {
            () if run.slips(PrintsBottom) => die.bottom,
            () if run.slips(PrintsBeforeRolling) => before.top,
            () => die.top,
        };
        run.print(char::from(b'0' + printed as u8));
        run.work(40);
        run.saw("roll", (numbered.orientation(), way, value == 0, bottom == 0));
        run.saw("contact", (value, bottom));
        run.frame(|| {
            picture(turn, &board, at, die, Some(way), Some(printed)).says(format!(
                "The die rolls {} onto a {value}, leaving {} on the cell and {} at the bottom. It prints {printed}.",
                way.compass(), board[at], die.bottom
            ))
        });
    }
}

/// A row and a column, which a mistake may put off the board.
fn start(input: Input, run: &Run) -> (i64, i64) {
    let (x, y, shift) = (input.number("x"), input.number("y"), i64::from(run.slips(StartFromOne)));
    match () {
        () if run.slips(StartsInCorner) => (-shift, -shift),
        () if run.slips(StartSwapped) => (y - shift, x - shift),
        () => (x - shift, y - shift),
    }
}

fn understood(way: Direction, run: &Run) -> Direction {
    let way = way.reversed_if(run.slips(if way.is_vertical() {
        NorthSouthSwapped
    } else {
        EastWestSwapped
    }));
    if run.slips(AxesSwapped) { way.transposed() } else { way }
}

fn is_refused(board: &Grid<i64>, cell: Cell, run: &Run) -> bool {
    (run.slips(BoundsSwapped) && !board.contains(cell.transposed()))
        || (run.slips(FirstLineOutside) && board.shifted(cell, (-1, -1)).is_none())
        || (run.slips(LastLineOutside) && board.shifted(cell, (1, 1)).is_none())
}

fn rolled(die: Die, way: Direction, run: &Run) -> Die {
    let way = way.reversed_if(
        (way == South && run.slips(SouthRollsAsNorth))
            || (way == West && run.slips(WestRollsAsEast)),
    );
    if run.slips(OverwritesFaces) { die.overwritten(way) } else { die.rolled(way) }
}

fn picture(
    turn: usize,
    board: &Grid<i64>,
    at: Cell,
    die: Die,
    way: Option<Direction>,
    printed: Option<i64>,
) -> Frame {
    let printed = printed.map_or("-".into(), |face| face.to_string());
    board
        .frame(|&value| Tile::number(value))
        .token(board.offset(at), None, way.map(Direction::arrow))
        .values("die", die.faces())
        .state(format!("{turn} {} {} {die} {} {printed}", at.row, at.column, board[at]))
}
