//! Every tilt is tried from every position, nearest first.

use rustc_hash::FxHashSet;

use super::SYMBOLS;
use super::mistakes::Switch::*;
use crate::games::kit::*;

const MOST_TILTS: i64 = 10;
const RED: usize = 0;
const BLUE: usize = 1;

/// Red and blue, each on its cell unless it has fallen.
type Marbles = [Option<Cell>; 2];

#[derive(Clone, Copy)]
struct Position {
    marbles: Marbles,
    tilts: i64,
    /// The index of the position before, and the tilt from there.
    from: Option<(usize, Direction)>,
}

pub fn play(input: Input, run: &mut Run) {
    let board = input.grid("board").map(|_, code| SYMBOLS[code as usize]);
    let marbles = [b'R', b'B'].map(|symbol| board.cells().find(|&cell| board[cell] == symbol));
    let limit = match () {
        () if run.slips(NineTilts) => MOST_TILTS - 1,
        () if run.slips(ElevenTilts) => MOST_TILTS + 1,
        () if run.slips(NoLimit) => i64::MAX,
        () => run.limit(OtherLimit, MOST_TILTS),
    };
    let mut positions = vec![Position { marbles, tilts: 0, from: None }];
    let is_won = search(&board, &mut positions, limit, run);
    let tilts = positions[positions.len() - 1].tilts;
    run.saw("end", (is_won, tilts));
    run.measured("positions", positions.len() as i64);
    replay(&board, &positions, if is_won { positions.len() - 1 } else { 0 }, run);
    match () {
        () if is_won => run.print(tilts - i64::from(run.slips(WinningTiltUncounted))),
        () if run.slips(SilentWhenStuck) && tilts < limit => {}
        () => run.print(run.limit(FailurePrintsNumber, -1)),
    }
}

/// Adds the positions that can be reached, and stops after one that is won.
fn search(board: &Grid<u8>, positions: &mut Vec<Position>, limit: i64, run: &mut Run) -> bool {
    let forgets_blue = run.slips(RemembersRedOnly);
    let key = |[red, blue]: Marbles| [red, blue.filter(|_| !forgets_blue)];
    let start @ [red, blue] = positions[0].marbles;
    let mut seen = FxHashSet::from_iter([key(if run.slips(StartMarkedSwapped) {
        [blue, red]
    } else {
        start
    })]);
    let mut index = 0;
    while let Some(&before) = positions.get(index).filter(|position| position.tilts < limit) {
        for way in [North, South, West, East] {
            let marbles = tilted(board, before.marbles, way, run);
            let [red_fell, blue_fell] = marbles.map(|marble| marble.is_none());
            let [red_stays, blue_stays] =
                [RED, BLUE].map(|which| marbles[which] == before.marbles[which]);
            run.work(board.rows() + board.columns());
            run.saw("tilt", (way, red_fell, blue_fell, red_stays, blue_stays));
            let is_forgiven = match (red_fell, blue_stays) {
                (true, false) => run.slips(BothFallingWins),
                _ => run.slips(PlaysOnWithoutBlue),
            };
            let is_lost = blue_fell && !is_forgiven;
            if is_lost && run.slips(LossEndsSearch) {
                return false;
            }
            let is_skipped = (red_stays && run.slips(RedMustMove))
                || (blue_stays && !red_fell && run.slips(BlueMustMove));
            if !is_lost && !is_skipped && seen.insert(key(marbles)) {
                positions.push(Position {
                    marbles,
                    tilts: before.tilts + 1,
                    from: Some((index, way)),
                });
                if red_fell {
                    return true;
                }
            }
        }
        index += 1;
    }
    false
}

/// The marble in front rolls first, so that it is never in the other's way too soon.
fn tilted(board: &Grid<u8>, mut marbles: Marbles, way: Direction, run: &Run) -> Marbles {
    let (down, right) = way.step();
    let lead = |which: usize| {
        marbles[which].map(|cell| cell.row as i64 * down + cell.column as i64 * right)
    };
    let is_red_first = match () {
        () if run.slips(RedRollsFirst) => true,
        () if run.slips(BlueRollsFirst) => false,
        () => (lead(RED) > lead(BLUE)) != run.slips(MarblesChangePlaces),
    };
    let order = if is_red_first { [RED, BLUE] } else { [BLUE, RED] };
    let is_hole = |cell: Cell| board[cell] == b'O';
    for which in order {
        let Some(mut at) = marbles[which] else { continue };
        let passes =
            run.slips(MarblesOverlap) || (run.slips(MarblesChangePlaces) && which == order[0]);
        let obstacle = marbles[1 - which].filter(|_| !passes);
        let is_plugged = which == BLUE && marbles[RED].is_none() && run.slips(RedPlugsHole);
        let can_fall = !(is_plugged || (which == BLUE && run.slips(BlueNeverFalls)));
        for next in
            board.ray(at, way).take_while(|&next| board[next] != b'#' && Some(next) != obstacle)
        {
            at = next;
            if is_hole(at) && can_fall && !run.slips(RollsOverHole) {
                break;
            }
        }
        marbles[which] = Some(at).filter(|&at| !(is_hole(at) && can_fall));
    }
    marbles
}

/// Shows the tilts that lead to a position.
fn replay(board: &Grid<u8>, positions: &[Position], index: usize, run: &mut Run) {
    let Position { marbles, from, .. } = positions[index];
    let Some((before, way)) = from else {
        return run.frame(|| {
            picture(board, marbles)
                .says("The tray is level. The shortest win follows, if there is one.")
        });
    };
    replay(board, positions, before, run);
    let is_touching =
        |which: usize| marbles[which].and_then(|at| board.neighbour(at, way)) == marbles[1 - which];
    run.saw(
        "winning line",
        (
            way,
            marbles[RED].is_none(),
            is_touching(RED),
            is_touching(BLUE),
            marbles[RED] == positions[before].marbles[RED],
        ),
    );
    run.frame(|| {
        let [red, blue] =
            marbles.map(|at| at.map_or("is down the hole".into(), |at| format!("rests on {at}")));
        picture(board, marbles)
            .says(format!("After a tilt {}, red {red} and blue {blue}.", way.word()))
    });
}

fn picture(board: &Grid<u8>, marbles: Marbles) -> Frame {
    let tiles = board.map(|cell, symbol| match symbol {
        _ if marbles[RED] == Some(cell) => Tile::named("red", 'R').toned(Tone::Red),
        _ if marbles[BLUE] == Some(cell) => Tile::named("blue", 'B').toned(Tone::Blue),
        b'#' => Tile::named("wall", '#').toned(Tone::Dark),
        b'O' => Tile::named("hole", 'O').toned(Tone::Yellow),
        _ => Tile::named("floor", '.'),
    });
    tiles.frame(|&tile| tile)
}
