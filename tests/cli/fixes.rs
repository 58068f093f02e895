//! The line to change.

use serde_json::{Value, json};

use crate::support::{Desk, Run, can_run, edited, example};

/// Long enough for a busy machine. A search that succeeds, or runs out of edits, ends sooner.
const FIX: &str = "--fix --fix-time 10m --tests 300";

const SUMS: &str = r#"reference = "reference.c"
[[input]]
line = "N: 1..30"
[[input]]
row = "N"
values = "0..1000000000"
"#;

/// The sum of the numbers that are over 5.
const SUM: &str = r#"#include <stdio.h>
int a[30], n;
long long sum;
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) {
        if (a[i] > 5) sum += a[i];
    }
    printf("%lld\n", (long long)sum);
}
"#;

fn desk_with_sums() -> Desk {
    let desk = Desk::new();
    desk.write("sums/problem.toml", SUMS).write("sums/reference.c", SUM);
    desk
}

/// The fix for a text, which must leave its file alone.
#[track_caller]
fn fix_of(desk: &Desk, problem: &str, name: &str, text: impl AsRef<[u8]>) -> Value {
    let mut hunted = desk.write(name, &text).hunt(&format!("{problem} {name} {FIX}"));
    assert!(hunted["counterexample"].is_object(), "{hunted}");
    assert_eq!(std::fs::read(desk.path(name)).unwrap(), text.as_ref());
    hunted["fix"].take()
}

/// The fix that turns `wrong` back into `right`.
fn undoing(right: &str, wrong: &str) -> Value {
    let mut lines = (1..).zip(wrong.lines().zip(right.lines()));
    let (line, (before, after)) = lines.find(|(_, (before, after))| before != after).unwrap();
    json!({"line": line, "before": before, "after": after})
}

#[test]
fn a_planted_edit_is_undone_in_each_language() {
    for (name, old, new) in [
        ("right.cpp", "ROW_STEP[] = {0, 0, -1, 1}", "ROW_STEP[] = {0, 0, 1, 1}"),
        ("right.java", "column[carried] = c;", "column[carried] = r;"),
        ("right.py", "range(1, 1001)", "range(1, 1000)"),
    ] {
        if can_run(name) {
            let right = example(&format!("17837/{name}"));
            let wrong = edited(&right, old, new);
            assert_eq!(fix_of(&Desk::new(), "17837", name, &wrong), undoing(&right, &wrong));
        }
    }
}

#[test]
fn the_line_follows_the_counterexample_and_is_on_the_page() {
    let (desk, wrong) = (desk_with_sums(), edited(SUM, "> 5", "< 5 /* </script>\x1b */"));
    let run = desk.write("a.c", wrong).run(&format!("hunt sums a.c {FIX} --html page")).says(1, "");
    let (finding, fix) = run.out.split_once("\na.c:8: the line to change\n").unwrap();
    assert!(finding.contains("Expected") && finding.contains("Replay"));
    let lines = "Line 8   if (a[i] < 5 /* </script>\\u{1b} */) sum += a[i];\n\
                 Try      if (a[i] > 5 /* </script>\\u{1b} */) sum += a[i];\n\
                 With that change it passes ";
    assert!(fix.starts_with(lines), "{fix}");
    assert!(desk.read("page").contains(r#"["Try","if (a[i] > 5 /* \u003c/script>"#));
}

#[test]
fn lines_are_the_same_however_the_file_was_saved() {
    let right = format!("// 큰 수의 합\n{}", edited(SUM, "sum += a[i];", "sum += a[i]; // 더한다"));
    let wrong = edited(&right, "> 5", "< 5");
    let saved = encoding_rs::EUC_KR.encode(&wrong.replace('\n', "\r\n")).0.into_owned();
    assert_eq!(fix_of(&desk_with_sums(), "sums", "합.c", saved), undoing(&right, &wrong));
}

#[test]
fn undefined_behaviour_and_hangs_are_fixed_too() {
    for (old, new, fixed) in [
        ("a[30]", "a[29]", "int a[58], n;"),
        ("long long sum", "int sum", "long long sum;"),
        ("i = 0; i < n; i++) {", "i = 0; i < n; i += 0) {", "    for (int i = 0; i < n; i += 1) {"),
    ] {
        let fix = fix_of(&desk_with_sums(), "sums", "a.c", edited(SUM, old, new));
        assert_eq!(fix["after"], fixed, "{fix}");
    }
}

#[test]
fn an_edit_that_leaves_another_mistake_is_not_shown() {
    let wrong = edited(SUM, "> 5", "< 5");
    // One shows only on large tests, and the other only under the sanitizers.
    for (old, new) in [
        ("(long long)sum", "sum + n / sizeof(char[29])"),
        ("\"%d\", &n);", "\"%d\", &n); volatile int unused = 1 << sizeof(char[32]);"),
    ] {
        assert_eq!(fix_of(&desk_with_sums(), "sums", "a.c", edited(&wrong, old, new)), Value::Null);
    }
}

#[test]
fn it_is_looked_for_in_one_solution_unless_told_otherwise() {
    let (desk, wrong) = (desk_with_sums(), edited(SUM, "> 5", "< 5"));
    desk.write("class/a.c", &wrong).write("class/b.c", SUM);
    for (line, is_found) in [
        ("class/a.c --fix-time 10m", true),
        ("class/a.c --fix-time 1ms", false),
        ("class/a.c --fix-time 10m --no-fix", false),
        ("class/a.c --fix-time 10m --no-shrink", false),
        ("class --fix-time 10m", false),
        ("class --fix-time 10m --fix", true),
    ] {
        let mut command = desk.command(&format!("hunt sums {line} --tests 50"));
        let run = Run::of(command.env_remove("BOARDFUZZ_NO_FIX")).says(1, "wrong answer");
        assert_eq!(
            (run.out.contains("a.c:8: the line to change"), &*run.err),
            (is_found, ""),
            "{line}"
        );
    }
}
