//! Wording, and making other people's text safe to show.

use std::borrow::Cow;

use sha2::{Digest, Sha256};

/// The text with anything that a terminal would obey written as an escape. Newlines and tabs stay.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if (c.is_control() && c != '\n' && c != '\t') || reorders(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Like [`printable`], for names that must stay on one line.
pub fn printable_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

pub fn clip(text: &str, most_chars: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// "1 test", "12,345 tests".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(number), if number == 1 { "" } else { "s" })
}

/// "1", "1 and 2", "1, 2 and 3".
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The error for a mistyped name.
pub fn unknown(kind: &str, name: &str, known: &[&str]) -> anyhow::Error {
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), other);
    let nearest =
        known.iter().min_by_key(|other| distance(other)).filter(|other| distance(other) <= 2);
    let hint = nearest.map(|other| format!(" Did you mean `{other}`?")).unwrap_or_default();
    anyhow::anyhow!("there is no {kind} `{name}`.{hint} The choices: {}", known.join(", "))
}

/// SHA-256, in hexadecimal.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminal_controls_are_shown_and_korean_is_kept() {
        assert_eq!(
            printable("게임\x1b[2J\r\u{9b}\u{202e}\r\n"),
            "게임\\u{1b}[2J\\r\\u{9b}\\u{202e}\n"
        );
        assert_eq!(printable_line("a\nb"), "a\\nb");
    }
}
