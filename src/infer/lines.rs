//! A sample as lines of words.

pub struct Line<'a> {
    /// From 1, blank lines included.
    pub number: usize,
    pub text: &'a str,
    pub words: usize,
    /// How many characters it has if it is one word, or else 0.
    pub letters: usize,
    /// How many lines in a row, from this one, have as many words, and as many letters.
    pub alike: [usize; 2],
}

/// Web pages add zero-width spaces, and joined files add byte-order marks.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// The lines that are not blank.
pub fn of(sample: &str) -> Vec<Line<'_>> {
    let all = sample.lines().flat_map(|line| line.split('\r')).zip(1..);
    let mut lines: Vec<_> = all.filter_map(|(text, number)| Line::new(text, number)).collect();
    for at in (1..lines.len()).rev() {
        for joined in [false, true] {
            if lines[at - 1].width(joined) == lines[at].width(joined) {
                lines[at - 1].alike[usize::from(joined)] += lines[at].alike[usize::from(joined)];
            }
        }
    }
    lines
}

impl<'a> Line<'a> {
    fn new(text: &'a str, number: usize) -> Option<Self> {
        let text = text.trim_matches(is_blank);
        let mut line = Self { number, text, words: 0, letters: 0, alike: [1; 2] };
        line.words = line.split().count();
        line.letters = if line.words == 1 { text.chars().count() } else { 0 };
        (line.words > 0).then_some(line)
    }

    pub fn split(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_blank).filter(|word| !word.is_empty())
    }

    pub fn width(&self, joined: bool) -> usize {
        if joined { self.letters } else { self.words }
    }

    /// Its words or, if `joined`, its characters.
    pub fn values(&self, joined: bool) -> Vec<&'a str> {
        if joined { self.text.split_inclusive(|_| true).collect() } else { self.split().collect() }
    }
}

/// `007` is not one: it would not be written back as it was.
pub fn integer(word: &str) -> Option<i64> {
    let is_padded = word != "0" && word.trim_start_matches('-').starts_with(['0', '+']);
    word.parse().ok().filter(|&value| !is_padded && value != i64::MIN)
}

/// How many digits follow the point, if it is a number.
pub fn decimals(word: &str) -> Option<usize> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_number = (integer(whole).is_some() || whole == "-0")
        && fraction.bytes().all(|byte| byte.is_ascii_digit())
        && !word.ends_with('.');
    is_number.then_some(fraction.len())
}
