//! What campaigns rely on and no report shows: how each kind of run ends by itself.

use std::os::unix::fs::PermissionsExt;

use super::Uncaught::{Accident, Deliberate};
use super::source::Source;
use super::*;

fn allowance() -> Allowance {
    Allowance { time: Duration::from_secs(4), memory_mb: 64, has_time_bonus: true, times: vec![] }
}

/// Says so if it is not, unless skips are forbidden.
fn is_installed(language: &Language) -> bool {
    let is_there = language.tools.iter().any(|tool| which::which(tool).is_ok());
    if !is_there {
        assert!(std::env::var_os("BOARDFUZZ_NO_SKIPS").is_none(), "no {}", language.tools[0]);
        eprintln!("skipped: {} is not installed", language.tools[0]);
    }
    is_there
}

fn build_with(name: &str, text: &str, settings: &Settings) -> Option<Program> {
    let language = Language::of(name.as_ref(), settings.language).unwrap();
    let source = Source::new(language, name.into(), text.as_bytes());
    is_installed(language).then(|| Program::from_source(source, &allowance(), settings).unwrap())
}

fn build(name: &str, text: &str) -> Option<Program> {
    build_with(name, text, &Settings::default())
}

/// The outputs of runs that all end well, and none of which needed a fresh process.
#[track_caller]
fn warm_outputs(outcomes: anyhow::Result<Vec<Outcome>>) -> Vec<String> {
    let outcomes = outcomes.unwrap();
    assert!(outcomes.iter().all(|run| run.was_warm && run.exited_cleanly()), "{outcomes:?}");
    outcomes.iter().map(|run| String::from_utf8_lossy(&run.stdout).trim().into()).collect()
}

#[test]
fn a_problems_own_time_for_a_language_replaces_limit_and_bonus() {
    let seconds = |allowance: &Allowance| allowance.time_for(&language::JAVA).as_secs();
    assert_eq!(seconds(&allowance()), 9);
    assert_eq!(seconds(&Allowance { has_time_bonus: false, ..allowance() }), 4);
    let times = vec![("c".into(), Duration::ZERO), ("java".into(), Duration::from_secs(3))];
    assert_eq!(seconds(&Allowance { times, ..allowance() }), 3);
}

/// Each program ends well on 0, refuses 1 and 2, and fails by accident on 3 and 4.
#[test]
fn refusals_are_told_from_accidents_in_every_language() {
    for (name, text) in [
        ("a.py", include_str!("../../tests/programs/uncaught/refuses.py")),
        ("a.java", include_str!("../../tests/programs/uncaught/Refuses.java")),
        ("a.kt", include_str!("../../tests/programs/uncaught/refuses.kt")),
        ("a.c", include_str!("../../tests/programs/uncaught/refuses.c")),
        ("a.cpp", include_str!("../../tests/programs/uncaught/refuses.cpp")),
        ("a.rs", include_str!("../../tests/programs/uncaught/refuses.rs")),
        ("a.js", include_str!("../../tests/programs/uncaught/refuses.js")),
    ] {
        let Some(program) = build(name, text) else { continue };
        let kinds = [None, Some(Deliberate), Some(Deliberate), Some(Accident), Some(Accident)];
        for (input, kind) in ["0", "1", "2", "3", "4"].into_iter().zip(kinds) {
            let (warm, apart) = (program.run_some(&[input]), program.run_apart(&[input]));
            let can_tell = program.source().language.kind != language::Kind::Native;
            let warm_kind = if can_tell { kind } else { kind.and(Some(Accident)) };
            for (run, kind) in [
                (&program.run_fresh(input, &[]).unwrap(), kind),
                (&apart.unwrap()[0], kind),
                (&warm.unwrap()[0], warm_kind),
            ] {
                assert_eq!(run.uncaught, kind, "{name} on {input}: {run:?}");
            }
        }
    }
}

#[test]
fn pythons_hash_seed_follows_the_input_and_the_attempt() {
    let Some(program) = build("a.py", "print(hash('a'))") else { return };
    let hash = |input, attempt| program.run_again(input, attempt).unwrap().stdout;
    assert_eq!(hash("1", 0), program.run_fresh("1", &[]).unwrap().stdout);
    assert_eq!(hash("1", 1), program.run_some(&["1"]).unwrap()[0].stdout);
    let hashes = [hash("1", 0), hash("2", 0), hash("1", 1), hash("1", 2), hash("1", 3)];
    assert_eq!(std::collections::HashSet::from(hashes).len(), 5);
}

