use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::Value;

use crate::support::{Desk, Run, example, has};

const QUICKLY: &str = "--tests 5 --no-sanitize";

fn paths(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["path"].as_str().unwrap()).collect()
}

#[test]
fn links_are_followed_once_and_what_is_skipped_is_listed() {
    let (desk, right) = (Desk::new(), example("17837/right.c"));
    desk.write("class/kim/a.c", &right).write("elsewhere/b.c", &right).write("beside.c", "");
    for name in ["main.c.txt", "park.zip", "game.swift", ".DS_Store"] {
        desk.write(&format!("class/{name}"), "");
    }
    fs::create_dir(desk.path("class/empty")).unwrap();
    for (link, target) in [
        ("lee", "../elsewhere"),
        ("again", "kim"),
        ("up", ".."),
        ("gone", "nowhere"),
        ("copy.c", "kim/a.c"),
    ] {
        symlink(target, desk.path("class").join(link)).unwrap();
    }
    let line = format!("hunt 17837 class class/kim/a.c {QUICKLY} --html class/report.html");
    desk.run(&line)
        .says(0, "Skipped class/main.c.txt: saved as text: rename it to main.c")
        .says(0, "Skipped class/park.zip: an archive")
        .says(0, "Skipped class/again: the same as class/kim");
    let report = desk.run(&format!("{line} --json")).json();
    assert_eq!(paths(&report["solutions"]), ["class/kim/a.c", "class/lee/b.c"]);
    let skipped =
        ["empty", "again", "gone", "up", "game.swift", "main.c.txt", "park.zip", "copy.c"];
    assert_eq!(paths(&report["skipped"]), skipped.map(|name| format!("class/{name}")));
    assert_eq!(report["skipped"][0]["reason"], "an empty folder");
}

#[test]
fn a_hunt_fails_only_when_nothing_is_left_and_a_long_list_is_cut_short() {
    let desk = Desk::new();
    (10..40).for_each(|number| _ = desk.write(&format!("notes/{number}.md"), ""));
    desk.write("a.c", example("17837/right.c"));
    desk.run("hunt 17837 notes").says(2, "no source file").says(2, "notes/10.md");
    let line = format!("hunt 17837 notes a.c {QUICKLY}");
    assert!(!desk.run(&line).says(0, "Skipped 20 others").out.contains("20.md"));
    assert_eq!(paths(&desk.run(&format!("{line} --json")).json()["skipped"]).len(), 30);
}

#[test]
fn a_hunt_goes_on_past_an_unreadable_folder() {
    let desk = Desk::new();
    desk.write("class/a/game.c", "").write("class/b/game.c", example("17837/right.c"));
    let allow = |mode| fs::set_permissions(desk.path("class/a"), fs::Permissions::from_mode(mode));
    allow(0o000).unwrap();
    let line = format!("hunt 17837 class {QUICKLY}");
    let mut command = desk.command(&line);
    // Root reads any folder, until it gives up the right to.
    if fs::read_dir(desk.path("class/a")).is_ok() {
        if !has("setpriv") {
            return;
        }
        let program = env!("CARGO_BIN_EXE_boardfuzz");
        let line = format!("--bounding-set -dac_override,-dac_read_search '{program}' {line}");
        command = desk.command_of("setpriv".as_ref(), &line);
    }
    let run = Run::of(&mut command);
    allow(0o700).unwrap();
    run.says(0, "class/b/game.c: passed").says(0, "Skipped class/a: cannot be read");
}
