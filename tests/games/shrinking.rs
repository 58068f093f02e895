//! Faulty cores are planted here, to show that `diff` finds and shrinks them.

use boardfuzz::internal::diff::{self, Mismatch};
use boardfuzz::internal::plan::Plan;
use boardfuzz::internal::sweep::Sweep;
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

fn with_mistake<'a>(problem: &'a Problem, name: &str) -> impl Fn(&Test) -> String + Sync + use<'a> {
    let slips = crate::mistake(problem, name).slips;
    move |test| problem.mistaken(test, slips).unwrap()
}

#[test]
fn rule_mistakes_come_down_from_large_boards_to_the_smallest() {
    let problem = problem("17837").unwrap();
    let names = problem.exact_mistakes().into_iter().map(|mistake| mistake.name());
    for name in
        names.filter(|name| !["turn-1", "-999", "limit"].iter().any(|part| name.contains(part)))
    {
        let (_, mismatch) = find(&problem, Some("huddle"), 1, with_mistake(&problem, &name));
        let needs_five = ["needs-exactly-four", "needs-all-pieces"].contains(&&*name);
        assert_eq!(
            &mismatch.test.text()[..4],
            if needs_five { "4 5\n" } else { "4 4\n" },
            "{name}"
        );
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
    let problem = problem("23288").unwrap();
    let core = |test: &Test| {
        assert!(
            test.text().split_whitespace().nth(2).unwrap().parse::<u32>().unwrap() < 77,
            "too many moves"
        );
        diff::fast_core(&problem, test)
    };
    let (_, mismatch) = find(&problem, None, 2, core);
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
        (tests, mismatch.test.text().to_owned())
    });
    assert!(results[0].0 > 8, "the fault must take some finding: {results:?}");
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn a_mistaken_game_parts_from_the_right_one_at_the_move_that_differs() {
    let problem = problem("17837").unwrap();
    let game = b"4 4\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 4 1\n1 3 3\n1 2 3\n";
    let test = problem.parse(game, boardfuzz::internal::Layout::Strict).unwrap();
    let right = problem.trace(&test, Default::default()).unwrap();
    // Piece 2 is the first to face the edge, and piece 4 the first to carry another onto red.
    for (name, frame) in [("edge-stops-piece", 2), ("bounce-ignores-red", 4)] {
        let wrong = problem.trace(&test, crate::mistake(&problem, name).slips).unwrap();
        assert_eq!(right.parting(&wrong), frame, "{name}");
    }
}
