//! 16234: countries whose populations are near enough pool their people.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

const MOST_DAYS: usize = 2000;

pub static GAME: Game = Game {
    id: "16234",
    short_name: "borders",
    korean_title: "인구 이동",
    rules,
    fast: fast::solve,
    unit: "day",
    origin: 0,
    legend: "Each number is a country's population. Those that were in a union are marked.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[0..=MOST_DAYS as i64],
    is_dull: |answer| answer.trim() == "0",
    legal: Some(ends_in_time),
    ..game!()
};

fn ends_in_time(input: Input) -> Result<(), String> {
    let (low, high) = (input.number("L"), input.number("R"));
    match fast::days(input.size("N"), low, high, input.row("board").to_vec()) {
        ..=MOST_DAYS => Ok(()),
        days => Err(format!("people must move on at most {MOST_DAYS} days, not {days}")),
    }
}

fn rules(input: Input, run: &mut Run) {
    let (mut board, mut days) = (input.grid("board"), 0);
    let limits = (input.number("L"), input.number("R"));
    run.frame(|| picture(&board).says("All borders are closed."));
    loop {
        let mut unions = unions(&board, limits, run);
        if unions.is_empty() {
            break;
        }
        run.saw("day", (days.min(3), unions.len().min(4)));
        run.measured("unions", unions.len() as i64);
        if run.slips(OneUnionADay) {
            unions.truncate(1);
        }
        if run.slips(UnionsPooled) {
            unions = vec![unions.concat()];
        }
        unions.iter().for_each(|union| share(&mut board, union, run));
        days += if run.slips(CountsUnions) { unions.len() } else { 1 };
        run.frame(|| {
            picture(&board)
                .marked(unions.iter().flatten().map(|&cell| board.offset(cell)))
                .says(format!("Borders open, and people move. Unions: {}.", unions.len()))
        });
    }
    run.saw("end", bucket(&[1, 2, 3, 5, 10, 30, 101, 1001], days));
    run.measured("days", days as i64);
    run.print(days + usize::from(run.slips(CountsQuietDay)));
}

/// In the order of their first cells.
fn unions(board: &Grid<i64>, limits: (i64, i64), run: &mut Run) -> Vec<Vec<Cell>> {
    let (mut is_taken, mut unions) = (board.map(|_, _| false), Vec::new());
    let steps = match () {
        () if run.slips(OnlyRightAndDown) => &AROUND[..2],
        () if run.slips(Diagonals) => &AROUND[..],
        () => &AROUND[..4],
    };
    let mut union = Vec::new();
    for first in board.cells() {
        if std::mem::replace(&mut is_taken[first], true) {
            continue;
        }
        union.clear();
        union.push(first);
        let mut done = 0;
        while let Some(&cell) = union.get(done) {
            let own = board[if run.slips(ComparesWithFirst) { first } else { cell }];
            for next in steps.iter().filter_map(|&step| board.shifted(cell, step)) {
                if is_taken[next] {
                    continue;
                }
                let opens = opens(own, board[next], limits, run);
                if opens {
                    union.push(next);
                }
                is_taken[next] = opens || run.slips(VisitedWhenRefused);
            }
            done += 1;
        }
        if union.len() > 1 {
            unions.push(union.clone());
        }
    }
    run.work(16 * board.values().len());
    if union.len() == 1 && run.slips(LastCountryDecides) {
        unions.clear();
    }
    unions
}

fn opens(own: i64, other: i64, (low, high): (i64, i64), run: &mut Run) -> bool {
    let gap = if run.slips(SignedGap) { other - own } else { (other - own).abs() };
    if gap == low || gap == high {
        run.saw("border at a limit", (gap == low, gap == high, own < other, own.min(other) == 0));
    }
    gap >= low + i64::from(run.slips(LowExcluded))
        && (gap <= high - i64::from(run.slips(HighExcluded)) || run.slips(HighIgnored))
        && !(run.slips(EmptySkipped) && own.min(other) == 0)
}

fn share(board: &mut Grid<i64>, union: &[Cell], run: &mut Run) {
    let again = run.slips(FirstCountedTwice).then_some(&union[0]);
    let total: i64 = union.iter().chain(again).map(|&cell| board[cell]).sum();
    let size = (union.len() + again.iter().len()) as i64;
    let each = match () {
        () if run.slips(RoundsUp) => (total + size - 1) / size,
        () if run.slips(RoundsToNearest) => (2 * total + size) / (2 * size),
        () => total / size,
    };
    let lost = total % size;
    run.saw("union", (bucket(&[3, 4, 9, 1000], size), lost == 0, (2 * lost).cmp(&size), each == 0));
    run.measured("union size", size);
    union.iter().for_each(|&cell| board[cell] = each);
}

fn picture(board: &Grid<i64>) -> Frame {
    board.frame(|&people| Tile::number(people))
}
