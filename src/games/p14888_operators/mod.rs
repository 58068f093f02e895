//! 14888: the greatest and least values that some operators can make of a row of numbers.

mod bound;
mod families;
mod fast;
mod mistakes;

use super::kit::*;
use Operator::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14888",
    short_name: "operators",
    korean_title: "연산자 끼워넣기",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "The greatest expression is worked out, and then the least. The marked number is the last one used.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[-BOUND..=BOUND],
    legal: Some(bound::check),
    mend: Some(bound::mend),
    ..game!()
};

const BOUND: i64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Operator {
    Plus,
    Minus,
    Times,
    Divide,
}

const OPERATORS: [Operator; 4] = [Plus, Minus, Times, Divide];

fn rules(input: Input, run: &mut Run) {
    let (numbers, mut counts) = (input.row("numbers"), input.records::<4>("operators")[0]);
    if run.slips(PlusMinusSwapped) {
        counts.swap(0, 1);
    }
    if run.slips(TimesDivideSwapped) {
        counts.swap(2, 3);
    }
    // Plain solutions try every permutation, even of equal operators.
    run.work((1..numbers.len()).product());
    let mut order: Vec<_> =
        OPERATORS.into_iter().flat_map(|it| vec![it; counts[it as usize] as usize]).collect();
    let first = (result(numbers, &order, run), order.clone());
    let (mut greatest, mut least) = (first.clone(), first);
    while !run.slips(FirstOrderOnly) && advance(&mut order) {
        run.work(numbers.len());
        let value = result(numbers, &order, run);
        if value > greatest.0 {
            greatest = (value, order.clone());
        }
        if value < least.0 {
            least = (value, order.clone());
        }
    }

    run.frame(|| {
        Frame::new(numbers.len(), numbers.iter().copied().map(Tile::number))
            .says("The operators go between these numbers.")
    });
    replay(numbers, &greatest.1, true, run);
    replay(numbers, &least.1, false, run);
    run.saw("operators", counts.iter().fold(0, |set, &count| 2 * set + u8::from(count > 0)));
    run.saw("signs", (greatest.0.cmp(&0), least.0.cmp(&0), greatest.0 == least.0));
    print(greatest.0, least.0, run);
}

/// Steps to the next order in the dictionary, unless this is the last.
fn advance(order: &mut [Operator]) -> bool {
    let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    order[rise + 1..].reverse();
    let larger = rise + 1 + order[rise + 1..].partition_point(|&it| it <= order[rise]);
    order.swap(rise, larger);
    true
}

fn result(numbers: &[i64], order: &[Operator], run: &Run) -> i64 {
    // Exact for whole numbers of this size, and it lets a mistake keep fractions.
    let (mut terms, mut value) = (0.0, numbers[0] as f64);
    for (&operator, &number) in order.iter().zip(&numbers[1..]) {
        if operator < Times && run.slips(Precedence) {
            terms += std::mem::take(&mut value);
        }
        let number = number as f64;
        value = match operator {
            Plus => value + number,
            Minus => value - number,
            Times => value * number,
            Divide => rounded(value / number, run),
        };
    }
    (terms + value) as i64
}

fn rounded(quotient: f64, run: &Run) -> f64 {
    match () {
        () if run.slips(KeepsFractions) => quotient,
        () if run.slips(FloorDivision) => quotient.floor(),
        () if run.slips(FloorPlusOne) && quotient < 0.0 => quotient.floor() + 1.0,
        () if run.slips(QuotientLosesSign) => quotient.trunc().abs(),
        () => quotient.trunc(),
    }
}

fn print(greatest: i64, least: i64, run: &mut Run) {
    let greatest = match () {
        () if run.slips(MaximumFromZero) => greatest.max(0),
        () if run.slips(MaximumFromMinusOne) => greatest.max(-1),
        () => greatest.max(-run.limit(MaximumStartsHigh, i64::MAX)),
    };
    let start = match () {
        () if run.slips(MinimumFromZero) => 0,
        () if run.slips(MinimumFromTooLittle) => BOUND / 10,
        () if run.slips(MinimumFromCountdown) => 987_654_321,
        () => run.limit(MinimumStartsLow, BOUND),
    };
    let fraction = if least >= start && run.slips(FloatBound) { ".0" } else { "" };
    let least = least.min(start);
    run.print(match run.slips(MinimumFirst) {
        true => format!("{least}{fraction}\n{greatest}"),
        false => format!("{greatest}\n{least}{fraction}"),
    });
}

fn replay(numbers: &[i64], order: &[Operator], is_greatest: bool, run: &mut Run) {
    let tiles = (order.iter().zip(&numbers[1..]))
        .flat_map(|(&operator, &number)| [operator.tile(), Tile::number(number)]);
    let tiles = Vec::from_iter(std::iter::once(Tile::number(numbers[0])).chain(tiles));
    for (done, &operator) in order.iter().enumerate() {
        let [before, after] = [done, done + 1].map(|steps| result(numbers, &order[..steps], run));
        let (number, goal) = (numbers[done + 1], if is_greatest { "greatest" } else { "least" });
        run.saw("step", (is_greatest, operator as u8, before.cmp(&0), after.cmp(&0)));
        if operator == Divide {
            run.saw("division", (is_greatest, before < 0, before % number == 0));
        }
        run.frame(|| {
            let sign = operator.tile().text();
            Frame::new(tiles.len(), tiles.clone())
                .marked([2 * done + 2])
                .value("value", after)
                .says(format!("For the {goal} result: {before} {sign} {number} = {after}."))
        });
    }
}

impl Operator {
    fn tile(self) -> Tile {
        let (name, symbol) =
            [("plus", '+'), ("minus", '-'), ("times", '×'), ("divided by", '÷')][self as usize];
        Tile::named(name, symbol).toned(Tone::Yellow)
    }
}
