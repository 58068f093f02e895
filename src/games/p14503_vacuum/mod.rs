//! 14503: a robot that turns left towards dirt, and reverses when it finds none.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14503",
    short_name: "vacuum",
    korean_title: "로봇 청소기",
    rules,
    fast: fast::solve,
    unit: "move",
    origin: 0,
    legend: "# is a wall, ~ is dirty floor, and the arrow is the robot.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    answers: &[1..=48 * 48],
    is_dull: |answer| answer.trim() == "1",
    ..game!()
};

const DIRTY: i64 = 0;
const WALL: i64 = 1;
const CLEAN: i64 = 2;

struct Robot {
    room: Grid<i64>,
    at: Cell,
    facing: Direction,
    cleaned: i64,
}

fn rules(input: Input, run: &mut Run) {
    let mut robot = Robot::at_start(input, run);
    run.frame(|| robot.picture("cleans the cell that it starts on"));
    let (mut reverses, mut forks) = (0, Vec::new());
    loop {
        run.work(8);
        let dirt = Direction::ALL.map(|way| u8::from(robot.sees(way, run) == DIRTY));
        if let Some(way) = robot.way_to_dirt(run) {
            run.saw("advance", (robot.facing, dirt.iter().fold(0, |set, bit| 2 * set + bit)));
            run.saw("advance after reversing", (way, bucket(&[1, 2, 5], reverses)));
            forks.extend(run.slips(Backtracks).then_some((robot.at, way)));
            (robot.facing, reverses) = (way, 0);
            robot.step(way);
            robot.clean();
            run.frame(|| robot.picture("turns to a dirty cell, advances and cleans it"));
            continue;
        }
        if run.slips(ExtraTurn) {
            robot.facing = robot.facing.anticlockwise();
        }
        let back = robot.facing.reversed_if(!run.slips(ReversesForwards));
        let is_blocked = robot.sees(back, run) == WALL
            || run.slips(NeverReverses)
            || (run.slips(ReversesOnce) && reverses > 0);
        if !is_blocked {
            reverses += 1;
            robot.step(back);
            robot.facing = robot.facing.reversed_if(run.slips(TurnsToReverse));
            robot.cleaned += i64::from(run.slips(CountsReverses));
            run.measured("reverses in a row", reverses);
            run.frame(|| robot.picture("finds no dirt beside it, and reverses"));
            // With no dirt at either end, a robot that turns round would shuttle for ever.
            if reverses <= robot.room.values().len() as i64 {
                continue;
            }
        }
        match forks.pop() {
            Some(fork) => (robot.at, robot.facing) = fork,
            None => break,
        }
    }
    run.frame(|| robot.picture("finds no dirt beside it, cannot reverse, and stops"));
    let has_dirt_left = robot.room.values().contains(&DIRTY);
    run.saw("stop", (robot.facing, bucket(&[1, 2, 5], reverses), has_dirt_left));
    run.print(robot.cleaned);
}

impl Robot {
    fn at_start(input: Input, run: &Run) -> Self {
        let (room, shift) = (input.grid("board"), i64::from(run.slips(StartFromOne)));
        let given = Cell::from_zero(input.number("r") - shift, input.number("c") - shift);
        let is_swapped = run.slips(StartSwapped) && room.contains(given.transposed());
        let at = if is_swapped { given.transposed() } else { given };
        let facing = [North, East, South, West][input.size("d")];
        let facing = match () {
            () if run.slips(StartsNorth) => North,
            () => facing.reversed_if(run.slips(EastWestSwapped) && !facing.is_vertical()),
        };
        let mut robot =
            Self { room, at, facing, cleaned: 1 - i64::from(run.slips(StartUncounted)) };
        if !run.slips(StartStaysDirty) {
            robot.room[at] = CLEAN;
        }
        robot
    }

    fn sees(&self, way: Direction, run: &Run) -> i64 {
        let is_refused =
            |cell: Cell| run.slips(BoundsSwapped) && !self.room.contains(cell.transposed());
        let beside = self.room.neighbour(self.at, way).filter(|&cell| !is_refused(cell));
        beside.map_or(WALL, |cell| self.room[cell])
    }

    /// Where its quarter turns first bring it to face dirt.
    fn way_to_dirt(&self, run: &Run) -> Option<Direction> {
        let turned = |way: Direction| way.anticlockwise().reversed_if(run.slips(TurnsRight));
        let first = if run.slips(LooksBeforeTurning) { self.facing } else { turned(self.facing) };
        std::iter::successors(Some(first), |&way| Some(turned(way)))
            .take(4)
            .find(|&way| self.sees(way, run) == DIRTY)
    }

    fn step(&mut self, way: Direction) {
        self.at = self.room.wrapped(self.at, way.step());
    }

    fn clean(&mut self) {
        self.room[self.at] = CLEAN;
        self.cleaned += 1;
    }

    fn picture(&self, deed: &str) -> Frame {
        let tile = |&value: &i64| match value {
            DIRTY => Tile::named("dirty", '~').toned(Tone::Yellow),
            WALL => Tile::named("wall", '#').toned(Tone::Dark),
            _ => Tile::named("clean", '.'),
        };
        self.room
            .frame(tile)
            .token(self.room.offset(self.at), None, Some(self.facing.arrow()))
            .value("cleaned", self.cleaned)
            .says(format!("The robot {deed}. It faces {}.", self.facing.compass()))
    }
}
