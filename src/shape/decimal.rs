//! Real numbers, held exactly: with two decimals, 1.5 is 150.

/// With more, 64 bits would not hold 10.
pub const MOST_DECIMALS: u32 = 18;

pub fn show(value: impl Into<i128>, decimals: u32) -> String {
    let value = value.into();
    if decimals == 0 {
        return value.to_string();
    }
    let (sign, size, one) =
        (if value < 0 { "-" } else { "" }, value.unsigned_abs(), 10u128.pow(decimals));
    format!("{sign}{}.{:02$}", size / one, size % one, decimals as usize)
}

/// A real number may be written with fewer decimals, or with spare zeros.
pub fn parse(word: &str, decimals: u32) -> Option<i64> {
    if decimals == 0 {
        return word.parse().ok();
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
    let (kept, width) = (fraction.trim_end_matches('0'), decimals as usize);
    let is_number = whole.ends_with(|c: char| c.is_ascii_digit()) && !fraction.is_empty();
    (is_number && kept.len() <= width).then(|| format!("{whole}{kept:0<width$}").parse().ok())?
}
