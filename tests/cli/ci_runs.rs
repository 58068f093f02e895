use std::process::{Command, Stdio};

use crate::confinement::{processes_with, wait_until};
use crate::support::{Desk, Run, example, has};

#[test]
fn a_signal_ends_the_run_with_its_reports_written_and_its_findings_kept() {
    for signal in ["-INT", "-TERM"] {
        let desk = Desk::new();
        desk.write("a.c", example("17837/wrong.c"))
            .write("b.c", example("17837/right.c"))
            .write("c.c", "");
        let marker = desk.path("cache").to_string_lossy().into_owned();
        let mut command =
            desk.command("hunt 17837 a.c b.c c.c --jobs 1 --time 1h --json --junit report.xml");
        let hunt = command.env("BOARDFUZZ_CACHE", &marker).stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| {
            desk.path("boardfuzz-out/17837/a.c").exists()
                && processes_with(&[&marker, "--boardfuzz-host"]) > 0
        });
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill {signal} {}", hunt.id()))
                .status()
                .unwrap()
                .success()
        );
        let output = hunt.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            [0, 1, 2].map(|index| report["solutions"][index]["verdict"].as_str().unwrap()),
            ["wrong-answer", "not-run", "not-run"]
        );
        assert!(desk.read("report.xml").contains("interrupted"));
        assert_eq!(processes_with(&[&marker]), 0);
    }
}

#[test]
fn a_random_seed_is_printed_and_repeats_the_run() {
    let desk = Desk::new();
    let first = desk.run("gen 23288 --family uniform --seed random");
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(desk.run(&format!("gen 23288 --family uniform --seed {seed}")).out, first.out);
}

/// The solution logs each input that it is given, which needs `--no-sandbox`.
#[test]
fn shards_under_gnu_parallel_run_exactly_the_tests_of_the_whole() {
    if !has("parallel") {
        return;
    }
    let desk = Desk::new();
    let logging = format!(
        "#include <stdarg.h>\n#include <stdio.h>\nstatic FILE *log_file;\n\
         static int logged(const char *format, ...) {{\n\
           if (!log_file) fputc('\\n', log_file = fopen({:?}, \"a\"));\n\
           va_list values; va_start(values, format);\n\
           for (; *format; format++) if (*format == 'd') {{ int *value = va_arg(values, int *); scanf(\"%d\", value); fprintf(log_file, \"%d \", *value); }}\n\
           return 0;\n}}\n#define scanf logged\n{}",
        desk.path("log"),
        example("17837/right.c")
    );
    desk.write("a.c", logging);
    let logged = |script: &str| {
        let hunt = format!(
            "{} hunt 17837 a.c --seed 3 --tests 3200 --fresh --no-sandbox --no-sanitize",
            env!("CARGO_BIN_EXE_boardfuzz")
        );
        desk.write("log", "");
        Run::of(desk.command_of("sh".as_ref(), "-c").arg(script.replace("HUNT", &hunt)))
            .says(0, "passed");
        let mut inputs: Vec<_> = desk.read("log").lines().skip(1).map(String::from).collect();
        inputs.sort();
        inputs
    };
    let whole = logged("HUNT");
    assert_eq!(whole.len(), 3200);
    assert!(logged("seq 3 | parallel --will-cite HUNT --shard {}/3") == whole);
}
