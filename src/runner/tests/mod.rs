//! What campaigns rely on and no report shows: how each kind of run ends by itself.

#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod linux;
mod own_programs;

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
        ("a.py", include_str!("../../../tests/programs/uncaught/refuses.py")),
        ("a.java", include_str!("../../../tests/programs/uncaught/Refuses.java")),
        ("a.kt", include_str!("../../../tests/programs/uncaught/refuses.kt")),
        ("a.c", include_str!("../../../tests/programs/uncaught/refuses.c")),
        ("a.cpp", include_str!("../../../tests/programs/uncaught/refuses.cpp")),
        ("a.rs", include_str!("../../../tests/programs/uncaught/refuses.rs")),
        ("a.js", include_str!("../../../tests/programs/uncaught/refuses.js")),
    ] {
        // On Windows `abort` is a plain exit, and only the three main toolchains are installed.
        let is_extra = cfg!(windows) && ["a.c", "a.kt", "a.rs", "a.js"].contains(&name);
        let Some(program) = (!is_extra).then(|| build(name, text)).flatten() else { continue };
        let kinds = [None, Some(Deliberate), Some(Deliberate), Some(Accident), Some(Accident)];
        for (input, kind) in ["0", "1", "2", "3", "4"].into_iter().zip(kinds) {
            let (warm, apart) = (program.run_some(&[input]), program.run_apart(&[input]));
            let can_tell = program.mode() == Mode::Fresh
                || program.source().language.kind != language::Kind::Native;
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
fn a_warm_python_run_has_the_settings_and_the_exit_of_a_fresh_one() {
    let Some(program) = build("a.py", include_str!("../../../tests/programs/warm/settings.py"))
    else {
        return;
    };
    let fresh = String::from_utf8(program.run_fresh("", &[]).unwrap().stdout).unwrap();
    assert!(fresh.starts_with("28 ") && !fresh.contains("never"), "{fresh}");
    assert_eq!(warm_outputs(program.run_some(&["", ""])), [fresh.trim(); 2]);
}

#[test]
fn java_without_a_main_method_is_told_so() {
    if is_installed(&language::JAVA) {
        let source = Source::new(&language::JAVA, "a.java".into(), b"class Solution {} // main()");
        let error = Program::from_source(source, &allowance(), &Settings::default()).err().unwrap();
        assert!(error.is::<CompileError>() && error.to_string().contains("a.java has no main"));
    }
}
