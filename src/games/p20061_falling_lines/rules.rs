//! The rules of both Monominodomino problems. They are told for the green board: the blue one is
//! the same with rows and columns exchanged.

use super::mistakes::Switch::*;
use crate::games::kit::*;

pub const LEGEND: &str =
    "A tile shows the number of its block. Colons are the empty cells of the pale lines.";

const DEPTH: usize = 6;
const EMPTY: i64 = 0;

/// What moves down when a full line has gone.
#[derive(Clone, Copy, PartialEq)]
pub enum Falling {
    Lines,
    Blocks,
}

/// A block as a well sees it: its first column, its width and its height.
#[derive(Clone, Copy)]
struct Block {
    column: usize,
    width: usize,
    height: usize,
}

/// Rows from the top. A tile is the number of its block.
#[derive(Clone, Copy, Default, PartialEq)]
struct Well([[i64; 4]; DEPTH]);

pub fn play(input: Input, falling: Falling, run: &mut Run) {
    let falling = match () {
        () if run.slips(LinesFall) => Falling::Lines,
        () if run.slips(BlocksFall) => Falling::Blocks,
        () => falling,
    };
    let (mut wells, mut score) = ([Well::default(); 2], 0);
    run.frame(|| picture(&wells, &[], 0).value("score", 0).says("The boards are empty."));
    for (number, &[t, x, y]) in (1..).zip(input.records("blocks")) {
        let (width, height) = (1 + usize::from(t == 2), 1 + usize::from(t == 3));
        let green = Block { column: y as usize, width, height };
        let blue = Block { column: x as usize, width: height, height: width };
        let (mut gained, mut dropped) = (0, 0);
        for (side, (well, block)) in wells.iter_mut().zip([green, blue]).enumerate() {
            run.work(48);
            well.land(block, number, run);
            let pale_before = well.pale_lines(run);
            let (lines, rounds) = well.clear(falling, run);
            let pale = if run.slips(PaleFirst) { pale_before } else { well.pale_lines(run) };
            well.drop_lines(pale, run);
            gained += lines + if run.slips(PaleScores) { pale } else { 0 };
            dropped += pale;
            run.saw("block", (side, t, lines, rounds, pale_before, pale));
        }
        score += gained as i64;
        run.frame(|| {
            let (x, y) = (x as usize, y as usize);
            let red = [(x, y), (x + height - 1, y + width - 1)];
            picture(&wells, &red, number).value("score", score).says(format!(
                "A block of type {t} is put on ({x},{y}). Points scored: {gained}. Lines dropped for tiles in the pale lines: {dropped}."
            ))
        });
    }
    let counted = if run.slips(LastLineNotCounted) { DEPTH - 1 } else { DEPTH };
    let cells = wells.iter().flat_map(|well| well.0[..counted].as_flattened());
    run.print(score);
    run.print(cells.filter(|&&tile| tile != EMPTY).count());
}

impl Well {
    fn is_free(&self, row: usize, column: usize, width: usize) -> bool {
        row < DEPTH && self.0[row][column..column + width].iter().all(|&tile| tile == EMPTY)
    }

    /// Where something that falls from a row comes to rest.
    fn resting_row(&self, from: usize, column: usize, width: usize) -> usize {
        (from..DEPTH).find(|row| !self.is_free(row + 1, column, width)).unwrap_or(from)
    }

    fn land(&mut self, Block { column, width, height }: Block, number: i64, run: &mut Run) {
        let whole = self.resting_row(height - 1, column, width);
        let lowest_gap = (height - 1..DEPTH)
            .rfind(|&row| (0..height).all(|up| self.is_free(row - up, column, width)));
        let halves = [column, column + width - 1].map(|at| self.resting_row(height - 1, at, 1));
        run.saw("landing", (width, height, halves[0].cmp(&halves[1]), lowest_gap == Some(whole)));
        for half in 0..width {
            let row = match () {
                () if run.slips(LandsInLowestGap) => lowest_gap.unwrap_or(whole),
                () if run.slips(LandsInHalves) => halves[half],
                () if run.slips(LandsOnFirstColumn) => halves[0],
                () => whole,
            };
            (0..height).for_each(|up| self.0[row - up][column + half] = number);
        }
    }

