//! A pass means what it says, and nobody is blamed for the faults of a problem's own programs.

use crate::support::{Desk, can_run, edited, example};

const SUM: &str = "#include <stdio.h>\nint main(void) { long sum = 0, x; scanf(\"%*d\"); while (scanf(\"%ld\", &x) == 1) sum += x; printf(\"%ld\\n\", sum); }";
const ROW: &str = "[[input]]\nline = 'N: 1..1000'\n[[input]]\nrow = 'N'\nvalues = '1..N'\n";

fn hunt_case(case: &str, solution: &str) -> String {
    format!("hunt @tests/cases/{case} @tests/cases/{case}/{solution} --tests 300")
}

#[test]
fn tests_are_grown_where_a_validator_refuses_large_random_ones() {
    if can_run("ref.py") {
        let desk = Desk::new();
        desk.run(&hunt_case("starved", "wrong.py")).says(1, "wrong answer");
        assert!(desk.run("gen @tests/cases/starved --family largest").out.starts_with("1000\n"));
    }
}

#[test]
fn tests_that_stay_far_from_a_limit_are_never_a_pass() {
    let desk = Desk::new();
    desk.write("problem.toml", format!("reference = 'sum.c'\nvalidator = 'v.c'\n{ROW}"))
        .write("sum.c", SUM);
    desk.write(
        "v.c",
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); return n > 7; }",
    );
    for line in ["hunt . sum.c --tests 300", "gen . --family largest", "suite . --out data"] {
        desk.run(line).says(2, "N reaches only 7 of 1000").says(2, "The validator refused");
    }
    desk.run("gen . --count 30 --out some").says(0, "Wrote");
    desk.run("audit . some").says(1, "N = 1000");
}

#[test]
fn a_validator_that_crashes_has_not_refused() {
    if can_run("validator.py") {
        Desk::new()
            .run(&hunt_case("crashing-validator", "wrong.py"))
            .says(2, "RecursionError")
            .says(2, "this input:");
    }
}

