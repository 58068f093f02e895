//! `hunt` with no problem named.

use serde_json::{Value, json};

use crate::support::{Desk, Run, TINY, example};

const DICE: &str = "백준/Gold/23288. 주사위 굴리기 2/주사위 굴리기 2.c";

#[test]
fn a_repository_is_hunted_with_each_files_own_problem() {
    let desk = Desk::new();
    desk.write("all/boj_17837.c", example("17837/right.c"));
    desk.write("all/새로운게임.c", example("17837/right.c"));
    desk.write(&format!("all/{DICE}"), "int main() {}");
    desk.write("all/17837/1000.c", "").write("all/17837_23288.c", "");
    let line = "hunt all --tests 200 --no-sanitize --junit r.xml --html r.html";
    let report = desk.run(&format!("{line} --json")).says(1, "").json();
    let solutions = report["solutions"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(solutions.iter().map(|one| json!([one["problem"], one["verdict"]]))),
        json!([["17837", "passed"], ["23288", "wrong-answer"], ["17780", "wrong-answer"]])
    );
    assert_eq!((&report["problem"], &report["unrecognised"]), (&Value::Null, &json!(2)));
    assert_eq!(report["mistakes"][0]["problem"], "17780");
    assert!(solutions[1]["saved"].as_str().unwrap().starts_with("boardfuzz-out/23288/all/"));
    let replay = solutions[1]["replay"].as_str().unwrap().strip_prefix("boardfuzz ").unwrap();
    desk.run(replay).says(1, "wrong answer on a saved or given test");
    for id in ["17837", "23288", "17780"] {
        assert!(desk.read("r.xml").contains(&format!("<testsuite name=\"hunt {id}\" tests=\"1\"")));
        assert!(desk.read("r.html").contains(&format!("\"problem\":\"{id} · ")));
    }
    let run = desk.run(line).says(1, "17837    all/boj_17837.c").says(1, " (17780)\n");
    run.says(1, "1000 is not built in").says(1, "2 files of an unknown or ambiguous problem");

    desk.write("t.in", TINY);
    desk.run("hunt all --input t.in").says(2, "--input is for one problem");
    desk.run("hunt all --family uniform").says(2, "--family is for one problem");
}

#[test]
fn the_first_argument_is_a_problem_or_a_solution() {
    let desk = Desk::new();
    desk.write("17837/main.c", example("17837/right.c")).write("other/a.c", "int main() {}");
    desk.run("hunt 17837 --tests 20").says(0, "17837  New Game 2\n17837/main.c: passed");
    Run::of(desk.command("hunt main.c --tests 20 --json").current_dir(desk.path("17837")))
        .says(0, r#"{"problem":"17837""#);
    assert_eq!(desk.hunt("17837 other --tests 20")["path"], "other/a.c");
    assert_eq!(desk.hunt("23288 17837 --tests 20")["problem"], "23288");

    desk.run("hunt 23288").says(2, "the solution is missing");
    desk.run("hunt @examples/problems/snake").says(2, "the solution is missing");
    desk.run("hunt other").says(2, "1 file of an unknown or ambiguous problem");
    desk.run("hunt 17837/main.c typo.c").says(2, "there is no file or folder typo.c");
    let unknown =
        desk.run("hunt 1000 17837").says(2, "`boardfuzz list`").says(2, "`boardfuzz init`");
    assert!(!unknown.err.contains("23288"));
}
