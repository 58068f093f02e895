//! What only the Linux runner has: a host for C, fork servers, and exact accounts.

use super::*;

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
    crate::files::set_mode(&compiler, 0o755).unwrap();
    let compilers = vec![Override { language: None, value: compiler.display().to_string() }];
    let settings = Settings { compilers, ..Settings::default() };
    let Some(program) = build_with("a.c", "int main() {}", &settings) else { return };
    assert!(program.sanitized().unwrap().is_err_and(|error| error.is::<NoSanitizers>()));
}
