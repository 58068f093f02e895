//! Faulty cores are planted here, to show that `diff` finds and shrinks them.

use boardfuzz::internal::diff::{self, Mismatch};
use boardfuzz::internal::plan::{Plan, Sweep};
use boardfuzz::internal::workers::Workers;
use boardfuzz::internal::{Problem, Test, problem};

fn find(
    problem: &Problem,
    family: Option<&str>,
    jobs: usize,
    core: impl Fn(&Test) -> String + Sync,
) -> (u64, Mismatch) {
    let plan = Plan { tests: Some(100_000), family: family.map(String::from), ..Plan::default() };
    let sweep =
        Sweep { problem, plan: &plan, workers: &Workers::new(jobs).unwrap(), progress: &|_| {} };
    let diff = diff::run(&sweep, &[], false, core).unwrap();
    (diff.tally.tests, diff.mismatch.expect("the planted fault is found"))
}

fn with_mistake(problem: &Problem, name: &str) -> impl Fn(&Test) -> String + Sync + use<> {
    let switch = problem.mistakes().iter().find(|mistake| mistake.name == name).unwrap().switch;
    move |test| test.game().unwrap().mistaken(switch)
}

#[test]
fn rule_mistakes_come_down_from_large_boards_to_the_smallest() {
    let problem = problem("17837").unwrap();
    for mistake in problem.mistakes().iter().filter(|m| {
        !m.name.contains("turn-1") && !m.name.contains("-999") && !m.name.contains("limit")
    }) {
        let (_, mismatch) = find(&problem, Some("huddle"), 1, with_mistake(&problem, mistake.name));
        let needs_five = ["needs-exactly-four", "needs-all-pieces"].contains(&mistake.name);
        let header = mismatch.test.text().lines().next().unwrap().to_owned();
        assert_eq!(header, if needs_five { "4 5" } else { "4 4" }, "{}", mistake.name);
    }
}

#[test]
fn dice_mistakes_come_down_to_exact_minima() {
    let problem = problem("23288").unwrap();
    for (name, minimum) in [
        ("start-cell-counted-twice", "2 2 1\n1 1\n1 1\n"),
        ("counts-diagonals", "2 2 1\n1 2\n2 1\n"),
        ("visited-marks-kept", "2 2 2\n1 1\n1 1\n"),
        ("lone-cell-scores-zero", "2 2 1\n1 2\n1 1\n"),
    ] {
        let (_, mismatch) = find(&problem, Some("uniform"), 1, with_mistake(&problem, name));
        assert_eq!(mismatch.test.text(), minimum, "{name}");
    }
}

#[test]
fn a_game_that_cannot_shrink_gives_way_to_a_smaller_known_one() {
    let problem = problem("17837").unwrap();
    let (_, mismatch) =
        find(&problem, Some("overtime"), 1, with_mistake(&problem, "plays-turn-1001"));
    assert!(["4 4", "5 4"].contains(&mismatch.test.text().lines().next().unwrap()));
    assert_eq!(mismatch.disagreement.actual, Ok("1001\n".into()));
}

#[test]
fn a_panic_is_a_finding() {
    let core = |test: &Test| {
        assert!(
            test.text().split_whitespace().nth(2).unwrap().parse::<u32>().unwrap() < 77,
            "too many moves"
        );
        diff::fast_core(test)
    };
    let (_, mismatch) = find(&problem("23288").unwrap(), None, 2, core);
    assert_eq!(mismatch.test.text(), "2 2 77\n1 1\n1 1\n");
    assert_eq!(mismatch.disagreement.actual, Err("too many moves".into()));
}

#[test]
fn the_number_of_workers_changes_nothing() {
    let problem = problem("17837").unwrap();
    let results = [1, 2, 8].map(|jobs| {
        let (tests, mismatch) = find(
            &problem,
            Some("uniform"),
            jobs,
            with_mistake(&problem, "adds-heights-before-colour"),
        );
        (tests, mismatch.test.text())
    });
    assert!(results[0].0 > 8, "the fault must take some finding: {results:?}");
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}
