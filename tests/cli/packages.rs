//! What the judges' tools demand of a package made from a problem of one's own.

use std::fs;

use crate::support::{Desk, Run, can_run, example, has};

const SHAPE: &str = "[[input]]\nline = \"N: 1..9\"\n";

fn problem(desk: &Desk, keys: &str) {
    desk.write("p/problem.toml", format!("{keys}\n{SHAPE}"));
}

/// The exit code of a shell command, given this input.
fn code(desk: &Desk, command: &str, input: &str) -> i32 {
    desk.write("input", input);
    Run::of(&mut desk.command_of("sh".as_ref(), &format!("-c '{command} < input'"))).code
}

#[test]
fn the_problems_own_validator_exits_with_42_or_43() {
    for (file, refuses_7) in [
        ("v.py", "assert input() != '7'"),
        ("v.c", "int main() { return getchar() == '7' ? 43 : 42; }"),
        ("v.C", "#include <iostream>\nint main() { if (std::cin.get() == '7') throw 1; }"),
        ("v.js", "process.exit(require('fs').readFileSync(0)[0] == 55 ? 3 : 0)"),
        (
            "v.java",
            "public class A$b { public static void main(String[] a) throws Exception {
                if (System.in.read() == '7') throw new Exception(); } }",
        ),
    ] {
        if !can_run(file) {
            continue;
        }
        let desk = Desk::new();
        let header = if file == "v.c" { "#include <stdio.h>\n" } else { "" };
        desk.write(&format!("p/{file}"), format!("{header}{refuses_7}"));
        desk.write("p/r.c", "#include <stdio.h>\nint main() { putchar(getchar()); }");
        problem(&desk, &format!("reference = 'r.c'\nvalidator = '{file}'"));
        desk.run("suite p --format kattis --count 3 --out k").says(0, "Wrote");
        assert!(desk.path("k/input_validators/validate.py").exists());
        assert_eq!(code(&desk, "k/input_validators/own/build", ""), 0, "{file}");
        let verdicts = ["6\n", "7\n"].map(|input| code(&desk, "k/input_validators/own/run", input));
        assert_eq!(verdicts, [42, 43], "{file}");
    }
}

#[test]
fn an_archive_keeps_the_scripts_executable() {
    let desk = Desk::new();
    desk.write("p/r.c", "int main() {}");
    problem(&desk, "reference = 'r.c'\nvalidator = 'r.c'");
    desk.run("suite p --format kattis --count 3 --out k.zip").says(0, "Wrote");
    let mut archive = zip::ZipArchive::new(fs::File::open(desk.path("k.zip")).unwrap()).unwrap();
    let modes = ["build", "run", "main.c"].map(|name| {
        archive.by_name(&format!("input_validators/own/{name}")).unwrap().unix_mode().unwrap()
            & 0o777
    });
    assert_eq!(modes, [0o755, 0o755, 0o644]);
}

#[test]
fn every_file_is_utf_8_with_line_feeds_and_still_runs() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    // In code page 949, which a guess prefers, these two letters would be one syllable.
    let reference = b"# coding: latin-1\r\nprint(input(), len('\xb8\xbb'), end='\\r\\nok')";
    desk.write("p/r.py", reference).write("p/v.py", "\u{feff}# coding: utf-8\r\ninput()");
    problem(
        &desk,
        "reference = 'r.py'\nvalidator = 'v.py'\nstatement = \"Print `ok`.\\r\\nA\\rB\"",
    );
    for format in ["kattis", "icpc"] {
        desk.run(&format!("suite p --format {format} --count 9 --out {format}")).says(0, "Wrote");
        for (path, bytes) in desk.files(format) {
            let text = String::from_utf8(bytes).unwrap();
            assert!(text.ends_with('\n') && !text.contains(['\r', '\u{feff}']), "{path:?}");
        }
        let test = format!("{format}/data/secret/9");
        let input = desk.read(&format!("{test}.in"));
        assert_eq!(desk.read(&format!("{test}.ans")), format!("{} 2\nok\n", input.trim()));
        let accepted = format!("(python3 {format}/submissions/accepted/1-r.py | grep -q \"5 2\")");
        assert_eq!(code(&desk, &accepted, "5\n"), 0);
    }
    assert!(desk.read("icpc/statement/problem.en.tex").contains("Print \\texttt{ok}.\nA\nB\n"));
    let check = "python3 icpc/answer_validators/validate.py icpc/data/secret/9.in";
    let answers = ["1 2\nno\n", "1 2\n", "01 2\nok\n", "1 2\nOK\n", "1\n2 ok\n"];
    assert_eq!(answers.map(|answer| code(&desk, check, answer)), [42, 43, 43, 43, 43]);
}

