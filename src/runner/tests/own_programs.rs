//! What a problem's own programs need: arguments, files, and code from beside them.

use super::*;

/// Where there is a host, one must make all of the calls.
fn in_turn(program: &Program, calls: &[Call]) -> Vec<Outcome> {
    if program.mode() == Mode::Fresh {
        assert!(!system::IS_LINUX && program.source().language.kind == language::Kind::Native);
        return calls.iter().map(|call| program.call_fresh(call).unwrap()).collect();
    }
    let outcomes = program.call_some(calls).unwrap();
    assert!(
        outcomes.len() == calls.len() && outcomes.iter().all(|run| run.was_warm),
        "{outcomes:?}"
    );
    outcomes
}

fn sanitized(program: &Program) -> Option<Program> {
    program.sanitized().filter(|_| !cfg!(windows)).map(Result::unwrap)
}

/// Each prints its arguments, with the contents for a path, and exits with their number.
#[test]
fn calls_bring_their_words_and_files_and_a_failing_exit_keeps_the_host() {
    let c = "#include <stdio.h>\nint main(int n, char **words) { for (int i = 1, c; i < n; i++) {\n\
             FILE *file = fopen(words[i], \"r\"); if (!file) fputs(words[i], stdout);\n\
             while (file && (c = getc(file)) != EOF) putchar(c); putchar('|'); } return n - 1; }";
    let python = "import os, sys\nfor word in sys.argv[1:]:\n    \
                  print(open(word).read() if os.path.isfile(word) else word, end='|')\nsys.exit(len(sys.argv) - 1)";
    let java = "import java.nio.file.*; class Main { public static void main(String[] words) throws Exception {\n\
                for (String word : words) System.out.print((Files.isRegularFile(Paths.get(word))\n\
                ? new String(Files.readAllBytes(Paths.get(word))) : word) + \"|\"); System.exit(words.length); } }";
    let word = |word: &str| Argument::Word(word.into());
    let calls = [
        vec![Argument::File(b"a long one"), word("x y"), Argument::File(b""), Argument::File(b"c")],
        vec![],
        vec![word(""), Argument::File(b"short")],
    ];
    let calls = calls.map(|arguments| Call { input: "", arguments });
    let expected = [(4, "a long one|x y||c|"), (0, ""), (2, "|short|")]
        .map(|(status, output)| (Ending::Exited(status), output.into(), None));
    let seen = |run: Outcome| (run.ending, String::from_utf8(run.stdout).unwrap(), run.uncaught);
    for (name, text) in [("a.c", c), ("a.py", python), ("a.java", java)] {
        let Some(plain) = build(name, text) else { continue };
        for program in sanitized(&plain).iter().chain([&plain]) {
            let warm = in_turn(program, &calls);
            assert_eq!(warm.into_iter().map(seen).collect::<Vec<_>>(), expected, "{name}");
            assert_eq!(calls.each_ref().map(|it| seen(program.call_fresh(it).unwrap())), expected);
        }
        let crowded = [Call { input: "", arguments: vec![Argument::File(b""); 4] }];
        assert!(plain.call_some(&crowded).is_err() && plain.call_fresh(&crowded[0]).is_err());
    }
}

/// The program and its files, of which the last holds the 7 that it prints. It refuses any input.
const OWN_PROGRAMS: [&[(&str, &str)]; 3] = [
    &[
        (
            "bin/a.c",
            "#include <stdio.h>\n#include \"../lib/a.h\"\n#include \"b.h\"\nint main() { printf(\"%d\", f()); }",
        ),
        (
            "lib/a.h",
            "#include <assert.h>\n#include \"deep/a.h\"\nint f() { assert(getchar() < 0); return n++; }",
        ),
        ("b.h", "#include \"lib/deep/a.h\""),
        ("lib/deep/a.h", "\u{feff}#pragma once\r\nint n = 7;\r\n"),
    ],
    &[
        ("bin/a.py", "import sys, host\nprint(host.f(sys.stdin.read()))"),
        (
            "bin/host.py",
            "from lib import (\n  a as b)\ndef f(text):\n  assert not text\n  return b.n.pop()",
        ),
        ("lib/a.py", "from .deep import n"),
        ("lib/deep/__init__.py", "n = [7]"),
    ],
    &[
        (
            "bin/a.java",
            "class Main { public static void main(String[] unused) throws Exception { System.out.print(Near.f()); } }",
        ),
        (
            "bin/Near.java",
            "import lib.*; class Near { static int f() throws Exception {\nif (System.in.read() > 0) throw new Exception(); return Far.n++; } }",
        ),
        ("lib/Far.java", "package lib; public class Far { public static int n = 7; }"),
    ],
];

#[test]
fn only_a_problems_own_programs_use_the_files_around_them() {
    for files in OWN_PROGRAMS {
        let folder = tempfile::tempdir().unwrap();
        let unrelated = [("unused.java", "class Main {}"), ("unused.h", "?"), ("unused.py", "?")];
        crate::files::write_folder(folder.path(), &[], &[files, &unrelated].concat()).unwrap();
        let source = Source::read(&folder.path().join(files[0].0), None).unwrap();
        if !is_installed(source.language) {
            continue;
        }
        assert_eq!(source.bundle(Some(folder.path())).unwrap().len(), files.len());
        let own = Settings { own_folder: Some(folder.path().into()), ..Settings::default() };
        let build =
            |settings| Program::from_source(source.edited(&source.text), &allowance(), settings);

        let plain = build(&own).unwrap();
        for program in sanitized(&plain).iter().chain([&plain]) {
            assert!(
                in_turn(program, &[Call::default(), Call::default()])
                    .iter()
                    .all(|run| run.stdout.trim_ascii() == b"7")
            );
            assert_eq!(program.run_apart(&[""]).unwrap()[0].stdout.trim_ascii(), b"7");
        }
        assert_eq!(plain.run_fresh("bad", &[]).unwrap().uncaught, Some(Deliberate));

        let (name, text) = files[files.len() - 1];
        std::fs::write(folder.path().join(name), text.replace('7', "8")).unwrap();
        assert_eq!(build(&own).unwrap().run_fresh("", &[]).unwrap().stdout.trim_ascii(), b"8");

        match build(&Settings::default()) {
            Ok(stranger) => {
                assert!(stranger.run_fresh("", &[]).unwrap().stderr.contains("No module"))
            }
            Err(error) => assert!(error.is::<CompileError>(), "{error}"),
        }
    }
}

#[test]
fn no_include_leads_out_of_the_problems_folder() {
    let folder = tempfile::tempdir().unwrap();
    let text = "#include \"../secret.h\"\n#include \"link.h\"\n#include \"fine.h\"";
    let files = [("secret.h", ""), ("own/a.c", text), ("own/fine.h", "")];
    crate::files::write_folder(folder.path(), &[], &files).unwrap();
    let own = folder.path().join("own");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.h", own.join("link.h")).unwrap();
    let bundle = Source::read(&own.join("a.c"), None).unwrap().bundle(Some(&own)).unwrap();
    assert_eq!(bundle.iter().map(|file| &file.name).collect::<Vec<_>>(), ["a.c", "fine.h"]);
}
