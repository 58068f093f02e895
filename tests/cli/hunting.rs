use crate::support::{Desk, can_run, edited, example};

#[test]
fn right_examples_pass_warm_and_wrong_ones_are_named() {
    let desk = Desk::new();
    for (problem, extension) in [
        ("17837", "c"),
        ("17837", "cpp"),
        ("17837", "java"),
        ("17837", "py"),
        ("23288", "cpp"),
        ("17780", "cpp"),
        ("14499", "cpp"),
    ] {
        if !can_run(extension) {
            continue;
        }
        let right =
            desk.hunt(&format!("{problem} @examples/{problem}/right.{extension} --tests 400"));
        assert_eq!(
            (&right["verdict"], &right["mode"], &right["tests"]),
            (&"passed".into(), &"warm".into(), &400.into()),
            "{right}"
        );
        let wrong =
            desk.hunt(&format!("{problem} @examples/{problem}/wrong.{extension} --tests 400"));
        let mistake = wrong["diagnosis"]["mistake"].as_str().unwrap_or_else(|| panic!("{wrong}"));
        assert!(
            example(&format!("{problem}/wrong.{extension}")).contains(&format!("({mistake})")),
            "{wrong}"
        );
    }
}

#[test]
fn a_finding_is_saved_replayed_first_and_stays_fixed() {
    let desk = Desk::new();
    desk.write("my game.c", example("17837/wrong.c"));
    let found = desk.hunt("17837 'my game.c'");
    assert_eq!(found["counterexample"]["input"], desk.read(found["saved"].as_str().unwrap()));
    let replay = found["replay"].as_str().unwrap().strip_prefix("boardfuzz ").unwrap();
    desk.run(replay).says(1, "not reversed");
    let again = desk.hunt("17837 'my game.c'");
    assert_eq!((&again["tests"], &again["counterexample"]), (&0.into(), &found["counterexample"]));
    desk.write("my game.c", example("17837/right.c"));
    desk.run(replay).says(0, "passed 1 saved or given test");
    assert_eq!(desk.hunt("17837 'my game.c' --tests 5")["saved_tests"], 1);
}

