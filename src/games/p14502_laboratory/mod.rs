//! 14502: three walls that keep a virus from as much floor as they can.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use crate::model::mistake::Slips;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14502",
    short_name: "laboratory",
    korean_title: "연구소",
    rules,
    fast: fast::solve,
    unit: "step",
    origin: 1,
    legend: "# is an old wall, + is a new wall, and V is the virus. The best choice of walls is shown.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[0..=59],
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

const FLOOR: i64 = 0;
const WALL: i64 = 1;
const VIRUS: i64 = 2;
const NEW_WALL: i64 = 3;

type Walls = [Cell; 3];

fn rules(input: Input, run: &mut Run) {
    let board = input.grid("board");
    run.frame(|| picture(&board).says("No wall has been built yet."));
    let (mut best, mut most_safe, mut ties) = (None, 0, 0);
    for walls in choices(&board, run) {
        run.work(2 * board.values().len());
        let safe = safe_cells(&outbreak(&board, walls, run.all_slips(), |_, _| {}), run);
        if best.is_none() || safe > most_safe {
            (best, most_safe, ties) = (Some(walls), safe, 0);
        }
        ties += usize::from(safe == most_safe);
        if run.slips(KeepsInfection) {
            break;
        }
    }
    run.print(most_safe);
    let Some(walls) = best else { return };

    let mut steps = 0;
    outbreak(&board, walls, run.all_slips(), |board, changed| {
        let words = match steps {
            0 => format!("Walls are built on {}, {} and {}.", walls[0], walls[1], walls[2]),
            _ => "The virus spreads to the marked cells.".into(),
        };
        let (marked, safe) = (changed.iter().map(|&cell| board.offset(cell)), count(board, FLOOR));
        run.frame(|| picture(board).marked(marked).value("floor left", safe as i64).says(words));
        steps += 1;
    });
    let shape = board.rows().cmp(&board.columns());
    run.measured("steps", steps);
    run.measured("viruses", count(&board, VIRUS) as i64);
    run.saw("best", (shape, bucket(&[1, 2, 8, 30], most_safe), bucket(&[2, 4], ties)));
    if ties == 1 {
        let edges = |at: usize, side: usize| bucket(&[1, side - 1], at);
        for (nth, wall) in walls.into_iter().enumerate() {
            let place = (edges(wall.row, board.rows()), edges(wall.column, board.columns()));
            run.saw("needed wall", (nth, place.0, place.1));
        }
        let turn = |from: usize| walls[from].column.cmp(&walls[from + 1].column);
        run.saw("needed columns", (turn(0), turn(1)));
    }
}

/// Every three cells that may be built on, in reading order.
fn choices(board: &Grid<i64>, run: &Run) -> Vec<Walls> {
    let is_site = |&cell: &Cell| {
        let is_free = board[cell] == FLOOR || (board[cell] == VIRUS && run.slips(BuildsOnVirus));
        is_free && (!run.slips(SquareOfSites) || board.contains(cell.transposed()))
    };
    let mut sites = Vec::from_iter(board.cells().filter(is_site));
    sites.truncate(sites.len().saturating_sub(run.slips(SkipsLastSite).into()));
    let (gap, mut choices) = (usize::from(!run.slips(FewerWalls)), Vec::new());
    for first in usize::from(run.slips(SkipsFirstSite))..sites.len() {
        for second in first + gap..sites.len() {
            for third in second + gap..sites.len() {
                let third = if run.slips(TwoWalls) { second } else { third };
                choices.push([first, second, third].map(|site| sites[site]));
            }
        }
    }
    if run.slips(ColumnNotReset) {
        choices.retain(|walls| walls.is_sorted_by_key(|wall| wall.column));
    }
    if run.slips(IndexUsesRows) {
        choices.retain(|walls| {
            let [a, b, c] = walls.map(|wall| wall.row * board.rows() + wall.column);
            a != b && b != c && a != c
        });
    }
    choices
}

/// The board when the virus has stopped. `watch` sees the new walls, and then each step.
fn outbreak(
    board: &Grid<i64>,
    walls: Walls,
    slips: Slips,
    mut watch: impl FnMut(&Grid<i64>, &[Cell]),
) -> Grid<i64> {
    let steps = &AROUND[..if slips.has(SpreadsDiagonally) { 8 } else { 4 }];
    let mut board = board.clone();
    walls.into_iter().for_each(|wall| board[wall] = NEW_WALL);
    watch(&board, &walls);
    let mut infected = Vec::with_capacity(board.values().len());
    infected.extend(board.cells().filter(|&cell| board[cell] == VIRUS));
    if slips.has(FirstVirusOnly) {
        infected.truncate(1);
    }
    let mut front = 0..infected.len();
    while !front.is_empty() {
        for index in front.clone() {
            let from = infected[index];
            for &step in steps {
                let Some(next) = board.shifted(from, step) else { continue };
                let is_refused = (slips.has(BoundsSwapped) && !board.contains(next.transposed()))
                    || (slips.has(FirstLineOutside) && board.shifted(next, (-1, -1)).is_none())
                    || (slips.has(LastLineOutside) && board.shifted(next, (1, 1)).is_none());
                if board[next] == FLOOR && !is_refused {
                    board[next] = VIRUS;
                    if !(slips.has(OneStep) || (slips.has(OneSweep) && next < from)) {
                        infected.push(next);
                    }
                }
            }
        }
        front = front.end..infected.len();
        if !front.is_empty() {
            watch(&board, &infected[front.clone()]);
        }
    }
    board
}

fn safe_cells(board: &Grid<i64>, run: &Run) -> usize {
    if run.slips(LargestRegion) {
        let is_safe = |&cell: &Cell| board[cell] == FLOOR;
        let region = |start| board.flood(start, |cell| board.neighbours(cell).filter(is_safe));
        return board.cells().filter(is_safe).map(|cell| region(cell).len()).max().unwrap_or(0);
    }
    count(board, FLOOR) + if run.slips(WallsCounted) { 3 } else { 0 }
}

fn count(board: &Grid<i64>, kind: i64) -> usize {
    board.values().iter().filter(|&&value| value == kind).count()
}

fn picture(board: &Grid<i64>) -> Frame {
    board.frame(|&value| match value {
        FLOOR => Tile::named("floor", '.'),
        WALL => Tile::named("wall", '#').toned(Tone::Dark),
        VIRUS => Tile::named("virus", 'V').toned(Tone::Red),
        _ => Tile::named("new wall", '+').toned(Tone::Blue),
    })
}
