//! Baekjoon 23288: a die that steers by the numbers it lands on, and scores their regions.

mod draw;
mod fast;
mod generate;
mod input;
mod lockstep;
mod mistaken;
mod mistakes;
mod naive;
mod shrink;
mod situations;

use std::time::Duration;

use crate::games::{MAX_INPUT_BYTES, corpus, submissions};
use crate::model::coverage::Coverage;
use crate::model::mistake::MistakeSet;
use crate::model::trace::Trace;
use crate::model::{self, Candidates, Cores, Game, Problem, Rules, Size, Test};
use crate::random::Rng;
use input::{Input, MOVES, SIDE, VALUES};

const LARGEST_TOTAL: usize = *VALUES.end() * *SIDE.end() * *SIDE.end() * *MOVES.end();

pub fn problem() -> Problem {
    Problem {
        id: "23288".into(),
        short_name: "dice".into(),
        title: "Rolling a Die 2".into(),
        statement: include_str!("statement.txt").into(),
        shape: Some(input::shape()),
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 1024,
        max_input_bytes: MAX_INPUT_BYTES,
        read: Box::new(|fields| Input::read(fields).map(Test::new)),
        families: generate::families(),
        oracle: Box::new(Cores),
        submissions: submissions!("23288": "right.cpp", "wrong.cpp"),
        rules: Some(Rules {
            mistakes: mistakes::CATALOGUE.to_vec(),
            situations: situations::possible,
            answers: vec![1..=LARGEST_TOTAL as i64],
            corpus: corpus!("23288"),
            opening: Default::default(),
        }),
    }
}

impl model::Input for Input {
    fn text(&self) -> String {
        self.write()
    }

    fn size(&self) -> Size {
        shrink::size(self)
    }

    fn simpler(&self) -> Candidates<'_> {
        Candidates::of(shrink::simpler(self).map(Test::new).collect())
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
        format!("{}\n", naive::play(self, |_, _| {}))
    }

    fn fast(&self) -> String {
        format!("{}\n", fast::total(self))
    }

    fn mistaken(&self, mistakes: MistakeSet) -> String {
        format!("{}\n", mistaken::play(self, mistakes, |_, _| {}))
    }

    fn situations(&self) -> Coverage {
        situations::reached(self)
    }

    fn effort(&self) -> u64 {
        // With every value taken as 1, the total is the number of cells that searches visit.
        mistaken::play(self, mistakes::Switch::ScoresSizeOnly.into(), |_, _| {})
    }

    fn trace(&self, mistakes: MistakeSet) -> Trace {
        draw::trace(self, mistakes)
    }

    fn lockstep(&self) -> Result<(), String> {
        lockstep::check(self)
    }
}
