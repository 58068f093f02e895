//! The one comparison of outputs. They are bytes, since a program may print in any encoding.

use std::sync::Arc;

use anyhow::Result;

/// How a problem tells a right output from a wrong one.
#[derive(Clone, Default)]
pub enum Judge {
    #[default]
    Tokens,
    /// Numbers may be off by this much, absolutely or relatively.
    Tolerance(f64),
    Checker(Arc<dyn Checker>),
}

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub input: &'a str,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

pub trait Checker: Send + Sync {
    /// By the quickest means, so a refusal is only a lead.
    fn accepts_each(&self, cases: &[Case]) -> Result<Vec<bool>>;

    /// Its words, if it refuses the output.
    fn objection(&self, case: Case) -> Result<Option<String>>;
}

impl Judge {
    /// What is wrong with the output, if anything. The words are empty where it shows at a glance.
    pub fn objection(&self, case: Case) -> Result<Option<String>> {
        let is_right = match self {
            Self::Tokens => accepts(case.expected, case.actual),
            Self::Tolerance(tolerance) => is_within(*tolerance, case.expected, case.actual),
            Self::Checker(checker) => return checker.objection(case),
        };
        Ok((!is_right).then(String::new))
    }

    /// For many outputs at once, where a refusal is only a lead. A checker is not asked about a
    /// copy of the answer: that it accepts answers is checked apart.
    pub fn accepts_each(&self, cases: &[Case]) -> Result<Vec<bool>> {
        let Self::Checker(checker) = self else {
            return cases.iter().map(|&case| Ok(self.objection(case)?.is_none())).collect();
        };
        let is_copy = |case: &Case| case.expected.trim_ascii_end() == case.actual.trim_ascii_end();
        let others: Vec<_> = cases.iter().copied().filter(|case| !is_copy(case)).collect();
        let mut rulings = checker.accepts_each(&others)?.into_iter();
        Ok(cases.iter().map(|case| is_copy(case) || rulings.next() == Some(true)).collect())
    }

    /// The first of the cases that it refuses, with its words. A checker sees every one.
    pub fn first_refused(&self, cases: &[Case]) -> Result<Option<(usize, String)>> {
        let leads = match self {
            Self::Checker(checker) => checker.accepts_each(cases)?,
            _ => self.accepts_each(cases)?,
        };
        let refusal = |index: usize| {
            Some(self.objection(cases[index]).transpose()?.map(|words| (index, words)))
        };
        (0..cases.len()).filter(|&index| !leads[index]).find_map(refusal).transpose()
    }
}

fn is_within(tolerance: f64, expected: &[u8], actual: &[u8]) -> bool {
    let real = |token| str::from_utf8(token).ok()?.parse::<f64>().ok();
    let matches = |(expected, actual)| match (real(expected), real(actual)) {
        (Some(right), Some(printed)) if right.is_finite() => {
            // A hair's slack, since an error of exactly the tolerance is not exact in binary.
            (printed - right).abs() <= tolerance * right.abs().max(1.0) * (1.0 + 1e-9)
        }
        (Some(right), _) if right.is_nan() => false,
        _ => expected == actual,
    };
    tokens(expected).count() == tokens(actual).count()
        && tokens(expected).zip(tokens(actual)).all(matches)
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

pub fn accepts(expected: &[u8], actual: &[u8]) -> bool {
    expected == actual || tokens(expected).eq(tokens(actual))
}

/// Whether outputs with the same tokens also break their lines alike. Some judges demand it.
pub fn has_same_lines(expected: &[u8], actual: &[u8]) -> bool {
    fn line_lengths(output: &[u8]) -> impl Iterator<Item = usize> {
        let lengths = output.split(|&byte| byte == b'\n').map(|line| tokens(line).count());
        lengths.filter(|&length| length > 0)
    }
    expected == actual || line_lengths(expected).eq(line_lengths(actual))
}

/// The output as a number, if it is one.
pub fn number(output: &[u8]) -> Option<i64> {
    str::from_utf8(output.trim_ascii()).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_space_is_forgiven_but_other_lines_are_noticed() {
        assert!(accepts(b"1 2\n\xb0\xa1\n", b" 1\t2 \r\n\r\n\xb0\xa1"));
        assert!(!accepts(b"\xb0\xa1", b"\xb0\xa2") && !accepts(b"1 2", b"12"));
        assert!(has_same_lines(b"1 2\n3\n", b"1 2 \r\n\r\n3"));
        assert!(!has_same_lines(b"1 2\n3\n", b"1\n2 3\n"));
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_never_matches_nan() {
        for (expected, actual, is_right) in [
            ("0.5 #1", "0.500001 #1", true),
            ("0", "-0.0000005", true),
            ("0.5", "0.500002", false),
            ("2000000", "2.000001e6", true),
            ("2000000", "2000003", false),
            ("1", "nan", false),
            ("nan", "nan", false),
            ("1e308", "inf", false),
            ("inf", "inf", true),
            ("1", "1 1", false),
            ("YES", "yes", false),
        ] {
            assert_eq!(
                is_within(1e-6, expected.as_bytes(), actual.as_bytes()),
                is_right,
                "{actual}"
            );
        }
    }
}
