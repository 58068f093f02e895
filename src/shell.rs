//! Commands for users to paste.

use std::ffi::OsStr;

use crate::text;

pub fn command(words: &[impl AsRef<OsStr>]) -> String {
    words.iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

fn quote(word: &OsStr) -> String {
    let plain = word.to_str().filter(|word| text::printable_line(word) == *word);
    match plain.and_then(|word| shlex::try_quote(word).ok()) {
        Some(quoted) => quoted.into(),
        // Control characters, and names that are not UTF-8, must be both harmless and exact.
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
