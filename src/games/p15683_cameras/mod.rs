//! 15683: cameras to be turned so that they leave the fewest blind spots.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "15683",
    short_name: "cameras",
    korean_title: "감시",
    rules,
    fast: fast::solve,
    unit: "camera",
    legend: "A number is a camera's type, # is a wall, o is watched and . is a blind spot.",
    mistakes: mistakes::CATALOGUE,
    answers: &[0..=64],
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

const FLOOR: i64 = 0;
const WALL: i64 = 6;

/// The ways in which one camera looks.
type Pose = &'static [Direction];

struct Office {
    board: Grid<i64>,
    cameras: Vec<Cell>,
    /// How many cameras watch each cell.
    watchers: Grid<u8>,
}

fn rules(input: Input, run: &mut Run) {
    let board = input.grid("board");
    let mut cameras = Vec::from_iter(board.cells().filter(|&cell| (1..=5).contains(&board[cell])));
    cameras.retain(|&cell| !(board[cell] == 5 && run.slips(FiveIgnored)));
    cameras.truncate(if run.slips(SevenCameras) { 7 } else { 8 });
    let mut office = Office { watchers: board.map(|_, _| 0), board, cameras };
    let mut best = (usize::MAX, Vec::new());
    office.search(&mut Vec::new(), &mut best, run);
    let (blind, poses) = best;
    run.saw("office", (poses.len(), bucket(&[1, 2, 10, 30], blind)));
    run.measured("blind spots", blind as i64);
    run.print(if poses.is_empty() && run.slips(NoCamerasGivesZero) { 0 } else { blind });
    if run.is_filmed() || run.is_surveyed() {
        office.replay(&poses, run);
    }
}

fn poses(kind: i64, run: &Run) -> &'static [Pose] {
    let all: &[Pose] = match kind {
        1 => &[&[North], &[East], &[South], &[West]],
        2 => &[&[East, West], &[North, South]],
        3 if run.slips(ThreeLooksOpposite) => {
            &[&[North, South], &[South, West], &[West, East], &[East, North]]
        }
        3 => &[&[North, East], &[East, South], &[South, West], &[West, North]],
        4 => &[
            &[West, North, East],
            &[North, East, South],
            &[East, South, West],
            &[South, West, North],
        ],
        _ => &[&Direction::ALL],
    };
    match kind {
        _ if run.slips(NeverTurned) => &all[..1],
        2 if run.slips(TwoNeverTurned) => &all[..1],
        3 if run.slips(ThreeTurnedOnce) => &all[..2],
        3 if run.slips(ThreeMissesPose) => &all[..3],
        4 if run.slips(FourMissesPose) => &all[..3],
        _ => all,
    }
}

impl Office {
    /// Tries every pose of the next camera, and of all after it.
    fn search(&mut self, chosen: &mut Vec<Pose>, best: &mut (usize, Vec<Pose>), run: &mut Run) {
        run.work(self.board.values().len());
        let Some(&camera) = self.cameras.get(chosen.len()) else {
            let blind = self.blind_spots(run);
            if blind < best.0 {
                *best = (blind, chosen.clone());
            }
            return;
        };
        let mut poses = poses(self.board[camera], run);
        if run.slips(Greedy) {
            let is_gained = |&cell: &Cell| self.board[cell] == FLOOR && self.watchers[cell] == 0;
            let gain =
                |pose: &&Pose| self.view(camera, pose, run).into_iter().filter(is_gained).count();
            poses = poses.iter().rev().max_by_key(gain).map_or(poses, std::slice::from_ref);
        }
        for &pose in poses {
            let view = self.view(camera, pose, run);
            view.iter()
                .for_each(|&cell| self.watchers[cell] = self.watchers[cell].saturating_add(1));
            chosen.push(pose);
            self.search(chosen, best, run);
            chosen.pop();
            for cell in view {
                self.watchers[cell] = match self.watchers[cell] {
                    _ if run.slips(UndoErasesOthers) => 0,
                    watchers if run.slips(NeverUndone) => watchers,
                    watchers => watchers - 1,
                };
            }
        }
    }

    fn view(&self, camera: Cell, pose: Pose, run: &Run) -> Vec<Cell> {
        let is_clear = |&cell: &Cell| match self.board[cell] {
            _ if run.slips(BoundsSwapped) && !self.board.contains(cell.transposed()) => false,
            _ if run.slips(FirstLineUnseen) && (cell.row == 0 || cell.column == 0) => false,
            WALL => run.slips(SeesThroughWalls),
            FLOOR => !(run.slips(WatchedCellBlocks) && self.watchers[cell] > 0),
            _ => !run.slips(CamerasBlock),
        };
        let mut view = Vec::with_capacity(14);
        pose.iter().for_each(|&way| view.extend(self.board.ray(camera, way).take_while(is_clear)));
        view
    }

    fn blind_spots(&self, run: &Run) -> usize {
        let counts = |value| match value {
            FLOOR => true,
            WALL => run.slips(WallsCounted),
            _ => run.slips(CamerasCounted),
        };
        let cells = self.board.values().iter().zip(self.watchers.values());
        cells.filter(|&(&value, &watchers)| watchers == 0 && counts(value)).count()
    }

    fn replay(&mut self, poses: &[Pose], run: &mut Run) {
        self.watchers = self.board.map(|_, _| 0);
        run.frame(|| self.picture().says("No camera is on yet. The best choice follows."));
        for (&camera, &pose) in self.cameras.iter().zip(poses) {
            let (kind, view) = (self.board[camera], self.view(camera, pose, run));
            run.saw("pose", (kind, pose[0]));
            for &cell in &view {
                run.saw("watches", (kind, self.board[cell], self.watchers[cell] > 0));
                self.watchers[cell] += 1;
            }
            run.frame(|| {
                let ways = Vec::from_iter(pose.iter().map(|way| way.word())).join(", ");
                self.picture()
                    .marked(view.iter().map(|&cell| self.board.offset(cell)))
                    .says(format!("The camera of type {kind} on {camera} looks {ways}."))
            });
        }
    }

    fn picture(&self) -> Frame {
        let tile = |cell| match self.board[cell] {
            FLOOR if self.watchers[cell] > 0 => Tile::named("watched", 'o').toned(Tone::Yellow),
            FLOOR => Tile::named("blind spot", '.'),
            WALL => Tile::named("wall", '#').toned(Tone::Dark),
            kind => Tile::number(kind).toned(Tone::Blue),
        };
        Frame::new(self.board.columns(), self.board.cells().map(tile))
    }
}
