//! Commands for users to paste.

use std::ffi::{OsStr, OsString};

use crate::text;

/// For the user's shell, which on Windows is PowerShell.
pub fn command(words: &[impl AsRef<OsStr>]) -> String {
    if cfg!(windows) { powershell(words) } else { posix(words) }
}

/// What was typed to start us, with one more flag.
pub fn this_command_with(flag: &str) -> String {
    let mut words: Vec<OsString> =
        std::iter::once("boardfuzz".into()).chain(std::env::args_os().skip(1)).collect();
    words.insert(words.iter().position(|word| word == "--").unwrap_or(words.len()), flag.into());
    command(&words)
}

/// For a script that runs on a judge, whatever system it is written on.
pub fn posix(words: &[impl AsRef<OsStr>]) -> String {
    let quote = |word: &OsStr| {
        let plain = word.to_str().filter(|word| text::printable_line(word) == *word);
        match plain.and_then(|word| shlex::try_quote(word).ok()) {
            Some(quoted) => quoted.into(),
            // Control characters, and names that are not UTF-8, must be both harmless and exact.
            None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
        }
    };
    words.iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

fn powershell(words: &[impl AsRef<OsStr>]) -> String {
    let quote = |word: &str| {
        // A word that looks like a parameter is split at a dot or a colon.
        let signs = if word.starts_with('-') { "-_" } else { r"-_./\:=+" };
        if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || signs.contains(c)) {
            word.into()
        } else if text::printable_line(word) == word {
            // Curly quotes end a string too.
            let doubled = |c| vec![c; if "'‘’‚‛".contains(c) { 2 } else { 1 }];
            format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
        } else {
            let units = word.encode_utf16().map(|unit| format!("$([char]{unit})"));
            format!("\"{}\"", units.collect::<String>())
        }
    };
    let words = words.iter().map(|word| quote(&word.as_ref().to_string_lossy()));
    words.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn powershell_is_given_every_word_as_text() {
        let words =
            ["hunt", r"C:\풀이\a.cpp", "a b", "$(x);`y`", "it's ’", "-std=c.1", "", "a,b", "\x1b"];
        assert_eq!(
            super::powershell(&words),
            r#"hunt C:\풀이\a.cpp 'a b' '$(x);`y`' 'it''s ’’' '-std=c.1' '' 'a,b' "$([char]27)""#
        );
    }
}
