//! What must hold of every problem in the registry.

use std::collections::HashMap;

use boardfuzz::internal::mistake::{Form, Slips};
use boardfuzz::internal::random::{self, Scale};
use boardfuzz::internal::{Layout, Problem, Search, Test, checks, judge, stored};
use rand::RngExt;

/// Costlier tests are played once or twice, and not with every mistake.
const LIGHT: u64 = 100_000;

/// Defines a test for each check, over all problems. A failure follows its problem's number.
macro_rules! for_every_problem {
    ($(fn $name:ident($problem:ident) $body:block)*) => {
        $(fn $name($problem: &Problem) $body)*

        #[cfg(test)]
        mod every_problem {$(
            #[test]
            fn $name() {
                for problem in boardfuzz::internal::problems() {
                    println!("{}", problem.id);
                    super::$name(&problem);
                }
            }
        )*}
    };
}

fn light_opening(problem: &Problem) -> Vec<&Test> {
    problem.opening().unwrap().iter().filter(|test| problem.cost(test) <= LIGHT).collect()
}

fn mix(problem: &Problem, seed: u64, count: usize) -> Vec<Test> {
    Search::mix(problem, seed).tests().take(count).map(Result::unwrap).collect()
}

for_every_problem! {
    fn is_described(problem) {
        let game = problem.inputs.game.unwrap();
        assert!(problem.statement.contains("\nInput: ") && problem.statement.contains("\nOutput: "));
        assert!(problem.title != problem.id && !game.korean_title.is_empty() && !game.legend.is_empty());
        assert!(problem.mistakes().len() >= 6 && problem.situations_known() >= 8);
        for mistake in problem.mistakes() {
            let is_a_word = |word: &str| word == "N" || word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
            assert!(mistake.name().split('-').all(is_a_word) && mistake.explanation().ends_with('.'), "{mistake:?}");
        }
    }

    fn stores_legal_tests_with_right_answers(problem) {
        let files = problem.inputs.game.unwrap().files;
        let tests = [problem.opening().unwrap(), &problem.rare_tests()].concat();
        assert!(problem.opening().unwrap().len() >= 10);
        for (entry, test) in stored::entries(files.opening).chain(stored::entries(files.rare)).zip(&tests) {
            checks::is_legal(&problem.inputs, test).unwrap();
            checks::cores(problem, test).unwrap();
            assert_eq!(stored::summary(problem.answer(test).unwrap()), entry.answer, "rebuild the opening set");
        }
    }

    fn opens_with_both_ends_of_every_limit(problem) {
        let spans: Vec<_> = problem.opening().unwrap().iter().map(|test| problem.spans(test)).collect();
        for (place, extent) in problem.extents() {
            let seen = spans.iter().filter_map(|spans| spans[place]);
            let ends = seen.reduce(|(low, high), (least, greatest)| (low.min(least), high.max(greatest)));
            assert_eq!(ends, Some((extent.least, extent.greatest)), "{}", extent.name);
        }
    }

    fn tells_every_mistake_from_the_right_game_and_from_every_other(problem) {
        let light = light_opening(problem);
        let outputs = |slips| light.iter().map(|test| problem.mistaken(test, slips)).collect::<Vec<_>>();
        let mut seen = HashMap::from([(outputs(Slips::NONE), vec![Slips::NONE])]);
        for mistake in problem.exact_mistakes() {
            assert!(problem.opening().unwrap().iter().any(|test| problem.catches(test, &mistake)), "{}", mistake.name());
            let twins = seen.entry(outputs(mistake.slips)).or_default();
            for &twin in twins.iter() {
                let differs = |test: &Test| problem.mistaken(test, twin) != problem.mistaken(test, mistake.slips);
                assert!(problem.opening().unwrap().iter().any(differs), "{}", mistake.name());
            }
            twins.push(mistake.slips);
        }
    }

    fn opens_with_both_sides_of_each_limit_in_the_rules(problem) {
        for limit in problem.mistakes() {
            let Form::Limit { right, .. } = limit.form else { continue };
            let is_caught = |number| problem.opening().unwrap().iter().any(|test| problem.catches(test, &limit.with_number(number)));
            assert!(is_caught(right - 1) && is_caught(right + 1), "{}", limit.name());
            assert!(!light_opening(problem).iter().any(|test| problem.catches(test, &limit.with_number(right))));
            // A trace comes from the rules, and a prediction may come from the fast core.
            for (test, number) in light_opening(problem).iter().take(12).zip([1, 2, 3].into_iter().cycle()) {
                let slips = limit.with_number(number).slips;
                assert_eq!(problem.trace(test, slips).map(|trace| trace.answer), problem.mistaken(test, slips));
            }
        }
    }

    fn prints_the_number_of_each_mistake_that_is_found_by_it(problem) {
        for mistake in problem.mistakes().into_iter().filter(|mistake| mistake.form == Form::Printed) {
            let (mistake, light) = (mistake.with_number(7), light_opening(problem));
            let caught = light.iter().filter(|test| problem.catches(test, &mistake));
            let outputs: Vec<_> = caught.filter_map(|test| problem.mistaken(test, mistake.slips)).collect();
            let has_it = |output: &String| output.lines().any(|line| line == "7" || line == "-7");
            assert!(!outputs.is_empty() && outputs.iter().all(has_it), "{}", mistake.name());
        }
    }

    fn traces_mistakes_alone_and_in_pairs(problem) {
        let (mistakes, light) = (problem.exact_mistakes(), light_opening(problem));
        for (index, mistake) in mistakes.iter().enumerate() {
            let Some(test) = light.iter().find(|test| problem.catches(test, mistake)) else { continue };
            let (right, wrong) = (problem.trace(test, Slips::NONE).unwrap(), problem.trace(test, mistake.slips).unwrap());
            assert!(right.frames.iter().all(|frame| !frame.sentence.is_empty()));
            assert!(!wrong.frames.is_empty() && !judge::accepts(right.answer.as_bytes(), wrong.answer.as_bytes()));
            let pair = Slips::of(&[*mistake, mistakes[(7 * index + 3) % mistakes.len()]]);
            assert_eq!(problem.trace(test, pair).map(|trace| trace.answer), problem.mistaken(test, pair));
        }
    }

    fn draws_legal_tests_in_every_family(problem) {
        let rng = &mut random::stream(1, 0);
        for family in &problem.families {
            let mut cost = 0;
            for scale in [0, 1, 2, 3, 1, 2, 4, 6, 8].map(Scale::step).into_iter().filter(|&scale| family.weight_at(scale) > 0) {
                let test = problem.inputs.draw(family, scale, rng).unwrap();
                checks::is_legal(&problem.inputs, &test).unwrap();
                checks::cores(problem, &test).unwrap();
                cost += problem.cost(&test);
                if cost > LIGHT {
                    break;
                }
            }
        }
    }

    fn mixes_tests_whose_answers_tell_something(problem) {
        let (tests, mut counts) = (mix(problem, 2, 600), HashMap::<_, usize>::new());
        for test in &tests {
            *counts.entry(problem.confirmed(test).unwrap()).or_default() += 1;
        }
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count).unwrap();
        assert!(commonest.1 < tests.len() / 2, "{} of the answers are {:?}", commonest.1, String::from_utf8_lossy(commonest.0));
    }

    fn mutates_and_shrinks_legally_to_a_small_test(problem) {
        let light = light_opening(problem);
        let rng = &mut random::stream(3, 0);
        let mut mutant_of = |test: &Test| problem.inputs.mutate(test, rng).unwrap();
        assert!(light.iter().any(|test| mutant_of(test).is_some_and(|mutant| mutant.text() != test.text())));
        let shortest = light.iter().map(|test| judge::tokens(test.text().as_bytes()).count()).min().unwrap();
        for (seed, test) in (0..).zip(light.iter().step_by(light.len() / 3 + 1)) {
            let end = checks::edits(&problem.inputs, (*test).clone(), seed).unwrap();
            assert!(judge::tokens(end.text().as_bytes()).count() <= 4 * shortest + 40, "{end:?}");
        }
    }

    fn refuses_a_damaged_file_or_reads_it_faithfully(problem) {
        let (rng, mut accepted) = (&mut random::stream(2, 0), 0);
        for test in light_opening(problem).iter().take(20).cycle().take(200) {
            let mut file = test.text().as_bytes().to_vec();
            let at = rng.random_range(..file.len());
            let insert = random::pick(rng, &["", " ", "\n", "\r\n", "\t", "\u{a0}", "0", "7", "-", "+", "x", "\u{feff}"]);
            file.splice(at..at + rng.random_range(0..2usize), insert.bytes());
            checks::reader(&problem.inputs, &file, |file, layout| problem.parse(file, layout).ok()).unwrap();
            accepted += usize::from(problem.parse(&file, Layout::Relaxed).is_ok());
        }
        assert!((10..190).contains(&accepted), "{accepted}");
    }
}
