//! Wording, and making other people's text safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use sha2::{Digest, Sha256};

/// A file's text, in whatever encoding it was saved. A byte-order mark decides, and is dropped.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short comment fits many encodings, and most users are Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

/// The text with anything that a terminal would obey, or that XML forbids, written as an escape.
/// Newlines and tabs stay.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if (c.is_control() && c != '\n' && c != '\t')
            || reorders(c)
            || matches!(c, '\u{fffe}' | '\u{ffff}')
        {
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

/// The start of an output, on one line.
pub fn in_brief(output: &[u8]) -> String {
    let start = decode(&output[..output.len().min(4096)]);
    clip(&start.split_whitespace().collect::<Vec<_>>().join(" "), 80).into_owned()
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
        assert_eq!(printable("\u{fffe}\u{ffff}"), "\\u{fffe}\\u{ffff}");
    }

    #[test]
    fn files_are_decoded_however_they_were_saved() {
        for text in ["int a; // 말\n", "// 똠방각하\n", "class 새로운게임2 {}", "plain"] {
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.into(),
                encoding_rs::EUC_KR.encode(text).0.into_owned(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                marked.into_bytes(),
            ] {
                assert_eq!(decode(&bytes), text);
            }
        }
    }
}
