//! The one comparison of outputs. They are bytes, since a program may print in any encoding.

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
}
