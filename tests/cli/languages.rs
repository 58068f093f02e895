//! Solutions as people save them, in each language.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Desk, Run, TINY, can_run, edited, example, has};

fn in_code_page_949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0.into()
}

#[test]
fn korean_names_and_encodings_work_untouched() {
    let java = edited(&example("17837/right.java"), "class Main", "public class 새로운게임2");
    let desk = Desk::new();
    for (name, bytes) in [
        ("새로운 게임 2.C", in_code_page_949(&format!("// 말 이동\n{}", example("17837/right.c")))),
        ("백준 17837.java", in_code_page_949(&format!("package 백준.골드; // 말 이동\n{java}"))),
        ("bom.java", format!("\u{feff}{}", example("17837/right.java")).into()),
        ("게임.py", in_code_page_949(&format!("# 말 이동\n{}", example("17837/right.py")))),
        ("말.C", edited(&example("17837/right.cpp"), "int main", "// 말\nint main").into()),
        (
            "gbk.py",
            [
                b"# coding: gbk\nassert '\x81\x40' == '\\u4e02'\n",
                example("17837/right.py").as_bytes(),
            ]
            .concat(),
        ),
        (
            "declared.py",
            in_code_page_949(&format!(
                "# -*- coding: cp949 -*-\n말 = 1\n{}",
                example("17837/right.py")
            )),
        ),
    ] {
        if can_run(name) {
            let found =
                desk.write(name, &bytes).hunt(&format!("17837 '{name}' --tests 20 --no-sanitize"));
            assert!(found["verdict"] == "passed" && found["mode"] == "warm", "{found}");
            assert_eq!(
                found["notes"].as_array().unwrap().len(),
                if name.starts_with("백준") { 2 } else { 0 }
            );
            assert_eq!(fs::read(desk.path(name)).unwrap(), bytes);
        }
    }
}

/// Each recurses far deeper than a usual stack allows, and prints N times M.
#[test]
fn every_language_runs_and_recurses_deeply() {
    let python = "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\nn, m, k = map(int, open('/dev/stdin').readline().split())\nprint(f(100000) - 100000 + n * m)";
    let desk = Desk::new();
    desk.write("tiny", TINY);
    for (name, flags, source) in [
        (
            "a.c",
            "",
            "#include <stdio.h>\n#include <stdlib.h>\nint f(int n) { volatile char pad[99] = {1}; return n ? f(n - 1) * pad[0] : 0; }\nint main(void) { int n, m; scanf(\"%d %d\", &n, &m); printf(\"%d\", f(500000) + n * m); system(\"pause\"); exit(0); }",
        ),
        (
            "a.cpp",
            "--flags cpp=-std=c++20",
            "#include <bits/stdc++.h>\nint main() { int n, m; std::cin >> n >> m; std::cout << n * m + std::popcount(0u); }",
        ),
        (
            "a.java",
            "",
            "class A { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; } public static void main(String[] a) { var s = new java.util.Scanner(System.in); System.out.print(f(999999) - 999999 + s.nextInt() * s.nextInt()); } }",
        ),
        ("a.py", "", python),
        ("b.py", "--language pypy", &format!("{python}\nimport __pypy__")),
        (
            "a.js",
            "",
            "const [n, m] = require('fs').readFileSync('/dev/stdin').toString().split(' ');\nconst f = (n) => n && f(n - 1) + 1;\nconsole.log(f(500000) - 500000 + n * m);",
        ),
        (
            "a.rs",
            "",
            "fn f(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(f(n - 1)) } }\nfn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); println!(\"{}\", f(2000000) + text.split(' ').take(2).map(|w| w.parse::<u32>().unwrap()).product::<u32>()); }",
        ),
        (
            "a.kt",
            "",
            "fun f(n: Int): Int = if (n == 0) 0 else f(n - 1) + 1\nfun main() { val (n, m) = readLine()!!.split(\" \").map { it.toInt() }; println(f(999999) - 999999 + n * m) }",
        ),
    ] {
        if can_run(name) && (name != "b.py" || has("pypy3")) {
            let found = desk
                .write(name, source)
                .hunt(&format!("23288 {name} --input tiny --no-sanitize {flags}"));
            assert_eq!(found["verdict"], "passed", "{found}");
        }
    }
}

