//! 21609: the biggest group of blocks is removed, and the board is turned, until none is left.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "21609",
    short_name: "blocks",
    korean_title: "상어 중학교",
    rules,
    fast: fast::solve,
    unit: "round",
    legend: "A number is a colour, R a rainbow, # a black block and a dot an empty cell.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

const EMPTY: i64 = -2;
const BLACK: i64 = -1;
const RAINBOW: i64 = 0;

struct Group {
    cells: Vec<Cell>,
    rainbows: usize,
    anchor: Cell,
}

fn rules(input: Input, run: &mut Run) {
    let (mut board, mut score) = (input.grid("board"), 0);
    run.frame(|| picture(&board, score).says("The board is full."));
    for round in 1.. {
        let mut groups = groups(&board, run);
        groups.sort_by_key(|group| rank(group, run));
        let Some(Group { cells, rainbows, anchor }) = groups.pop() else { break };
        let size = cells.len();
        if let Some(rival) = groups.last().filter(|rival| rival.cells.len() == size) {
            let (rows, columns) =
                (anchor.row.cmp(&rival.anchor.row), anchor.column.cmp(&rival.anchor.column));
            let is_shared = rival.cells.iter().any(|cell| cells.contains(cell));
            run.saw("tie", (rainbows == rival.rainbows, rows, columns, is_shared));
        }
        let starts_with_rainbow = cells.iter().any(|&cell| cell < anchor);
        run.saw("group", (bucket(&[3, 5, 20, 128], size), rainbows.min(2), starts_with_rainbow));
        run.measured("rounds", round as i64);
        score += (size * size) as i64;
        for &cell in &cells {
            if !(run.slips(RainbowsStay) && board[cell] == RAINBOW) {
                board[cell] = EMPTY;
            }
        }
        run.frame(|| {
            let gaps = cells.iter().map(|&cell| board.offset(cell));
            picture(&board, score).turn(round).marked(gaps).says(format!(
                "The group anchored at {anchor} is removed: {size} blocks, {rainbows} of them rainbow."
            ))
        });
        if !run.slips(NoFirstFall) {
            fall(&mut board, run);
        }
        run.frame(|| picture(&board, score).turn(round).says("The blocks fall."));
        board = turned(&board, run);
        if !run.slips(NoSecondFall) {
            fall(&mut board, run);
        }
        run.frame(|| {
            picture(&board, score).turn(round).says("The board turns, and they fall again.")
        });
        run.work(12 * board.values().len());
    }
    run.saw(
        "left",
        [EMPTY, BLACK, RAINBOW]
            .iter()
            .fold(0, |kinds, kind| 2 * kinds + u8::from(board.values().contains(kind))),
    );
    run.measured("score", score);
    run.print(score);
}

fn groups(board: &Grid<i64>, run: &Run) -> Vec<Group> {
    let (mut groups, mut is_used) = (Vec::new(), board.map(|_, _| false));
    let least_colour = if run.slips(OnlyRainbows) { RAINBOW } else { 1 };
    for first in board.cells() {
        if board[first] < least_colour || is_used[first] {
            continue;
        }
        let joins = |&cell: &Cell| match board[cell] {
            RAINBOW => !(run.slips(RainbowsUsedUp) && is_used[cell]),
            block => block == board[first],
        };
        let cells = board.flood(first, |cell| board.neighbours(cell).filter(joins));
        cells.iter().for_each(|&cell| is_used[cell] = true);
        let coloured = || cells.iter().copied().filter(|&cell| board[cell] != RAINBOW);
        let anchor = match () {
            () if run.slips(RainbowAnchors) => cells.iter().copied().min(),
            () if run.slips(LastBlockAnchors) => coloured().max(),
            () => coloured().min(),
        };
        let is_a_group = match () {
            () if run.slips(SinglesCount) => true,
            () if run.slips(PairsIgnored) => cells.len() > 2,
            () if run.slips(NeedsTwoColoured) => coloured().count() >= 2,
            () => cells.len() >= 2,
        };
        if is_a_group {
            let rainbows = cells.len() - coloured().count();
            groups.push(Group { cells, rainbows, anchor: anchor.unwrap_or(first) });
        }
    }
    groups
}

/// The greatest is removed.
fn rank(group: &Group, run: &Run) -> [i64; 4] {
    let (size, rainbows) = (group.cells.len() as i64, group.rainbows as i64);
    let [row, column] = group.anchor.counted_from_one();
    match () {
        () if run.slips(FirstAnchorWins) => [size, rainbows, -row, -column],
        () if run.slips(LeftAnchorWins) => [size, rainbows, row, -column],
        () if run.slips(ColumnFirst) => [size, rainbows, column, row],
        () if run.slips(IgnoresRainbows) => [size, 0, row, column],
        () if run.slips(FewestRainbows) => [size, -rainbows, row, column],
        () if run.slips(RainbowsFirst) => [rainbows, size, row, column],
        () => [size, rainbows, row, column],
    }
}

fn fall(board: &mut Grid<i64>, run: &Run) {
    for row in (usize::from(run.slips(TopRowFloats))..board.rows()).rev() {
        for cell in (0..board.columns()).map(|column| Cell { row, column }) {
            let falls = match board[cell] {
                EMPTY => false,
                BLACK => run.slips(BlackFalls),
                RAINBOW => !run.slips(RainbowsFloat),
                _ => true,
            };
            let is_passed = |&below: &Cell| board[below] == BLACK && run.slips(FallsPastBlack);
            let path = board.ray(cell, South).filter(|below| !is_passed(below));
            if let Some(end) = path.take_while(|&below| falls && board[below] == EMPTY).last() {
                (board[end], board[cell]) = (board[cell], EMPTY);
            }
        }
    }
}

fn turned(board: &Grid<i64>, run: &Run) -> Grid<i64> {
    let last = board.rows() - 1;
    board.map(|Cell { row, column }, _| match run.slips(Clockwise) {
        true => board[Cell { row: last - column, column: row }],
        false => board[Cell { row: column, column: last - row }],
    })
}

fn picture(board: &Grid<i64>, score: i64) -> Frame {
    let tones = [Tone::Red, Tone::Blue, Tone::Green, Tone::Yellow, Tone::Orange];
    let tile = |&block: &i64| match block {
        EMPTY => Tile::named("empty", '.'),
        BLACK => Tile::named("black", '#').toned(Tone::Dark),
        RAINBOW => Tile::named("rainbow", 'R'),
        colour => Tile::number(colour).toned(tones[colour as usize - 1]),
    };
    board.frame(tile).value("score", score)
}
