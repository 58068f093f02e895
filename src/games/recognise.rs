//! Tells a solution's problem from the numbers and Korean titles in its path.
//!
//! A wrong guess would accuse a right program, so a doubtful path gets no problem.

use std::ops::RangeInclusive;
use std::path::{Component, Path};

use super::GAMES;
use crate::text;

const BAEKJOON_NUMBERS: RangeInclusive<u32> = 1000..=39_999;

/// Words that stand beside a title without making it another.
const LABELS: [&str; 12] = [
    "백준",
    "삼성",
    "기출",
    "문제",
    "풀이",
    "번",
    "주차",
    "구현",
    "시뮬레이션",
    "실버",
    "골드",
    "플래티넘",
];

/// A problem's number and Korean title.
type Known = (&'static str, &'static str);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Doubt {
    #[error("unknown problem: its path has no built-in problem's number or Korean title")]
    Nameless,
    #[error("unknown problem: {0} is not built in")]
    Foreign(String),
    #[error("ambiguous problem: one name has {}", text::list(.0))]
    Ambiguous(Vec<String>),
}

/// The number of the problem, from an absolute path.
pub fn problem(path: &Path) -> Result<&'static str, Doubt> {
    among(&Vec::from_iter(GAMES.iter().map(|game| (game.id, game.korean_title))), path)
}

fn among(known: &[Known], path: &Path) -> Result<&'static str, Doubt> {
    let mut names = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => names.push(Name::new(&name.to_string_lossy())),
            Component::ParentDir => _ = names.pop(),
            _ => {}
        }
    }
    while let Some(name) = names.pop() {
        let titled: Vec<_> = known.iter().copied().filter(|it| name.has_title(it.1)).collect();
        match (&name.numbers()[..], &titled[..]) {
            ([], []) => {}
            // Titles are not unique: in `4991. 로봇 청소기/로봇 청소기.py` the folder knows better.
            ([], [(_, title)]) if names.iter().any(|folder| folder.is_numbered(title)) => {}
            (numbers, titled) => return decide(known, numbers, titled),
        }
    }
    Err(Doubt::Nameless)
}

/// What the numbers and titles of one name come to.
fn decide(known: &[Known], numbers: &[&str], titled: &[Known]) -> Result<&'static str, Doubt> {
    let numbered: Vec<_> = known.iter().copied().filter(|(id, _)| numbers.contains(id)).collect();
    let Some(&(id, title)) = numbered.first().or(titled.first()) else {
        return Err(Doubt::Foreign(numbers[0].into()));
    };
    // Beside its own title, a problem's number outweighs what may be a date.
    let is_confirmed = numbered.len() == 1 && titled.contains(&(id, title));
    // 2048 is part of a title.
    let other_numbers =
        numbers.iter().filter(|it| !is_confirmed && **it != id && !title.contains(**it));
    // People drop the 2 from a sequel's title.
    let other_titles = titled.iter().filter(|(_, other)| !title.starts_with(other));
    let others: Vec<_> = other_numbers.chain(other_titles.map(|(id, _)| id)).collect();
    match others[..] {
        [] => Ok(id),
        [number] if numbered.is_empty() && titled.len() == 1 => {
            Err(Doubt::Foreign((*number).into()))
        }
        _ => {
            Err(Doubt::Ambiguous([&id].into_iter().chain(others).map(|id| (*id).into()).collect()))
        }
    }
}

/// A file's or folder's name as runs of digits, of Latin letters and of Hangul.
struct Name(Vec<String>);

impl Name {
    fn new(name: &str) -> Self {
        let letters = plain(name);
        let script = |c: &char| (c.is_alphanumeric(), c.is_ascii(), c.is_numeric());
        let runs = letters.chunk_by(|a, b| script(a) == script(b));
        Self(runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect())
    }

    fn numbers(&self) -> Vec<&str> {
        // `03190` is padded so that it sorts.
        let short = self.0.iter().filter(|word| word.len() <= 5);
        let numbers = short.map(|word| word.trim_start_matches('0'));
        numbers.filter(|word| word.parse().is_ok_and(|it| BAEKJOON_NUMBERS.contains(&it))).collect()
    }

    fn is_numbered(&self, title: &str) -> bool {
        !self.numbers().is_empty() && self.0.concat().contains(&Self::new(title).0.concat())
    }

