use crate::support::{Desk, can_run, edited, example};

const SUM: &str = "#include <stdio.h>\nint main(void) { long sum = 0, x; while (scanf(\"%ld\", &x) == 1) sum += x; printf(\"%ld\\n\", sum); }";

#[test]
fn what_init_writes_works_with_every_command() {
    let desk = Desk::new();
    desk.run("init maze").says(0, "boardfuzz hunt maze/problem.toml maze/wrong.c");
    desk.run("init maze").says(2, "in the way");
    desk.write("test", desk.run("gen maze/problem.toml --answer 12").out);
    desk.run("validate maze --strict test").says(0, "ok");
    assert_eq!(desk.run("solve maze test").out, "12\n");
    assert_eq!(desk.hunt("maze maze/reference.c --tests 300")["verdict"], "passed");
    desk.run("suite maze --out data --count 10 --wrong maze/wrong.c")
        .says(0, "It catches maze/wrong.c");
    desk.run("audit maze data").says(0, "no gaps");
    desk.run("trace maze test").says(2, "built in");
}

#[test]
fn a_problem_of_ones_own_is_not_hidden_by_a_built_in_name() {
    let desk = Desk::new();
    desk.write("snake/problem.toml", "reference = 'sum.c'\n[[input]]\nline = 'N: 1..9'");
    desk.write("snake/sum.c", SUM).run("hunt snake snake/sum.c --tests 9").says(0, "passed");
}

#[test]
fn each_example_catches_and_shrinks_its_wrong_solution() {
    for (problem, wrong, most_bytes) in
        [("maze", "wrong.c", 50), ("robot", "wrong.py", 70), ("snake", "wrong.cpp", 60)]
    {
        if can_run(wrong) && (problem != "snake" || can_run("validator.py")) {
            let found = Desk::new().hunt(&format!(
                "@examples/problems/{problem} @examples/problems/{problem}/{wrong} --tests 200000"
            ));
            assert_eq!(found["verdict"], "wrong-answer", "{found}");
            assert!(
                found["counterexample"]["input"].as_str().unwrap().len() <= most_bytes,
                "{found}"
            );
        }
    }
}

#[test]
fn a_steered_hunt_is_the_same_for_any_number_of_workers() {
    let source = edited(&example("17837/right.c"), "<= 1000", "<= 1001");
    if can_run("reference.cpp") {
        let [one, two, eight] = [1, 2, 8].map(|jobs| {
            let desk = Desk::new();
            desk.write("late.c", &source);
            let found = desk.hunt(&format!(
                "@examples/problems/piles late.c --seed 3 --tests 200000 --jobs {jobs}"
            ));
            (found["tests"].as_u64().unwrap(), found["counterexample"]["input"].clone())
        });
        assert!(one.0 > 600, "found before steering began: {one:?}");
        assert_eq!([&one, &one], [&two, &eight]);
    }
}

#[test]
fn a_failure_on_a_large_grid_shrinks_to_the_cell_that_causes_it() {
    let desk = Desk::new();
    desk.write("problem.toml", "reference = 'sum.c'\n[[input]]\nline = 'N: 1..1000, M: 1..1000'\n[[input]]\ngrid = 'N by M'\nvalues = '0..9'");
    desk.write("sum.c", SUM)
        .write("wrong.c", edited(SUM, "sum += x", "sum += x + (x == 7 && ftell(stdin) > 3)"));
    let row = |row: usize| {
        (0..100)
            .map(|column| if (row, column) == (63, 21) { "7" } else { "3" })
            .collect::<Vec<_>>()
            .join(" ")
    };
    desk.write("big", format!("100 100\n{}\n", (0..100).map(row).collect::<Vec<_>>().join("\n")));
    assert_eq!(
        desk.hunt("problem.toml wrong.c --input big")["counterexample"]["input"],
        "1 1\n7\n"
    );
}

#[test]
fn with_only_a_generator_the_smallest_failing_test_found_is_shown() {
    let desk = Desk::new();
    desk.write("p/problem.toml", "reference = 'sum.c'\ngenerator = 'gen.c'").write("p/sum.c", SUM);
    desk.write("p/gen.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { for (int n = atoi(v[1]) % 9; n--;) puts(\"5\"); }");
    desk.write("wrong.c", edited(SUM, "\", sum)", "\", sum % 15)"));
    assert_eq!(desk.hunt("p wrong.c")["counterexample"]["input"], "5\n5\n5\n");
}

#[test]
fn a_reference_that_crashes_is_never_the_solutions_fault() {
    let desk = Desk::new();
    desk.write("problem.toml", "reference = 'bad.c'\n[[input]]\nline = 'N: 1..9'")
        .write("sum.c", SUM);
    desk.write("bad.c", edited(SUM, "printf(", "if (sum == 7) return 1; printf("));
    desk.run("hunt problem.toml sum.c")
        .says(2, "the reference bad.c failed")
        .says(2, "this input:\n7");
    desk.write("bad.c", "not C").run("hunt problem.toml sum.c").says(2, "not run");
}

#[test]
fn each_rule_of_a_shape_is_enforced_with_its_line() {
    let desk = Desk::new();
    for (problem, input, complaint) in [
        ("maze", "3 4\n####\n#SE.\n####\n", "line 3, column 1: expected # on the border"),
        ("maze", "3 4\n####\n#SS#\n####\n", "expected exactly 1 of E, found 0"),
        ("maze", "3 4\n####\n#Sx#\n####\n", "line 3, column 3: expected a cell (one of `.#SE`)"),
        (
            "robot",
            "3 3 1\n0 1 0\n1 1 1\n1 0 1\n1 1 1\n",
            "line 2, column 1: expected a position on a cell of 0",
        ),
        (
            "snake",
            "2 2\n1 2\n1 2\n1\n1 L\n",
            "line 3, column 1: expected a position not used before",
        ),
        ("snake", "2 0\n2\n5 L\n5 R\n", "line 4, column 1: expected t above 5"),
        ("snake", "2 4\n", "expected A (an integer from 0 to 3)"),
    ] {
        desk.write("test", input)
            .run(&format!("validate @examples/problems/{problem} test"))
            .says(1, complaint);
    }
    if can_run("validator.py") {
        desk.write("test", "2 1\n1 1\n1\n1 L\n")
            .run("validate @examples/problems/snake test")
            .says(1, "an apple lies on (1,1)");
    }
}

#[test]
fn errors_in_the_file_point_at_their_line() {
    let desk = Desk::new();
    desk.write("reference.py", "");
    let file = example("problems/robot/problem.toml");
    for (old, new, complaint) in [
        ("0..M-1", "0..Q-1", "line 14: `Q` is not a number named earlier"),
        ("border = 1", "boarder = 1", "line 22: unknown field `boarder`"),
        ("border = 1", "border = 2", "line 22: `2` is not one of the cells' values"),
        ("N by M", "N x M", "line 20: expected ROWS by COLUMNS"),
        ("reference.py", "gone.py", "line 7: there is no file"),
        ("format = 1", "format = 2\nnew = 1", "line 1: this boardfuzz reads format 1"),
        ("3..50, M: 3..50", "3..5000, M: 3..5000", "line 19: at its largest"),
        ("\"1s\"", "\"fast\"", "line 8: expected a time"),
    ] {
        desk.write("problem.toml", edited(&file, old, new))
            .run("list problem.toml")
            .says(2, complaint);
    }
    desk.write("problem.toml", format!("\u{feff}{}", file.replace('\n', "\r\n")))
        .run("list problem.toml")
        .says(0, "T: 1 to 500");
}
