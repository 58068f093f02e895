//! Answers as the 2025-09 version wants them.

use super::as_specified;
use crate::judge::{self, Case, Judge};
use crate::runner::source::pattern;
use crate::suite::Chosen;
use crate::text;

/// The kinds of word that answers may be made of, from the narrowest.
const WORDS: [&str; 5] = [
    "(0|-?[1-9][0-9]*)",
    "[A-Za-z]+",
    "(0|-?[1-9][0-9]*|[A-Za-z]+)",
    r"(-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]+)?|[A-Za-z]+)",
    "[!-~]+",
];

/// Tidied, unless the checker depends on the white space.
pub fn of(test: &Chosen, judge: &Judge) -> Vec<u8> {
    let tidy = tidied(&test.answer);
    let case = Case { input: &test.input, expected: &tidy, actual: &tidy };
    let is_unharmed = tidy == test.answer
        || !matches!(judge, Judge::Checker(_))
        || matches!(judge.objection(case), Ok(None));
    if is_unharmed { tidy } else { test.answer.clone() }
}

/// BAPCtools refuses an answer with any spare white space.
fn tidied(answer: &[u8]) -> Vec<u8> {
    let answer = as_specified(answer).into_bytes();
    let lines =
        answer.split(|&byte| byte == b'\n').map(|line| judge::tokens(line).collect::<Vec<_>>());
    lines
        .filter(|words| !words.is_empty())
        .flat_map(|words| [words.join(&b' '), vec![b'\n']])
        .flatten()
        .collect()
}

pub fn validator(tests: &[Chosen]) -> String {
    let runs = [("-?[0-9]+", "0"), ("[a-z]+", "a"), ("[A-Z]+", "A")];
    let entry = |test: &Chosen| {
        let outline = runs.iter().fold(as_specified(&tidied(&test.answer)), |text, (run, mark)| {
            pattern(run).replace_all(&text, *mark).into_owned()
        });
        let [input, outline] = [as_specified(test.input.as_bytes()), outline].map(text::digest);
        format!("    \"{}\": \"{}\",\n", &input[..16], &outline[..16])
    };
    let entries: String = tests.iter().map(entry).collect();
    let program =
        include_str!("answer_validator.py").replace("= {}", &format!("= {{\n{entries}}}"));
    let answers: String = tests.iter().map(|test| as_specified(&test.answer)).collect();
    let fits = |word: &&str| {
        let whole = pattern(&format!(r"\A{word}\z"));
        answers.split_ascii_whitespace().all(|word| whole.is_match(word))
    };
    match WORDS.into_iter().find(fits) {
        Some(word) => program.replace(r"[^ \n]+", word),
        None => program,
    }
}
