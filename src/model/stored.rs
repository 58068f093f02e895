//! The format of a game's `opening.txt` and `rare.txt`. After the first comments, each entry is a
//! line `= ANSWER` and then the input or, for one too large to keep, `@ FAMILY SCALE NUMBER`.

use crate::random::{self, Rng, Scale};

const SITUATIONS: &str = "# Situations known: ";

pub struct Entry<'a> {
    /// With its lines joined by spaces, and cut short if it is long.
    pub answer: &'a str,
    body: &'a str,
}

/// A draw that anyone can repeat.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub family: &'a str,
    pub scale: Scale,
    pub number: u64,
}

impl Recipe<'_> {
    pub fn rng(&self) -> Rng {
        random::stream(u64::MAX, self.number)
    }

    pub fn written(&self) -> String {
        format!("@ {} {} {}\n", self.family, self.scale.index(), self.number)
    }
}

impl<'a> Entry<'a> {
    pub fn input(&self) -> Option<&'a str> {
        (!self.body.starts_with('@')).then_some(self.body)
    }

    pub fn recipe(&self) -> Option<Recipe<'a>> {
        let mut words = self.body.strip_prefix('@')?.split_whitespace();
        let (family, scale) = (words.next()?, Scale::step(words.next()?.parse().ok()?));
        Some(Recipe { family, scale, number: words.next()?.parse().ok()? })
    }
}

pub fn entries(file: &str) -> impl Iterator<Item = Entry<'_>> {
    let parts = file.split("\n=").skip(1).filter_map(|entry| entry.split_once('\n'));
    parts.map(|(answer, body)| Entry { answer: answer.trim(), body })
}

/// How many situations the search that chose the opening set has seen.
pub fn situations_known(file: &str) -> usize {
    let mut counts = file.lines().take(4).filter_map(|line| line.strip_prefix(SITUATIONS));
    counts.next().and_then(|count| count.parse().ok()).unwrap_or(0)
}

pub fn situations_line(count: usize) -> String {
    format!("{SITUATIONS}{count}\n")
}

pub fn summary(answer: &[u8]) -> String {
    let answer = String::from_utf8_lossy(answer);
    crate::text::clip(&answer.split_whitespace().collect::<Vec<_>>().join(" "), 80).into_owned()
}

pub fn entry(answer: &[u8], body: &str) -> String {
    format!("\n{}\n{body}", format!("= {}", summary(answer)).trim_end())
}
