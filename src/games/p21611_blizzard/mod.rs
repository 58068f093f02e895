//! 21611: marbles on a spiral, which burst in runs and multiply.

mod families;
mod fast;
mod mistakes;
mod track;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "21611",
    short_name: "blizzard",
    korean_title: "마법사 상어와 블리자드",
    rules,
    fast: fast::solve,
    unit: "spell",
    legend: "A number is a marble, a dot an empty cell, and @ the shark.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    legal: Some(track::legal),
    mend: Some(track::mend),
    simpler: track::simpler,
    ..game!()
};

fn rules(input: Input, run: &mut Run) {
    let (board, mut marbles, mut score) = (input.grid("board"), track::marbles(input), 0);
    let (side, spiral) = (board.rows(), track::spiral(&board));
    let mut places = board.map(|_, _| 0);
    spiral.iter().enumerate().for_each(|(place, &cell)| places[cell] = place);
    run.saw("start", (marbles.len().min(2), marbles.len() == spiral.len()));
    run.frame(|| picture(side, &marbles, score).says("The marbles lie on the spiral."));

    for (turn, &[code, reach]) in (1..).zip(input.records("spells")) {
        let way = [North, South, West, East][code as usize - 1];
        let way =
            way.reversed_if(run.slips(if code <= 2 { UpDownSwapped } else { LeftRightSwapped }));
        let reach = reach as usize - usize::from(run.slips(ShortReach));
        let hit = Vec::from_iter(board.ray(track::centre(side), way).take(reach));
        if run.slips(LastCellUnread) {
            marbles.truncate(spiral.len() - 1);
        }
        let mut destroyed = 0;
        for &cell in &hit {
            let place = places[cell] - if run.slips(ShiftsWhileDestroying) { 0 } else { destroyed };
            if place < marbles.len() {
                let marble = marbles.remove(place);
                score += if run.slips(DestroyedScore) { marble } else { 0 };
                destroyed += 1;
            }
        }
        run.saw("spell", (way, destroyed.min(3), destroyed == reach, reach == side / 2));
        run.frame(|| {
            let hit = hit.iter().map(|&cell| board.offset(cell));
            let words = format!("A spell {} destroys {destroyed}, and the gaps close.", way.word());
            picture(side, &marbles, score).turn(turn).marked(hit).says(words)
        });

        for wave in 1.. {
            let before = marbles.len();
            score += burst(&mut marbles, run);
            run.work(2 * spiral.len());
            if marbles.len() == before {
                break;
            }
            run.saw("wave", (bucket(&[2, 3, 5], wave), marbles.is_empty()));
            run.measured("waves", wave);
            let words = || format!("{} marbles burst.", before - marbles.len());
            run.frame(|| picture(side, &marbles, score).turn(turn).says(words()));
            if run.slips(BurstsOnce) {
                break;
            }
        }

        marbles = converted(&marbles, spiral.len(), run);
        run.work(3 * spiral.len() + marbles.len());
        let words = "Each run turns into its length and its number.";
        run.frame(|| picture(side, &marbles, score).turn(turn).says(words));
    }
    run.measured("score", score);
    run.print(score);
}

/// Removes the long runs, and gives their score.
fn burst(marbles: &mut Vec<i64>, run: &mut Run) -> i64 {
    let least = 4 + usize::from(run.slips(FourStay)) - usize::from(run.slips(ThreeBurst));
    let (mut kept, mut score, mut passed) = (Vec::with_capacity(marbles.len()), 0, 0);
    for equals in marbles.chunk_by(i64::eq) {
        passed += equals.len();
        let is_last = passed == marbles.len();
        let is_spared =
            (is_last && run.slips(LastRunStays)) || (score > 0 && run.slips(BurstsInTurn));
        if equals.len() < least || is_spared {
            kept.extend(equals);
            continue;
        }
        if is_last && run.slips(LastRunLeavesOne) {
            kept.push(equals[0]);
        }
        run.saw("burst", (equals[0], equals.len().min(7), kept.is_empty(), is_last));
        score += match () {
            () if is_last && run.slips(LastRunUnscored) => 0,
            () if run.slips(CountsMarbles) => equals.len() as i64,
            () => equals.iter().sum(),
        };
    }
    *marbles = kept;
    score
}

fn converted(marbles: &[i64], cells: usize, run: &mut Run) -> Vec<i64> {
    let mut pairs = Vec::from_iter(marbles.chunk_by(i64::eq).map(|run| [run.len() as i64, run[0]]));
    run.saw("conversion", (pairs.len().min(2), (2 * pairs.len()).cmp(&cells)));
    if run.slips(LastRunLost) {
        pairs.pop();
    }
    if run.slips(PairSwapped) {
        pairs.iter_mut().for_each(|pair| pair.reverse());
    }
    let mut new = pairs.into_flattened();
    if marbles.is_empty() && run.slips(EmptyMakesPair) {
        new.push(1);
    }
    new.truncate(match () {
        // Marbles further out than this hardly ever come back, and would multiply without end.
        () if run.slips(NothingDropped) => 8 * cells,
        () if run.slips(OneTooMany) => cells + 1,
        () if run.slips(LastCellLost) => cells - 1,
        () if run.slips(LastPairLost) => cells - 2,
        () => cells,
    });
    new
}

fn picture(side: usize, marbles: &[i64], score: i64) -> Frame {
    let board = track::laid(side, marbles);
    let tile = |&marble: &i64| match marble {
        0 => Tile::named("empty", '.'),
        _ => Tile::number(marble).toned([Tone::Green, Tone::Red, Tone::Blue][marble as usize % 3]),
    };
    board.frame(tile).token(board.offset(track::centre(side)), None, None).value("score", score)
}
