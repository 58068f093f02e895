//! The line to change.
