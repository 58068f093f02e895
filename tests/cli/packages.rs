//! What the judges' tools demand of a package made from a problem of one's own.

use std::fs;

use crate::support::{Desk, Run, can_run, has};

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
