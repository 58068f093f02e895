//! Each program in `tests/programs/warm` prints its input's first number, and leaves behind all
//! the state that it can. A run that sees any of it prints something else.

use serde_json::Value;

use crate::support::{Desk, can_run, has, skip};

fn hunt(solution: &str, flags: &str) -> Value {
    let desk = Desk::new();
    desk.write(
        "echo.c",
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); }",
    );
    desk.write("problem.toml", "reference = 'echo.c'\n[[input]]\nline = 'N: 0..999'\n[[input]]\nrow = 'N'\nvalues = '0..9'");
    desk.hunt(&format!(
        "problem.toml @tests/programs/warm/{solution} --tests 300 --no-sanitize {flags}"
    ))
}

#[track_caller]
fn passes(solution: &str, flags: &str, mode: &str) {
    if can_run(solution) {
        let found = hunt(solution, flags);
        assert!(found["verdict"] == "passed" && found["mode"] == mode, "{found}");
    }
}

#[test]
fn c_and_cpp_start_clean_every_time() {
    passes("leaky.c", "", "warm");
    passes("leaky.cpp", "", "warm");
    passes("mixed_streams.cpp", "", "warm");
    passes("leaky.c", "--fresh", "fresh");
    if has("clang++") {
        passes("leaky.cpp", "--compiler clang++", "warm");
    }
}

#[test]
fn python_starts_clean_every_time() {
    passes("leaky.py", "", "warm");
    if has("pypy3") {
        passes("leaky.py", "--language pypy", "warm");
    }
}

#[test]
fn java_starts_clean_every_time() {
    passes("Leaky.java", "", "warm");
    match std::env::var("BOARDFUZZ_NEWEST_JAVAC") {
        Ok(javac) => passes("Leaky.java", &format!("--compiler {javac}"), "warm"),
        Err(_) => skip("BOARDFUZZ_NEWEST_JAVAC does not name a second JDK's compiler"),
    }
}

#[test]
fn jdk_8_and_python_3_8_run_warm() {
    let Ok(tools) = std::env::var("BOARDFUZZ_OLDEST_TOOLS") else {
        return skip("BOARDFUZZ_OLDEST_TOOLS does not name a folder with JDK 8 and Python 3.8");
    };
    passes("Leaky.java", &format!("--compiler {tools}/javac"), "warm");
    passes("leaky.py", &format!("--compiler {tools}/python3"), "warm");
}

#[test]
fn a_program_that_cannot_run_warm_falls_back_and_is_not_accused() {
    passes("threaded.c", "", "fell-back-to-fresh");
    passes("kernel_state.c", "", "fell-back-to-fresh");
}

#[test]
fn a_failure_that_only_a_fresh_process_shows_is_still_found() {
    let found = hunt("wrong_when_fresh.c", "");
    assert!(found["verdict"] == "wrong-answer" && found["tests"] == 300, "{found}");
    assert_eq!(found["counterexample"]["input"], "0\n\n");
}
