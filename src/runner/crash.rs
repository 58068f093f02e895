//! What a program's last words say about how it died.

use super::source::{Source, pattern};
use super::{Ending, Outcome, signal};
use crate::text;

/// The exception or the signal, with its line where the runtime gave one.
pub fn describe(outcome: &Outcome, source: &Source) -> String {
    exception(outcome, source).unwrap_or_else(|| match outcome.ending {
        Ending::Signalled(signal) => format!("killed by {}", signal_name(signal)),
        Ending::Exited(status) => format!("exit status {status}, where the judge needs 0"),
        other => format!("stopped ({other:?})"),
    })
}

pub fn exception(outcome: &Outcome, source: &Source) -> Option<String> {
    let messages = pattern(concat!(
        r#"(?m)^Exception in thread "[^"]*" (.*)|^([\w.]*(?:Error|Exception)(?:(?: \[\w+\])?:.*)?)$"#,
        r"|panicked at .*\n(.*)|(terminate called .*(?:\n +what\(\):.*)?)|(Assertion .* failed)",
        r"|(terminating .* uncaught exception .*)|(Assertion failed(?:: .*|!(?s:.*?)Expression: .*))",
    ));
    Some(with_line(last_capture(&messages, &outcome.stderr)?, &outcome.stderr, source))
}

/// What a sanitizer or a library assertion found, if one did.
pub fn sanitizer_report(outcome: &Outcome, source: &Source) -> Option<String> {
    let reports = pattern(concat!(
        r"runtime error: (.*)|(Assertion '.*' failed)",
        r"|ERROR: AddressSanitizer: (\S*(?:buffer-\w+flow|use-after-\S+|SEGV|FPE|-mismatch|-overlap|-param)|attempting \S+)",
    ));
    let words = last_capture(&reports, &outcome.stderr).filter(|_| !outcome.exited_cleanly())?;
    Some(with_line(words, &outcome.stderr, source))
}

pub fn ran_out_of_memory(stderr: &str) -> bool {
    let signs = [
        "java.lang.OutOfMemoryError",
        "\nMemoryError",
        "std::bad_alloc",
        "heap out of memory",
        "memory allocation of",
    ];
    signs.iter().any(|sign| stderr.contains(sign))
}

fn last_capture(regex: &regex_lite::Regex, stderr: &str) -> Option<String> {
    let found = regex.captures_iter(stderr).last()?;
    let words = found.iter().skip(1).flatten().next()?.as_str();
    Some(text::clip(&words.split_whitespace().collect::<Vec<_>>().join(" "), 200).into_owned())
}

fn with_line(words: String, stderr: &str, source: &Source) -> String {
    let name = regex_lite::escape(&source.copy_name);
    let line = |regex: String| {
        pattern(&regex).captures_iter(stderr).map(|found| found[1].to_owned()).collect::<Vec<_>>()
    };
    // Python prints the innermost frame last, and the others print it first.
    let innermost =
        line(format!(r#"{name}", line (\d+)"#))
            .pop()
            .or(line(format!(r"{name}:(\d+)")).into_iter().next());
    match innermost {
        Some(number) => format!("{words} (line {number})"),
        None => words,
    }
}

fn signal_name(signal: i32) -> String {
    match signal {
        signal::ILLEGAL => "SIGILL (an illegal instruction, often a missing `return`)".into(),
        signal::TRAP => "SIGTRAP (a trap, often a missing `return`)".into(),
        signal::ABORT => "SIGABRT (aborted)".into(),
        signal::BUS => "SIGBUS (a bad memory access)".into(),
        signal::FPE => "SIGFPE (division by zero)".into(),
        signal::KILL => "SIGKILL".into(),
        signal::SEGV => "SIGSEGV (a bad memory access)".into(),
        _ => format!("signal {signal}"),
    }
}