    /// Gives the points, and in how many rounds they were scored.
    fn clear(&mut self, falling: Falling, run: &mut Run) -> (usize, usize) {
        let (mut points, mut rounds) = (0, 0);
        loop {
            let is_full = |&row: &usize| !self.0[row].contains(&EMPTY);
            let mut full = Vec::from_iter((0..DEPTH).filter(is_full));
            if run.slips(FallsBetweenLines) || run.slips(OneLinePerBlock) {
                full.drain(..full.len().saturating_sub(1));
            }
            if run.slips(SkipsNextLine) {
                full.dedup_by(|row, cleared| *row == *cleared + 1);
            }
            let Some(&lowest) = full.last() else { break };
            run.work(48);
            run.saw("full", (lowest, full.len(), rounds));
            for &row in &full {
                self.0[row] = [EMPTY; 4];
            }
            match falling {
                _ if run.slips(TilesFall) => self.settle(0, run),
                Falling::Lines => full.iter().for_each(|&row| self.close_up(row, run)),
                Falling::Blocks => self.settle(full.len(), run),
            }
            points += if run.slips(OnePointAtOnce) { 1 } else { full.len() };
            rounds += 1;
            if run.slips(NoChains) || run.slips(OneLinePerBlock) || run.slips(SkipsNextLine) {
                break;
            }
        }
        (points, rounds)
    }

    fn close_up(&mut self, gap: usize, run: &Run) {
        let top = if run.slips(PaleLinesStay) { gap.min(2) } else { 0 };
        self.0[top..=gap].rotate_right(1);
    }

    /// Lets each block fall. The tiles of an upright domino stay together of themselves.
    fn settle(&mut self, cleared: usize, run: &mut Run) {
        let top = if run.slips(PaleLinesStay) { 2 } else { 0 };
        for index in top..DEPTH {
            let row = if run.slips(FallsFromTheTop) { index } else { DEPTH - 1 + top - index };
            for column in 0..4 {
                let tile = self.0[row][column];
                let is_joined = |at| !run.slips(TilesFall) && self.0[row].get(at) == Some(&tile);
                if tile == EMPTY || (column > 0 && is_joined(column - 1)) {
                    continue;
                }
                let width = 1 + usize::from(is_joined(column + 1));
                let rest = self.resting_row(row, column, width);
                run.saw("fall", (width, (rest - row).cmp(&cleared), cleared));
                let rest = match () {
                    () if run.slips(FallsOneStep) => rest.min(row + 1),
                    () if run.slips(FallsNoFurtherThanCleared) => rest.min(row + cleared),
                    () if run.slips(FlatDominoesHang) && width == 2 => rest.min(row + cleared),
                    () => rest,
                };
                self.0[row][column..column + width].fill(EMPTY);
                self.0[rest][column..column + width].fill(tile);
            }
        }
    }

    fn pale_lines(&self, run: &Run) -> usize {
        let width = if run.slips(PaleMissesLastCell) { 3 } else { 4 };
        let lines = (0..2).filter(|&row| !self.is_free(row, 0, width)).count();
        match () {
            () if run.slips(PaleDropsOne) => lines.min(1),
            () if run.slips(PaleDropsTwo) => 2 * lines.min(1),
            () if run.slips(PaleCountsTiles) => {
                self.0[..2].as_flattened().iter().filter(|&&tile| tile != EMPTY).count().min(DEPTH)
            }
            () => lines,
        }
    }

    fn drop_lines(&mut self, count: usize, run: &Run) {
        self.0.copy_within(..DEPTH - count, count);
        if !run.slips(TopNotEmptied) {
            let emptied = if run.slips(PaleMissesLastCell) { 2 } else { count };
            self.0[..emptied].fill([EMPTY; 4]);
        }
    }
}

fn picture([green, blue]: &[Well; 2], red: &[(usize, usize)], number: i64) -> Frame {
    let tile = |tile, is_pale| match tile {
        EMPTY if is_pale => Tile::named("pale", ':'),
        EMPTY => Tile::named("empty", '.'),
        _ => Tile::number(tile),
    };
    let boards = Grid::from_fn(10, 10, |Cell { row, column }| match (row, column) {
        (4.., 4..) => Tile::named("nothing", ' ').toned(Tone::Absent),
        (4.., _) => tile(green.0[row - 4][column], row < 6).toned(Tone::Green),
        (_, 4..) => tile(blue.0[column - 4][row], column < 6).toned(Tone::Blue),
        place => tile(if red.contains(&place) { number } else { EMPTY }, false).toned(Tone::Red),
    });
    boards.frame(|&tile| tile)
}
