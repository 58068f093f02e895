//! The switch must do what the edited text does, and the counts must be true.

use std::time::Duration;

use super::*;
use crate::runner::language::Language;
use crate::runner::{Allowance, Ending, Settings};

/// Each prints the sum of the table's entries below its input, and leaves in mid-run.
const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
#define LAST 3
int read, table[] = {1, 2, -4, 8};
int main(void) {
    int sum = 0, at = 0;
    if (scanf("%d", &read) != 1) return 1;
    while (at <= LAST) {
        if (at < read && table[at] != 0) sum += table[at];
        at++;
    }
    printf("%d\n", sum);
    exit(0);
}
"#;

/// The difference of two iterators looks like one of numbers, and their sum does not compile.
const CPP: &str = r#"#include <iostream>
const int LAST = 3, TABLE[] = {1, 2, -4, 8}; int unused() { const int LAST = 9; return LAST; }
struct { const int *first, *second; } ends = {TABLE, TABLE};
int main() {
    std::ios::sync_with_stdio(0), std::cin.tie(0);
    int read, sum = 0, at = ends.second - ends.first;
    std::cin >> read;
    while (at <= LAST) {
        if (at < read && TABLE[at] != 0) sum += TABLE[at];
        at++;
    }
    std::cout << sum << '\n';
}
"#;

const JAVA: &str = r#"public class Main {
    static final int LAST = 3;
    static int read = new java.util.Scanner(System.in).nextInt();
    public static void main(String[] args) {
        int sum = 0, at = 0, table[] = {1, 2, -4, 8};
        while (at <= LAST) {
            if (at < read && table[at] != 0) sum += table[at];
            at++;
        }
        System.out.println(sum);
        System.out.close();
        System.exit(0);
    }
}
"#;

const PYTHON: &str = r#""""A sum."""
from __future__ import annotations
read, int, at, table = int(open(0).read()), 0, 0, [1, 2, -4, 8]
while -1 < at <= 3:
    if at < read and table[at] != 0: int += table[at]
    at += 1
print(int)
exit()
"#;

const INPUTS: [&str; 3] = ["0\n", "2\n", "9\n"];

fn allowance() -> Allowance {
    Allowance { time: Duration::from_secs(2), memory_mb: 256, has_time_bonus: true, times: vec![] }
}

/// For each language that is installed, unless skips are forbidden.
fn in_each_language(check: impl Fn(&std::path::Path)) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a.c", C), ("a.cpp", CPP), ("a.java", JAVA), ("a.py", PYTHON)] {
        let path = folder.path().join(name);
        let tool = Language::of(&path, None).unwrap().tools[0];
        if which::which(tool).is_err() && std::env::var_os("BOARDFUZZ_NO_SKIPS").is_none() {
            eprintln!("skipped: {tool} is not installed");
            continue;
        }
        std::fs::write(&path, text.replace('\n', "\r\n")).unwrap();
        check(&path);
    }
}

fn mutants(path: &std::path::Path) -> Mutants {
    let settings = Settings::default();
    Mutants::build(path, &allowance(), &settings, &INPUTS, Tuning::Trapping, |_| true)
        .unwrap()
        .unwrap()
}

#[test]
fn each_comparison_counts_its_gaps_apart() {
    in_each_language(|path| {
        let probed =
            Probed::build(path, &allowance(), &Settings::default(), &INPUTS).unwrap().unwrap();
        let (outcome, counts) = probed.run_some(&["2\n"]).unwrap().remove(0);
        assert_eq!(outcome.stdout.trim_ascii(), b"3", "{path:?}");
        // `at <= 3` for 0 to 4, and `at < 2` for 0 to 3.
        for gaps in [[2, 1, 1, 1, 0, 0], [1, 1, 1, 1, 0, 0]] {
            assert!(counts.all().windows(6).any(|seen| seen == gaps), "{path:?} {counts:?}");
        }
        assert!((4..=5).contains(&counts.steps()), "{path:?} {counts:?}");
    });
}

#[test]
fn a_switch_does_what_its_edit_says() {
    in_each_language(|path| {
        let mutants = mutants(path);
        let run = |spellings: &str, input| {
            let is_it = |edit: &Edit| {
                spellings.split(" | ").any(|words| edit.after.to_lowercase().contains(words))
            };
            let edit = mutants.edits().iter().position(is_it).expect(spellings);
            mutants.run(&[Pair { edit, input, fuel: 100 }]).unwrap().remove(0)
        };
        for (spellings, input, sum) in [
            ("at <= read", "2\n", "-1"),
            ("at < read - 1", "2\n", "1"),
            ("-= table[at]", "9\n", "-7"),
            ("last 2 | last = 2 | at <= 2", "9\n", "-1"),
            ("read || table | read or table", "0\n", "7"),
            ("if (table[at] != 0) | if table[at] != 0", "0\n", "7"),
        ] {
            let outcome = run(spellings, input);
            assert_eq!(outcome.stdout.trim_ascii(), sum.as_bytes(), "{path:?} {spellings}");
        }
        // Without its last statement, the loop never ends.
        let is_endless =
            |edit: &Edit| edit.after.trim().is_empty() && edit.before.trim().starts_with("at");
        let edit = mutants.edits().iter().position(is_endless).unwrap();
        let endless = mutants.run(&[Pair { edit, input: "0\n", fuel: 100 }]).unwrap();
        assert_eq!(endless[0].ending, Ending::TimeLimit, "{path:?}");
    });
}

#[test]
fn an_edit_that_cannot_matter_changes_nothing() {
    in_each_language(|path| {
        let mutants = mutants(path);
        for (input, (plain, counts)) in INPUTS.iter().zip(mutants.survey(&INPUTS).unwrap()) {
            let edits = mutants.edits().iter().enumerate();
            let idle = edits.filter(|(_, edit)| edit.is_switched() && !edit.may_matter(&counts));
            let pairs: Vec<_> =
                idle.map(|(edit, _)| Pair { edit, input, fuel: counts.fuel() }).collect();
            assert!(!pairs.is_empty());
            for (pair, outcome) in pairs.iter().zip(mutants.run(&pairs).unwrap()) {
                assert_eq!(outcome.stdout, plain.stdout, "{:?}", mutants.edits()[pair.edit]);
            }
        }
    });
}

#[test]
fn an_edit_that_does_not_compile_costs_only_itself() {
    in_each_language(|path| {
        let mutants = mutants(path);
        let alone = mutants
            .edits()
            .iter()
            .filter(|edit| !edit.is_switched() && edit.kind == Kind::Arithmetic);
        let lines: Vec<_> = alone.map(|edit| edit.line).collect();
        assert_eq!(lines, if path.ends_with("a.cpp") { &[6][..] } else { &[] }, "{path:?}");
    });
}
