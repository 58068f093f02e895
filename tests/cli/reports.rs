use std::fs::File;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::support::{Desk, Run, TINY, edited, example, has};

#[test]
fn a_report_is_refused_before_any_work_where_it_would_destroy_something() {
    let desk = Desk::new();
    desk.write("a.c", example("17837/right.c")).write("b.c", example("17837/wrong.c"));
    desk.write("t.in", TINY).write("class/empty.c", "");
    desk.write("mine.html", "<!doctype html>\n<title>boardfuzz</title>My notes");
    desk.write(
        "mine.xml",
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mine\" />",
    );
    symlink("a.c", desk.path("link.html")).unwrap();
    let before = desk.files("");
    for (line, why) in [
        ("hunt 17837 --html a.c b.c", "other than an earlier report"),
        ("hunt 17837 b.c --junit a.c", "other than an earlier report"),
        ("hunt 17837 b.c --html link.html", "other than an earlier report"),
        ("hunt 17837 b.c --html new/../a.c", "other than an earlier report"),
        ("hunt 17837 b.c --html mine.html", "other than an earlier report"),
        ("diff 23288 --junit mine.xml", "other than an earlier report"),
        ("hunt 17837 b.c --html class", "not a file"),
        ("hunt 17837 b.c --html out --junit class/../out", "both name it"),
        ("hunt 17837 class --html class/empty.c", "an input"),
        ("diff 23288 --input t.in --junit ./t.in", "an input"),
        ("trace 23288 t.in --html t.in", "an input"),
    ] {
        assert_eq!(desk.run(line).says(2, why).out, "", "{line}");
        assert!(desk.files("") == before, "{line}");
    }
}

#[test]
fn an_empty_file_or_an_earlier_report_is_replaced() {
    let desk = Desk::new();
    desk.write("t.in", TINY).write("report", "");
    for (line, start) in
        [("trace 23288 t.in --html", "<!doctype"), ("diff 23288 --tests 5 --junit", "<?xml")]
            .repeat(2)
    {
        desk.run(&format!("{line} report")).says(0, "");
        assert!(desk.read("report").starts_with(start));
    }
}

#[test]
fn a_file_that_appears_during_the_run_is_kept() {
    let desk = Desk::new();
    Run::of(&mut desk.command_of("mkfifo".as_ref(), "pipe")).says(0, "");
    let mut command = desk.command("trace 23288 pipe --html page");
    let mut trace = command.stderr(Stdio::null()).spawn().unwrap();
    // This waits until the input is read, which is after the first check.
    let mut pipe = File::create(desk.path("pipe")).unwrap();
    desk.write("page", "mine");
    pipe.write_all(TINY.as_bytes()).unwrap();
    drop(pipe);
    assert_eq!((trace.wait().unwrap().code(), &*desk.read("page")), (Some(2), "mine"));
}

#[test]
fn a_report_on_standard_output_joins_whatever_is_there() {
    let (desk, line) = (Desk::new(), "diff 23288 --tests 5 --junit /dev/stdout");
    desk.run(line).says(0, "</testsuites>");
    let mut log = File::create(desk.path("log")).unwrap();
    log.write_all(b"earlier\n").unwrap();
    Run::of(desk.command(line).stdout(log)).says(0, "");
    let log = desk.read("log");
    assert!(log.starts_with("earlier\n<?xml") && log.contains("</testsuites>\n23288: "), "{log}");
}

#[test]
fn junit_is_well_formed_whatever_is_printed() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("\u{ffff}.py", r"import os; os.write(1, 'a\ufffe\uffff\0]]>&'.encode())");
    desk.run("hunt 23288 \u{ffff}.py --no-shrink --junit a.xml").says(1, "wrong answer");
    let parse = "import xml.etree.ElementTree as x; print(x.parse('a.xml').findtext('.//failure'))";
    Run::of(desk.command_of("python3".as_ref(), "-c").arg(parse))
        .says(0, r"a\u{fffe}\u{ffff}\u{0}]]>&");
}

#[test]
fn undefined_behaviour_is_shown_without_the_sanitized_runs_output() {
    let desk = Desk::new();
    let overflow = "int main(void) {\n    volatile int most = 2147483647;\n    most = most + 1;";
    desk.write("a.c", edited(&example("17837/right.c"), "int main(void) {", overflow));
    let run = desk.run("hunt 17837 a.c --tests 5 --no-shrink --html a.html");
    assert!(!run.says(1, "its answers were right").says(1, "Expected").out.contains("Printed"));
    assert!(desk.read("a.html").contains(r#""printed":null"#));
}

#[test]
fn a_traces_answer_keeps_its_lines() {
    let desk = Desk::new();
    desk.write("t.in", "1 4 0 0 3\n0 1 2 3\n1 1 1\n");
    desk.run("trace 14499 t.in").says(0, "\nAnswer  0\n        0\n        1\n");
}

#[test]
fn a_line_of_the_solution_is_named_as_editors_link_it() {
    let desk = Desk::new();
    desk.write(
        "a/divides.c",
        "int main(void) {\n    volatile int zero = 0;\n    return 7 / zero;\n}",
    );
    desk.run("hunt 23288 a/divides.c").says(1, "\n  a/divides.c:3: killed by");
}
