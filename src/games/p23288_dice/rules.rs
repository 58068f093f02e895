use std::cmp::Ordering;

use super::mistakes::Switch::*;
use super::region::Regions;
use crate::games::kit::die::Die;
use crate::games::kit::*;

/// The die between two moves.
#[derive(Clone, Copy)]
pub struct Pose {
    pub cell: Cell,
    pub die: Die,
    pub heading: Direction,
}

impl Pose {
    pub const START: Self = Self { cell: Cell::NORTH_WEST, die: Die::NUMBERED, heading: East };
}

pub fn play(input: Input, run: &mut Run) {
    let board = input.grid("board");
    let (mut regions, mut visits) = (Regions::new(&board), Visits::new(&board));
    let mut pose = Pose {
        heading: if run.slips(StartsSouth) { South } else { East },
        die: if run.slips(StartsTurned) { spun(Die::NUMBERED) } else { Die::NUMBERED },
        ..Pose::START
    };
    let mut total =
        if run.slips(ScoresStartingCell) { regions.score(pose.cell, pose.die, run) } else { 0 };
    run.frame(|| {
        picture(0, &board, pose, 0).says(format!(
            "The die starts on {}, heading {}.",
            pose.cell,
            pose.heading.compass()
        ))
    });

    for number in 1..=input.size("K") + usize::from(run.slips(OneMoveMore))
        - usize::from(run.slips(OneMoveShort))
    {
        let last = pose;
        let rolled = roll(&board, &mut pose, run);
        let score = regions.score(
            if run.slips(ScoresCellLeft) { last.cell } else { pose.cell },
            pose.die,
            run,
        );
        total += score;
        turn(&board, last, &mut pose, score, run);
        if run.is_surveyed() {
            visits.note(&board, last, rolled, pose, run);
        }
        run.frame(|| {
            let region = super::region::of(&board, pose.cell);
            picture(number, &board, pose, total)
                .says(sentence(last, rolled, pose, board[pose.cell], region.len(), score))
                .marked(region.into_iter().map(|cell| board.offset(cell)))
        });
    }
    run.measured("moves before a repeat", visits.new_poses);
    run.print(total);
}

/// Gives the direction in which the die has moved.
pub fn roll(board: &Grid<i64>, pose: &mut Pose, run: &Run) -> Direction {
    let Pose { cell, die, heading } = *pose;
    let bounces = board.neighbour(cell, heading).is_none() && !run.slips(WrapsAtEdge);
    let rolled = heading.reversed_if(bounces);
    pose.heading = if run.slips(ReversalNotKept) { heading } else { rolled };
    if bounces && run.slips(StaysAtEdge) {
        pose.heading = rolled;
        return rolled;
    }
    pose.cell = board.neighbour(cell, rolled).unwrap_or_else(|| board.wrapped(cell, rolled.step()));
    let way = if run.slips(RollsBeforeReversing) { heading } else { rolled };
    let way = way.reversed_if(run.slips(if way.is_vertical() {
        NorthSouthSwapped
    } else {
        EastWestSwapped
    }));
    let faces = if run.slips(AxesSwapped) { way.transposed() } else { way };
    pose.die = if run.slips(OverwritesFaces) { die.overwritten(faces) } else { die.rolled(faces) };
    rolled
}

pub fn turn(board: &Grid<i64>, last: Pose, pose: &mut Pose, score: i64, run: &Run) {
    let die = if run.slips(ComparesBeforeRoll) { last.die } else { pose.die };
    let face = if run.slips(ComparesTop) { die.top } else { die.bottom };
    let value = board[if run.slips(ComparesCellLeft) { last.cell } else { pose.cell }];
    let quarters = match face.cmp(if run.slips(ComparesScore) { &score } else { &value }) {
        Ordering::Greater => 1,
        Ordering::Less if run.slips(NeverAnticlockwise) => 0,
        Ordering::Less if run.slips(AlwaysClockwise) => 1,
        Ordering::Less => 3,
        Ordering::Equal if run.slips(EqualTurnsClockwise) => 1,
        Ordering::Equal if run.slips(EqualTurnsAnticlockwise) => 3,
        Ordering::Equal => 0,
    };
    for _ in 0..if run.slips(TurnsSwapped) { (4 - quarters) % 4 } else { quarters } {
        pose.heading = pose.heading.clockwise();
        if run.slips(SpinsWithHeading) {
            pose.die = spun(pose.die);
        }
    }
}

/// The die after a quarter turn clockwise on the spot.
fn spun(die: Die) -> Die {
    Die { east: die.north, south: die.east, west: die.south, north: die.west, ..die }
}

/// The poses so far. Nothing new can happen once one of them repeats.
struct Visits {
    /// For each cell and heading, a bit for each orientation seen there.
    seen: Grid<[u32; 4]>,
    new_poses: i64,
}

impl Visits {
    fn new(board: &Grid<i64>) -> Self {
        Self { seen: board.map(|_, _| [0; 4]), new_poses: 0 }
    }

    fn note(
        &mut self,
        board: &Grid<i64>,
        last: Pose,
        rolled: Direction,
        pose: Pose,
        run: &mut Run,
    ) {
        let (seen, lie) = (&mut self.seen[pose.cell], pose.die.orientation());
        let same_heading = seen[pose.heading as usize];
        if same_heading >> lie & 1 == 1 {
            return;
        }
        // A program that looks for cycles may take one of these for a repeat.
        let same_lie = seen.iter().any(|lies| lies >> lie & 1 == 1);
        run.saw(
            "near repeat",
            (same_lie, same_heading != 0, same_heading >> (lie / 4 * 4) & 15 != 0),
        );
        seen[pose.heading as usize] |= 1 << lie;
        self.new_poses += 1;

        let in_corner = board.neighbours(last.cell).count() == 2;
        let (bounced, value) = (rolled != last.heading, board[pose.cell]);
        run.saw("roll", (lie, rolled, pose.die.bottom.cmp(&value), bounced, bounced && in_corner));
        run.saw("comparison", (pose.die.bottom, value));
    }
}

fn picture(
    number: usize,
    board: &Grid<i64>,
    Pose { cell, die, heading }: Pose,
    total: i64,
) -> Frame {
    board
        .frame(|&value| Tile::number(value))
        .token(board.offset(cell), None, Some(heading.arrow()))
        .values("die", die.faces())
        .value("score", total)
        .state(format!(
            "{number} {} {} {} {die} {total}",
            cell.row + 1,
            cell.column + 1,
            heading.compass()
        ))
}

fn sentence(
    last: Pose,
    rolled: Direction,
    pose: Pose,
    value: i64,
    region: usize,
    score: i64,
) -> String {
    let bounce = if rolled != last.heading { "reverses at the edge, " } else { "" };
    let sum = if score == value * region as i64 {
        format!("{value} × {region} = ")
    } else {
        String::new()
    };
    let turn = match pose.heading {
        heading if heading == rolled => "stays",
        heading if heading == rolled.clockwise() => "turns clockwise to",
        heading if heading == rolled.anticlockwise() => "turns anticlockwise to",
        _ => "becomes",
    };
    format!(
        "The die {bounce}rolls {} to {} and scores {sum}{score}. With {} at the bottom on a {value}, the heading {turn} {}.",
        rolled.compass(),
        pose.cell,
        pose.die.bottom,
        pose.heading.compass()
    )
}
