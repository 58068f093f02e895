//! Reads a legal input, quickly and with no checks.

pub struct Scanner<'a>(&'a [u8]);

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.as_bytes())
    }

    #[inline]
    pub fn word(&mut self) -> &'a [u8] {
        let rest = self.0.trim_ascii_start();
        let length = rest.iter().position(|&byte| byte <= b' ').unwrap_or(rest.len());
        self.0 = &rest[length..];
        &rest[..length]
    }

    #[inline]
    pub fn number(&mut self) -> i64 {
        if let [b' ' | b'\n', digit @ b'0'..=b'9', b' ' | b'\n', ..] = *self.0 {
            self.0 = &self.0[2..];
            return i64::from(digit - b'0');
        }
        let value =
            |digits: &[u8]| digits.iter().fold(0, |sum, digit| 10 * sum + i64::from(digit - b'0'));
        match self.word() {
            [b'-', digits @ ..] => -value(digits),
            digits => value(digits),
        }
    }

    /// A number that is not negative.
    #[inline]
    pub fn size(&mut self) -> usize {
        self.number() as usize
    }
}
