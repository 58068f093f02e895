use std::sync::Mutex;

use boardfuzz::internal::workers::Workers;
use boardfuzz::internal::{Problem, Search, Test, problem, problems};
use sha2::Digest;

use crate::{draw, mistake};

/// The turn on which a game of piles ends, if the limit is lifted.
fn ending(problem: &Problem, test: &Test) -> i64 {
    let lifted = mistake(problem, "turn-limit-N").with_number(2000);
    problem.mistaken(test, lifted.slips).unwrap().trim().parse().unwrap()
}

#[test]
fn the_mix_starts_small_and_few_of_its_games_are_endless() {
    let problem = problem("17837").unwrap();
    let tests = draw(&problem, None, 3, 2000);
    let endless = tests.iter().filter(|test| problem.answer(test).unwrap() == b"-1\n").count();
    assert!((1..=200).contains(&endless), "{endless} of 2000 answer -1");
    assert!(tests[..24].iter().filter(|test| test.text().starts_with("4 4\n")).count() >= 20);
    assert!(tests.iter().any(|test| test.text().starts_with("12 10\n")));
}

#[test]
fn the_long_families_end_where_they_say() {
    for problem in ["17837", "17780"].map(|id| problem(id).unwrap()) {
        let too_high = mistake(&problem, "turn-limit-too-high");
        for (family, turns) in [("last-turn", 999..=1000), ("overtime", 1001..=1010)] {
            for test in draw(&problem, Some(family), 4, 30) {
                let ending = ending(&problem, &test);
                assert!(turns.contains(&ending), "{family}: {ending}");
                // The first came from the fast core, and this from the mistaken simulator.
                assert_eq!(problem.mistaken(&test, too_high.slips), Some(format!("{ending}\n")));
            }
        }
    }
}

#[test]
fn the_corpus_has_a_small_game_for_each_turn_around_the_limit() {
    let problem = problem("17837").unwrap();
    for turn in 999..=1002 {
        let mut games = problem.rare_tests();
        games.retain(|test| ending(&problem, test) == turn);
        assert!(games.len() >= 8, "{turn}");
        assert!(games.iter().any(|game| ["4 4\n", "5 4\n"].contains(&&game.text()[..4])), "{turn}");
    }
}

#[test]
fn many_workers_make_the_tests_that_one_does() {
    let problem = problem("17837").unwrap();
    let made = Mutex::new(Vec::new());
    let search = Search::mix(&problem, 5);
    let keep = |number, test: &Test| made.lock().unwrap().push((number, test.text().to_owned()));
    search
        .for_each(&Workers::new(5).unwrap(), 6000, |drawn| {
            keep(drawn.number, &drawn.test);
            Ok(())
        })
        .unwrap();
    let mut made = made.into_inner().unwrap();
    made.sort();
    assert!(
        made.iter().map(|(_, text)| text).eq(draw(&problem, None, 5, 6000).iter().map(Test::text))
    );
}

/// A change here means that seeds give other tests than before, which belongs in the changelog.
#[test]
fn seeds_give_the_tests_that_they_always_have() {
    let mut digest = sha2::Sha256::new();
    for problem in problems() {
        draw(&problem, None, 7, 300).iter().for_each(|test| digest.update(test.text()));
    }
    assert_eq!(u32::from_be_bytes(digest.finalize()[..4].try_into().unwrap()), 4244117042);
}
