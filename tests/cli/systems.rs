//! What must hold on every system: on Linux, with the runner for macOS, and on Windows.

use std::io::{ErrorKind, Read};
use std::net::TcpListener;
use std::time::Duration;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{Desk, IS_CONFINED, Run, TINY, can_run, example};

/// Wine reports no CPU time, so there a busy machine counts against a program, as sleep does.
const PATIENT: &str = "--time-limit 600s";

/// Hunts a program on the smallest test, whose answer is 4.
#[track_caller]
fn expect(file: &str, source: &str, flags: &str, verdict: &str, words: &str) {
    if can_run(file) {
        let desk = Desk::new();
        desk.write(file, source).write("tiny", TINY);
        let time = if flags.contains("--time-limit") { "" } else { PATIENT };
        let found = desk.hunt(&format!("23288 {file} --input tiny --no-sanitize {time} {flags}"));
        let is_as_expected = found["verdict"] == verdict && found.to_string().contains(words);
        assert!(is_as_expected, "{source}\n{found}");
    }
}

fn c(body: &str) -> String {
    let headers = ["assert", "stdio", "stdlib"].map(|name| format!("#include <{name}.h>\n"));
    format!("{}int main(void) {{ {body} }}", headers.concat())
}

fn java(body: &str) -> String {
    format!("class Main {{ public static void main(String[] a) {{\n{body} }} }}")
}

/// The solutions, the findings and the cache all lie under Korean names.
fn tells_right_from_wrong(extension: &str, mode: &str) {
    if !can_run(extension) {
        return;
    }
    let desk = Desk::new();
    let hunt = |name: &str, source: &str| -> Value {
        let file = format!("내 풀이/{name} 게임.{extension}");
        let flags = format!("--seed 1 --tests 20 --no-shrink {PATIENT} --out 결과 --json");
        let mut command =
            desk.write(&file, source).command(&format!("hunt 17837 '{file}' {flags}"));
        Run::of(command.env("BOARDFUZZ_CACHE", desk.path("홍 길동"))).json()["solutions"][0].take()
    };
    let source = example(&format!("17837/right.{extension}"));
    let right = hunt("right", &source);
    assert!(right["verdict"] == "passed" && right["mode"] == mode, "{right}");
    let has_no_sanitizers = cfg!(windows) && extension.starts_with('c');
    assert_eq!(right["notes"].to_string().contains("no sanitizers"), has_no_sanitizers, "{right}");
    let wrong = hunt("wrong", &source.replace("1000", "0").replace("1001", "1"));
    let printed = &wrong["counterexample"]["actual"];
    assert!(wrong["verdict"] == "wrong-answer" && printed == "-1\n", "{wrong}");
    assert!(wrong.to_string().contains(&format!("'내 풀이/wrong 게임.{extension}'")), "{wrong}");
}

const NATIVE_MODE: &str = if IS_CONFINED { "warm" } else { "fresh" };

#[test]
fn c_is_judged() {
    tells_right_from_wrong("c", NATIVE_MODE);
}

#[test]
fn cpp_is_judged() {
    tells_right_from_wrong("cpp", NATIVE_MODE);
}

#[test]
fn java_is_judged_warm() {
    tells_right_from_wrong("java", "warm");
}

#[test]
fn python_is_judged_warm() {
    tells_right_from_wrong("py", "warm");
}

#[test]
fn time_has_a_limit_asleep_and_awake() {
    expect("a.c", &c("for (;;);"), "--time-limit 100ms", "time-limit", "0.1 s");
    expect("a.py", "import time\ntime.sleep(99)", "--time-limit 100ms --fresh", "time-limit", "");
}

#[test]
fn memory_counts_only_if_it_is_touched() {
    let touching = |megabytes| {
        c(&format!(
            "static volatile char big[300 << 20]; for (int i = 0; i < {megabytes} << 20; i += 999) big[i] = 1; puts(\"4\");"
        ))
    };
    expect("a.c", &touching(300), "--memory-limit 64", "memory-limit", "64 MB");
    expect("a.c", &touching(1), "--memory-limit 64", "passed", "");
    let growing = "x = []\nwhile True: x.append(b'x' * (1 << 20))";
    expect("a.py", growing, "--memory-limit 64", "memory-limit", "");
    expect("a.java", &java("long[] x = new long[1 << 28];"), "", "memory-limit", "");
}

#[test]
fn output_has_a_limit_and_standard_error_has_none() {
    expect("a.c", &c("for (;;) printf(\"%999d\", 4);"), "--output-limit 1", "output-limit", "1 MB");
    let chatty = "import sys\nsys.stderr.write('x' * 3000000)\nprint(4)";
    expect("a.py", chatty, "--output-limit 1 --fresh", "passed", "");
}

#[test]
fn a_crash_is_named_as_on_the_judge() {
    expect("a.c", &c("volatile int *volatile p = 0; *p = 1;"), "", "runtime-error", "SIGSEGV");
    expect("a.c", &c("assert(getchar() == 7);"), "", "runtime-error", "getchar() == 7");
    expect("a.c", &c("puts(\"4\"); return -1;"), "", "runtime-error", "exit status 255");
    expect("a.py", "\n[][1]", "", "runtime-error", "list index out of range (line 2)");
    expect("a.java", &java("int x = 1 / a.length;"), "", "runtime-error", "by zero (line 2)");
    expect("a.c", &c("undeclared = 1;"), "", "compile-error", "a.c:4");
}

