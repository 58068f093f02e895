//! Baekjoon 14499: a die that is told where to roll, and trades numbers with the board.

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
use input::Input;

pub fn problem() -> Problem {
    Problem {
        id: "14499".into(),
        short_name: "stamp".into(),
        title: "Rolling a Die".into(),
        statement: include_str!("statement.txt").into(),
        shape: Some(input::shape()),
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 512,
        max_input_bytes: MAX_INPUT_BYTES,
        read: Box::new(|fields| Input::read(fields).map(Test::new)),
        families: generate::families(),
        oracle: Box::new(Cores),
        submissions: submissions!("14499": "right.cpp", "wrong.cpp"),
        rules: Some(Rules {
            mistakes: mistakes::CATALOGUE.to_vec(),
            situations: situations::possible,
            answers: Vec::new(),
            corpus: corpus!("14499"),
            opening: Default::default(),
        }),
    }
}

fn answer(printed: impl IntoIterator<Item = u8>) -> String {
    printed.into_iter().flat_map(|digit| [char::from(b'0' + digit), '\n']).collect()
}

impl model::Input for Input {
    fn text(&self) -> String {
        self.write()
    }

    fn size(&self) -> Size {
        shrink::size(self)
    }

    fn simpler(&self) -> Candidates<'_> {
        Candidates::of(shrink::simpler(self).filter_map(Input::new).map(Test::new).collect())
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
        answer(naive::play(self, |_, _| {}))
    }

    fn fast(&self) -> String {
        let mut core = fast::Core::new(self);
        answer(self.commands.iter().filter_map(|&command| core.step(command as usize)))
    }

    fn mistaken(&self, mistakes: MistakeSet) -> String {
        answer(mistaken::play(self, mistakes, |_, _| {}))
    }

    fn situations(&self) -> Coverage {
        situations::reached(self)
    }

    fn is_dull(&self) -> bool {
        naive::play(self, |_, _| {}).iter().all(|&top| top == 0)
    }

    fn effort(&self) -> u64 {
        (self.board.values().len() + naive::play(self, |_, _| {}).len()) as u64
    }

    fn trace(&self, mistakes: MistakeSet) -> Trace {
        draw::trace(self, mistakes)
    }

    fn lockstep(&self) -> Result<(), String> {
        lockstep::check(self)
    }
}
