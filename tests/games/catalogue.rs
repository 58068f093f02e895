use std::collections::HashMap;

use boardfuzz::internal::mistake::MistakeSet;
use boardfuzz::internal::{Problem, problems};

use crate::draw;

fn outputs_on_opening(problem: &Problem, mistakes: MistakeSet) -> Vec<String> {
    problem.opening().iter().map(|test| test.game().unwrap().mistaken(mistakes)).collect()
}

#[test]
fn the_opening_set_tells_every_mistake_from_the_right_game_and_from_every_other() {
    for problem in problems() {
        assert!(problem.mistakes().len() >= 25);
        let right = problem.opening().iter().map(|test| test.game().unwrap().naive()).collect();
        let mut seen = HashMap::from([(right, "the right game")]);
        for mistake in problem.mistakes() {
            let twin = seen.insert(outputs_on_opening(&problem, mistake.switch), mistake.name);
            assert_eq!(twin, None, "{}: {}", problem.id, mistake.name);
        }
    }
}

#[test]
fn with_no_mistake_the_simulator_plays_the_right_game() {
    for problem in problems() {
        for test in problem.opening().iter().chain(&draw(&problem, None, 8, 500)) {
            let game = test.game().unwrap();
            assert_eq!(game.mistaken(MistakeSet::NONE), game.naive(), "{test:?}");
        }
    }
}

#[test]
fn any_pair_of_mistakes_can_be_traced_to_where_it_parts() {
    for problem in problems() {
        let tests = draw(&problem, None, 9, 40);
        let pairs = problem
            .mistakes()
            .iter()
            .flat_map(|&a| problem.mistakes().iter().map(move |&b| [a, b]));
        for (pair, test) in pairs.step_by(7).zip(tests.iter().cycle()) {
            let (game, set) = (test.game().unwrap(), MistakeSet::of(&pair));
            let (right, wrong) = (game.trace(MistakeSet::NONE), game.trace(set));
            assert_eq!(wrong.answer, game.mistaken(set));
            let parting = right.parting(&wrong);
            assert!((0..parting).all(|at| right.frames[at].state == wrong.frames[at].state));
        }
    }
}
