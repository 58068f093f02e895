//! 20056: fireballs fly over a torus, and split in four where they meet.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "20056",
    short_name: "fireballs",
    korean_title: "마법사 상어와 파이어볼",
    rules,
    fast: fast::solve,
    legend: "A fireball is shown by its mass and its direction. A cell's number is the greatest speed on it.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer == "0\n",
    ..game!()
};

const WAYS: Compass = Compass::clockwise_from(North);

#[derive(Clone, Copy)]
struct Fireball {
    at: Cell,
    mass: i64,
    speed: i64,
    way: usize,
}

fn rules(input: Input, run: &mut Run) {
    let side = input.size("N");
    let read = |&[row, column, mass, speed, way]: &[i64; 5]| {
        let at = Cell::from_one(row, column);
        let at = if run.slips(AxesSwapped) { at.transposed() } else { at };
        Fireball { at, mass, speed, way: way as usize }
    };
    let mut fireballs = Vec::from_iter(input.records("fireballs").iter().map(read));
    run.frame(|| picture(side, &fireballs).says("The fireballs are cast."));

    let moves = input.size("K") - usize::from(run.slips(OneMoveTooFew));
    for turn in 1..=moves {
        run.work(side * side + 4 * fireballs.len());
        fireballs.iter_mut().for_each(|fireball| fireball.fly(side, run));
        fireballs.sort_by_key(|fireball| fireball.at);
        let (mut next, mut meetings) = (Vec::with_capacity(fireballs.len()), Vec::new());
        for group in fireballs.chunk_by(|a, b| a.at == b.at) {
            match group {
                [lone] if lone.mass < 5 && run.slips(LightLoneVanishes) => {}
                [lone] if !run.slips(LoneSplits) => next.push(*lone),
                _ => {
                    next.extend(split(group, side, run).into_iter().flatten());
                    meetings.push(side * group[0].at.row + group[0].at.column);
                }
            }
        }
        fireballs = next;
        run.saw("move", (meetings.len().min(2), turn == moves, fireballs.is_empty()));
        run.frame(|| {
            let words = format!("The fireballs fly. Cells where they meet: {}.", meetings.len());
            picture(side, &fireballs).marked(meetings).says(words)
        });
    }
    run.print(fireballs.iter().map(|fireball| fireball.mass).sum::<i64>());
}

impl Fireball {
    fn fly(&mut self, side: usize, run: &mut Run) {
        let side = side as i64;
        let (down, right) = WAYS.step(self.way);
        let right = if run.slips(Anticlockwise) { -right } else { right };
        let distance = if run.slips(SpeedIgnored) { 1 } else { self.speed };
        if run.slips(WrapStalls) {
            run.work(distance as usize);
            return (0..distance).for_each(|_| self.stumble((down, right), side));
        }
        let row = self.at.row as i64 + down * distance;
        let column = self.at.column as i64 + right * distance;
        let laps = |line: i64| bucket(&[-side, 0, side, 2 * side], line);
        run.saw("flight", (self.way, laps(row), laps(column)));
        let wrap = |line: i64| match () {
            () if run.slips(AbsoluteWrap) => line.abs() % side,
            () if run.slips(JumpsToEdge) && line < 0 => side - 1,
            () if run.slips(JumpsToEdge) && line >= side => 0,
            () => line.rem_euclid(side),
        };
        self.at = Cell::from_zero(wrap(row), wrap(column));
        if run.slips(SpeedReduced) {
            self.speed %= side;
        }
    }

    /// A mistaken step, in which crossing one edge cancels the movement along it.
    fn stumble(&mut self, (down, right): (i64, i64), side: i64) {
        let (row, column) = (self.at.row as i64, self.at.column as i64);
        let (down, right) = match [row + down, column + right].map(|line| (0..side).contains(&line))
        {
            [false, true] => (down, 0),
            [true, false] => (0, right),
            _ => (down, right),
        };
        self.at = Cell::from_zero((row + down).rem_euclid(side), (column + right).rem_euclid(side));
    }
}

/// The four that replace those on one cell, unless they have no mass.
fn split(group: &[Fireball], side: usize, run: &mut Run) -> Option<[Fireball; 4]> {
    let count = group.len() as i64;
    let sum = |part: fn(&Fireball) -> i64| group.iter().map(part).sum::<i64>();
    let (masses, speeds) = (sum(|ball| ball.mass), sum(|ball| ball.speed));
    let odd = sum(|ball| ball.way as i64 % 2);
    run.saw("meeting", (count.min(5), odd.min(3), odd == count, bucket(&[4, 5, 6, 10], masses)));
    run.measured("fireballs on a cell", count);
    let mass = match () {
        () if run.slips(MassByFour) => masses / 4,
        () if run.slips(FifthsRoundedApart) => sum(|ball| ball.mass / 5),
        () => masses / 5,
    };
    let speed = match () {
        () if run.slips(SpeedsSummed) => speeds,
        () if run.slips(SpeedByFour) => speeds / 4,
        () => speeds / count,
    };
    let is_alike = |a: &Fireball, b: &Fireball| a.way % 2 == b.way % 2;
    let is_straight = match () {
        () if run.slips(ParityOfSum) => odd % 2 == 0,
        () if run.slips(OnlyAllEven) => odd == 0,
        () if run.slips(ParityOfEnds) => is_alike(&group[0], &group[group.len() - 1]),
        () => odd == 0 || odd == count,
    } != run.slips(WaysSwapped);
    (mass > 0 || run.slips(MasslessStay)).then(|| {
        [0, 2, 4, 6].map(|way| {
            let way = way + usize::from(!is_straight);
            let mut piece = Fireball { at: group[0].at, mass, speed, way };
            if run.slips(PiecesFlyAtOnce) {
                piece.fly(side, run);
            }
            piece
        })
    })
}

fn picture(side: usize, fireballs: &[Fireball]) -> Frame {
    let mut speeds = Grid::from_fn(side, side, |_| None);
    fireballs.iter().for_each(|ball| speeds[ball.at] = speeds[ball.at].max(Some(ball.speed)));
    let board = speeds.frame(|speed| speed.map_or(Tile::named("empty", '.'), Tile::number));
    fireballs.iter().fold(board, |frame, ball| {
        frame.token(speeds.offset(ball.at), Some(ball.mass), Some(WAYS.arrow(ball.way)))
    })
}
