use crate::support::{Desk, TINY, can_run, edited, example};

/// Hunts a program on the smallest test, whose answer is 4.
#[track_caller]
fn expect(file: &str, source: &str, flags: &str, verdict: &str, words: &str) {
    if can_run(file) {
        let desk = Desk::new();
        let found = desk
            .write(file, source)
            .write("tiny", TINY)
            .hunt(&format!("23288 {file} --input tiny {flags}"));
        assert!(
            found["verdict"] == verdict && found.to_string().contains(words),
            "{source}\n{found}"
        );
    }
}

fn c(body: &str) -> String {
    format!(
        "#define _GNU_SOURCE\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nint main(void) {{\n{body}\n}}\n"
    )
}

fn java(body: &str) -> String {
    format!("public class Main {{ public static void main(String[] a) {{\n{body}\n}} }}")
}

#[test]
fn time_is_cpu_time_with_a_backstop_for_sleep() {
    expect("a.c", &c("for (;;);"), "--time-limit 100ms", "time-limit", "0.1 s");
    expect(
        "a.c",
        &c("usleep(400000); puts(\"4\");"),
        "--time-limit 100ms --no-sanitize",
        "passed",
        "",
    );
    expect("a.c", &c("pause();"), "--time-limit 10ms", "time-limit", "");
}

#[test]
fn memory_is_the_solutions_own_resident_peak() {
    let touching = |megabytes| {
        c(&format!(
            "char *volatile p = malloc(1L << 30); memset(p, 1, {megabytes} << 20); puts(strchr(p, 2) ?: \"4\");"
        ))
    };
    expect("a.c", &touching(100), "--memory-limit 64", "memory-limit", "64 MB");
    expect("a.c", &touching(1), "--memory-limit 3 --no-sanitize", "passed", "");
    expect(
        "a.py",
        "x = []\nwhile True: x.append(bytearray(1 << 20))",
        "--memory-limit 64",
        "memory-limit",
        "",
    );
    expect(
        "a.java",
        &java("long[] x = new long[1 << 28];"),
        "--memory-limit 128",
        "memory-limit",
        "",
    );
}

#[test]
fn output_has_a_limit_and_standard_error_has_none() {
    expect("a.c", &c("for (;;) puts(\"4\");"), "--output-limit 1", "output-limit", "1 MB");
    expect("a.py", "while True: print('4' * 99)", "--output-limit 1", "output-limit", "");
    expect(
        "a.c",
        &c("for (int i = 0; i < 9999; i++) fprintf(stderr, \"%999d\", i); puts(\"4\");"),
        "--output-limit 1",
        "passed",
        "",
    );
}

#[test]
fn a_crash_is_told_with_its_signal_or_exception_and_its_line() {
    expect("a.c", &c("volatile int *volatile p = 0; *p = 1;"), "", "runtime-error", "SIGSEGV");
    expect("a.c", &c("puts(\"4\"); return 3;"), "", "runtime-error", "exit status 3");
    expect(
        "a.cpp",
        "#include <vector>\nint main() { std::vector<int>().at(1); }",
        "",
        "runtime-error",
        "std::out_of_range",
    );
    expect(
        "a.py",
        "def f():\n    [][1]\nf()",
        "",
        "runtime-error",
        "IndexError: list index out of range (line 2)",
    );
    expect(
        "a.java",
        &java("int x = 1 / a.length;"),
        "",
        "runtime-error",
        "ArithmeticException: / by zero (line 2)",
    );
    expect(
        "a.js",
        "\nnull.x",
        "",
        "runtime-error",
        "TypeError: Cannot read properties of null (reading 'x') (line 2)",
    );
    expect("a.rs", "fn main() {\npanic!(\"no\") }", "", "runtime-error", "no (line 2)");
}

#[test]
fn a_compile_error_is_in_the_compilers_words() {
    expect("mine.c", &c("undeclared = 1;"), "", "compile-error", "mine.c:7");
    expect("a.c", "int helper(void) { return 0; }", "", "compile-error", "main");
    expect("mine.py", "def f(:", "", "compile-error", "SyntaxError");
    expect("a.java", &java("int x = ;"), "", "compile-error", "illegal start");
    expect("a.txt", "", "", "not-run", "--language");
}

#[test]
fn the_usual_slips_are_named() {
    let desk = Desk::new();
    let right = example("17837/right.c");
    desk.write(
        "file.c",
        edited(
            &right,
            "int main(void) {",
            "int main(void) {\n    freopen(\"input.txt\", \"r\", stdin);",
        ),
    );
    desk.run("hunt 17837 file.c").says(1, "line 41 opens a local file");
    desk.write(
        "debug.c",
        edited(&right, "    for (int turn", "    printf(\"n=%d\\n\", n);\n    for (int turn"),
    );
    desk.run("hunt 17837 debug.c").says(1, "Remove the debug prints");
}

#[test]
fn a_failure_that_comes_and_goes_is_said_to() {
    let desk = Desk::new();
    desk.write(
        "a.c",
        edited(
            &example("17837/right.c"),
            "\"%d\\n\", turn)",
            "\"%d\\n\", turn + getc(fopen(\"/dev/urandom\", \"r\")) % 3 / 2)",
        ),
    );
    let found = desk.hunt("17837 a.c --tests 2000");
    assert!(
        found["verdict"] == "wrong-answer"
            && found["flaky"] == true
            && found["diagnosis"].is_null(),
        "{found}"
    );
}

#[test]
fn undefined_behaviour_is_found_behind_right_answers_and_leaks_are_not() {
    let desk = Desk::new();
    let right = example("17837/right.c");
    desk.write(
        "a.c",
        edited(
            &right,
            "    int level = 0;",
            "    volatile int unused = colour[0][r + 2];\n    int level = 0;",
        ),
    );
    let found = desk.hunt("17837 a.c --tests 300");
    if found["notes"].to_string().contains("not checked") {
        return crate::support::skip("the compiler has no sanitizers");
    }
    assert!(
        found["verdict"] == "undefined-behaviour"
            && found["detail"].as_str().unwrap().contains("(line 27)"),
        "{found}"
    );
    assert!(found["counterexample"]["input"].as_str().unwrap().starts_with("12 4\n"), "{found}");
    assert_eq!(desk.hunt("17837 a.c --tests 300 --no-sanitize")["verdict"], "passed");
    expect(
        "a.c",
        &c("char *volatile p = malloc(9); p = 0; puts(\"4\");"),
        "",
        "passed",
        r#""sanitized_tests":1"#,
    );
    let vector = "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> v(2); v.pop_back();\nprintf(\"%d\", 4 + v[1]); }";
    expect("a.cpp", vector, "", "undefined-behaviour", "(line 4)");
    let refusing = c("#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\nputs(\"4\");");
    expect("a.c", &refusing, "", "not-run", "#error");
    let inline = "inline int four(void) { return 4; }\nint a[2], printf(const char *, ...);\nint main() { volatile int i = 2, x = a[i];\nprintf(\"%d\", four()); }";
    expect("a.c", inline, "--flags=-static", "undefined-behaviour", "(line 3)");
}