#[test]
fn a_generator_must_follow_its_seed_and_repeats_are_counted() {
    let desk = Desk::new();
    desk.write("problem.toml", "reference = 'sum.c'\ngenerator = 'gen.c'").write("sum.c", SUM);
    let generator = |value: &str| {
        let source = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(int c, char **v) { printf(\"1 %d\\n\", VALUE); }";
        desk.write("gen.c", source.replace("VALUE", value)).run("hunt . sum.c --tests 100")
    };
    generator("rand()").says(2, "the same test for every seed");
    generator("getpid()").says(2, "different tests for the same seed");
    generator("atoi(v[1]) % 5").says(0, "Only 5 of them were different");
}

#[test]
fn the_shortest_time_still_finishes_the_opening_set() {
    let desk = Desk::new();
    desk.write("a.c", edited(&example("17837/right.c"), "<= 1000", "<= 1001"));
    assert_eq!(desk.hunt("17837 a.c --time 1ms")["diagnosis"]["mistake"], "plays-turn-1001");
}

#[test]
fn an_answer_that_depends_on_the_hash_seed_is_flaky_and_replays() {
    if can_run("wrong.py") {
        let desk = Desk::new();
        let found = desk.hunt(&hunt_case("hash-order", "wrong.py")[5..]);
        assert_eq!((&found["verdict"], &found["flaky"]), (&"wrong-answer".into(), &true.into()));
        desk.run(&found["replay"].as_str().unwrap()["boardfuzz ".len()..]).says(1, "now and then");
    }
}

#[test]
fn a_stray_index_on_the_far_edge_of_the_largest_board_is_found() {
    if can_run("bounds.cpp") {
        let found = Desk::new().hunt("17837 @tests/cases/17837/bounds.cpp --time 1ms");
        assert_eq!(found["verdict"], "undefined-behaviour", "{found}");
    }
}

#[test]
fn a_wrong_answer_that_comes_of_an_overflow_is_given_its_line() {
    let desk = Desk::new();
    desk.write(
        "problem.toml",
        format!("reference = 'sum.c'\n{}", edited(ROW, "1..N", "1..1000000000")),
    )
    .write("sum.c", SUM);
    desk.write("int.c", "#include <stdio.h>\nint main(void) { int sum = 0, x; scanf(\"%*d\");\nwhile (scanf(\"%d\", &x) == 1) sum += x;\nprintf(\"%d\\n\", sum); }");
    desk.run("hunt . int.c")
        .says(1, "wrong answer")
        .says(1, "signed integer overflow")
        .says(1, "(line 3)");
}

#[test]
fn a_reference_that_is_unsound_accuses_nobody_and_writes_no_data() {
    for (case, complaint) in [
        ("thread-reference", "RecursionError"),
        ("flaky-reference", "is flaky"),
        ("overflowing-reference", "signed integer overflow"),
    ] {
        if can_run("right.py") {
            let desk = Desk::new();
            desk.run(&hunt_case(case, "right.py")).says(2, "the reference").says(2, complaint);
            desk.run(&format!("suite @tests/cases/{case} --out data")).says(2, complaint);
            desk.run(&format!("gen @tests/cases/{case} --family largest --count 40 --out data"))
                .says(2, complaint);
            assert!(!desk.path("data").exists());
        }
    }
}

#[test]
fn solutions_that_agree_against_the_reference_are_pointed_out() {
    let desk = Desk::new();
    desk.write("problem.toml", format!("reference = 'ref.c'\n{ROW}"))
        .write("ref.c", edited(SUM, "+= x", "+= x % 3"));
    desk.write("class/a.c", SUM)
        .write("class/b.c", format!("{SUM}\n"))
        .write("class/c.c", edited(SUM, "+= x", "-= x"));
    let report = desk.run("hunt . class --tests 100 --json").json();
    let is_noted = |index: usize| {
        report["solutions"][index]["notes"].to_string().contains("2 of 3 solutions agree")
    };
    assert_eq!([0, 1, 2].map(is_noted), [true, true, false], "{report}");
}

#[test]
fn a_finding_outlives_a_reference_that_crashes_on_smaller_inputs() {
    let desk = Desk::new();
    desk.write("problem.toml", format!("reference = 'ref.c'\n{ROW}"))
        .write("wrong.c", edited(SUM, "= 0", "= 1"));
    desk.write("ref.c", edited(SUM, "printf(", "if (sum < 3) return 1; printf("))
        .write("test", "4\n4 4 4 4\n");
    let found = desk.hunt(". wrong.c --input test");
    assert_eq!(
        (&found["verdict"], &found["counterexample"]["expected"]),
        (&"wrong-answer".into(), &"3\n".into()),
        "{found}"
    );
}

#[test]
fn outputs_are_bytes_in_any_encoding() {
    let desk = Desk::new();
    let korean =
        |last: &str| format!("#include <stdio.h>\nint main(void) {{ puts(\"\\xb0\\x{last}\"); }}");
    desk.write("problem.toml", "reference = 'a.c'\n[[input]]\nline = 'N: 1..9'")
        .write("a.c", korean("a1"))
        .write("b.c", korean("a2"));
    desk.run("hunt . a.c --tests 50").says(0, "passed");
    desk.run("hunt . b.c --tests 50").says(1, "wrong answer");
    desk.run("suite . --count 2 --out data").says(0, "Wrote");
    assert_eq!(std::fs::read(desk.path("data/1.out")).unwrap(), b"\xb0\xa1\n");
}

#[test]
fn a_range_of_characters_is_a_range() {
    if can_run("right.py") {
        Desk::new().run(&hunt_case("digit-range", "right.py")).says(0, "passed");
    }
}

#[test]
fn what_gen_writes_validate_accepts_however_large() {
    let desk = Desk::new();
    let shape =
        "[[input]]\ngrid = '1000 by 1000'\nvalues = '100000000000000000..999999999999999999'";
    desk.write("problem.toml", format!("reference = 'sum.c'\n{shape}")).write("sum.c", SUM);
    desk.write("test", desk.run("gen . --family largest").out)
        .run("validate . --strict test")
        .says(0, "ok");
    assert_eq!(desk.path("test").metadata().unwrap().len(), 19_000_000);
}

#[test]
fn right_tokens_on_other_lines_pass_with_a_note() {
    let desk = Desk::new();
    let printing =
        |text: &str| format!("#include <stdio.h>\nint main(void) {{ printf(\"{text}\"); }}");
    desk.write("problem.toml", "reference = 'a.c'\n[[input]]\nline = 'N: 1..9'")
        .write("a.c", printing("1\\n2\\n"));
    for (text, has_note) in [("1 2", true), ("1 \\n2", false)] {
        let run = desk.write("b.c", printing(text)).run("hunt . b.c --tests 20").says(0, "passed");
        assert_eq!(run.out.contains("not on the lines"), has_note);
    }
}

#[test]
fn hints_are_given_only_where_they_are_true() {
    let desk = Desk::new();
    desk.write("same.c", "#include <stdio.h>\nint main(void) { puts(\"-1\"); }")
        .run("hunt 17837 same.c")
        .says(1, "prints the same, whatever");
    desk.write("two.c", example("17837/right.c") + "int main(void) {}")
        .run("hunt 17837 two.c")
        .says(1, "two programs");
    let sleeper = "#include <unistd.h>\nint main(void) { sleep(100); }";
    let found = desk.write("sleep.c", sleeper).hunt("17837 sleep.c --time-limit 100ms --no-shrink");
    assert!(found["detail"].as_str().unwrap().starts_with("it slept"), "{found}");
    if can_run("noise.py") {
        assert!(desk.hunt("14499 @tests/cases/noise.py")["cause"].is_null());
    }
}

#[test]
fn any_turn_limit_is_named_with_its_number() {
    let desk = Desk::new();
    for (limit, name) in [
        (10, "turn-limit-10"),
        (100, "turn-limit-100"),
        (737, "turn-limit-737"),
        (1010, "turn-limit-1010"),
        (2000, "turn-limit-2000"),
        (50_000, "turn-limit-too-high"),
    ] {
        desk.write("a.c", edited(&example("17837/right.c"), "<= 1000", &format!("<= {limit}")));
        assert_eq!(desk.hunt(&format!("17837 a.c --out {limit}"))["diagnosis"]["mistake"], name);
    }
    for (file, name) in
        [("edge.cpp", "no-check-after-edge-bounce"), ("late-turn.cpp", "sometimes-plays-turn-1001")]
    {
        if can_run(file) {
            assert_eq!(
                desk.hunt(&format!("17837 @tests/cases/17837/{file}"))["diagnosis"]["mistake"],
                name
            );
        }
    }
}

#[test]
fn conditions_that_chance_seldom_meets_do_not_leave_a_pass_on_small_tests() {
    let desk = Desk::new();
    let tables = "[[input]]\nline = 'N: 1..1000'\n[[input]]\nrepeat = 'N'\nline = 'a: 1..1000000, b: 1..1000000'\ndistinct = 'a'\nrequire = 'a + b == 1000000'";
    desk.write("problem.toml", format!("reference = 'sum.c'\n{tables}")).write("sum.c", SUM);
    desk.write("wrong.c", edited(SUM, "\", sum)", "\", sum % 100000000)"));
    assert_ne!(desk.hunt(". wrong.c --tests 60 --no-shrink")["verdict"], "passed");
}

#[test]
fn folders_named_after_their_problems_can_all_be_given_at_once() {
    let desk = Desk::new();
    desk.write("14499/notes.txt", "").write("17837/a.c", example("17837/right.c"));
    desk.run("hunt 14499 17837 --tests 20").says(0, "passed");
}
