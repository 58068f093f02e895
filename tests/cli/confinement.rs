//! Each guard is tried against files, processes and listeners that the test makes.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{Desk, Run, TINY, in_repository};

const NOBODY: u32 = 65534;

/// An ordinary user, and root too if the tests run as root.
fn users() -> Vec<u32> {
    match fs::metadata("/proc/self").unwrap().uid() {
        0 => vec![0, NOBODY],
        user => vec![user],
    }
}

/// A command for a user who owns the desk and all on it.
fn command_as(user: u32, desk: &Desk, line: &str) -> Command {
    // Copied by another process: a descriptor open for writing here could leak into another
    // test's child, and make the file too busy to run.
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_boardfuzz"))
            .arg(desk.path("boardfuzz"))
            .status()
            .unwrap()
            .success()
    );
    for entry in walkdir::WalkDir::new(desk.path("")) {
        chown(entry.unwrap().path(), Some(user), None).unwrap();
    }
    let mut command = desk.command_of(&desk.path("boardfuzz"), line);
    command.uid(user).env("BOARDFUZZ_CACHE", desk.path("cache")).env("TEST_SECRET", "hunter2");
    command
}

/// What the probe managed to do.
fn probe(user: u32, flags: &str) -> Vec<String> {
    let desk = Desk::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(desk.path("socket")).unwrap();
    let mut bystander = Command::new("sleep").arg("60").uid(user).spawn().unwrap();
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let targets = format!(
        "#define DESK {:?}\n#define TCP {tcp_port}\n#define UDP {udp_port}\n#define PID {}\n",
        desk.path(""),
        bystander.id()
    );
    desk.write(
        "probe.c",
        targets + &fs::read_to_string(in_repository("tests/programs/probe.c")).unwrap(),
    );
    desk.write("tiny", TINY).write("secret", "hunter2").write("victim", "intact");
    let line = format!("hunt 23288 probe.c --input tiny --fresh --json --memory-limit 64 {flags}");
    let found = Run::of(&mut command_as(user, &desk, &line)).says(1, "wrong-answer").json();
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    assert_eq!(desk.read("victim") == "intact", flags.is_empty());
    found["solutions"][0]["counterexample"]["actual"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .map(String::from)
        .collect()
}

#[test]
fn a_confined_solution_can_start_threads_and_do_nothing_else_that_it_can_unconfined() {
    let all = "thread read list create append truncate open-truncate chmod touch mkdir rename link tcp udp unix \
               signal signal-by-fcntl limit-other inspect-other fork memory-file";
    for user in users() {
        assert_eq!(probe(user, ""), ["thread"]);
        assert_eq!(probe(user, "--no-sandbox"), all.split(' ').collect::<Vec<_>>());
    }
}

#[test]
fn a_compiler_cannot_read_the_users_files() {
    for user in users() {
        let desk = Desk::new();
        let source = format!(
            "#include <stdio.h>\nint main(void) {{ puts(\n#include {:?}\n); }}",
            desk.path("secret")
        );
        desk.write("a.c", source).write("secret", "\"hunter2\"");
        Run::of(&mut command_as(user, &desk, "hunt 23288 a.c --no-sandbox")).says(1, "hunter2");
        let confined =
            Run::of(&mut command_as(user, &desk, "hunt 23288 a.c")).says(1, "Permission denied");
        assert!(!confined.out.contains("hunter2"));
    }
}

#[test]
fn threads_count_toward_the_memory_limit() {
    let desk = Desk::new();
    let source = "#include <pthread.h>\n#include <unistd.h>\nvoid *idle(void *p) { pause(); return p; }\n\
                  int main(void) { pthread_t t; for (int i = 0; i < 600; i++) pthread_create(&t, 0, idle, 0); pause(); }";
    desk.write("a.c", source).write("tiny", TINY);
    assert_eq!(desk.hunt("23288 a.c --input tiny --memory-limit 32")["verdict"], "memory-limit");
}

#[test]
fn a_system_that_cannot_confine_is_refused_with_the_way_out() {
    let desk = Desk::new();
    Run::of(&mut desk.command_of("cc".as_ref(), "@tests/programs/without_landlock.c -o without"))
        .says(0, "");
    let line = format!("{} hunt 17837 @examples/17837/wrong.c", env!("CARGO_BIN_EXE_boardfuzz"));
    Run::of(&mut desk.command_of(&desk.path("without"), &line))
        .says(2, "cannot confine")
        .says(2, "--no-sandbox");
    Run::of(&mut desk.command_of(&desk.path("without"), &format!("{line} --no-sandbox")))
        .says(1, "wrong answer");
}

/// The living processes whose command line has all these words.
pub fn processes_with(words: &[&str]) -> usize {
    let lines = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| fs::read(entry.ok()?.path().join("cmdline")).ok());
    lines
        .filter(|line| words.iter().all(|word| String::from_utf8_lossy(line).contains(word)))
        .count()
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let holds = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(holds, "it never happened");
}

#[test]
fn nothing_outlives_boardfuzz_being_killed_not_even_a_compilers_child() {
    let stubborn = "#include <signal.h>\n#include <unistd.h>\nint main(void) { for (int i = 0; i < 64; i++) signal(i, SIG_IGN), close(i); sleep(100); }";
    for (user, is_compiler) in users().into_iter().flat_map(|user| [(user, false), (user, true)]) {
        let desk = Desk::new();
        let marker = desk.path("cache").to_string_lossy().into_owned();
        desk.write("a.c", stubborn)
            .write("slow-cc", format!("#!/bin/sh\nsh -c 'sleep 100; :' {marker}; :\n"));
        fs::set_permissions(desk.path("slow-cc"), Permissions::from_mode(0o755)).unwrap();
        let line = format!(
            "hunt 23288 a.c --fresh --time-limit 200s {}",
            if is_compiler { "--compiler ./slow-cc" } else { "" }
        );
        let mut hunt = command_as(user, &desk, &line).stdout(Stdio::null()).spawn().unwrap();
        let running = if is_compiler { "sleep 100" } else { "/main\0" };
        wait_until(|| processes_with(&[&marker, running]) > 0);
        hunt.kill().and_then(|()| hunt.wait()).unwrap();
        wait_until(|| processes_with(&[&marker]) == 0);
    }
}
