//! 21608: students who pick their seats next to those they like.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "21608",
    short_name: "seating",
    korean_title: "상어 초등학교",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "A number is the student on that seat, and a dot is a free seat.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    ..game!()
};

const FREE: i64 = 0;

fn rules(input: Input, run: &mut Run) {
    let (side, lines) = (input.size("N"), input.records::<5>("students"));
    let mut by_number = lines.to_vec();
    by_number.sort();
    let mut room = Grid::from_fn(side, side, |_| FREE);
    let (mut previous, mut total_on_sitting) = (Cell::NORTH_WEST, 0);
    run.frame(|| picture(&room).says("The room is empty."));

    for [student, likes @ ..] in if run.slips(SeatedByNumber) { &by_number } else { lines } {
        let (best, (liked, free)) = best_seat(&room, likes, run);
        let seat = match (liked, free) {
            (0, 0) if run.slips(LonelyStands) => continue,
            (0, 0) if run.slips(LonelyTakesFirst) => Cell::NORTH_WEST,
            (0, 0) if run.slips(LonelyTakesLast) => Cell { row: side - 1, column: side - 1 },
            (0, 0) if run.slips(LonelyTakesPrevious) => previous,
            _ => best,
        };
        (room[seat], previous) = (*student, seat);
        total_on_sitting += score(liked, run);
        run.frame(|| {
            picture(&room).marked([room.offset(seat)]).says(format!(
                "Student {student} takes {seat}. Its neighbours: {liked} liked, {free} free."
            ))
        });
    }

    let (mut total, lookup) = (0, if run.slips(ScoredByLine) { lines } else { &by_number });
    for seat in room.cells().filter(|&seat| room[seat] != FREE) {
        let liked = neighbours_among(&room, seat, &lookup[room[seat] as usize - 1][1..]);
        run.saw("score", (liked, room.neighbours(seat).count()));
        total += score(liked, run);
    }
    let total = if run.slips(ScoredOnSitting) { total_on_sitting } else { total };
    run.measured("total", total);
    run.frame(|| picture(&room).value("total", total).says(format!("The class scores {total}.")));
    run.print(total);
}

/// With its numbers of liked and of free neighbours.
fn best_seat(room: &Grid<i64>, likes: &[i64], run: &mut Run) -> (Cell, (i64, i64)) {
    let rank = |(liked, free): (i64, i64)| match () {
        () if run.slips(IgnoresFree) => (liked, 0),
        () if run.slips(FewestFree) => (liked, -free),
        () if run.slips(FreeFirst) => (free, liked),
        () => (liked, free),
    };
    let counts = |seat| {
        let outside = if run.slips(OutsideIsFree) { 4 - room.neighbours(seat).count() } else { 0 };
        (
            neighbours_among(room, seat, likes),
            neighbours_among(room, seat, &[FREE]) + outside as i64,
        )
    };
    let seats = room.cells().filter(|&seat| room[seat] == FREE);
    let seats = Vec::from_iter(seats.map(|seat| (seat, counts(seat))));
    let (mut best, mut record) = seats[0];
    for &(seat, (liked, free)) in &seats {
        if rank((liked, free)) > rank(record) {
            let is_stale = run.slips(FreeNotUpdated) && liked > record.0;
            (best, record) = (seat, (liked, if is_stale { record.1 } else { free }));
        }
    }
    let mut rivals = seats.iter().filter(|(seat, counts)| *seat != best && counts.0 == record.0);
    let is_contested = rivals.clone().next().is_some();
    let tie = rivals.find(|rival| rival.1 == record).map(|rival| rival.0.row == best.row);
    run.saw("choice", (record.0, record.1, is_contested, tie.is_some(), tie == Some(true)));
    run.work(room.values().len() + 16 * seats.len());
    (best, record)
}

fn neighbours_among(room: &Grid<i64>, seat: Cell, students: &[i64]) -> i64 {
    room.neighbours(seat).filter(|&next| students.contains(&room[next])).count() as i64
}

fn score(liked: i64, run: &Run) -> i64 {
    match liked {
        0 => i64::from(run.slips(NoneScoresOne)),
        4 if run.slips(FourScoreHundred) => 100,
        _ => 10i64.pow(liked as u32 - 1),
    }
}

fn picture(room: &Grid<i64>) -> Frame {
    room.frame(|&student| match student {
        FREE => Tile::named("free", '.'),
        _ => Tile::number(student),
    })
}
