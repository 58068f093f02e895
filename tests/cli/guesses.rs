//! Problems whose limits are guessed, or whose shape is not given.

use crate::support::{Desk, can_run, edited};

const DIVIDE: &str = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a / b); }";

fn division(keys: &str, table_keys: &str) -> Desk {
    let desk = Desk::new();
    desk.write(
        "p/problem.toml",
        format!("{keys}\n[[input]]\nline = 'a: 0..9, b: 0..9'\n{table_keys}"),
    );
    desk.write("p/divide.c", DIVIDE)
        .write("p/samples/1.in", "8 3\n")
        .write("p/samples/1.ans", "2\n");
    desk
}

#[test]
fn while_a_limit_is_guessed_tests_that_the_reference_fails_on_are_dropped() {
    let desk = division("reference = 'divide.c'", "guessed = true");
    desk.write("safe.c", edited(DIVIDE, "a / b", "b ? a / b : 0"));
    // A crash, an endless loop, and a fault that only the sanitizers see.
    for failure in [
        "a / b",
        "({ while (*(volatile int *)&b == 0 && a == 0); a / b; })",
        "a + b ? a / (b + !b) * !!b : (1 << (32 + a)) + 7",
    ] {
        desk.write("p/divide.c", edited(DIVIDE, "a / b", failure));
        desk.run("hunt p safe.c --tests 40")
            .says(0, "that a reference fails on")
            .says(0, "widen them");
    }
    desk.write("wrong.c", edited(DIVIDE, "a / b", "b ? a / b % 5 : 0"));
    desk.run("hunt p wrong.c --tests 200")
        .says(1, "\n5 1\n")
        .says(1, "check this input against the statement");
    division("reference = 'divide.c'", "").run("hunt p p/divide.c").says(2, "the reference");
}

#[test]
fn tests_on_which_the_references_differ_are_dropped_and_counted() {
    let desk = division("reference = ['zero.c', 'other.c']", "");
    let with = |value| edited(DIVIDE, "a / b", &format!("b ? a / b : {value}"));
    desk.write("p/zero.c", with(0)).write("p/other.c", with(-1)).write("mine.c", with(7));
    let report = desk.run("hunt p mine.c --tests 200 --json").says(0, "passed").json();
    assert!(report["dropped"]["references_differ"].as_u64() > Some(0), "{report}");
    desk.write("test", "4 0\n").run("solve p test").says(2, "p/other.c prints `-1`");
}

#[test]
fn samples_run_first_and_the_reference_must_give_their_answers() {
    let desk = division("reference = 'divide.c'", "guessed = true");
    desk.write("up.c", edited(DIVIDE, "a / b", "(a + b - 1) / b")).write("p/samples/2.out", "1\n");
    let run = desk.run("hunt p up.c").says(1, "on the sample p/samples/1.in").says(1, "\n8 3\n");
    assert!(run.err.contains("2.out is not used") && !run.out.contains("statement"), "{run:?}");
    desk.write("p/samples/1.ans", "3\n").run("hunt p up.c").says(2, "prints `2` for the sample");
    desk.write("p/samples/1.in", "8 30\n")
        .run("hunt p up.c")
        .says(2, "does not allow its own sample");
}

#[test]
fn state_that_is_kept_between_cases_is_caught_in_a_class_named_solution() {
    if can_run("Solution.java") {
        let desk = Desk::new();
        let right = "public class Solution { public static void main(String[] x) { var in = new java.util.Scanner(System.in); int best = 0;\n\
                     for (int t = 1, cases = in.nextInt(); t <= cases; t++) { best = 0; for (int n = in.nextInt(); n > 0; n--) best = Math.max(best, in.nextInt());\n\
                     System.out.println(\"#\" + t + \" \" + best); } } }";
        let tables = [
            "line = 'T: 1..50'",
            "cases = 'T'",
            "line = 'N: 1..100'",
            "row = 'N'\nvalues = '0..99'",
        ];
        desk.write(
            "p/problem.toml",
            format!("reference = 'Solution.java'\n[[input]]\n{}", tables.join("\n[[input]]\n")),
        );
        desk.write("p/Solution.java", right)
            .write("Solution.java", edited(right, "{ best = 0;", "{"));
        let found = desk.hunt("p Solution.java --tests 40");
        assert_eq!(found["counterexample"]["input"], "2\n1\n1\n1\n0\n", "{found}");
        assert_eq!(found["notes"], serde_json::json!([]));
    }
}

#[test]
fn a_generators_tests_shrink_as_far_as_the_validator_lets_them() {
    let desk = Desk::new();
    let program = |body: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) {{ int n, x, sum = 0; {body} }}"
        )
    };
    let sum = program(
        r#"scanf("%d", &n); while (n--) { scanf("%d", &x); sum += x; } printf("%d\n", sum);"#,
    );
    desk.write("p/problem.toml", "reference = 'sum.c'\ngenerator = 'gen.c'\nvalidator = 'valid.c'")
        .write("p/sum.c", &sum);
    desk.write("p/gen.c", program(r#"srand(atoi(v[1])); printf("%d\n", n = 40 + rand() % 20); while (n--) printf("%d\n", 10 + rand() % 90);"#));
    desk.write("p/valid.c", program(r#"scanf("%d", &n); if (n < 2) return 1; while (n--) if (scanf("%d", &x) != 1 || x < 3) return 1;"#));
    desk.write("wrong.c", edited(&sum, "sum += x", "sum += x + (x == 77)"));
    let found = desk.hunt("p wrong.c --tests 100");
    let mut lines: Vec<_> = found["counterexample"]["input"].as_str().unwrap().lines().collect();
    lines.sort();
    assert_eq!(lines, ["2", "3", "77"]);
}

#[test]
fn a_rare_branch_of_the_reference_is_reached_step_by_step() {
    let desk = Desk::new();
    let lock = "#include <stdio.h>\nint main(void) { int a[6], open = 0; for (int i = 0; i < 6; i++) scanf(\"%d\", a + i);\n\
                if (a[0] == 3) if (a[1] == 1) if (a[2] == 4) if (a[3] == 1) if (a[4] == 5) if (a[5] == 8) open = 1;\nprintf(\"%d\\n\", open); }";
    desk.write("problem.toml", "reference = 'lock.c'\n[[input]]\nrow = 6\nvalues = '0..12'")
        .write("lock.c", lock);
    desk.write("shut.c", edited(lock, "open = 1", "open = 0"));
    assert_eq!(
        desk.hunt("problem.toml shut.c --tests 20000")["counterexample"]["input"],
        "3 1 4 1 5 8\n"
    );
}
