//! 5373: the top of a Rubik's cube after some turns.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::{self, *};

pub static GAME: Game = Game {
    id: "5373",
    short_name: "cube",
    korean_title: "큐빙",
    rules,
    fast: fast::solve,
    legend: "The cube is unfolded: U is above and D below the row of L, F, R and B. Letters are colours.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    ..game!()
};

/// Each face's stickers, row by row as they lie in the `NET`. A sticker is the face it started on.
type Cube = [[usize; 9]; 6];

const U: usize = 0;
const D: usize = 1;
const F: usize = 2;
const B: usize = 3;
const L: usize = 4;
const R: usize = 5;

const NAMES: [&str; 6] = ["up", "down", "front", "back", "left", "right"];
const COLOURS: [char; 6] = ['w', 'y', 'r', 'o', 'g', 'b'];
const NET: [(usize, usize); 6] = [(0, 1), (2, 1), (1, 1), (1, 3), (1, 0), (1, 2)];

/// The sides of a face, each read clockwise, so that no strip is ever reversed.
const TOP: [usize; 3] = [0, 1, 2];
const RIGHT: [usize; 3] = [2, 5, 8];
const BOTTOM: [usize; 3] = [8, 7, 6];
const LEFT: [usize; 3] = [6, 3, 0];

/// The strips that adjoin each face, in the order in which a clockwise turn passes them on.
const STRIPS: [[(usize, [usize; 3]); 4]; 6] = [
    [(F, TOP), (L, TOP), (B, TOP), (R, TOP)],
    [(F, BOTTOM), (R, BOTTOM), (B, BOTTOM), (L, BOTTOM)],
    [(U, BOTTOM), (R, LEFT), (D, TOP), (L, RIGHT)],
    [(U, TOP), (L, LEFT), (D, BOTTOM), (R, RIGHT)],
    [(U, LEFT), (F, LEFT), (D, LEFT), (B, RIGHT)],
    [(U, RIGHT), (B, LEFT), (D, RIGHT), (F, RIGHT)],
];

const BACKWARDS: [Switch; 6] =
    [UpBackwards, DownBackwards, FrontBackwards, BackBackwards, LeftBackwards, RightBackwards];

fn rules(input: Input, run: &mut Run) {
    let solved: Cube = std::array::from_fn(|face| [face; 9]);
    let mut cube = solved;
    for (number, case) in (1..).zip(input.cases()) {
        if !run.slips(CubeNotReset) {
            cube = solved;
        }
        run.frame(|| picture(&cube).says(format!("Case {number} starts.")));
        let moves = case.row("moves");
        for &code in moves {
            let (face, is_plus) = (code as usize / 2, code % 2 == 0);
            let is_backwards = run.slips(SignsSwapped) || run.slips(BACKWARDS[face]);
            let is_clockwise = (is_plus || run.slips(SignIgnored)) != is_backwards;
            cube = turned(&cube, face, is_clockwise, run);
            run.frame(|| {
                let way = if is_clockwise { "clockwise" } else { "anticlockwise" };
                picture(&cube).says(format!("The {} face turns {way}.", NAMES[face]))
            });
        }
        // Only a scrambled cube shows a sticker that goes astray, and only some moves later.
        moves
            .iter()
            .rev()
            .skip(8)
            .take(32)
            .for_each(|&code| run.saw("move", (code, moves.len() > 30)));
        run.saw("last move", (moves[moves.len() - 1], number > 1));
        run.work(54 * moves.len());
        print_top(&cube, run);
    }
}

fn turned(cube: &Cube, face: usize, is_clockwise: bool, run: &Run) -> Cube {
    let mut strips = STRIPS[face];
    if (matches!(face, F | B) && run.slips(FrontStripsNotReversed))
        || (matches!(face, L | R) && run.slips(SideStripsNotReversed))
    {
        strips.iter_mut().for_each(|(_, stickers)| stickers.sort());
    }
    let mut next = *cube;
    let mut pass_on = |ring: [(usize, [usize; 3]); 4], is_clockwise| {
        for (at, (from, old)) in ring.into_iter().enumerate() {
            let (to, new) = ring[(at + if is_clockwise { 1 } else { 3 }) % 4];
            (0..3).for_each(|sticker| next[to][new[sticker]] = cube[from][old[sticker]]);
        }
    };
    pass_on(strips, is_clockwise);
    if !(run.slips(FaceNotSpun) || (face == D && run.slips(DownNotSpun))) {
        let is_backwards = run.slips(FaceSpunBackwards)
            || (face == D && run.slips(DownSpunBackwards))
            || (face == B && run.slips(BackSpunBackwards));
        pass_on([TOP, RIGHT, BOTTOM, LEFT].map(|side| (face, side)), is_clockwise != is_backwards);
    }
    next
}

fn print_top(cube: &Cube, run: &mut Run) {
    let mut colours = COLOURS;
    if run.slips(SideColoursSwapped) {
        colours.swap(L, R);
    }
    if run.slips(FrontColoursSwapped) {
        colours.swap(F, B);
    }
    for row in if run.slips(RowsReversed) { [2, 1, 0] } else { [0, 1, 2] } {
        let columns = if run.slips(ColumnsReversed) { [2, 1, 0] } else { [0, 1, 2] };
        run.print(String::from_iter(columns.map(|column| colours[cube[U][3 * row + column]])));
    }
}

fn picture(cube: &Cube) -> Frame {
    let tones = [Tone::Plain, Tone::Yellow, Tone::Red, Tone::Orange, Tone::Green, Tone::Blue];
    let names = ["white", "yellow", "red", "orange", "green", "blue"];
    let net = Grid::from_fn(9, 12, |Cell { row, column }| {
        let face = NET.iter().position(|&place| place == (row / 3, column / 3))?;
        Some(cube[face][3 * (row % 3) + column % 3])
    });
    net.frame(|&sticker| match sticker {
        Some(home) => Tile::named(names[home], COLOURS[home]).toned(tones[home]),
        None => Tile::named("outside", ' ').toned(Tone::Absent),
    })
}
