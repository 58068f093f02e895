use super::mistakes::Switch::*;
use crate::games::kit::*;

/// By their codes, from 1.
const WAYS: [Direction; 4] = [North, South, West, East];

#[derive(Clone, Copy)]
struct Shark {
    number: i64,
    at: Cell,
    /// Its place in `WAYS`.
    facing: usize,
}

#[derive(Clone, Copy)]
struct Scent {
    owner: i64,
    laid: i64,
}

pub struct Sea<'a> {
    /// From the lowest number.
    sharks: Vec<Shark>,
    preferences: &'a [[i64; 4]],
    /// The last one laid on each cell, which may have faded.
    scents: Grid<Option<Scent>>,
    lifetime: i64,
    second: i64,
    pub has_trapped_a_shark: bool,
}

pub fn play(input: Input, run: &mut Run) {
    let limit = run.limit(TimeLimit, 1000) + i64::from(run.slips(Plays1001))
        - i64::from(run.slips(Stops999));
    let seconds = Sea::read(input).seconds_until_alone(limit, run);
    let miscount = i64::from(run.slips(OneTooMany)) - i64::from(run.slips(OneTooFew));
    run.print(seconds.map_or(run.limit(FailurePrintsNumber, -1), |seconds| seconds + miscount));
}

impl<'a> Sea<'a> {
    pub fn read(input: Input<'a>) -> Self {
        Self::new(
            &input.grid("board"),
            input.row("facings"),
            input.records("priorities"),
            input.number("k"),
        )
    }

    pub fn new(
        board: &Grid<i64>,
        facings: &[i64],
        preferences: &'a [[i64; 4]],
        lifetime: i64,
    ) -> Self {
        let shark = |at| Shark {
            number: board[at],
            at,
            facing: facings[board[at] as usize - 1] as usize - 1,
        };
        let mut sharks = Vec::from_iter(board.cells().filter(|&cell| board[cell] != 0).map(shark));
        sharks.sort_by_key(|shark| shark.number);
        let scents = board.map(|_, _| None);
        Self { sharks, preferences, scents, lifetime, second: 0, has_trapped_a_shark: false }
    }

    pub fn seconds_until_alone(&mut self, limit: i64, run: &mut Run) -> Option<i64> {
        if self.lifetime == 1 && run.slips(OneNeverFades) {
            self.lifetime += limit;
        }
        self.lifetime += i64::from(run.slips(LastsLonger)) - i64::from(run.slips(FadesEarly));
        if !run.slips(StartUnmarked) {
            for shark in &self.sharks {
                self.scents[shark.at] = Some(Scent { owner: shark.number, laid: 0 });
            }
        }
        run.frame(|| self.picture().says("Each shark marks its cell."));
        while self.sharks.len() > 1 && self.second < limit {
            run.work(self.scents.values().len() + 8 * self.sharks.len());
            let before = self.sharks.len();
            self.swim(run);
            run.frame(|| {
                let gone = before - self.sharks.len();
                self.picture()
                    .says(format!("The sharks move and mark their cells. Driven out: {gone}."))
            });
        }
        run.saw("end", (self.sharks.len().min(3), bucket(&[2, 10, 100, 1000], self.second)));
        (self.sharks.len() == 1).then_some(self.second)
    }

    fn swim(&mut self, run: &mut Run) {
        let mut moved = std::mem::take(&mut self.sharks);
        moved.iter_mut().for_each(|shark| self.step(shark, run));
        self.second += 1;
        if run.slips(HighestStays) {
            moved.reverse();
        }
        let mut arrivals = self.scents.map(|_, _| 0);
        for shark in moved {
            arrivals[shark.at] += 1;
            let old = self.scents[shark.at];
            if arrivals[shark.at] == 1 {
                self.sharks.push(shark);
                if !(run.slips(NotRenewed) && self.smell(shark.at).is_some()) {
                    self.scents[shark.at] = Some(Scent { owner: shark.number, laid: self.second });
                }
                continue;
            }
            run.saw("meeting", (arrivals[shark.at], old.is_some_and(|scent| scent.owner == 1)));
            if run.slips(LoserMarks) {
                self.scents[shark.at] = Some(Scent { owner: shark.number, laid: self.second });
            }
            if run.slips(ScentsLeaveToo) {
                self.scents =
                    self.scents.map(|_, scent| scent.filter(|scent| scent.owner != shark.number));
            }
            if run.slips(OnlyOneLeaves) && arrivals[shark.at] > 2 {
                self.sharks.push(shark);
            }
        }
        self.sharks.sort_by_key(|shark| shark.number);
    }

    fn step(&mut self, shark: &mut Shark, run: &mut Run) {
        let order = self.preferences[4 * (shark.number as usize - 1) + shark.facing];
        let options = |order: [i64; 4]| {
            order.into_iter().filter_map(|code| {
                let way = WAYS[code as usize - 1];
                let way = way.reversed_if(!way.is_vertical() && run.slips(LeftRightSwapped));
                Some((code as usize - 1, self.scents.neighbour(shark.at, way)?))
            })
        };
        let is_own = |&(_, cell): &(usize, Cell)| {
            self.smell(cell)
                .is_some_and(|scent| scent.owner == shark.number || run.slips(AnyScentWillDo))
        };
        let fresh = options(order).find(|option| {
            self.smell(option.1).is_none() || (run.slips(OwnIsAsGood) && is_own(option))
        });
        let choice = fresh.or_else(|| match () {
            () if run.slips(NeverGoesBack) => None,
            () if run.slips(BackByLastChoice) => options(order).rfind(is_own),
            () if run.slips(BackInFixedOrder) => options([1, 2, 3, 4]).find(is_own),
            () => options(order).find(is_own),
        });
        let Some((way, cell)) = choice else {
            self.has_trapped_a_shark = true;
            return;
        };
        if run.is_surveyed() {
            let own = options(order).filter(is_own).count();
            let has_just_faded = self.scents[cell].is_some_and(|scent| self.moves_left(scent) == 0);
            run.saw("step", (way, fresh.is_some(), own.min(2), has_just_faded));
        }
        shark.at = cell;
        if !(run.slips(NeverTurns) || (fresh.is_none() && run.slips(BackWithoutTurning))) {
            shark.facing = way;
        }
    }

    fn moves_left(&self, scent: Scent) -> i64 {
        scent.laid + self.lifetime - self.second
    }

    fn smell(&self, cell: Cell) -> Option<Scent> {
        self.scents[cell].filter(|&scent| self.moves_left(scent) > 0)
    }

    fn picture(&self) -> Frame {
        let tones = [Tone::Orange, Tone::Red, Tone::Blue, Tone::Green, Tone::Yellow];
        let tile = |cell| match self.smell(cell) {
            Some(scent) => Tile::number(self.moves_left(scent))
                .toned(tones[scent.owner as usize % tones.len()]),
            None => Tile::named("no scent", '.'),
        };
        let board = Frame::new(self.scents.columns(), self.scents.cells().map(tile));
        self.sharks.iter().fold(board, |frame, shark| {
            frame.token(
                self.scents.offset(shark.at),
                Some(shark.number),
                Some(WAYS[shark.facing].arrow()),
            )
        })
    }
}
