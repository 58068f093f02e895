//! 17140: an array whose rows or columns are replaced by tallies of their numbers.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

const SECONDS: i64 = 100;
const LONGEST: usize = 100;

pub static GAME: Game = Game {
    id: "17140",
    short_name: "tallies",
    korean_title: "이차원 배열과 연산",
    rules,
    fast: fast::solve,
    fast_with_limit: Some(fast::solve_within),
    unit: "second",
    legend: "The cell in row r and column c is marked while it exists.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[-1..=SECONDS],
    ..game!()
};

fn rules(input: Input, run: &mut Run) {
    let (mut array, wanted) = (input.grid("board"), input.number("k"));
    let target = Cell::from_one(input.number("r"), input.number("c"));
    let target = if run.slips(TargetSwapped) { target.transposed() } else { target };
    let last = run.limit(WrongLimit, SECONDS) + i64::from(run.slips(SecondLate))
        - i64::from(run.slips(SecondEarly));
    run.frame(|| picture(&array, target).says(format!("We wait for {wanted} on {target}.")));

    for second in 0..=last {
        if second > 0 {
            let by_rows = match () {
                () if run.slips(Alternates) => second % 2 == 1,
                () if run.slips(SquareByColumns) => array.rows() > array.columns(),
                () => array.rows() >= array.columns(),
            };
            array = operate(&array, by_rows, run);
            let line = if by_rows { "row" } else { "column" };
            run.frame(|| picture(&array, target).says(format!("Each {line} becomes its tally.")));
        }
        if !array.contains(target) && run.slips(OutsideGivesUp) {
            break;
        }
        let is_checked = second > 0 || !run.slips(StartUnchecked);
        if is_checked && array.contains(target) && array[target] == wanted {
            let when = bucket(&[1, 2, 3, 10, 50, 99, 100], second);
            run.saw("found", (when, target.row < 3, target.column < 3));
            run.measured("seconds", second);
            return run.print(second);
        }
    }
    run.saw("never", (target.row < array.rows(), target.column < array.columns()));
    run.print(run.limit(FailurePrintsNumber, -1));
}

fn operate(array: &Grid<i64>, by_rows: bool, run: &mut Run) -> Grid<i64> {
    let lines = if by_rows { array.clone() } else { array.transposed() };
    let old = lines.columns();
    let tallies = Vec::from_iter(lines.values().chunks(old).map(|line| tally(line, run)));
    let longest = tallies.iter().map(Vec::len).fold(1, usize::max);
    run.saw("operation", (array.rows().cmp(&array.columns()), longest.cmp(&old)));
    run.measured("longest line", longest as i64);
    let new =
        Grid::from_fn(lines.rows(), longest, |cell| match tallies[cell.row].get(cell.column) {
            Some(&entry) => entry,
            None if run.slips(StaleTail) && lines.contains(cell) => lines[cell],
            None => 0,
        });
    if by_rows { new } else { new.transposed() }
}

fn tally(line: &[i64], run: &mut Run) -> Vec<i64> {
    run.work(8 * line.len());
    let mut pairs = Vec::<[i64; 2]>::new();
    for &number in line {
        match number {
            0 if run.slips(StopsAtZero) => break,
            0 if !run.slips(CountsZeros) => continue,
            100 if run.slips(MissesHundred) => continue,
            _ => {}
        }
        match pairs.iter_mut().find(|pair| pair[0] == number) {
            Some([_, count]) => *count += 1,
            None => pairs.push([number, 1]),
        }
    }
    pairs.sort_by_key(|&[number, count]| match () {
        () if run.slips(ByNumber) => (number, 0),
        () if run.slips(CommonestFirst) => (-count, number),
        () if run.slips(TiesUnsorted) => (count, 0),
        () if run.slips(TiesDescend) => (count, -number),
        () => (count, number),
    });
    if run.slips(CountFirst) {
        pairs.iter_mut().for_each(|pair| pair.reverse());
    }
    run.saw("tally", (bucket(&[1, 2, 3, 10, 25], pairs.len()), line[0] == 0));
    pairs.truncate(LONGEST / 2);
    pairs.into_flattened()
}

fn picture(array: &Grid<i64>, target: Cell) -> Frame {
    let marked = array.contains(target).then(|| array.offset(target));
    array.frame(|&number| Tile::number(number)).marked(marked)
}
