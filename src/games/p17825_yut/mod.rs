//! 17825: ten known rolls are shared among four pieces on a track with short cuts.

mod fast;
mod mistakes;
mod track;

use super::kit::*;
use mistakes::Switch::*;
use track::{CENTRE, FINISH, FORTY, Piece, START, WORTH};

pub static GAME: Game = Game {
    id: "17825",
    short_name: "yut",
    korean_title: "주사위 윷놀이",
    rules,
    fast: fast::solve,
    unit: "turn",
    legend: "The main road runs round the edge from S to F. Short cuts lead from its 10, 20 and 30 to the 25, and on to the 40.",
    mistakes: mistakes::CATALOGUE,
    ..game!()
};

type Pieces = [Piece; 4];

/// A score, and which piece is chosen for each roll, from the last roll to the first.
#[derive(Clone, Copy, Default)]
struct Plan {
    score: i64,
    movers: [u8; 10],
}

fn rules(input: Input, run: &mut Run) {
    let rolls = &input.row("rolls")[..10 - usize::from(run.slips(NineTurns))];
    let mut pieces = [Piece::default(); 4];
    let best = best_plan(pieces, rolls, run);
    run.print(best.unwrap_or_default().score);
    run.frame(|| track::picture(&pieces).value("score", 0).says("All pieces are at the start."));

    let (Some(best), mut score) = (best, 0) else { return };
    for (&roll, &mover) in rolls.iter().zip(best.movers[..rolls.len()].iter().rev()) {
        let (mover, before) = (usize::from(mover), pieces);
        let Some((after, gain)) = play(pieces, mover, roll, run) else { return };
        (pieces, score) = (after, score + gain);
        let square = pieces[mover].square;
        run.saw("landing", square);
        let is_twin = |other: &Piece| other.square != square && WORTH[other.square] == gain;
        if gain > 0 && pieces.iter().any(is_twin) {
            run.saw("equal worth", gain);
        }
        for piece in before.iter().filter(|piece| piece.square != FINISH) {
            let goal = piece.advanced(roll, run);
            if let Some(other) = before.iter().find(|other| other.square == goal.square) {
                run.saw("occupied", (goal.square.max(CENTRE - 1), other.road == goal.road));
            }
        }
        run.frame(|| {
            let words = format!("The roll is {roll}. Piece {} moves and scores {gain}.", mover + 1);
            track::picture(&pieces).mover(mover as i64 + 1).value("score", score).says(words)
        });
    }
    run.saw("finished", pieces.iter().filter(|piece| piece.square == FINISH).count());
    run.saw("unused", pieces.iter().filter(|piece| piece.square == START).count());
}

fn best_plan(pieces: Pieces, rolls: &[i64], run: &mut Run) -> Option<Plan> {
    let [roll, later @ ..] = rolls else { return Some(Plan::default()) };
    let mut best: Option<Plan> = None;
    for mover in 0..4 - usize::from(run.slips(ThreePieces)) {
        // Pieces that wait together are alike.
        if pieces[..mover].contains(&pieces[mover]) {
            continue;
        }
        run.work(1);
        let Some((after, gain)) = play(pieces, mover, *roll, run) else { continue };
        let Some(mut plan) = best_plan(after, later, run) else { continue };
        plan.score += gain;
        plan.movers[later.len()] = mover as u8;
        if best.is_none_or(|best| plan.score > best.score) {
            best = Some(plan);
        }
    }
    best
}

/// The pieces after a move and what it scores, unless it is forbidden.
#[inline]
fn play(mut pieces: Pieces, mover: usize, roll: i64, run: &Run) -> Option<(Pieces, i64)> {
    let piece = pieces[mover];
    if piece.square == FINISH {
        return run.slips(FinishedPieceWastesRoll).then_some((pieces, 0));
    }
    let goal = piece.advanced(roll, run);
    if (0..4).any(|other| other != mover && blocks(pieces[other], goal, run)) {
        return run.slips(BlockedMoveWastesRoll).then_some((pieces, 0));
    }
    pieces[mover] = goal;
    let is_paid_forty = goal.square == FINISH && run.slips(FinishScoresForty);
    Some((pieces, WORTH[if is_paid_forty { FORTY } else { goal.square }]))
}

#[inline]
fn blocks(other: Piece, goal: Piece, run: &Run) -> bool {
    if other.square != goal.square {
        let is_twin = goal.square != FINISH && WORTH[other.square] == WORTH[goal.square];
        return is_twin
            && (run.slips(EqualWorthBlocks)
                || (run.slips(ThirtiesBlock) && WORTH[goal.square] == 30));
    }
    match goal.square {
        FINISH => run.slips(FinishBlocks),
        _ if run.slips(NothingBlocks) => false,
        FORTY if run.slips(FortyNeverBlocks) => false,
        FORTY if run.slips(TwoForties) => (other.road == START) == (goal.road == START),
        CENTRE.. if run.slips(RoadsNeverMerge) => other.road == goal.road,
        CENTRE..FORTY if run.slips(RoadsMergeOnlyAtForty) => other.road == goal.road,
        _ => true,
    }
}
