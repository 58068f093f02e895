//! 13458: a chief for every room, and enough assistants for the rest.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "13458",
    short_name: "supervisors",
    korean_title: "시험 감독",
    rules,
    fast: fast::solve,
    unit: "room",
    legend: "The numbers are the candidates in each room, of which ten are shown at a time.",
    mistakes: mistakes::CATALOGUE,
    answers: &[1..=1_000_000_000_000],
    families: families::ALL,
    ..game!()
};

const ROOMS_SHOWN: usize = 10;

fn rules(input: Input, run: &mut Run) {
    let rooms = input.row("rooms");
    let (mut by_chief, mut by_assistant) = (input.number("B"), input.number("C"));
    if run.slips(ReachesSwapped) {
        (by_chief, by_assistant) = (by_assistant, by_chief);
    }
    let mut total = 0;
    run.frame(|| {
        let words = format!("A chief watches {by_chief}, and an assistant {by_assistant}.");
        picture(rooms, 0, total).says(words)
    });
    for (room, &candidates) in rooms.iter().enumerate() {
        let rest = candidates - by_chief;
        let staff = match () {
            () if run.slips(ChiefOptional) && by_assistant > by_chief => {
                rounded_up(candidates, by_assistant)
            }
            () if run.slips(SmallRoomEmpty) && rest < 0 => 0,
            () => i64::from(!run.slips(ChiefNotCounted)) + assistants(rest, by_assistant, run),
        };
        total += staff;
        run.work(1);
        if run.is_surveyed() {
            let groups = (rest / by_assistant).clamp(-2, 2);
            let remainder = (rest % by_assistant).clamp(-2, 2);
            run.saw("room", (groups, remainder, by_chief.cmp(&by_assistant)));
        }
        run.frame(|| {
            let words = format!("The room of {candidates} gets a staff of {staff}.");
            picture(rooms, room, total).marked([room % ROOMS_SHOWN]).says(words)
        });
    }
    run.saw("total", bucket(&[1_000_000, 1 << 24, 1 << 31, 1 << 32], total));
    run.measured("total", total);
    match () {
        () if run.slips(SignedOverflow) => run.print(total as i32),
        () if run.slips(UnsignedOverflow) => run.print(total as u32),
        () => run.print(total),
    }
}

/// For the `rest` whom the chief does not watch, which is negative in a small room.
fn assistants(rest: i64, reach: i64, run: &Run) -> i64 {
    match rest {
        ..0 if run.slips(NegativeRoundedUp) => rounded_up(rest, reach),
        ..0 if run.slips(NegativeWithRemainder) => rest / reach + i64::from(rest % reach != 0),
        ..0 if run.slips(NegativePadded) => (rest + reach - 1) / reach,
        ..=0 if run.slips(AlwaysAnAssistant) => 1,
        0 if run.slips(FullRoomHelped) => 1,
        ..=0 => 0,
        _ if run.slips(RoundsDown) => rest / reach,
        _ if run.slips(RoundsDownToOne) => (rest / reach).max(1),
        _ if run.slips(AlwaysOneMore) => rest / reach + 1,
        _ if run.slips(AddsRemainder) => rest / reach + rest % reach,
        _ if run.slips(OneAssistant) => 1,
        _ => rounded_up(rest, reach),
    }
}

fn rounded_up(people: i64, reach: i64) -> i64 {
    (people + reach - 1).div_euclid(reach)
}

fn picture(rooms: &[i64], room: usize, total: i64) -> Frame {
    let shown = &rooms[room - room % ROOMS_SHOWN..];
    let shown = &shown[..shown.len().min(ROOMS_SHOWN)];
    Frame::new(shown.len(), shown.iter().copied().map(Tile::number)).value("total", total)
}
