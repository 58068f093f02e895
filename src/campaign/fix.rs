//! Looks for one small edit that makes a failing solution pass.

pub struct Fix {
    /// From 1.
    pub line: usize,
    /// The whole line, as it is and as it would be.
    pub before: String,
    pub after: String,
    /// How many the edited solution has passed.
    pub tests: u64,
}