/// Each submission's path, without the number that keeps names apart.
fn filed(desk: &Desk, package: &str) -> Vec<String> {
    let paths = desk.files(&format!("{package}/submissions")).into_iter();
    paths
        .map(|(path, _)| path.to_str().unwrap().replace(|c: char| c.is_numeric() || c == '-', ""))
        .collect()
}

/// A program that prints its input, after these statements.
fn echo(statements: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{ volatile int n = getchar() - 48; {statements} printf(\"%d\\n\", n); }}"
    )
}

#[test]
fn a_wrong_solution_is_filed_under_the_verdict_that_it_gets() {
    let desk = Desk::new();
    desk.write("p/r.c", echo(""));
    problem(&desk, "reference = 'r.c'\ntime_limit = '100ms'");
    desk.write("w/crash.c", echo("if (n == 7) return 3;"));
    desk.write("w/mixed.c", echo("if (n == 9) return 3; n += n == 1;"));
    desk.write("w/off.c", echo("n += n == 5;"));
    desk.write("slow.c", echo("while (n == 8);"));
    desk.run("suite p --format icpc --out i --wrong w slow.c")
        .says(0, "slow.c is filed under time_limit");
    let folders = [
        "accepted/r.c",
        "rejected/mixed.c",
        "run_time_error/crash.c",
        "time_limit_exceeded/slow.c",
        "wrong_answer/off.c",
    ];
    assert_eq!(filed(&desk, "i"), folders);
    desk.run("suite p --format kattis --out k --wrong w").says(0, "Wrote");
    assert_eq!(filed(&desk, "k")[1..3], ["run_time_error/crash.c", "run_time_error/mixed.c"]);
    assert_eq!(desk.read("k/data/testdata.yaml"), "on_reject: continue\n");
    assert!(desk.read("k/problem.yaml").contains("validator_flags: case_sensitive\n"));
}

#[test]
fn a_slow_solutions_test_is_not_one_that_only_just_breaks_the_limit() {
    let desk = Desk::new();
    desk.write("p/r.c", echo(""));
    problem(&desk, "reference = 'r.c'\ntime_limit = '100ms'");
    let burn = "for (clock_t start = clock(); n == 1 && clock() - start < CLOCKS_PER_SEC / 7;);";
    let barely = format!("#include <time.h>\n{}", echo(burn));
    desk.write("slow.c", barely.replace("for (", "while (n == 6); for ("))
        .write("barely.c", barely);
    desk.run("suite p --count 1 --out plain --wrong slow.c --time 10m")
        .says(0, "It catches slow.c");
    assert_eq!(desk.read("plain/1.in"), "6\n");
    desk.run("suite p --format kattis --out k --wrong barely.c --time 50ms")
        .says(0, "barely.c is left out");
    assert_eq!(filed(&desk, "k"), ["accepted/r.c"]);
}

#[test]
fn a_kpp_file_is_an_archive_of_the_packages_folder() {
    let desk = Desk::new();
    desk.write("p/r.c", echo(""));
    problem(&desk, "reference = 'r.c'");
    desk.run("suite p --out x.kpp --format dmoj").says(2, "use --format kattis or icpc");
    desk.run("suite p --count 2 --out x.kpp").says(0, "Wrote 2 tests");
    desk.run("suite p --count 3 --out x.kpp --force").says(0, "Wrote 3 tests");
    let mut archive = zip::ZipArchive::new(fs::File::open(desk.path("x.kpp")).unwrap()).unwrap();
    archive.extract(desk.path("unpacked")).unwrap();
    desk.run("suite p --count 3 --format kattis --out folder/x").says(0, "Wrote");
    assert_eq!(desk.files("unpacked"), desk.files("folder"));
}

#[test]
fn samples_keep_their_answers_and_the_checker_speaks_each_judges_way() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    for (format, checker) in [("kattis", "output_validators/checker"), ("icpc", "output_validator")]
    {
        desk.run(&format!(
            "suite @examples/problems/route --count 4 --format {format} --out {format}"
        ))
        .says(0, "2 samples first");
        assert_eq!(desk.files(&format!("{format}/data/sample")).len(), 4);
        assert_eq!(desk.read(&format!("{format}/data/sample/1.ans")), "DDRRR\n");
        let check = |answer, output| {
            let sample = format!("{format}/data/sample");
            code(
                &desk,
                &format!("{format}/{checker}/run {sample}/1.in {sample}/{answer}.ans ."),
                output,
            )
        };
        // The second sample's answer is wrong for the first, which is not the contestant's fault.
        assert_eq!(
            [check(1, "RRRDD"), check(2, "RRRDD"), check(1, ""), check(1, "DRDRR")],
            [42, 1, 43, 43]
        );
        assert!(desk.read("judgemessage.txt").contains("on a rock"));
    }
    assert!(desk.read("kattis/problem.yaml").contains("validation: custom\n"));
    let suite = |flags| desk.run(&format!("suite @examples/problems/route --count 3 {flags}"));
    suite("--out plain").says(0, "cannot carry the checker");
    suite("--out d --format dmoj").says(0, "Wrote");
    assert_eq!(desk.read("d/checker/main.py"), example("problems/route/check.py"));
    let init = desk.read("d/init.yml");
    assert!(
        init.contains(r#""type":"testlib","lang":"PY3","files":["checker/main.py"]"#),
        "{init}"
    );
    assert!(init.ends_with("2.out, points: 0}\n- {in: 3.in, out: 3.out, points: 1}\n"), "{init}");
}

#[test]
fn programs_bring_their_headers_and_a_generator_needs_no_tables() {
    let desk = Desk::new();
    desk.write("p/lib/io.h", "#include <stdio.h>\n#include <stdlib.h>\n");
    for (name, body) in [
        ("r", "putchar(getchar());"),
        ("g", "printf(\"%d\\n\", atoi(a[1]) % 7);"),
        ("v", "return getchar() > '6';"),
        ("c", "return 2 * (getc(fopen(a[2], \"r\")) != getc(fopen(a[3], \"r\")));"),
    ] {
        desk.write(
            &format!("p/{name}.c"),
            format!("#include \"lib/io.h\"\nint main(int n, char **a) {{ {body} }}"),
        );
    }
    desk.write(
        "p/problem.toml",
        "reference = 'r.c'\ngenerator = 'g.c'\nvalidator = 'v.c'\nchecker = 'c.c'",
    );
    desk.run("suite p --count 3 --format icpc --out k").says(0, "Wrote");
    fs::remove_dir_all(desk.path("p")).unwrap();
    let build = "k/input_validators/own/build && k/output_validator/build && cc k/submissions/accepted/*/*.c";
    assert_eq!(code(&desk, build, ""), 0);
    assert_eq!(
        ["6\n", "7\n"].map(|input| code(&desk, "k/input_validators/own/run", input)),
        [42, 43]
    );
    desk.write("answer", "5\n");
    let check = "k/output_validator/run answer answer .";
    assert_eq!(["5\n", "6\n"].map(|output| code(&desk, check, output)), [42, 43]);
}

#[test]
fn a_checker_that_dmoj_cannot_build_is_refused() {
    let desk = Desk::new();
    desk.write("p/r.c", echo("")).write("p/c.py", "import tools").write("p/tools.py", "");
    problem(&desk, "reference = 'r.c'\nchecker = 'c.py'");
    desk.run("suite p --format dmoj --out d").says(2, "put tools.py into c.py");
    assert!(!desk.path("d").exists());
}

#[test]
fn a_tolerance_is_carried_or_said_to_be_missing() {
    let desk = Desk::new();
    desk.write("p/r.c", echo("").replace("%d", "%d.5"));
    problem(&desk, "reference = 'r.c'\ntolerance = 0.005");
    let suite = |format| desk.run(&format!("suite p --count 3 --format {format} --out {format}"));
    suite("cph").says(0, "cannot carry the tolerance of 5e-3");
    for (format, file, words) in [
        ("kattis", "problem.yaml", "case_sensitive float_tolerance 5e-3\n"),
        ("icpc", "data/secret/test_group.yaml", r#""float_tolerance","5e-3"]"#),
        ("dmoj", "init.yml", "{name: tolerance.py, args: {tolerance: 0.005}}"),
    ] {
        suite(format).says(0, "Wrote");
        assert!(desk.read(&format!("{format}/{file}")).contains(words), "{format}");
    }
    if has("python3") {
        let check = "python3 icpc/answer_validators/validate.py icpc/data/sample/1.in";
        assert_eq!(["1.5\n", "01.5\n"].map(|answer| code(&desk, check, answer)), [42, 43]);
        let judge = "import sys, tolerance\nsys.exit(not tolerance.check(sys.stdin.buffer.read(), b'0 200 x', 0.005))";
        desk.write("dmoj/try.py", judge);
        let outputs =
            ["0.005\n201 x", "0.006 200 x", "0 202 x", "nan 200 x", "0 2_00 x", "0 200 X", "0 200"];
        assert_eq!(outputs.map(|it| code(&desk, "python3 dmoj/try.py", it)), [0, 1, 1, 1, 1, 1, 1]);
    }
}

const ROOKS: &str = "suite @examples/problems/rooks --count 11 --wrong @examples/problems/rooks/wrong.c --time 50ms";

#[test]
fn each_subtask_is_filled_to_its_own_limits() {
    let desk = Desk::new();
    desk.run(&format!("{ROOKS} --out plain")).says(0, "Subtask 3, Any board: 50 points, 11 tests");
    let most = |folder, place| {
        let inputs =
            desk.files(folder).into_iter().filter(|(path, _)| path.extension().unwrap() == "in");
        let number = |bytes| {
            String::from_utf8(bytes).unwrap().split_whitespace().nth(place).unwrap().parse::<u32>()
        };
        inputs.map(|(_, bytes)| number(bytes).unwrap()).max().unwrap()
    };
    let limits =
        ["plain/subtask1", "plain/subtask2", "plain/subtask3"].map(|it| [most(it, 0), most(it, 1)]);
    assert_eq!(limits, [[100, 100], [1_000_000, 1], [1_000_000, 100]]);
    let mut manifest: serde_json::Value =
        serde_json::from_str(&desk.read("plain/meta/manifest.json")).unwrap();
    let first = manifest["subtasks"][0]["tests"].as_array().unwrap().clone();
    assert_eq!(2 * first.len(), desk.files("plain/subtask1").len());

    // The first version wrote neither key.
    manifest.as_object_mut().unwrap().retain(|key, _| key != "subtasks" && key != "samples");
    desk.write("plain/meta/manifest.json", manifest.to_string());
    desk.run(&format!("{ROOKS} --out plain --force --format dmoj")).says(0, "Wrote");
    assert!(!desk.path("plain/subtask1").exists());
    let cases: String =
        first.iter().map(|it| format!("  - {{in: {it}.in, out: {it}.out}}\n")).collect();
    assert!(
        desk.read("plain/init.yml")
            .contains(&format!("- points: 30\n  batched:\n{cases}- points: 20\n"))
    );
}

#[test]
fn a_package_scores_and_validates_each_subtask() {
    let desk = Desk::new();
    desk.run(&format!("{ROOKS} --format kattis --out k")).says(0, "filed under partially_accepted");
    let group = desk.read("k/data/secret/subtask1/testdata.yaml");
    assert!(group.contains("accept_score: 30\ninput_validator_flags: subtask1\n"), "{group}");
    assert!(desk.read("k/problem_statement/problem.en.tex").contains("One rook (20 points): "));
    assert!(desk.path("k/data/secret/subtask3/01.in").is_symlink());
    desk.run(&format!("{ROOKS} --format icpc --out i")).says(0, "the groups have no points");
    let expected = "subtask1:\n    required: [WA]\n  secret/subtask2:\n    permitted: [AC]\n";
    assert!(desk.read("i/submissions/submissions.yaml").contains(expected));
    if has("python3") {
        let validate =
            |flag| code(&desk, &format!("k/input_validators/subtasks/run {flag}"), "101 1\n1 1\n");
        assert_eq!(["subtask1", "subtask2", ""].map(validate), [43, 42, 42]);
    }
}
