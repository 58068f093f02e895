use std::fs::File;
use std::process::Stdio;

use crate::support::{Desk, Run, TINY};

const GAME: &str = "4 4\n0 0 0 0\n0 1 0 0\n0 0 0 2\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 4\n";

#[test]
fn a_file_as_people_save_it_is_read_but_is_not_strict() {
    let desk = Desk::new();
    let pasted = format!(
        "\u{feff}\r\n{}",
        GAME.trim_end().replace('\n', " \r\n\r\n").replacen(' ', "\u{a0}\t", 3)
    );
    let utf16: Vec<u8> = pasted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("clean", GAME).write("pasted", pasted).write("utf16", utf16);
    for file in ["clean", "pasted", "utf16"] {
        for core in ["fast", "naive"] {
            assert_eq!(desk.run(&format!("solve piles {file} --core {core}")).out, "1\n");
        }
    }
    desk.run("validate 17837 clean pasted utf16").says(0, "pasted: ok");
    desk.run("validate 17837 --strict clean pasted").says(1, "clean: ok\npasted: line 1, column 1");
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let desk = Desk::new();
    desk.write("range", GAME.replace("1 4 4", "1 5 4"))
        .write("twice", GAME.replace("1 4 4", "1 2 4"));
    desk.run("validate 17837 range")
        .says(1, "line 9, column 3: expected c (an integer from 1 to 4), found `5`");
    desk.run("validate 17837 twice")
        .says(1, "line 9, column 1: expected a position not used before, found (1,2)");
    desk.run("solve 17837 range").says(2, "range: line 9");
    desk.run("validate 17837 missing").says(2, "cannot read missing");
    desk.write("start", "1 2 0 1 1\n0 3\n1\n")
        .run("validate 14499 start")
        .says(1, "expected a position on a cell of 0");
    File::create(desk.path("huge")).unwrap().set_len(1 << 36).unwrap();
    desk.run("validate 17837 huge").says(1, "larger than 1.00 MiB");
}

#[test]
fn mistyped_names_get_a_suggestion() {
    let desk = Desk::new();
    desk.run("list 17873").says(2, "Did you mean `17837`?");
    desk.run("gen 17837 --family unifrom").says(2, "Did you mean `uniform`?");
    desk.run("list").says(0, "23288  dice");
    desk.run("list dice")
        .says(0, "K: 1 to 1000")
        .says(0, "chequerboard")
        .says(0, "counts-diagonals");
}

#[test]
fn every_command_has_an_example_and_completions() {
    let desk = Desk::new();
    for command in [
        "hunt",
        "trace",
        "solve",
        "gen",
        "validate",
        "suite",
        "audit",
        "diff",
        "list",
        "init",
        "completions",
    ] {
        desk.run(&format!("{command} --help")).says(0, "Example");
        desk.run("completions bash").says(0, command);
    }
}

#[test]
fn gen_writes_the_same_bytes_for_any_number_of_workers_and_overwrites_nothing() {
    let desk = Desk::new();
    for jobs in [1, 2, 8] {
        desk.run(&format!("gen 17837 --seed 9 --count 600 --out {jobs} --jobs {jobs}"))
            .says(0, "600 tests");
        assert_eq!(desk.files(&jobs.to_string()), desk.files("1"));
    }
    assert_eq!(desk.run("gen 17837 --seed 9").out, desk.read("1/1.in"));
    assert_eq!(desk.run("solve 17837 1/600.in").out, desk.read("1/600.out"));
    desk.run("gen 17837 --seed 10 --count 700 --out 1").says(2, "is in the way");
    assert_eq!(desk.files("1"), desk.files("2"));
}

#[test]
fn gen_finds_a_chosen_answer_or_says_why_not() {
    let desk = Desk::new();
    for (problem, answer) in [
        ("17837", 1),
        ("17837", 613),
        ("17837", 1000),
        ("17837", -1),
        ("17780", 1000),
        ("23288", 123_456),
        ("23288", 3_600_000),
    ] {
        desk.write("test", desk.run(&format!("gen {problem} --answer {answer}")).out);
        assert_eq!(
            desk.run(&format!("solve {problem} test --core naive")).out,
            format!("{answer}\n")
        );
    }
    desk.run("gen 17837 --answer 1001").says(2, "answers are -1 and 1 to 1000");
    desk.run("gen 14499 --answer 3").says(2, "not one number");
}

#[test]
fn diff_reports_each_problem() {
    let desk = Desk::new();
    let report = desk.run("diff --tests 20 --json --junit diff.xml").says(0, "").json();
    let problems = report["problems"].as_array().unwrap();
    assert_eq!(problems.len(), desk.run("list").out.lines().count());
    assert!(
        problems.iter().all(|problem| problem["tests"] == 20 && problem["verdict"] == "passed")
    );
    assert!(desk.read("diff.xml").contains(&format!(r#"tests="{}""#, problems.len())));
    desk.run("diff 17837 --tests 1 --shard 2/2").says(2, "no test was run");
}

#[test]
fn trace_tells_the_game_in_each_form() {
    let desk = Desk::new();
    desk.write("game", GAME)
        .write("tiny", TINY)
        .write("long", desk.run("gen 17837 --family last-turn").out);
    let plain = "1 1 1,2,1,2 1,2,1,1 1,3,1,1 1,4,4,1\n1 2 1,3,1,3 1,3,1,2 1,3,1,1 1,4,4,1\n1 3 1,4,1,4 1,4,1,3 1,4,1,2 1,4,4,1\n";
    assert_eq!(desk.run("trace 17837 game --plain").out, plain);
    assert_eq!(desk.run("trace 23288 tiny --plain").out, "1 1 2 south 4 2 1 6 5 3 4\n");
    desk.run("trace 17837 game")
        .says(0, "Piece 2 moves right to (1,3), carrying 1 piece. From the bottom: 3, 2, 1.");
    assert_eq!(desk.run("trace 17837 game --json").json()["moves"][2]["piece"], 3);
    assert!(desk.run("trace 17837 long").says(0, "left out").out.lines().count() < 1000);
    assert!(
        desk.run("trace 17837 long --plain --turns 500")
            .out
            .lines()
            .all(|line| line.starts_with("500 "))
    );
    desk.run("trace 17837 game --turns 5").says(2, "stops in turn 1");
    desk.run("trace 17837 long --html page.html").says(0, "Wrote");
    assert!(desk.read("page.html").len() < 2_000_000);
}

#[test]
fn a_closed_pipe_is_a_quiet_end_and_a_full_disk_an_error() {
    let desk = Desk::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = Run::of(desk.command("list 17837").stdout(writer));
    assert_eq!((closed.code, &*closed.err), (0, ""));
    if let Ok(full) = File::options().write(true).open("/dev/full") {
        Run::of(desk.command("gen 17837").stdout(Stdio::from(full)))
            .says(2, "cannot write to standard output");
        desk.run("diff 23288 --tests 5 --junit /dev/full")
            .says(2, "cannot write /dev/full")
            .says(2, "agree");
    }
}
