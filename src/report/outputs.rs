//! Answers in the terminal: on their own lines, and around the place where two first differ.

use super::{BOLD, table};
use crate::text::{clip, count, printable};

const MOST_LINES: usize = 12;
const LINES_BEFORE_A_DIFFERENCE: usize = 4;
const MOST_CHARS_IN_A_LINE: usize = 200;
const WORDS_BEFORE_A_DIFFERENCE: usize = 5;

/// One output, or two to compare, each with its label.
pub fn labelled(outputs: &[(&str, &str)]) -> String {
    let difference = match outputs {
        [(_, one), (_, other)] => {
            let pairs = one.split_ascii_whitespace().zip(other.split_ascii_whitespace());
            Some(pairs.take_while(|(a, b)| a == b).count())
        }
        _ => None,
    };
    let has_many_lines = outputs.iter().any(|(_, output)| output.trim_ascii().contains('\n'));
    let mut rows = Vec::new();
    for (label, output) in outputs {
        let output = if has_many_lines { output.trim_ascii_end() } else { output.trim_ascii() };
        let mut label = format!("{BOLD}{label}{BOLD:#}");
        for line in excerpt(output, difference, has_many_lines) {
            rows.push([std::mem::take(&mut label), line]);
        }
    }
    table(&rows, 2)
}

/// The lines around a word, which is given by its number and may lie past the end.
fn excerpt(output: &str, difference: Option<usize>, points: bool) -> Vec<String> {
    if output.is_empty() {
        return vec!["(nothing)".into()];
    }
    let mut lines: Vec<_> = output.lines().collect();
    let place = difference.map(|word| locate(&lines, word));
    if points && place.is_some_and(|(line, _)| line == lines.len()) {
        lines.push("(nothing more)");
    }
    let wanted = place.map_or(0, |(line, _)| line.saturating_sub(LINES_BEFORE_A_DIFFERENCE));
    let start = wanted.min(lines.len().saturating_sub(MOST_LINES));
    let end = lines.len().min(start + MOST_LINES);
    let mut shown = Vec::from_iter((start > 0).then(|| format!("... {}", count(start, "line"))));
    shown.extend((start..end).map(|at| match place {
        Some((line, word)) if line == at && points => {
            format!("{}  {BOLD}← first difference, line {}{BOLD:#}", words(lines[at], word), at + 1)
        }
        Some((line, word)) if line == at => words(lines[at], word),
        _ => words(lines[at], 0),
    }));
    shown.extend(
        (end < lines.len()).then(|| format!("... {}", count(lines.len() - end, "more line"))),
    );
    shown
}

/// The line that holds a word, and the word's number in it.
fn locate(lines: &[&str], mut word: usize) -> (usize, usize) {
    for (at, line) in lines.iter().enumerate() {
        match word.checked_sub(line.split_ascii_whitespace().count()) {
            Some(later) => word = later,
            None => return (at, word),
        }
    }
    (lines.len(), 0)
}

/// A line, or of a long one the part that holds this word.
fn words(line: &str, word: usize) -> String {
    let is_long = line.chars().count() > MOST_CHARS_IN_A_LINE;
    let skipped = if is_long { word.saturating_sub(WORDS_BEFORE_A_DIFFERENCE) } else { 0 };
    let words = line.split_ascii_whitespace().skip(skipped);
    let words: Vec<_> = (skipped > 0).then_some("...").into_iter().chain(words).collect();
    printable(&clip(&words.join(" "), MOST_CHARS_IN_A_LINE))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compared(expected: &str, printed: &str) -> String {
        anstream::adapter::strip_str(&labelled(&[("E", expected), ("P", printed)])).to_string()
    }

    #[test]
    fn short_answers_keep_their_lines() {
        assert_eq!(compared("2\n", "\n10"), "E  2\nP  10\n");
        assert_eq!(compared("2\n", " \n"), "E  2\nP  (nothing)\n");
        assert_eq!(
            compared("1\n2\n", "1\n"),
            "E  1\n   2  ← first difference, line 2\nP  1\n   (nothing more)  ← first difference, line 2\n"
        );
    }

    #[test]
    fn a_late_difference_is_in_view_whatever_the_layout() {
        let expected: String = (1..=1000).map(|number| format!("{number}\n")).collect();
        let shown = compared(&expected, &expected.replace("700", "x").replace('\n', " "));
        assert!(shown.starts_with("E  ... 695 lines\n   696\n"), "{shown}");
        assert!(shown.contains("700  ← first difference, line 700\n"), "{shown}");
        assert!(
            shown.contains("707\n   ... 293 more lines\nP  ... 695 696 697 698 699 x 701"),
            "{shown}"
        );
    }
}
