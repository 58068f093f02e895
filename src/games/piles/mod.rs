//! Baekjoon 17837 and 17780: pieces that pile up on a coloured board.

mod draw;
mod fast;
mod generate;
mod input;
mod lockstep;
pub mod long_games;
mod mistaken;
mod mistakes;
mod naive;
mod shrink;
mod situations;
mod state;

use std::time::Duration;

use super::{MAX_INPUT_BYTES, corpus, submissions};
use crate::model::corpus::Corpus;
use crate::model::coverage::Coverage;
use crate::model::mistake::MistakeSet;
use crate::model::trace::Trace;
use crate::model::{self, Candidates, Cores, Game, Problem, Rules, Size, Test};
use crate::random::Rng;
use input::Input;
pub use input::Rule;

/// A game that has not ended by this turn answers -1.
const LAST_TURN: usize = 1000;

/// Games that end after [`LAST_TURN`] but by this turn show whether a program stops in time.
const LAST_OVERTIME_TURN: usize = 1010;

pub fn problem(rule: Rule) -> Problem {
    let (id, short_name, title, who_moves, submissions) = match rule {
        Rule::AnyPieceMoves => (
            "17837",
            "piles",
            "New Game 2",
            "A piece that moves carries every piece above it, and those below it stay.",
            submissions!("17837": "right.c", "wrong.c", "wrong.cpp"),
        ),
        Rule::OnlyBottomMoves => (
            "17780",
            "bottom-piles",
            "New Game",
            "Only the bottom piece of a pile moves, carrying the rest; any other piece does nothing.",
            submissions!("17780": "right.cpp", "wrong.cpp"),
        ),
    };
    let situations: fn() -> Coverage = match rule {
        Rule::AnyPieceMoves => || situations::possible(Rule::AnyPieceMoves),
        Rule::OnlyBottomMoves => || situations::possible(Rule::OnlyBottomMoves),
    };
    Problem {
        id: id.into(),
        short_name: short_name.into(),
        title: title.into(),
        statement: include_str!("statement.txt").replace("{who moves}", who_moves),
        shape: Some(input::shape()),
        time_limit: Duration::from_millis(500),
        memory_limit_mb: 512,
        max_input_bytes: MAX_INPUT_BYTES,
        read: Box::new(move |fields| Input::read(rule, fields).map(Test::new)),
        families: generate::families(rule),
        oracle: Box::new(Cores),
        submissions,
        rules: Some(Rules {
            mistakes: mistakes::under(rule),
            situations,
            answers: vec![-1..=-1, 1..=LAST_TURN as i64],
            corpus: corpus_of(rule),
            opening: Default::default(),
        }),
    }
}

fn corpus_of(rule: Rule) -> Corpus {
    match rule {
        Rule::AnyPieceMoves => corpus!("17837"),
        Rule::OnlyBottomMoves => corpus!("17780"),
    }
}

/// The turn in which the game ends, overtime included.
fn ending(input: &Input) -> Option<usize> {
    input.ending_or(|| fast::ending_turn(input, LAST_OVERTIME_TURN))
}

fn answer(ending_turn: Option<usize>) -> String {
    ending_turn.map_or("-1\n".into(), |turn| format!("{turn}\n"))
}

impl model::Input for Input {
    fn text(&self) -> String {
        self.write()
    }

    fn size(&self) -> Size {
        shrink::size(self)
    }

    fn simpler(&self) -> Candidates<'_> {
        Candidates::new(shrink::simpler(self), |setup| Input::new(setup.clone()).map(Test::new))
    }

    fn mutate(&self, rng: &mut Rng) -> Option<Test> {
        generate::mutate(self, rng).map(Test::new)
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

impl Game for Input {
    fn naive(&self) -> String {
        answer(naive::play(self, LAST_TURN, |_, _| {}))
    }

    fn fast(&self) -> String {
        answer(fast::ending_turn(self, LAST_TURN))
    }

    fn answer(&self) -> String {
        answer(ending(self).filter(|&turn| turn <= LAST_TURN))
    }

    fn mistaken(&self, mistakes: MistakeSet) -> String {
        answer(mistaken::answer(self, mistakes))
    }

    fn situations(&self) -> Coverage {
        situations::reached(self)
    }

    fn is_dull(&self) -> bool {
        ending(self).is_none()
    }

    fn effort(&self) -> u64 {
        let turns = ending(self).unwrap_or(LAST_TURN).min(LAST_TURN);
        // Plain solutions often search the whole board for each piece.
        (turns * self.pieces.len() * self.board.values().len()) as u64
    }

    fn trace(&self, mistakes: MistakeSet) -> Trace {
        draw::trace(self, mistakes)
    }

    fn lockstep(&self) -> Result<(), String> {
        lockstep::check(self)
    }
}
