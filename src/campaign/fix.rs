//! Looks for a small edit that makes a wrong solution pass.