#[test]
fn the_counterexample_is_the_same_for_any_number_of_workers_warm_or_fresh() {
    let results = ["--jobs 1", "--jobs 2", "--jobs 8", "--fresh"].map(|flags| {
        let mut found = Desk::new().hunt(&format!(
            "17837 @examples/17837/wrong.c --family uniform --seed 5 --tests 5000 {flags}"
        ));
        (found["tests"].take(), found["counterexample"].take())
    });
    assert!(results[0].1["input"].as_str().unwrap().starts_with("4 4\n"));
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn two_mistakes_are_both_named() {
    let desk = Desk::new();
    desk.write("a.c", edited(&example("17837/wrong.c"), ">= 4", "== 4"));
    assert_eq!(
        desk.hunt("17837 a.c")["diagnosis"]["mistake"],
        "needs-exactly-four+bounce-ignores-red"
    );
}

#[test]
fn of_two_mistakes_the_readable_one_is_shown() {
    let desk = Desk::new();
    desk.write(
        "a.c",
        edited(&edited(&example("17837/right.c"), ">= 4", "== 4"), "<= 1000", "< 1000"),
    );
    assert_eq!(desk.hunt("17837 a.c")["counterexample"]["expected"], "1\n");
}

#[test]
fn a_mistake_that_only_resembles_a_known_one_is_not_named() {
    let desk = Desk::new();
    for (name, old, new) in [
        ("a.c", "colour[nr][nc] == RED ?", "colour[nr][nc] == RED && piece != 2 ?"),
        ("never.c", ">= 4", ">= 11"),
        ("b.c", "move(piece) >= 4", "(1 << move(piece)) & 0x50"),
        ("c.c", "turn <= 1000", "turn <= 1000 - (k == 4)"),
    ] {
        desk.write(name, edited(&example("17837/right.c"), old, new));
        let words = if name == "never.c" { "prints the same" } else { "No known mistake matches" };
        desk.run(&format!("hunt 17837 {name}")).says(1, words);
    }
}

#[test]
fn a_class_is_checked_to_the_end_whatever_one_solution_does() {
    let desk = Desk::new();
    let (right, wrong) = (example("17837/right.c"), example("17837/wrong.c"));
    desk.write("class/a/game.c", &wrong)
        .write("class/b/game.c", &wrong)
        .write("class/c/game.c", &right);
    desk.write("class/broken.c", "int main( {")
        .write("class/hang.c", "int main(void) { for (;;); }");
    desk.write("class/absent.kt", "fun main() {}")
        .write("class/notes.txt", "")
        .write("class/.git/x.c", "");
    let line = "hunt 17837 class --tests 200 --time-limit 100ms --compiler kotlin=no-such-compiler --junit class.xml --html class.html";
    let report = desk.run(&format!("{line} --json")).says(2, "").json();
    let solutions = report["solutions"].as_array().unwrap();
    let verdicts: Vec<_> =
        solutions.iter().map(|solution| solution["verdict"].as_str().unwrap()).collect();
    assert_eq!(
        verdicts,
        ["wrong-answer", "not-run", "wrong-answer", "compile-error", "passed", "time-limit"]
    );
    assert!(solutions[1]["reason"].as_str().unwrap().contains("install the Kotlin compiler"));
    assert_ne!(solutions[0]["saved"], solutions[2]["saved"]);
    assert_eq!(
        report["mistakes"],
        serde_json::json!([{"problem": "17837", "mistake": "bounce-ignores-red", "count": 2}])
    );
    assert!(desk.read("class.xml").contains(r#"failures="4" errors="1""#));
    desk.run(line).says(2, "2  bounce-ignores-red").says(2, "1 of 6 solutions passed");
}

#[test]
fn hostile_names_and_output_stay_text() {
    let desk = Desk::new();
    let name = "<img src=x>\x1b[2J'.c";
    desk.write(
        name,
        "#include <stdio.h>\nint main(void) { puts(\"\\033]0;x\\a</script><b>]]>\"); }",
    );
    let run = crate::support::Run::of(
        desk.command("hunt 23288 --html a.html --junit a.xml").arg(name).env("CLICOLOR_FORCE", "1"),
    );
    assert!(
        run.out.contains("\\u{1b}]0;x")
            && !run.out.contains("\x1b[2J")
            && !run.out.contains("\x1b]"),
        "{}",
        run.out
    );
    assert!(run.out.contains(r"$'<img src=x>\x1b[2J\'.c'"), "{}", run.out);
    for report in [desk.read("a.html"), desk.read("a.xml")] {
        assert!(!report.contains("<img") && !report.contains("<b>]]") && !report.contains('\x1b'));
    }
}

#[test]
fn debug_prints_are_blamed_only_when_the_rest_is_right() {
    let desk = Desk::new();
    for (name, is_blamed) in [("right.c", true), ("wrong.c", false)] {
        let noisy = "    printf(\"%d\\n\", n);\n    for (int turn";
        desk.write(name, edited(&example(&format!("17837/{name}")), "    for (int turn", noisy));
        let found = desk.hunt(&format!("17837 {name}"));
        assert_eq!(found["verdict"], "wrong-answer");
        assert_eq!(found["cause"].to_string().contains("debug prints"), is_blamed, "{found}");
    }
}

#[test]
fn the_opening_set_has_a_game_that_ends_with_the_very_last_move() {
    let desk = Desk::new();
    let late = "move(piece) >= 4 && (turn < 1000 || piece < k - 1)";
    desk.write("late.c", edited(&example("17837/right.c"), "move(piece) >= 4", late));
    assert_eq!(
        desk.hunt("17837 late.c --tests 96 --no-shrink")["counterexample"]["expected"],
        "1000\n"
    );
}
