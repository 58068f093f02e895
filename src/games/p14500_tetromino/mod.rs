//! 14500: the four joined cells with the largest sum.

mod fast;
mod forms;
mod mistakes;

use super::kit::*;
use crate::model::mistake::Slips;
use forms::{FORMS, Form};
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14500",
    short_name: "tetromino",
    korean_title: "테트로미노",
    rules,
    fast: fast::solve,
    unit: "placement",
    legend: "The green cells are covered.",
    mistakes: mistakes::CATALOGUE,
    answers: &[4..=4000],
    is_dull: |answer| answer.trim() == "4000",
    families: &[("planted", 200, planted, "one form of high numbers, often against an edge")],
    ..game!()
};

fn rules(input: Input, run: &mut Run) {
    let board = input.grid("board");
    let (mut best, mut covered, mut winner, mut is_tied) = (0, [Cell::NORTH_WEST; 4], 0, false);
    for (index, form) in FORMS.iter().enumerate() {
        if is_forgotten(form, run) {
            continue;
        }
        run.work(2 * board.values().len());
        for corner in corners(&board, form, run) {
            let sum = sum(&board, form.at(corner));
            is_tied |= sum == best;
            if sum > best {
                (best, covered, winner, is_tied) = (sum, form.at(corner), index, false);
            }
        }
    }
    if run.slips(CountsTwice) {
        // No walk that repeats a cell beats going to and fro between the best two neighbours.
        let pairs = board
            .cells()
            .flat_map(|cell| board.neighbours(cell).map(move |next| [cell, next, cell, next]));
        covered = pairs.chain([covered]).max_by_key(|&walk| sum(&board, walk)).unwrap_or(covered);
        best = sum(&board, covered);
    }
    if !is_tied {
        let touches = |way| covered.iter().any(|&cell| board.neighbour(cell, way).is_none());
        run.saw("only best", winner);
        // A form's bounds are written for each edge apart.
        for way in Direction::ALL.into_iter().filter(|&way| touches(way)) {
            run.saw("against an edge", (winner, way));
        }
    }
    run.saw("board", (board.rows().cmp(&board.columns()), is_tied));
    run.measured("sum", best);
    run.frame(|| picture(&board, &[]).says("Nothing is covered yet."));
    run.frame(|| {
        let [a, b, c, d] = covered;
        picture(&board, &covered)
            .says(format!("The best piece covers {a}, {b}, {c} and {d}, which add up to {best}."))
    });
    run.print(best);
}

fn is_forgotten(form: &Form, run: &Run) -> bool {
    run.slips(form.omission)
        || (run.slips(NoT) && form.letter == 'T')
        || (run.slips(NoSOrZ) && matches!(form.letter, 'S' | 'Z'))
        || (run.slips(NoFlips) && matches!(form.letter, 'J' | 'Z'))
}

/// Wherever the form's rectangle can start and still lie on the board.
fn corners(board: &Grid<i64>, form: &Form, run: &Run) -> impl Iterator<Item = Cell> + use<> {
    let (mut rows, mut columns) = (board.rows(), board.columns());
    if run.slips(SquareOnly) {
        (rows, columns) = (rows.min(columns), rows.min(columns));
    }
    // Whether a mistake keeps the form one cell away from an edge.
    let margin = |unused, t_along_it| {
        let is_that_t = Slips::from(form.omission).has(t_along_it);
        usize::from(run.slips(unused) || (run.slips(TNeedsCross) && is_that_t))
    };
    let rows =
        margin(FirstLinesUnused, NoTDown)..rows + 1 - form.rows - margin(LastRowUnused, NoTUp);
    let columns = margin(FirstLinesUnused, NoTRight)
        ..columns + 1 - form.columns - margin(LastColumnUnused, NoTLeft);
    rows.flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
}

fn sum(board: &Grid<i64>, cells: [Cell; 4]) -> i64 {
    cells.iter().map(|&cell| board[cell]).sum()
}

fn picture(board: &Grid<i64>, covered: &[Cell]) -> Frame {
    let tone = |cell| if covered.contains(&cell) { Tone::Green } else { Tone::Plain };
    board.map(|cell, number| Tile::number(number).toned(tone(cell))).frame(|&tile| tile)
}

fn planted(sketch: &mut Sketch) {
    let (rows, columns, rng) = (sketch.size("N"), sketch.size("M"), &mut *sketch.rng);
    let (form, &(low, high)) = (pick(rng, &FORMS), pick(rng, &[(1, 2), (4, 9), (500, 1000)]));
    let [row, column] = [rows - form.rows, columns - form.columns].map(|last| {
        let anywhere = rng.random_range(..=last);
        *pick(rng, &[0, anywhere, last])
    });
    let mut board = Grid::from_fn(rows, columns, |_| rng.random_range(1..=low));
    for cell in form.at(Cell { row, column }) {
        board[cell] = rng.random_range(high - low / 4..=high);
    }
    sketch.table("board", board);
}
