use std::collections::HashSet;
use std::fs;

use crate::support::{Desk, Run, TINY, has};

#[test]
fn each_suite_is_strict_distinct_and_without_gaps() {
    let desk = Desk::new();
    for problem in ["17837", "23288", "17780", "14499"] {
        let run =
            desk.run(&format!("suite {problem} --out {problem}")).says(0, "Every limit is met");
        assert!(!run.out.contains("Lost"), "{}", run.out);
        let inputs: Vec<_> = (1..=40).map(|number| format!("{problem}/{number}.in")).collect();
        desk.run(&format!("validate {problem} --strict {}", inputs.join(" "))).says(0, "ok");
        assert_eq!(inputs.iter().map(|input| desk.read(input)).collect::<HashSet<_>>().len(), 40);
        let answers: HashSet<_> =
            (1..=40).map(|number| desk.read(&format!("{problem}/{number}.out"))).collect();
        assert!(answers.len() >= 30);
        // `oj test` refuses a folder with any other file at its top.
        let top = fs::read_dir(desk.path(problem)).unwrap();
        assert_eq!(top.filter(|entry| entry.as_ref().unwrap().path().is_file()).count(), 80);
        desk.run(&format!("audit {problem} {problem}")).says(0, "no gaps");
    }
}

#[test]
fn a_suite_is_the_same_bytes_every_time_and_says_what_a_small_one_loses() {
    let desk = Desk::new();
    for jobs in [1, 2] {
        desk.run(&format!("suite 17837 --count 2 --format dmoj --jobs {jobs} --out {jobs}/a.zip"))
            .says(0, "a test that catches");
    }
    assert_eq!(desk.files("1"), desk.files("2"));
    let archive = zip::ZipArchive::new(fs::File::open(desk.path("1/a.zip")).unwrap()).unwrap();
    assert!(
        ["2.out", "init.yml", "meta/manifest.json"]
            .iter()
            .all(|name| archive.index_for_name(name).is_some())
    );
    desk.run("suite 14499 --count 3 --format cph --out tests.json").says(0, "3 tests");
    let tests: serde_json::Value = serde_json::from_str(&desk.read("tests.json")).unwrap();
    desk.write("last", tests[2]["input"].as_str().unwrap());
    assert_eq!(tests[2]["output"], desk.run("solve 14499 last").out);
}

#[test]
fn force_replaces_only_what_an_earlier_suite_wrote() {
    let desk = Desk::new();
    let suite = |flags: &str| desk.run(&format!("suite 14499 {flags}"));
    suite("--count 5 --out data").says(0, "Wrote");
    suite("--out data").says(2, "--force");
    desk.write("data/notes.txt", "mine");
    suite("--count 3 --out data --force").says(0, "Wrote");
    assert!(desk.read("data/notes.txt") == "mine" && !desk.path("data/4.in").exists());

    let before = desk.write("data/4.in", "mine").files("data");
    suite("--count 5 --out data --force").says(2, "4.in is in the way");
    assert_eq!(desk.files("data"), before);
    desk.write("data/1.in", "edited");
    suite("--count 3 --out data --force").says(2, "1.in has been changed");

    desk.write("mine.zip", "mine").write("mine.json", "[]");
    suite("--out mine.zip --force").says(2, "not an earlier suite");
    suite("--out mine.json --format cph --force").says(2, "not an earlier suite");
    suite("--count 3 --out ours.zip").says(0, "Wrote");
    suite("--count 4 --out ours.zip --force").says(0, "Wrote");
}

#[test]
fn audit_finds_each_kind_of_gap_and_writes_tests_that_close_them() {
    let desk = Desk::new();
    desk.write("data/1.in", TINY).write("data/1.out", "\u{feff}4\r\n");
    desk.write("data/deep/2.in", TINY.replace('\n', "\r\n")).write("data/deep/2.ans", "5");
    desk.write("data/3.in", "2 2 2\n1 1\n1 1\n").write("data/4.in", "1 1 1\n1\n");
    let audit = desk.run("audit 23288 data --json --out more").says(1, "").json();
    for (gap, file) in [
        ("illegal", "4.in"),
        ("missing_answers", "3.in"),
        ("wrong_answers", "2.ans"),
        ("duplicates", "2.in"),
    ] {
        assert_eq!(audit[gap].as_array().unwrap().len(), 1, "{gap}");
        assert!(audit[gap][0]["file"].as_str().unwrap().ends_with(file));
    }
    assert_eq!(
        audit["limits_missed"],
        serde_json::json!([
            "N = 20",
            "M = 20",
            "K = 1000",
            "a value of board = 9",
            "the number of cells of board = 400"
        ])
    );
    assert!(audit["surviving_mistakes"].as_array().unwrap().contains(&"turns-swapped".into()));
    desk.write("more/old.in", TINY)
        .write("more/old.out", "4\n")
        .write("more/two.in", "2 2 2\n1 1\n1 1\n")
        .write("more/two.out", "8\n");
    desk.run("audit 23288 more").says(0, "no gaps");
}

#[test]
fn a_package_validator_accepts_its_tests_and_refuses_what_our_reader_refuses() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    for (problem, illegal) in [
        ("17837", "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 1 4\n"),
        ("23288", "2 2 1001\n1 1\n1 1\n"),
        ("14499", "1 2 0 1 1\n0 3\n1\n"),
    ] {
        desk.run(&format!("suite {problem} --format icpc --count 4 --out {problem}"))
            .says(0, "Wrote");
        let legal = desk.read(&format!("{problem}/data/secret/4.in"));
        for (input, code) in [
            (&*legal, 42),
            (illegal, 43),
            (legal.trim_end(), 43),
            (&legal.replacen(' ', "  ", 1), 43),
        ] {
            desk.write("input", input);
            let line = format!("-c 'python3 {problem}/input_validators/validate.py < input'");
            assert_eq!(Run::of(&mut desk.command_of("sh".as_ref(), &line)).code, code, "{input}");
        }
        let test = format!("{problem}/data/secret/4");
        let right = desk.read(&format!("{test}.ans"));
        for (answer, code) in
            [(&right, 42), (&format!("{right}7\n"), 43), (&format!("0{right}"), 43)]
        {
            desk.write("answer", answer);
            let line =
                format!("-c 'python3 {problem}/answer_validators/validate.py {test}.in < answer'");
            assert_eq!(Run::of(&mut desk.command_of("sh".as_ref(), &line)).code, code, "{answer}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_wrong_solution_gets_a_test_of_its_own() {
    use crate::support::{edited, example};
    let desk = Desk::new();
    desk.write(
        "odd.c",
        edited(
            &example("17837/right.c"),
            "\"%d\\n\", turn)",
            "\"%d\\n\", turn + (turn == 37 && n == 7))",
        ),
    );
    desk.run("suite 17837 --out data --wrong odd.c").says(0, "It catches odd.c");
    let is_it = |number| {
        desk.read(&format!("data/{number}.out")) == "37\n"
            && desk.read(&format!("data/{number}.in")).starts_with("7 ")
    };
    assert!((1..=40).any(is_it));
}
