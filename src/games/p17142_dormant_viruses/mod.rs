//! 17142: which viruses to wake, so that they fill the floor soonest.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use crate::model::mistake::Slips;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "17142",
    short_name: "dormant-viruses",
    korean_title: "연구소 3",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "# is a wall, z is a sleeping virus, and V is an active one. The best choice is shown, or the first if all fail.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[-1..=50 * 50],
    is_dull: |answer| answer.trim() == "-1",
    ..game!()
};

const FLOOR: i64 = 0;
const WALL: i64 = 1;
const DORMANT: i64 = 2;
const ACTIVE: i64 = 3;

struct Outbreak {
    /// When the last floor cell was reached, and the last cell of any kind.
    floor_time: i64,
    whole_time: i64,
    floor_left: usize,
    dormant_left: usize,
}

fn rules(input: Input, run: &mut Run) {
    let board = input.grid("board");
    let viruses = Vec::from_iter(board.cells().filter(|&cell| board[cell] == DORMANT));
    let wanted = if run.slips(WakesAll) { viruses.len() } else { input.size("M") };
    let choices = choices(&viruses, wanted, run);
    run.frame(|| picture(&board).says(format!("{wanted} of the viruses will be woken.")));

    let mut times = Vec::new();
    for woken in &choices {
        let outbreak = spread(&board, woken, run.all_slips(), |_, _, _| {});
        run.work(5 * board.values().len());
        times.push(outbreak.time(run));
    }
    let best = times.iter().flatten().min().copied();
    let (has_floor, some_fail) = (board.values().contains(&FLOOR), times.contains(&None));
    run.print(match best {
        _ if !has_floor && run.slips(NoFloorFails) => -1,
        _ if !has_floor && run.slips(NoFloorTakesASecond) => 1,
        _ if some_fail && run.slips(OneFailureFailsAll) => -1,
        Some(100..) if run.slips(InfinityIsHundred) => -1,
        Some(1000..) if run.slips(InfinityIsThousand) => -1,
        Some(time @ 1..) if run.slips(ExtraSecond) => time + 1,
        time => time.unwrap_or(run.limit(FailurePrintsNumber, -1)),
    });

    let Some(chosen) = times.iter().position(|&time| time == best) else { return };
    let outbreak = spread(&board, &choices[chosen], run.all_slips(), |board, second, reached| {
        if best.is_some_and(|time| second > time) {
            return;
        }
        run.frame(|| {
            let words = match second {
                0 => "The marked viruses are woken.".into(),
                _ => format!("In second {second}, the virus reaches the marked cells."),
            };
            let marked = reached.iter().map(|&cell| board.offset(cell));
            picture(board).marked(marked).value("second", second).says(words)
        });
    });
    let (length, is_late) =
        (bucket(&[0, 1, 2, 10], best.unwrap_or(-1)), outbreak.whole_time > outbreak.floor_time);
    run.saw("best", (length, some_fail, is_late, outbreak.dormant_left > 0));
    run.saw("viruses", (viruses.len(), wanted == 1, wanted == viruses.len()));
    if times.iter().filter(|&&time| time == best).count() == 1 {
        run.saw("only best", (chosen == 0, chosen + 1 == choices.len(), wanted.min(4)));
    }
}

fn choices(viruses: &[Cell], wanted: usize, run: &Run) -> Vec<Vec<Cell>> {
    let offered = viruses.len() - usize::from(run.slips(SkipsLastVirus));
    let mut choices = combinations(&viruses[..offered], wanted);
    if run.slips(FirstChoiceOnly) {
        choices.truncate(1);
    }
    choices
}

/// `watch` sees each second, with the cells that were reached in it.
fn spread(
    board: &Grid<i64>,
    woken: &[Cell],
    slips: Slips,
    mut watch: impl FnMut(&Grid<i64>, i64, &[Cell]),
) -> Outbreak {
    let (mut board, mut front) = (board.clone(), woken.to_vec());
    woken.iter().for_each(|&cell| board[cell] = ACTIVE);
    let (mut second, mut floor_time) = (0, 0);
    while !front.is_empty() {
        watch(&board, second, &front);
        second += 1;
        let mut spreading = std::mem::take(&mut front);
        while let Some(cell) = spreading.pop() {
            for next in board.neighbours(cell) {
                match board[next] {
                    FLOOR => {
                        floor_time = second;
                        front.push(next);
                    }
                    DORMANT if slips.has(DormantIsFree) => spreading.push(next),
                    DORMANT if !slips.has(DormantBlocks) => front.push(next),
                    _ => continue,
                }
                board[next] = ACTIVE;
            }
        }
    }
    if slips.has(MapReadAsTimes) {
        let is_active = |cell: Cell| board[cell] == ACTIVE;
        let untouched = |&cell: &Cell| !is_active(cell) && !board.neighbours(cell).any(is_active);
        floor_time =
            board.cells().filter(untouched).map(|cell| board[cell]).fold(floor_time, i64::max);
    }
    let left = |kind| board.values().iter().filter(|&&value| value == kind).count();
    let (floor_left, dormant_left) = (left(FLOOR), left(DORMANT));
    Outbreak { floor_time, whole_time: second - 1, floor_left, dormant_left }
}

impl Outbreak {
    /// `None` if the choice fails.
    fn time(&self, run: &Run) -> Option<i64> {
        let fails = (self.floor_left > 0 && !run.slips(FloorLeftIgnored))
            || (self.dormant_left > 0 && run.slips(DormantMustWake));
        (!fails).then_some(if run.slips(DormantAddsTime) {
            self.whole_time
        } else {
            self.floor_time
        })
    }
}

fn picture(board: &Grid<i64>) -> Frame {
    board.frame(|&value| match value {
        FLOOR => Tile::named("floor", '.'),
        WALL => Tile::named("wall", '#').toned(Tone::Dark),
        DORMANT => Tile::named("sleeping virus", 'z').toned(Tone::Yellow),
        _ => Tile::named("virus", 'V').toned(Tone::Red),
    })
}