    /// Whether some words in a row spell the title, and those around do not make it another.
    fn has_title(&self, title: &str) -> bool {
        let (words, title) = (&self.0, Self::new(title).0.concat());
        // `뱀` and `감시` are everyday words, as in `감시 피하기`. Beside a longer title, other Hangul
        // is most often the author's name.
        let extends = |word: &String| {
            title.chars().count() <= 2 && !word.is_ascii() && !LABELS.contains(&&**word)
        };
        let makes_sequel = |word: &String| {
            matches!(word.as_bytes(), [b'2'..=b'9']) && !title.ends_with(char::is_numeric)
        };
        (0..words.len()).any(|start| {
            let end = (start + 1..=words.len()).find(|&end| words[start..end].concat() == title);
            end.is_some_and(|end| {
                !words[..start].last().is_some_and(extends)
                    && !words.get(end).is_some_and(|next| extends(next) || makes_sequel(next))
            })
        })
    }
}

/// In lower case, with full-width forms made narrow, and the Hangul that macOS splits made whole.
fn plain(name: &str) -> Vec<char> {
    const SYLLABLES: u32 = 0xac00;
    let mut codes = Vec::new();
    for code in name.to_lowercase().chars().map(u32::from) {
        match (codes.last_mut(), code) {
            (Some(lead @ 0x1100..=0x1112), 0x1161..=0x1175) => {
                *lead = SYLLABLES + 28 * (21 * (*lead - 0x1100) + code - 0x1161);
            }
            (Some(syllable @ SYLLABLES..=0xd788), 0x11a8..=0x11c2) => *syllable += code - 0x11a7,
            (_, 0xff01..=0xff5e) => codes.push(code - 0xfee0),
            _ => codes.push(code),
        }
    }
    codes.into_iter().filter_map(char::from_u32).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(path: &str) -> Result<&'static str, Doubt> {
        let known = [
            ("3190", "뱀"),
            ("12100", "2048 (Easy)"),
            ("14499", "주사위 굴리기"),
            ("14501", "퇴사"),
            ("14503", "로봇 청소기"),
            ("15683", "감시"),
            ("17143", "낚시왕"),
            ("17144", "미세먼지 안녕!"),
            ("17780", "새로운 게임"),
            ("17837", "새로운 게임 2"),
        ];
        among(&known, Path::new(path))
    }

    #[test]
    fn numbers_and_titles_are_found_as_people_write_them() {
        for (path, id) in [
            ("boj_17143.py", "17143"),
            ("BOJ17143.java", "17143"),
            ("１７１４３번.c", "17143"),
            ("03190.cpp", "3190"),
            ("백준/Gold/17143.\u{2005}낚시왕/낚시왕.py", "17143"),
            ("미세먼지\u{2005}안녕！.py", "17144"),
            ("새로운게임2.py", "17837"),
            ("새로운_게임_2/Main.java", "17837"),
            ("새로운 게임.py", "17780"),
            ("17837_새로운게임.py", "17837"),
            ("17837. 새로운 게임 2/새로운 게임.py", "17837"),
            ("\u{1102}\u{1161}\u{11a9}\u{1109}\u{1175}\u{110b}\u{116a}\u{11bc}.py", "17143"),
            ("낚시왕_홍길동.java", "17143"),
            ("백준 뱀.py", "3190"),
            ("17143/낚시왕2.py", "17143"),
            ("2048(easy).py", "12100"),
            ("12100_2048.py", "12100"),
            ("1005_17143_낚시왕.py", "17143"),
            ("2023/17837/낚시왕.py", "17143"),
            ("17837/14499/try_0901_20240101.py", "14499"),
            ("17837/14499/../main.py", "17837"),
        ] {
            assert_eq!(of(path), Ok(id), "{path}");
        }
    }

    #[test]
    fn other_problems_are_not_taken_for_ours() {
        for path in
            ["114499.py", "20240101.py", "퇴사 2.py", "감시_피하기.py", "뱀과 사다리 게임.py"]
        {
            assert_eq!(of(path), Err(Doubt::Nameless), "{path}");
        }
        for (path, number) in [
            ("17837/1000.py", "1000"),
            ("15486. 퇴사 2/퇴사 2.py", "15486"),
            ("4991. 로봇 청소기/로봇 청소기.py", "4991"),
            ("12094. 2048 (Hard)/a.py", "12094"),
        ] {
            assert_eq!(of(path), Err(Doubt::Foreign(number.into())), "{path}");
        }
        for path in
            ["17837_14499.py", "17837_1000.py", "17780_새로운 게임 2.py", "낚시왕, 로봇 청소기.c"]
        {
            assert!(matches!(of(path), Err(Doubt::Ambiguous(_))), "{path}");
        }
    }
}
