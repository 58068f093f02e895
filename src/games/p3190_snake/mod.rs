//! 3190: a snake that eats apples and turns on schedule until it crashes.

mod families;
mod fast;
mod mistakes;

use std::collections::VecDeque;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "3190",
    short_name: "snake",
    korean_title: "뱀",
    rules,
    fast: fast::solve,
    unit: "second",
    legend: "An o is the snake, with an arrow on its head, and a * is an apple.",
    mistakes: mistakes::CATALOGUE,
    answers: &[2..=10_000],
    families: families::ALL,
    ..game!()
};

/// As the shape numbers `L` and `D`.
const LEFT: i64 = 0;
const RIGHT: i64 = 1;

struct Snake {
    /// From the head to the tail.
    body: VecDeque<Cell>,
    way: Direction,
}

fn rules(input: Input, run: &mut Run) {
    let (mut apples, turns) = (apples(input, run), turns(input, run));
    let mut turns = turns.iter().peekable();
    let mut snake = Snake { body: VecDeque::from([Cell::NORTH_WEST]), way: East };
    let (mut second, mut last_turn) = (0, 0);
    let last_second = match run.slips(EndsWithCells) {
        true => apples.values().len() as i64 - 1,
        false => run.limit(EndsEarly, i64::MAX),
    };
    run.frame(|| picture(&apples, &snake).says("The snake starts in the corner, heading right."));
    loop {
        if let Some(&[_, side]) = turns.next_if(|&&[time, _]| time == second) {
            run.saw("turn", (snake.way, side == LEFT, second - last_turn == 1));
            let is_left = (side == LEFT) != run.slips(SidesSwapped);
            (snake.way, last_turn) = (snake.way.clockwise().reversed_if(is_left), second);
        }
        if second == last_second || (run.slips(EndsWithTurns) && turns.peek().is_none()) {
            break;
        }
        second += 1;
        run.work(4 + snake.body.len() / 4);
        let ending = (snake.way, second - last_turn == 1, turns.peek().is_some());
        let ahead = apples.neighbour(snake.body[0], snake.way);
        let Some(head) = ahead else {
            run.saw("wall", ending);
            run.frame(|| picture(&apples, &snake).says("The snake hits the wall."));
            break;
        };
        let is_tail = snake.body.back() == Some(&head);
        let tail_never_moved = snake.body.len() as i64 == second;
        let is_overlooked = run.slips(CrossesItself)
            || (is_tail
                && (run.slips(TailLeavesFirst) || (tail_never_moved && run.slips(StartUnmarked))));
        if snake.body.contains(&head) && !is_overlooked {
            run.saw("bite", (is_tail, ending.0, ending.1, ending.2));
            run.frame(|| {
                let words = format!("The snake runs into itself on {head}.");
                picture(&apples, &snake).marked([apples.offset(head)]).says(words)
            });
            break;
        }
        let eats = apples[head];
        run.saw("step", (snake.way, eats, bucket(&[2, 3, 4, 10], snake.body.len())));
        apples[head] &= run.slips(AppleStays);
        snake.body.push_front(head);
        if !eats && !run.slips(TailStays) {
            snake.body.pop_back();
        }
        run.frame(|| {
            let meal = if eats { ", and eats an apple" } else { "" };
            picture(&apples, &snake)
                .says(format!("The head goes {} to {head}{meal}.", snake.way.word()))
        });
    }
    run.measured("seconds", second);
    run.measured("length", snake.body.len() as i64);
    run.print(
        second - i64::from(run.slips(LastSecondUncounted)) + i64::from(run.slips(ExtraSecond)),
    );
}

/// The board, with whether each cell has an apple.
fn apples(input: Input, run: &Run) -> Grid<bool> {
    let side = input.size("N") + usize::from(run.slips(BoardLarger))
        - usize::from(run.slips(BoardSmaller));
    let mut apples = Grid::from_fn(side, side, |_| false);
    for &[row, column] in input.records("apples") {
        let read = if run.slips(ApplesFromZero) { Cell::from_zero } else { Cell::from_one };
        let cell = if run.slips(ApplesTransposed) { read(column, row) } else { read(row, column) };
        if apples.contains(cell) {
            apples[cell] = true;
        }
    }
    apples
}

/// Each turn's side, after the number of seconds that pass before it.
fn turns(input: Input, run: &Run) -> Vec<[i64; 2]> {
    let mut turns = input.records("turns").to_vec();
    turns.truncate(turns.len() - usize::from(run.slips(LastTurnIgnored)));
    let mut elapsed = 0;
    for [time, _] in &mut turns {
        elapsed = *time + if run.slips(TimesAddUp) { elapsed } else { 0 };
        *time = elapsed + i64::from(run.slips(TurnsLate)) - i64::from(run.slips(TurnsEarly));
    }
    turns
}

fn picture(apples: &Grid<bool>, snake: &Snake) -> Frame {
    let (apple, empty) = (Tile::named("apple", '*').toned(Tone::Red), Tile::named("empty", '.'));
    let mut tiles = apples.map(|_, has_apple| if has_apple { apple } else { empty });
    for &cell in &snake.body {
        tiles[cell] = Tile::named("snake", 'o').toned(Tone::Green);
    }
    tiles
        .frame(|&tile| tile)
        .token(tiles.offset(snake.body[0]), None, Some(snake.way.arrow()))
        .value("length", snake.body.len() as i64)
}