#[test]
fn pypy_runs_the_same_source_with_its_own_limits() {
    let text = "import sys; print(sys.implementation.name)";
    let settings = Settings { language: Some(&language::PYPY), ..Settings::default() };
    let Some((direct, cpython)) = build_with("a.py", text, &settings).zip(build("a.py", text))
    else {
        return;
    };
    assert!(direct.under_pypy().is_none());
    let pypy = cpython.under_pypy().unwrap().unwrap();
    assert_eq!(warm_outputs(pypy.run_apart(&["", ""])), ["pypy"; 2]);
    assert_eq!(pypy.limits().memory, 256 * MEGABYTE);
}

#[test]
fn sleep_is_told_from_cpu_time() {
    let settings = Settings { time_limit: Some(Duration::from_millis(50)), ..Settings::default() };
    let text = "#include <stdio.h>\n#include <unistd.h>\nint main() { if (getchar() == 's') pause(); for (;;); }";
    let Some(program) = build_with("a.c", text, &settings) else { return };
    for (input, was_asleep) in [("sleep", true), ("loop", false)] {
        let run = program.run_fresh(input, &[]).unwrap();
        assert_eq!((run.ending, run.was_asleep), (Ending::TimeLimit, was_asleep));
    }
}

#[test]
fn a_warm_run_shows_freed_memory_and_a_short_peak_on_the_input_that_has_them() {
    let settings = Settings { memory_limit: Some(8 * MEGABYTE), ..Settings::default() };
    let text = "#include <stdio.h>\n#include <stdlib.h>\nint main() { int c = getchar(), n = c == 'p' ? 10 << 20 : 200000;\n\
                volatile char *p = malloc(n); for (int i = 0; i < n; i += 4096) p[i] = 1;\n\
                if (c != 'k') free((void *)p); return c == 'f' && p[n - 1]; }";
    let Some(program) = build_with("a.c", text, &settings) else { return };
    let endings = |inputs: &[&str]| -> Vec<_> {
        program.run_some(inputs).unwrap().iter().map(|run| run.ending).collect()
    };
    assert_eq!(endings(&["keep"; 200]), [Ending::Exited(0); 200]);
    assert_eq!(endings(&["", "freed", ""]), [Ending::Exited(0), Ending::Signalled(11)]);
    assert_eq!(endings(&["", "peak", ""]), [Ending::Exited(0), Ending::MemoryLimit]);
}

#[test]
fn a_short_peak_is_seen_in_a_fresh_process_that_is_smaller_than_ours() {
    let _ours = std::hint::black_box(vec![1u8; 64 << 20]);
    let settings = Settings { memory_limit: Some(3 * MEGABYTE), ..Settings::default() };
    let text = "#include <stdio.h>\n#include <stdlib.h>\nint main() { int n = getchar() == 'p' ? 4 << 20 : 1 << 20;\n\
                volatile char *p = malloc(n); for (int i = 0; i < n; i += 4096) p[i] = 1; free((void *)p); }";
    let Some(program) = build_with("a.c", text, &settings) else { return };
    for (input, ending) in [("peak", Ending::MemoryLimit), ("", Ending::Exited(0))].repeat(5) {
        assert_eq!(program.run_fresh(input, &[]).unwrap().ending, ending);
    }
}

#[test]
fn a_warm_python_run_has_the_settings_and_the_exit_of_a_fresh_one() {
    let Some(program) = build("a.py", include_str!("../../tests/programs/warm/settings.py")) else {
        return;
    };
    let fresh = String::from_utf8(program.run_fresh("", &[]).unwrap().stdout).unwrap();
    assert!(fresh.starts_with("28 ") && !fresh.contains("never"), "{fresh}");
    assert_eq!(warm_outputs(program.run_some(&["", ""])), [fresh.trim(); 2]);
}

