use crate::support::{Desk, can_run};

const SHAPE: &str = "[[input]]\nline = \"N: 1..8\"\n[[input]]\nrow = \"N\"\nvalues = \"0..40\"\n";

const IN_C: &str = r#"#include <stdio.h>
int a[8];
int main(void) {
    int n, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) {
        if (a[i] >= 37) total += 100;
        total += a[i];
    }
    printf("%d\n", total);
}
"#;

const IN_PYTHON: &str = "n = int(input())
total = 0
for value in map(int, input().split()):
    if value >= 37:
        total += 100
    total += value
print(total)
";

fn problem(name: &str, source: &str, shape: &str) -> Desk {
    let desk = Desk::new();
    desk.write("p/problem.toml", format!("format = 1\nreference = \"{name}\"\n{shape}"));
    desk.write(&format!("p/{name}"), source);
    desk
}

#[test]
fn audit_names_the_mutants_that_data_misses_and_writes_tests_that_kill_them() {
    for (name, source, line) in [("ref.c", IN_C, 8), ("ref.py", IN_PYTHON, 4)] {
        if !can_run(name) {
            continue;
        }
        let desk = problem(name, source, SHAPE);
        desk.write("data/a.in", "1\n0\n").write("data/a.out", "0\n");
        desk.write("data/b.in", "8\n40 1 2 3 4 5 6 36\n").write("data/b.out", "197\n");
        desk.run("audit p data").says(1, &format!("{name}:{line}:"));
        let audit = desk.run("audit p data --json --out data/more").says(1, "").json();
        let mutants = audit["surviving_mutants"].as_array().unwrap();
        let has = |edit| mutants.iter().any(|it| it["after"].as_str().unwrap().contains(edit));
        assert!(has("> 37") && !has(">= 36"), "{mutants:?}");
        assert!(audit["limits_missed"].as_array().unwrap().is_empty());
        desk.run("audit p data").says(0, "no gaps");
    }
}

#[test]
fn a_suite_kills_the_mutants_and_is_the_same_for_any_jobs() {
    let desk = problem("ref.c", IN_C, SHAPE);
    let [one, two] = [1, 2].map(|jobs| {
        let run = desk.run(&format!("suite p --count 6 --jobs {jobs} --out {jobs}"));
        (
            run.says(0, "It kills").out.split_once('\n').unwrap().1.to_owned(),
            desk.files(&jobs.to_string()),
        )
    });
    assert_eq!(one, two);
    desk.run("audit p 1 --seed 5").says(0, "no gaps");
}

#[test]
fn a_suite_has_games_that_end_on_each_side_of_a_limit() {
    let collatz = r#"#include <stdio.h>
int main(void) {
    long long n;
    scanf("%lld", &n);
    for (int step = 0; step <= 250; step++) {
        if (n == 1) {
            printf("%d\n", step);
            return 0;
        }
        n = n % 2 ? 3 * n + 1 : n / 2;
    }
    puts("-1");
}
"#;
    let desk = problem("ref.c", collatz, "[[input]]\nline = \"N: 1..100000\"\n");
    desk.run("suite p --count 12 --out data").says(0, "It kills");
    let steps = |number| {
        let first: u64 = desk.read(&format!("data/{number}.in")).trim().parse().unwrap();
        let next = |&n: &u64| (n > 1).then_some(if n % 2 == 1 { 3 * n + 1 } else { n / 2 });
        std::iter::successors(Some(first), next).count() - 1
    };
    let lengths: Vec<_> = (1..=12).map(steps).collect();
    assert!(lengths.contains(&250) && lengths.contains(&251), "{lengths:?}");
}

#[test]
fn a_reference_that_cannot_be_rewritten_still_gives_a_suite() {
    let source = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    let desk = problem("ref.rs", source, "[[input]]\nline = \"N: 1..3\"\n");
    desk.run("suite p --count 2 --out data").says(0, "ref.rs cannot be rewritten");
}