/// Each prints 4 only where things are as on the judge.
#[test]
fn programs_find_what_the_judge_gives_them() {
    let java = |body| format!("class Main {{ public static void main(String[] a) {{ {body} }} }}");
    let desk = Desk::new();
    desk.write("tiny", TINY);
    for (name, source) in [
        ("gnu.c", "#include <math.h>\n#include <stdio.h>\n#include <string.h>\nint main() { typeof(1) n = M_PI + ((char)255 < 0); printf(strdup(\"%d\"), n); }".into()),
        ("judge.java", java("System.out.print(2 + Integer.getInteger(\"ONLINE_JUDGE\") + Integer.getInteger(\"BOJ\"));")),
        ("array.java", java("System.out.print(new byte[200 << 20].length / (50 << 20));")),
        ("garbage.java", java("byte[][] kept = new byte[140 << 10][]; for (int i = 0; i < 600000; i++) kept[i % kept.length] = new byte[1000]; System.out.print(4);")),
        ("stack.py", "from resource import *\nsetrlimit(RLIMIT_STACK, (1 << 30, RLIM_INFINITY))\nsetrlimit(RLIMIT_STACK, (RLIM_INFINITY,) * 2)\nprint(4)".into()),
        ("stdin.js", "console.log(require('fs').readFileSync('./dev/stdin').toString()[0] * 2);".into()),
    ] {
        if can_run(name) {
            let line = format!("23288 {name} --input tiny --no-sanitize --memory-limit 272");
            let found = desk.write(name, source).hunt(&line);
            assert_eq!(found["verdict"], "passed", "{found}");
        }
    }
}

#[test]
fn any_executable_runs() {
    let desk = Desk::new();
    desk.write("solve", "#!/bin/sh\nread n m k\necho $((n * m * k))\n");
    fs::set_permissions(desk.path("solve"), fs::Permissions::from_mode(0o755)).unwrap();
    let found = desk.hunt("23288 solve");
    assert_eq!((&found["verdict"], &found["mode"]), (&"wrong-answer".into(), &"fresh".into()));
    assert_eq!(found["counterexample"]["input"], "2 2 1\n1 1\n1 2\n");
}

#[test]
fn runs_that_build_one_source_at_once_share_the_cache() {
    let desk = Desk::new();
    let start = || {
        let mut command =
            desk.command("hunt 17837 @examples/17837/right.c --tests 5 --no-sanitize");
        command
            .env("BOARDFUZZ_CACHE", desk.path("cache"))
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    assert!([(); 4].map(|()| start()).iter_mut().all(|run| run.wait().unwrap().success()));
    assert_eq!(fs::read_dir(desk.path("cache/boardfuzz-builds")).unwrap().count(), 1);
}

#[test]
fn a_damaged_build_is_made_again_and_what_a_killed_run_left_is_cleared() {
    let desk = Desk::new();
    let hunt = || {
        let mut command =
            desk.command("hunt 17837 @examples/17837/right.c --no-sanitize --tests 5");
        Run::of(command.env("BOARDFUZZ_CACHE", desk.path("cache"))).says(0, "");
        let builds = fs::read_dir(desk.path("cache/boardfuzz-builds")).unwrap();
        builds.map(|build| build.unwrap().path()).collect::<Vec<_>>()
    };
    let builds = hunt();
    let program = builds[0].join("main");
    let whole = fs::read(&program).unwrap();
    let damages: [&dyn Fn() -> std::io::Result<()>; 4] = [
        &|| fs::write(&program, &whole[..whole.len() / 2]),
        &|| fs::write(&program, vec![0; whole.len()]),
        &|| fs::set_permissions(&program, fs::Permissions::from_mode(0o644)),
        &|| fs::remove_file(&program),
    ];
    for damage in damages {
        damage().unwrap();
        assert_eq!(hunt(), builds);
    }
    desk.write("cache/boardfuzz-builds/scratch-left/main.o", "");
    assert_eq!(hunt(), builds);
}