#[test]
fn runs_apart_share_nothing_and_exit_the_real_way() {
    let text = "import collections\nclass Last:\n    def __del__(self): print(self.text)\nlast = Last()\n\
                last.text = input() + getattr(collections.Counter, 'mark', '')\ncollections.Counter.mark = '!'";
    let Some(program) = build("a.py", text) else { return };
    assert_eq!(warm_outputs(program.run_apart(&["long", "b"])), ["long", "b"]);
    let Some(program) = build("a.py", "out = open(1, 'w')\nout.write('late')\nexit(int(input()))")
    else {
        return;
    };
    assert_eq!(warm_outputs(program.run_apart(&["0"])), ["late"]);
    assert_eq!(program.run_apart(&["3"]).unwrap()[0].ending, Ending::Exited(3));
    assert!(program.is_cheap_apart());
}

/// Each tries as early as it can: on being imported, or in a constructor.
#[test]
fn a_fork_servers_child_cannot_fork() {
    let python = "import os\ntry:\n    os.fork() or os._exit(0)\n    print('forked')\nexcept OSError:\n    print('denied')\n\
                  if __name__ == '__main__': import main";
    let c = "#include <stdio.h>\n#include <unistd.h>\n__attribute__((constructor)) static void early(void) {\n\
             int child = fork(); if (!child) _exit(0); printf(child > 0 ? \"forked\\n\" : \"denied\\n\"); }\n\
             int main() { early(); }";
    for (unconfined, word) in [(false, "denied"), (true, "forked")] {
        let settings = Settings { unconfined, ..Settings::default() };
        let sanitized = build_with("a.c", c, &settings).map(|c| c.sanitized().unwrap().unwrap());
        for program in sanitized.into_iter().chain(build_with("a.py", python, &settings)) {
            assert_eq!(warm_outputs(program.run_apart(&[""])), [format!("{word}\n{word}")]);
        }
    }
}

#[test]
fn a_fork_servers_child_is_held_to_its_limits_and_its_report_is_a_lead() {
    let settings = Settings { time_limit: Some(Duration::from_millis(100)), ..Settings::default() };
    let text = "#include <iostream>\nint step[2], runs;\nint main() { int i; std::cin >> i;\n\
                for (volatile int j = i; j < 0;); std::cout << step[i] + runs++; }";
    let Some(plain) = build_with("a.cpp", text, &settings) else { return };
    let program = plain.sanitized().unwrap().unwrap();
    assert_eq!(warm_outputs(program.run_some(&["0", "1"])), ["0", "0"]);
    let runs = program.run_some(&["2", "-1"]).unwrap();
    assert!(runs[0].was_warm && !runs[0].exited_cleanly(), "{runs:?}");
    assert_eq!((runs[1].ending, runs[1].was_asleep), (Ending::TimeLimit, false));
}

#[test]
fn a_compiler_without_sanitizers_is_said_to_have_none() {
    let folder = tempfile::tempdir().unwrap();
    let compiler = folder.path().join("plain-cc");
    std::fs::write(&compiler, "#!/bin/sh\ncase $* in *-fsanitize*) exit 1;; esac\nexec cc \"$@\"")
        .unwrap();
    std::fs::set_permissions(&compiler, std::fs::Permissions::from_mode(0o755)).unwrap();
    let compilers = vec![Override { language: None, value: compiler.display().to_string() }];
    let settings = Settings { compilers, ..Settings::default() };
    let Some(program) = build_with("a.c", "int main() {}", &settings) else { return };
    assert!(program.sanitized().unwrap().is_err_and(|error| error.is::<NoSanitizers>()));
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
        for program in plain.sanitized().map(Result::unwrap).iter().chain([&plain]) {
            let warm = program.call_some(&calls).unwrap();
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
        for program in plain.sanitized().map(Result::unwrap).iter().chain([&plain]) {
            assert_eq!(warm_outputs(program.run_some(&["", ""])), ["7", "7"]);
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

#[test]
fn java_without_a_main_method_is_told_so() {
    if is_installed(&language::JAVA) {
        let source = Source::new(&language::JAVA, "a.java".into(), b"class Solution {} // main()");
        let error = Program::from_source(source, &allowance(), &Settings::default()).err().unwrap();
        assert!(error.is::<CompileError>() && error.to_string().contains("a.java has no main"));
    }
}
