use std::collections::BTreeMap;

use boardfuzz::internal::coverage::Coverage;
use boardfuzz::internal::reader::Layout;
use boardfuzz::internal::sequence::Sequence;
use boardfuzz::internal::{checks, corpus, problem, problems};
use sha2::Digest;

use crate::draw;

#[test]
fn every_family_gives_legal_tests_on_which_the_cores_agree_move_by_move() {
    for problem in problems() {
        for family in &problem.families {
            for test in draw(&problem, Some(family.name), 1, 25) {
                checks::is_legal(&problem, &test).unwrap();
                assert_eq!(test.game().unwrap().lockstep(), Ok(()), "{test:?}");
            }
        }
    }
}

#[test]
fn the_mix_meets_every_limit_at_both_ends() {
    let limits = |id| {
        let problem = problem(id).unwrap();
        let mut seen = BTreeMap::new();
        for test in draw(&problem, None, 2, 3000) {
            let note = |name: &str, value: i64| {
                let (low, high) = seen.entry(name.to_owned()).or_insert((value, value));
                (*low, *high) = (value.min(*low), value.max(*high));
            };
            let mut note = note;
            problem.visit_fields(&test, |field| note(field.name, field.value)).unwrap();
        }
        seen.into_values().collect::<Vec<_>>()
    };
    // In the order of the names: K, M, N, then the cells and the rest.
    assert_eq!(limits("17837"), [(4, 10), (4, 12), (0, 2), (1, 12), (1, 4), (1, 12)]);
    assert_eq!(limits("23288"), [(1, 1000), (2, 20), (2, 20), (1, 9)]);
    assert_eq!(
        limits("14499"),
        [(1, 1000), (1, 20), (1, 20), (0, 9), (1, 4), (0, 0), (0, 19), (0, 19)]
    );
}

#[test]
fn the_mix_starts_small_and_few_of_its_games_are_endless() {
    let problem = problem("17837").unwrap();
    let tests = draw(&problem, None, 3, 2000);
    let endless = tests.iter().filter(|test| problem.answer(test).unwrap() == "-1\n").count();
    assert!((1..=400).contains(&endless), "{endless} of 2000 answer -1");
    assert!(tests[..32].iter().filter(|test| test.text().starts_with("4 4\n")).count() >= 24);
}

#[test]
fn the_long_families_end_where_they_say() {
    for problem in ["17837", "17780"].map(|id| problem(id).unwrap()) {
        let too_high = problem.mistakes().iter().find(|m| m.name == "turn-limit-too-high").unwrap();
        for (family, turns) in [("last-turn", 999..=1000), ("overtime", 1001..=1010)] {
            for test in draw(&problem, Some(family), 4, 30) {
                let ending = test.game().unwrap().mistaken(too_high.switch);
                assert!(turns.contains(&ending.trim().parse().unwrap()), "{family}: {ending}");
            }
        }
    }
}

#[test]
fn a_test_is_the_same_whichever_were_drawn_before_it() {
    let problem = problem("17837").unwrap();
    let sequence = Sequence::mix(&problem, 5);
    let mut forward = sequence.cursor();
    let in_order: Vec<_> = (0..700).map(|index| forward.get(index).unwrap().test.text()).collect();
    let mut jumping = sequence.cursor();
    for index in [699, 0, 300, 299, 256, 255, 512, 257, 200, 513] {
        assert_eq!(jumping.get(index).unwrap().test.text(), in_order[index as usize]);
    }
}

/// A change here means that seeds give other tests than before, which belongs in the changelog.
#[test]
fn seeds_give_the_tests_that_they_always_have() {
    let digests = problems().into_iter().map(|problem| {
        let families =
            [None].into_iter().chain(problem.families.iter().map(|family| Some(family.name)));
        let tests = families
            .flat_map(|family| draw(&problem, family, 7, if family.is_some() { 5 } else { 600 }));
        let digest = sha2::Sha256::digest(tests.map(|test| test.text()).collect::<String>());
        u32::from_be_bytes(digest[..4].try_into().unwrap())
    });
    assert_eq!(digests.collect::<Vec<_>>(), [3205158031, 3709387362, 3867104184, 2775471806]);
}

#[test]
fn nothing_happens_that_was_thought_impossible_and_most_of_the_rest_does() {
    for problem in problems() {
        let (possible, mut reached) = (problem.possible_situations(), Coverage::default());
        for test in problem.opening().iter().chain(&draw(&problem, None, 6, 5000)) {
            assert_eq!(test.situations().count_beyond(&possible), 0, "{test:?}");
            reached.absorb(&test.situations());
        }
        assert!(
            reached.count() * 100 >= possible.count() * 75,
            "{}: {}",
            problem.id,
            reached.count()
        );
    }
}

#[test]
fn the_corpus_is_legal_and_its_answers_are_right() {
    for problem in problems() {
        let files = &problem.rules.as_ref().unwrap().corpus;
        assert!(corpus::entries(files.opening).count() >= 20);
        for (answer, input) in corpus::entries(files.opening).chain(corpus::entries(files.rare)) {
            let test = problem.parse(input.as_bytes(), Layout::Strict).unwrap();
            assert!(
                checks::same_tokens(&problem.oracle.confirmed(&test).unwrap(), answer.as_bytes()),
                "{input}"
            );
        }
    }
}

#[test]
fn the_corpus_has_a_small_game_for_each_turn_around_the_limit() {
    let problem = problem("17837").unwrap();
    let too_high = problem.mistakes().iter().find(|m| m.name == "turn-limit-too-high").unwrap();
    for turn in 999..=1002 {
        let ends_then = |test: &&boardfuzz::internal::Test| {
            test.game().unwrap().mistaken(too_high.switch) == format!("{turn}\n")
        };
        let games: Vec<_> =
            problem.rare_tests().iter().filter(ends_then).map(|test| test.text()).collect();
        assert!(games.len() >= 8, "{turn}");
        assert!(
            games.iter().any(|game| game.starts_with("4 4\n") || game.starts_with("5 4\n")),
            "{turn}"
        );
    }
}