#[test]
fn recursion_goes_as_deep_as_on_the_judge() {
    let cpp = "#include <bits/stdc++.h>\nint f(int n) { volatile char pad[99] = {1}; return n ? f(n - 1) * pad[0] : 4; }\n\
               int main() { printf(\"%lld\", (long long)std::__gcd(f(500000), 8)); }";
    expect("a.cpp", cpp, "", "passed", "");
    // Through C, so that it needs the real stack. Python 3.12 and 3.13 have a limit of their own on that.
    let python = "import sys\nsys.setrecursionlimit(10**6)\nclass F:\n    def __call__(self, n): return self(n - 1) if n else 4\n\
                  print(F()(100 if (3, 12) <= sys.version_info < (3, 14) else 50000))";
    expect("a.py", python, "", "passed", "");
    let java = "class Main { static int f(int n) { return n == 0 ? 4 : f(n - 1); }\n\
                public static void main(String[] a) { System.out.print(f(999999)); } }";
    expect("a.java", java, "", "passed", "");
}

#[test]
fn a_long_that_is_shorter_than_the_judges_is_pointed_out() {
    let source = c("long n = sizeof n; printf(\"%d\", (int)n / 2);");
    match cfg!(windows) {
        true => expect("a.c", &source, "", "wrong-answer", "32 bits on Windows"),
        false => expect("a.c", &source, "", "passed", r#""notes":[]"#),
    }
}

/// The child holds a connection to this test for as long as it lives.
#[test]
fn no_child_outlives_its_test() {
    if !can_run("py") {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let child = format!(
        "import socket, time; s = socket.create_connection(('127.0.0.1', {port})); print(4, flush=True); time.sleep(99)"
    );
    let source = format!(
        "import subprocess, sys\nchild = subprocess.Popen([sys.executable, '-c', {child:?}], stdout=subprocess.PIPE)\n\
         print(int(child.stdout.readline()))"
    );
    let flags = if IS_CONFINED { "--fresh --no-sandbox" } else { "--fresh" };
    expect("a.py", &source, flags, "passed", "");
    let (mut connection, _) = listener.accept().unwrap();
    connection.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let end = connection.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)), "{end:?}");
}

#[test]
fn wildcards_are_expanded_where_no_shell_does_it() {
    let run = Desk::new().write("a.in", TINY).run("solve 23288 *.in");
    if cfg!(windows) {
        run.says(0, "4")
    } else {
        run.says(2, "*.in")
    };
}

#[test]
fn a_seed_gives_the_same_bytes() {
    let desk = Desk::new();
    let tests = desk.run("gen 23288 --seed 7").says(0, "").out;
    let digest: String = Sha256::digest(tests).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digest, "303805089b33a2aa2141247fe04a168721cfd3622a28a6b81e1a163d604a1045");
}

#[test]
fn an_own_problem_runs_its_reference_generator_and_checker() {
    if !["c", "py", "java"].into_iter().all(can_run) {
        return;
    }
    let desk = Desk::new();
    for (name, text) in [
        ("problem.toml", "reference = 'ref.c'\ngenerator = 'gen.py'\nchecker = 'Check.java'"),
        ("twice.h", "int twice(int n) { return 2 * n; }"),
        (
            "ref.c",
            &format!(
                "#include \"twice.h\"\n{}",
                c(r#"int n; scanf("%d", &n); printf("%d\n", twice(n));"#)
            ),
        ),
        ("common.py", "MOST = 50"),
        ("gen.py", "import common, sys\nprint(int(sys.argv[1]) % common.MOST + 1)"),
        (
            "Check.java",
            "class Check { static int read(String path) throws Exception { return new java.util.Scanner(new java.io.File(path)).nextInt(); }\n\
             public static void main(String[] a) throws Exception { if (Math.abs(read(a[1])) == read(a[2])) return;\n\
             System.err.println(\"not twice \" + read(a[0])); System.exit(1); } }",
        ),
        ("right.py", "print(-2 * int(input()))"),
        ("wrong.py", "print(3 * int(input()))"),
    ] {
        desk.write(&format!("문제/{name}"), text);
    }
    let hunt = |file| {
        desk.run(&format!("hunt 문제/problem.toml 문제/{file} --seed 1 --tests 20 {PATIENT}"))
    };
    hunt("right.py").says(0, "passed");
    hunt("wrong.py").says(1, "not twice");
}

#[test]
fn what_cannot_be_confined_is_refused_with_the_command_to_use() {
    let desk = Desk::new();
    desk.write("my a.c", c("puts(\"4\");")).write("tiny", TINY);
    let line = "hunt 23288 'my a.c' --input tiny";
    let run = Run::of(&mut desk.command_of(env!("CARGO_BIN_EXE_boardfuzz").as_ref(), line));
    match IS_CONFINED {
        true => run.says(0, "passed"),
        false => run.says(2, &format!("run:\n  boardfuzz {line} --no-sandbox\n")),
    };
}
