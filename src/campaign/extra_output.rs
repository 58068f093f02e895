//! Whether a program is right but for what else it prints.
//!
//! Enough output holds any answer somewhere, so one rule has to find the answer in every output.

use std::collections::BTreeSet;

use crate::judge::tokens;

/// `seen` holds pairs of the expected and the printed output. The more they vary, the surer this is.
pub fn explains(seen: &[(&[u8], &[u8])]) -> bool {
    let answered = seen.iter().filter(|(expected, _)| tokens(expected).next().is_some());
    let Some((_, shortest)) = answered.min_by_key(|(_, printed)| printed.len()) else {
        return false;
    };
    let has_extra = seen.iter().any(|(expected, printed)| tokens(expected).ne(tokens(printed)));
    let forms: BTreeSet<_> =
        seen.iter().flat_map(|(expected, _)| lines(expected)).map(form).collect();
    let is_plain = |line: &[u8]| forms.contains(&form(line));
    let mut sources = vec![Source::Anywhere, Source::PlainLines];
    // Beside a plain line, which would be the answer, a labelled value is itself a debug print.
    if !lines(shortest).any(is_plain) {
        sources.extend(labels(shortest));
    }
    let recovers = |source: &Source, part: Part| {
        seen.iter().all(|(expected, printed)| {
            let answer: Vec<_> = tokens(expected).collect();
            part.of(&source.values(printed, is_plain), answer.len()) == Some(&answer)
        })
    };
    let parts = [Part::All, Part::Last, Part::First];
    has_extra && sources.iter().any(|source| parts.iter().any(|&part| recovers(source, part)))
}

/// Where in an output the answer's values may be.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Anywhere,
    /// On the lines that have the form of a line of an answer.
    PlainLines,
    /// The last number on each line of this form, as in `#1 42` or `answer=42`.
    Labelled(Vec<u8>),
}

impl Source {
    fn values<'a>(&self, printed: &'a [u8], is_plain: impl Fn(&[u8]) -> bool) -> Vec<&'a [u8]> {
        match self {
            Self::Anywhere => tokens(printed).collect(),
            Self::PlainLines => {
                lines(printed).filter(|line| is_plain(line)).flat_map(tokens).collect()
            }
            Self::Labelled(label) => {
                lines(printed).filter(|line| form(line) == *label).filter_map(last_number).collect()
            }
        }
    }
}

/// Which of those values are the answer.
#[derive(Clone, Copy)]
enum Part {
    All,
    Last,
    First,
}

impl Part {
    fn of<T>(self, values: &[T], count: usize) -> Option<&[T]> {
        match self {
            Self::All => Some(values),
            Self::Last => values.get(values.len().checked_sub(count)?..),
            Self::First => values.get(..count),
        }
    }
}

fn labels(printed: &[u8]) -> BTreeSet<Source> {
    let has_label = |form: &Vec<u8>| form.iter().any(|byte| !matches!(byte, b'0' | b' '));
    lines(printed).map(form).filter(has_label).map(Source::Labelled).collect()
}

fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// The line with a `0` for each number, and single spaces.
fn form(line: &[u8]) -> Vec<u8> {
    let mut form = Vec::new();
    for &byte in line {
        let byte = match byte {
            b'0'..=b'9' => b'0',
            _ if byte.is_ascii_whitespace() => b' ',
            _ => byte,
        };
        form.pop_if(|last| matches!((*last, byte), (b'0' | b'-', b'0') | (b' ', b' ')));
        form.push(byte);
    }
    form
}

fn last_number(line: &[u8]) -> Option<&[u8]> {
    let end = line.iter().rposition(u8::is_ascii_digit)? + 1;
    let digits = line[..end].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let sign = usize::from(line[..end - digits].ends_with(b"-"));
    Some(&line[end - digits - sign..end])
}

#[cfg(test)]
mod tests {
    const NUMBERS: &[&str] = &["3\n", "-1\n", "120\n"];
    const LISTS: &[&str] = &["0\n0\n4\n", "", "7\n", "2\n9\n"];

    fn explains(answers: &[&str], program: impl Fn(&str) -> String) -> bool {
        let printed: Vec<_> = answers.iter().map(|answer| program(answer)).collect();
        let pairs = answers.iter().zip(&printed).map(|(a, b)| (a.as_bytes(), b.as_bytes()));
        super::explains(&pairs.collect::<Vec<_>>())
    }

    fn each_line(answer: &str, pattern: &str) -> String {
        answer.lines().map(|line| pattern.replace('$', line)).collect()
    }

    #[test]
    fn one_rule_finds_the_answer_among_debug_prints() {
        for answers in [NUMBERS, LISTS] {
            assert!(explains(answers, |answer| format!("1\n2\n{answer}")));
            assert!(explains(answers, |answer| format!("{answer}15\n")));
            for pattern in ["0 1 2\n$\r\n[5]\n", "#1 $\n", "at 4\nanswer=$\nat 5\n", "$ turns\n"] {
                assert!(explains(answers, |answer| each_line(answer, pattern)), "{pattern}");
            }
        }
        assert!(explains(NUMBERS, |answer| format!("5\n{answer}took 3 ms\n")));
        assert!(explains(NUMBERS, |answer| answer.replace("-1", "never\n-1")));
    }

    #[test]
    fn a_program_that_is_wrong_without_them_is_not_excused() {
        let digits = |answer: &str| each_line(answer, "0 1 2 3 4 5 6 7 8 9\n");
        assert!(!explains(LISTS, digits));
        assert!(!explains(LISTS, |answer| digits(answer).replace(' ', "\n")));
        assert!(!explains(NUMBERS, |answer| format!("debug\n{}", answer.replace("120", "121"))));
        assert!(!explains(NUMBERS, |answer| each_line(answer, "total: $\n8\n")));
        assert!(!explains(NUMBERS, |answer| format!("answer={}", answer.replace('-', ""))));
        let here_or_there =
            |answer: &str| each_line(answer, if answer == "3\n" { "$\n8\n" } else { "8\n$\n" });
        assert!(!explains(NUMBERS, here_or_there));
    }

    #[test]
    fn there_must_be_an_answer_and_something_extra() {
        assert!(!explains(LISTS, |answer| answer.replace('\n', " ")));
        assert!(!explains(&[""], |_| "5\n".into()));
    }
}
