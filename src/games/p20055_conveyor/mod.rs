//! 20055: robots walk along a turning belt, and wear it out.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "20055",
    short_name: "conveyor",
    korean_title: "컨베이어 벨트 위의 로봇",
    rules,
    fast: fast::solve,
    unit: "round",
    legend: "Numbers are durabilities and arrows are robots. The belt turns clockwise, and robots ride the top row.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    ..game!()
};

/// By place, from 0.
struct Belt {
    durability: Vec<i64>,
    has_robot: Vec<bool>,
    exit: usize,
}

fn rules(input: Input, run: &mut Run) {
    let (half, enough) = (input.size("N"), input.size("K"));
    let mut belt = Belt {
        durability: input.row("belt").to_vec(),
        has_robot: vec![false; 2 * half],
        exit: match () {
            () if run.slips(ExitLate) => half,
            () if run.slips(ExitEarly) => (half - 2).max(1),
            () if run.slips(ExitAtEnd) => 2 * half - 1,
            () => half - 1,
        },
    };
    run.frame(|| belt.picture().says("The belt starts empty."));

    for round in 1.. {
        let parts = if run.slips(BoardsBeforeWalking) {
            [Belt::turn, Belt::board, Belt::walk]
        } else {
            [Belt::turn, Belt::walk, Belt::board]
        };
        parts.into_iter().for_each(|part| part(&mut belt, run));
        let worn = belt.durability.iter().filter(|&&durability| durability == 0).count();
        run.work(2 * half);
        run.frame(|| {
            belt.picture().says(format!(
                "The belt turns, robots walk and one boards if it can. Worn out: {worn} of {enough}."
            ))
        });
        if worn >= (enough + usize::from(run.slips(NeedsMoreThanK))).min(2 * half) {
            run.saw("stop", (worn.cmp(&enough), worn == 2 * half, bucket(&[2, 10, 1000], round)));
            let miscount = i64::from(run.slips(OneTooMany)) - i64::from(run.slips(OneTooFew));
            return run.print(round + miscount);
        }
    }
}

impl Belt {
    fn turn(&mut self, run: &mut Run) {
        if run.slips(TurnsBackwards) {
            self.durability.rotate_left(1);
        } else {
            self.durability.rotate_right(1);
        }
        if !run.slips(RobotsNotCarried) {
            self.has_robot.rotate_right(1);
        }
        run.saw("turn", (self.has_robot[self.exit], self.has_robot[self.exit - 1]));
        self.has_robot[self.exit] &= run.slips(StaysAfterRide);
    }

    fn walk(&mut self, run: &mut Run) {
        let before = run.slips(NewestFirst).then(|| self.has_robot.clone());
        let end = self.exit - usize::from(run.slips(NeverWalksToExit));
        for order in 0..end {
            let place = if run.slips(WalksOn) { order } else { end - 1 - order };
            if !self.has_robot[place] {
                continue;
            }
            let ahead = place + 1;
            let is_taken = before.as_ref().unwrap_or(&self.has_robot)[ahead];
            let (left, is_exit) = (self.durability[ahead], ahead == self.exit);
            run.saw("walk", (is_taken, left.min(3), is_exit, self.durability[place] == 0));
            if (!is_taken || run.slips(WalksOntoRobot)) && left > i64::from(run.slips(NeedsTwo)) {
                (self.has_robot[place], self.has_robot[ahead]) = (false, true);
                let is_free = run.slips(WalkingIsFree) || (is_exit && run.slips(ExitIsFree));
                self.durability[ahead] -= i64::from(!is_free);
            }
        }
        self.has_robot[self.exit] &= run.slips(StaysAfterWalk);
    }

    fn board(&mut self, run: &mut Run) {
        run.saw("board", (self.durability[0].min(3), self.has_robot[1]));
        if self.durability[0] > 0 {
            self.has_robot[0] = true;
            self.durability[0] -= 1;
        }
    }

    fn picture(&self) -> Frame {
        let half = self.durability.len() / 2;
        let places = || (0..half).chain((half..2 * half).rev());
        let tile = |place: usize| match self.durability[place] {
            0 => Tile::number(0).toned(Tone::Dark),
            durability => Tile::number(durability),
        };
        let robots = places().enumerate().filter(|&(_, place)| self.has_robot[place]);
        robots.fold(Frame::new(half, places().map(tile)), |frame, (tile, _)| {
            frame.token(tile, None, Some('→'))
        })
    }
}
