//! Whether a fresh process left an exception uncaught, and whether it meant to.

use super::language::Kind;
use super::source::{Source, pattern};
use super::{Ending, Outcome, Uncaught, signal};

/// It is deliberate if it is so in any of the program's files.
pub fn of(outcome: &Outcome, files: &[Source]) -> Option<Uncaught> {
    files.iter().filter_map(|file| in_file(outcome, file)).min()
}

fn in_file(outcome: &Outcome, source: &Source) -> Option<Uncaught> {
    let (stderr, has_failed) = (&*outcome.stderr, !outcome.exited_cleanly());
    let is_deliberate = match source.language.kind {
        _ if outcome.ending == Ending::Signalled(signal::ABORT) => {
            Some(meant_to_abort(stderr, source))
        }
        _ if stderr.is_empty() => None,
        Kind::Python => python(stderr, has_failed, source),
        Kind::Java | Kind::Kotlin => jvm(stderr, source),
        Kind::Rust => rust(stderr, source),
        Kind::Node if has_failed => node(stderr, source),
        Kind::Node | Kind::Native | Kind::Executable => None,
    };
    Some(if is_deliberate? { Uncaught::Deliberate } else { Uncaught::Accident })
}

/// A line of the source, from a column. Both are counted from 1.
fn code_at(source: &Source, line: &str, column: usize) -> String {
    let line = line.parse::<usize>().ok().and_then(|n| source.text.lines().nth(n.checked_sub(1)?));
    line.unwrap_or_default().chars().skip(column.saturating_sub(1)).collect()
}

/// `out_of_range` for `std::out_of_range`, fit for a pattern.
fn simple_name(exception: &str) -> String {
    regex_lite::escape(exception.rsplit(['.', ':']).next().unwrap_or_default())
}

fn meant_to_abort(stderr: &str, source: &Source) -> bool {
    // In the words of GCC's library, and of Clang's.
    let thrown = pattern(concat!(
        r"(?:terminate called after throwing an instance of '|uncaught exception of type )",
        r"(.*?)(?:'\n(?: +what\(\): +)?|: |\n)(.*)",
    ));
    if let Some(found) = thrown.captures(stderr) {
        // The library throws only its own types, and names its function in the message.
        let throw = pattern(&format!(r"\bthrow\s+(std::)?{}\b", simple_name(&found[1])));
        let is_librarys =
            pattern(r"^(\w+::\w+|sto[a-z]+(:|$)|(vector|basic_string)$)").is_match(&found[2]);
        return !found[1].starts_with("std::") || (throw.is_match(&source.code()) && !is_librarys);
    }
    // In the words of Linux, and of macOS and Windows.
    let assertion =
        r"(\S+):\d+: .*Assertion .* failed|Assertion failed(?s:.*)[Ff]ile:? (\S+), [Ll]ine";
    if let Some(found) = pattern(assertion).captures(stderr) {
        let file = found.get(1).or(found.get(2)).map_or("", |file| file.as_str());
        return file.trim_start_matches("./") == source.copy_name
            || source.language.kind == Kind::Executable;
    }
    let from_runtime = pattern(
        r"(?m)^\w+\(\): |^\*\*\* |corrupt|^terminate called|^[Ff]atal |^memory allocation of",
    );
    let may_call_abort = source.language.kind == Kind::Executable
        || pattern(r"\babort\s*\(|SIGABRT").is_match(&source.text);
    may_call_abort && !from_runtime.is_match(stderr)
}

fn python(stderr: &str, has_failed: bool, source: &Source) -> Option<bool> {
    // A program that ends well may have printed the traceback of an exception that it caught.
    let in_thread = stderr.find("Exception in thread ").or(stderr.find("in thread started by"));
    let report = &stderr[in_thread.or(has_failed.then_some(0))?..];
    let innermost = pattern(r#"(?m)^  File "(.*)", line (\d+).*\n(?:  [ \[].*\n)*([^\s:]+)"#);
    let found = innermost.captures_iter(report).last()?;
    let (line, name) = (code_at(source, &found[2], 1), simple_name(&found[3]));
    // The line may have failed before it came to its `raise`.
    let raises = pattern(r"\braise\b").is_match(&line)
        && pattern(&format!(r"{name}\b")).is_match(&source.text);
    Some(
        found[1].replace('\\', "/").ends_with(&format!("/{}", source.copy_name))
            && (raises || name == "AssertionError"),
    )
}

fn jvm(stderr: &str, source: &Source) -> Option<bool> {
    let report = &stderr[stderr.find("Exception in thread \"")?..];
    let innermost = pattern(r#"(?s)\A[^"]*"[^"]*" ([^\s:]+).*?\n\tat [^(]*\(([^:)]*):?(\d*)"#);
    let Some(found) = innermost.captures(report) else { return Some(false) };
    // What the virtual machine throws from the program's own frames. BoardfuzzHost agrees.
    let by_machine = pattern(concat!(
        r"^java\.lang\.((NullPointer|ArrayIndexOutOfBounds|Arithmetic|ClassCast|NegativeArraySize",
        r"|ArrayStore)Exception|(StackOverflow|OutOfMemory|ExceptionInInitializer|NoClassDefFound)Error)",
    ));
    let throw = pattern(&format!(r"\bthrow\s+(new\s+)?{}\b", simple_name(&found[1])));
    let is_written =
        !by_machine.is_match(&found[1]) || throw.is_match(&code_at(source, &found[3], 1));
    Some(source.copy_name.rsplit('/').next() == Some(&found[2]) && is_written)
}

fn rust(stderr: &str, source: &Source) -> Option<bool> {
    let found = pattern(r"(?m)^thread .* panicked at (.*):(\d+):(\d+)").captures(stderr)?;
    let refusal = pattern(r"^(std::)?(panic|assert|assert_eq|assert_ne|unreachable)!");
    let code = code_at(source, &found[2], found[3].parse().ok()?);
    Some(found[1] == source.copy_name && refusal.is_match(&code))
}

fn node(stderr: &str, source: &Source) -> Option<bool> {
    // Node.js shows the line that threw, with a caret under the place.
    let found = pattern(r"(?m)^(.*):(\d+)\n.*\n([ \t]*)\^").captures(stderr)?;
    let code = code_at(source, &found[2], found[3].len() + 1);
    let throws = found[1].ends_with(&source.copy_name)
        && pattern(r"^(throw\b|new \w*Error\b)").is_match(&code);
    Some(throws || stderr.contains("AssertionError [ERR_ASSERTION]"))
}
