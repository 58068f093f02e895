//! Checkers, real numbers, headers, generators' arguments and subtasks, in hunts.

use crate::support::{Desk, can_run, edited};

/// Prints two numbers whose sum is N.
const SPLIT: &str = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d %d\\n\", 1, n - 1); }";

const CHECK: &str = r#"#include <stdio.h>
#include "codes.h"
int main(int count, char **paths) {
    int n, a, b;
    fscanf(fopen(paths[1], "r"), "%d", &n);
    if (fscanf(fopen(paths[2], "r"), "%d %d", &a, &b) != 2) return MALFORMED;
    if (a + b != n) { fprintf(stderr, "%d and %d do not make %d\n", a, b, n); return WRONG; }
    return 0;
}"#;

const CODES: &str = "#define WRONG 1\n#define MALFORMED 2\n";

fn split_problem() -> Desk {
    let desk = Desk::new();
    desk.write(
        "p/problem.toml",
        "reference = 'split.c'\nchecker = 'check.c'\n[[input]]\nline = 'N: 2..500'",
    );
    desk.write("p/split.c", SPLIT).write("p/check.c", CHECK).write("p/codes.h", CODES);
    desk.write("halves.c", edited(SPLIT, "1, n - 1", "n / 2, n - n / 2"));
    desk.write("wrong.c", edited(SPLIT, "1, n - 1", "n / 2, n / 2"));
    desk
}

#[test]
fn a_checker_accepts_any_right_answer_and_explains_a_wrong_one() {
    let desk = split_problem();
    assert_eq!(desk.hunt("p halves.c --tests 300")["verdict"], "passed");
    let found = desk.hunt("p wrong.c --tests 300");
    assert_eq!(found["counterexample"]["input"], "3\n");
    assert_eq!(found["detail"], "the checker says: 1 and 1 do not make 3");
    desk.write("silent.c", "int main(void) {}").run("hunt p silent.c").says(1, "wrong answer");
}

#[test]
fn a_checker_that_fails_or_refuses_the_reference_accuses_nobody() {
    let desk = split_problem();
    desk.write("p/codes.h", edited(CODES, "WRONG 1", "WRONG 3"));
    desk.run("hunt p wrong.c --tests 300")
        .says(2, "the checker p/check.c failed")
        .says(2, "do not make");
    desk.write("p/codes.h", CODES).write("p/split.c", edited(SPLIT, "n - 1", "n - 1 + (n == 500)"));
    for command in ["hunt p p/split.c --tests 300", "suite p --out data"] {
        desk.run(command).says(2, "which is refused").says(2, "1 and 500 do not make 500");
    }
}

#[test]
fn an_interpreter_that_crashes_has_not_refused_the_output() {
    if can_run("check.py") {
        let desk = split_problem();
        let check = "import sys\nn, a, b = map(int, (open(sys.argv[1]).read() + open(sys.argv[2]).read()).split())\nif a + b != n:\n    sys.exit(1)\n";
        desk.write("p/problem.toml", edited(&desk.read("p/problem.toml"), "check.c", "check.py"));
        desk.write("p/check.py", check).run("hunt p wrong.c --tests 50").says(1, "wrong answer");
        desk.write("p/check.py", edited(check, "sys.exit", "sys.exi"));
        desk.run("hunt p wrong.c --tests 50").says(2, "AttributeError");
    }
}

#[test]
fn a_tolerance_forgives_rounding_and_nothing_else() {
    let desk = Desk::new();
    let third = "#include <stdio.h>\nint main(void) { double x; scanf(\"%lf\", &x); printf(\"%.9f\\n\", x / 3); }";
    desk.write(
        "problem.toml",
        "reference = 'third.c'\ntolerance = 1e-6\n[[input]]\nline = 'x: 0.00..99.99'",
    )
    .write("third.c", third);
    desk.write("rounded.c", edited(third, ".9f", ".7f"))
        .write("rough.c", edited(third, ".9f", ".4f"));
    desk.write("nan.c", edited(third, "x / 3", "x / 3 * x / x"));
    assert_eq!(desk.hunt("problem.toml rounded.c --tests 300")["verdict"], "passed");
    assert_eq!(desk.hunt("problem.toml rough.c --tests 300")["counterexample"]["input"], "0.01\n");
    assert_eq!(desk.hunt("problem.toml nan.c --tests 300")["counterexample"]["input"], "0.00\n");
    desk.write("third.c", desk.read("nan.c"))
        .run("hunt problem.toml nan.c --tests 300")
        .says(2, "not a number");
}

#[test]
fn each_of_a_generators_command_lines_is_used_with_the_seed_in_its_place() {
    let desk = split_problem();
    let generator = "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { printf(\"%d\\n\", atoi(v[2]) + atoi(v[1] + 2) % atoi(v[3])); }";
    desk.write("p/my gen.c", generator).write(
        "p/problem.toml",
        r#"reference = 'split.c'
           generator = ["'my gen.c' s={seed} 2 9", "'my gen.c' s={seed} 777 1"]"#,
    );
    desk.write("wrong.c", edited(SPLIT, "n - 1", "n % 100 - 1"));
    assert_eq!(desk.hunt("p wrong.c --tests 50")["counterexample"]["input"], "777\n");
    desk.write("p/problem.toml", "reference = 'split.c'\ngenerator = 'gone.c {seed}'");
    desk.run("gen p").says(2, "line 2: there is no file p/gone.c");
}

#[test]
fn a_hunt_says_which_subtasks_a_solution_passes() {
    let desk = Desk::new();
    let subtasks = "[[subtask]]\nname = 'small'\npoints = 20\nlimits = 'N: ..9'\n\
                    [[subtask]]\nname = 'corner'\npoints = 30\nlimits = 'N: 777776..777777'\n\
                    [[subtask]]\nname = 'all'\npoints = 50";
    desk.write(
        "problem.toml",
        format!("reference = 'split.c'\n[[input]]\nline = 'N: 2..1000000'\n{subtasks}"),
    )
    .write("split.c", SPLIT);
    for (fault, verdicts) in [
        ("n < 0", ["passed"; 3]),
        ("n > 900000", ["passed", "passed", "wrong-answer"]),
        ("n == 777777", ["passed", "wrong-answer", "wrong-answer"]),
    ] {
        desk.write("mine.c", edited(SPLIT, "n - 1", &format!("n - 1 + ({fault})")));
        let hunted = desk.hunt("problem.toml mine.c --tests 150");
        assert_eq!(
            [0, 1, 2].map(|index| &hunted["subtasks"][index]["verdict"]),
            verdicts,
            "{hunted}"
        );
        assert_eq!(hunted["verdict"], verdicts[2]);
    }
    desk.run("hunt problem.toml mine.c --tests 150").says(1, "20 of 100 points");
    desk.run("list problem.toml").says(0, "small   20 points  N: 2 to 9");
}
